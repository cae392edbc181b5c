//! The solvers: plain, synchronous Rust that knows nothing of HTTP or JSON.
//!
//! Place a [`Piece`], or any [`Moves`], on a [`Board`] to get a [`Mover`]. That finds a shortest
//! [`Route`] to a [`Goal`], counts such routes, gives a [`Map`] of every square or the [`Range`] within
//! some moves, and checks a player's path for a [`Fault`]. A chess [`Position`] makes a board, and a
//! [`Wall`] answers for a climber. [`Maze::generate`] and [`Wall::generate`] make new puzzles.
//! Where squares have costs, a [`Walker`] on a [`Terrain`] finds the cheapest [`Walk`].
//!
//! ```
//! use gridhop::puzzle::{Board, Goal, Piece, Size, Stop, Wall};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let mut board = Board::open(Size::CHESS);
//! board.block("a8".parse()?)?;
//! let rook = board.place(Piece::Rook, "a1".parse()?)?;
//! let route = rook.route(&Goal::To("h8".parse()?), Stop::never())?.ok_or("no route")?;
//! let path = route.into_path(Stop::never())?;
//! assert_eq!(board.size().name(path[1]).as_deref(), Some("h1"));
//!
//! let wall = Wall::from_rows(["0013", "0000", "2110"])?;
//! assert_eq!(wall.difficulty(Stop::never())?, Some(2));
//! # Ok(())
//! # }
//! ```
//!
//! Every question takes a [`Stop`], with which another thread can end it.

#![cfg_attr(not(feature = "service"), allow(dead_code, unused_imports))]

mod bits;
mod board;
mod check;
mod chess;
mod climber;
mod cost;
mod ease;
mod error;
mod footholds;
mod generate;
mod goal;
mod grid;
mod map;
mod mover;
mod moves;
mod nearest;
mod open;
mod piece;
mod range;
mod route;
mod rows;
mod search;
mod square;
mod stop;
mod tile;
mod walk;
mod wall;

pub use board::Board;
pub use check::{Fault, FaultKind};
pub use chess::{Chessman, FenError, Position, Side};
pub use cost::Cost;
pub use ease::Eased;
pub use error::Error;
pub use generate::*;
pub use goal::Goal;
pub use map::{Map, Measure};
pub use mover::Mover;
pub use moves::Moves;
pub use num_bigint::BigUint;
pub use piece::{Leap, Piece};
pub use range::Range;
pub use route::Route;
pub use rows::GridError;
pub(crate) use rows::{Alphabet, Rows};
pub use square::{NameError, Size, Square};
pub(crate) use square::{Offset, split_name};
pub(crate) use stop::SearchLimits;
pub use stop::Stop;
pub use walk::{
    Cell, CutCorners, Destination, Gait, Milestone, Terrain, TerrainError, Walk, WalkRange, Walker,
};
pub(crate) use walk::{Charting, CostRule, Kind};
pub use wall::{Jump, Wall};
