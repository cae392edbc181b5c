//! Squares as they are written in an answer.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::api::notation::Written;
use crate::puzzle::{Size, Square};

/// `[row, col]`, zero-based from the top left.
#[derive(Clone, Copy, Debug, Serialize, utoipa::ToSchema)]
#[schema(as = Square, value_type = Vec<u32>)]
pub struct Pair([u32; 2]);

impl From<Square> for Pair {
    fn from(square: Square) -> Self {
        Self([square.row, square.col])
    }
}

/// A route's squares, written as pairs.
#[derive(Clone, Debug)]
pub struct Path(pub Arc<Vec<Square>>);

impl Path {
    /// The same squares by name, on a board whose columns all have a letter.
    pub fn names(&self, size: Size) -> Option<Names> {
        size.is_lettered().then(|| Names(self.clone(), size))
    }
}

impl From<Vec<Square>> for Path {
    fn from(squares: Vec<Square>) -> Self {
        Self(Arc::new(squares))
    }
}

impl Serialize for Path {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().copied().map(Pair::from))
    }
}

#[derive(Debug)]
pub struct Names(Path, Size);

impl Serialize for Names {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(Path(squares), size) = self;
        serializer.collect_seq(squares.iter().map(|&square| Written::of(square, *size, true)))
    }
}

impl Serialize for Written {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
