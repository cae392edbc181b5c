//! Squares as they are written in an answer.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::api::notation::GivenSquare;
use crate::puzzle::{self, Route, Size, Square, Stop};

/// `[row, col]`, zero-based from the top left.
#[derive(Clone, Copy, Debug, Serialize, utoipa::ToSchema)]
#[schema(as = Square, value_type = Vec<u32>)]
pub struct Pair([u32; 2]);

impl From<Square> for Pair {
    fn from(square: Square) -> Self {
        Self([square.row, square.col])
    }
}

/// Squares that are written as a list of pairs.
pub struct Pairs<'a>(pub &'a [Square]);

impl Serialize for Pairs<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().copied().map(Pair::from))
    }
}

/// A route's squares, written as pairs.
#[derive(Clone, Debug)]
pub struct Path(pub Arc<Vec<Square>>);

impl Path {
    pub(super) fn trace(route: Route<'_>, stop: &Stop) -> Result<Self, puzzle::Error> {
        Ok(Self(Arc::new(route.into_path(stop)?)))
    }

    pub fn moves(&self) -> u32 {
        self.0.len().saturating_sub(1) as u32
    }

    /// The same squares by name, on a board whose columns all have a letter.
    pub fn names(&self, size: Size) -> Option<Names> {
        size.is_lettered().then(|| Names(self.clone(), size))
    }
}

impl Serialize for Path {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Pairs(&self.0).serialize(serializer)
    }
}

#[derive(Debug)]
pub struct Names(Path, Size);

impl Serialize for Names {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(Path(squares), size) = self;
        serializer.collect_seq(squares.iter().map(|&square| GivenSquare::of(square, *size, true)))
    }
}

impl Serialize for GivenSquare {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
