//! The solvers: plain, synchronous Rust that knows nothing of HTTP or JSON.
//!
//! | puzzle | is solved in, under `src/puzzle/` | by |
//! |---|---|---|
//! | the bishop, on an open board | `piece/formula/bishop.rs` | a formula for the distance |
//! | the knight, on an open board | `piece/formula/knight.rs` | a formula for the distance |
//! | any piece, round obstacles | `piece/search/strategy.rs` | bidirectional BFS, with short cuts such as A* |
//! | the climb: its difficulty | `wall/difficulty.rs` | a bottleneck path search |
//! | the climb: its route | `wall/route.rs` | breadth-first search (BFS) |
//! | a walk over terrain | `walk/search/strategy.rs` | A*, with short cuts such as jump point search |
//!
//! Each folder's `mod.rs` is a map of the folder. `bfs/` is the search that pieces and walls share,
//! `grid/` stores boards and walls, and `generate/` makes new puzzles.
//!
//! Place a [`Piece`], or any [`Moves`], on a [`Board`] to get a [`Mover`]. A mover finds a shortest
//! [`Route`] to a [`Goal`], counts such routes, gives a [`Map`] of every square or the [`Range`]
//! within some moves, and checks a player's path for a [`Fault`]. A chess [`Position`] makes a
//! board, and a [`Wall`] answers for a climber. [`Maze::generate`] and [`Wall::generate`] make new
//! puzzles. Where squares have costs, a [`Walker`] on a [`Terrain`] finds the cheapest [`Walk`].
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
//! Every question takes a [`Stop`], with which another thread can cancel the search.

mod bfs;
mod check;
mod cost;
#[cfg(test)]
mod counted_work;
mod error;
mod generate;
mod grid;
mod map;
mod moves;
mod piece;
mod route;
mod square;
mod stop;
mod walk;
mod wall;

pub use self::check::{Fault, FaultKind};
pub use self::cost::Cost;
pub use self::error::Error;
pub use self::generate::*;
pub use self::grid::board::Board;
pub use self::grid::parse::GridError;
pub use self::map::{Map, Measure};
pub use self::moves::Moves;
pub use self::piece::chess::{Chessman, FenError, Position, Side};
pub use self::piece::goal::Goal;
pub use self::piece::mover::Mover;
pub use self::piece::named::{Leap, Piece};
pub use self::piece::range::Range;
pub use self::route::Route;
pub use self::square::{NameError, Size, Square};
pub use self::stop::Stop;
pub use self::walk::{
    Cell, CutCorners, Destination, FlowField, Gait, HexLayout, Milestone, Terrain, TerrainError,
    Walk, WalkRange, Walker,
};
pub use self::wall::climb::{Jump, Wall};
pub use self::wall::ease::Eased;
pub use num_bigint::BigUint;

// What the service needs of the solvers beyond their public items.
#[cfg(feature = "service")]
pub(crate) use self::{
    grid::parse::{Alphabet, BitGridBuilder},
    square::{Offset, split_name},
    stop::SearchLimits,
    walk::{
        cell_grid::{CellGridBuilder, Kind},
        gait::COMPASS,
        terrain::CostRule,
    },
};
