//! Squares as they are written in an answer.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::api::context::Context;
use crate::api::notation::GivenSquare;
use crate::picture::Overlay;
use crate::problem::Problem;
use crate::puzzle::{Route, Size, Square};

/// `[row, col]`, zero-based from the top left.
#[derive(Clone, Copy, Debug, Serialize, utoipa::ToSchema)]
#[schema(as = Square, value_type = Vec<u32>)]
pub struct Pair([u32; 2]);

impl From<Square> for Pair {
    fn from(square: Square) -> Self {
        Self([square.row, square.col])
    }
}

impl From<Pair> for Square {
    fn from(Pair([row, col]): Pair) -> Self {
        Self::new(row, col)
    }
}

/// A route's squares, written as pairs.
#[derive(Clone, Debug)]
pub struct Path(pub Arc<Vec<Square>>);

impl Path {
    /// Claims the squares of `route` from the quota, and only then traces them.
    pub fn trace(route: Route<'_>, context: &Context<'_>) -> Result<Self, Problem> {
        let remedy = if context.is_drawn {
            "choose a nearer goal"
        } else {
            "set include_path to false to get the answer without it"
        };
        context.quota.claim(route.moves() + 1, "the path", remedy)?;
        Ok(Self(Arc::new(route.into_path(context.stop)?)))
    }

    /// The overlay for an answer: its shortest route, or else its closest one.
    pub fn overlay<'a>(shortest: Option<&'a Self>, closest: Option<&'a Self>) -> Overlay<'a> {
        match (shortest, closest) {
            (Some(path), _) => Overlay::Route(&path.0),
            (None, Some(path)) => Overlay::Closest(&path.0),
            (None, None) => Overlay::Nothing,
        }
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
        serializer.collect_seq(self.0.iter().copied().map(Pair::from))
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
