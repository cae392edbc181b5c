//! The solvers: plain, synchronous Rust that knows nothing of HTTP or JSON.
//!
//! A [`Board`] answers for a [`Piece`], and a [`Wall`] for a climber. Both can find a shortest
//! [`Route`], [`Map`] every square, count the shortest routes, and check a given one for a [`Fault`].
//!
//! ```
//! use gridhop::puzzle::{Board, Piece, Square, Stop, Wall};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let stop = Stop::new();
//!
//! let board = Board::from_rows(["....", ".#..", "...."])?;
//! let route = board.route(Piece::KNIGHT, Square::new(0, 0), Square::new(2, 3), &stop)?;
//! assert_eq!(route.map(|route| route.moves()), Some(3));
//!
//! let wall = Wall::from_rows(["0013", "0000", "2110"])?;
//! assert_eq!(wall.difficulty(&stop)?, Some(2));
//! # Ok(())
//! # }
//! ```

mod bits;
mod board;
mod cells;
mod check;
mod error;
mod grid;
mod map;
mod open;
mod pieces;
mod route;
mod rows;
mod search;
mod square;
mod stop;
mod wall;

pub use board::{Board, Piece};
pub use check::{Fault, FaultKind};
pub use error::Error;
pub use map::Map;
pub use pieces::Leap;
pub use route::Route;
pub use rows::GridError;
pub(crate) use rows::{Alphabet, Rows};
pub use square::{Size, Square};
pub(crate) use stop::SearchLimits;
pub use stop::Stop;
pub use wall::{Jump, Wall};
