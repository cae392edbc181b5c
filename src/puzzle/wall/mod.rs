//! The climb: a climber steps between footholds in a row, and jumps between footholds in a column.
//!
//! A route's difficulty is its highest jump, and a wall's difficulty is the least of any route from
//! the start (`2`) to the goal (`3`). This wall's is 2:
//!
//! ```text
//! 0 0 1 3    3. step right to the goal
//! 0 0 0 0    2. jump two rows up
//! 2 1 1 0    1. step right twice
//! ```
//!
//! To compute it, [`difficulty`] flood-fills from the start with no jumps. Whenever the fill
//! stalls, it allows the lowest jump that reaches a new foothold. The height allowed when the goal
//! is reached is the answer.
//!
//! | file | job |
//! |---|---|
//! | [`climb`] | The public `Wall`, which hands each question to a search. |
//! | [`footholds`] | The steps and jumps from a foothold. |
//! | [`difficulty`] | The least difficulty, to the goal or to every foothold. |
//! | [`route`] | The fewest moves under a given highest jump. |
//! | [`ease`] | The fewest footholds to add for a lower difficulty. |
//! | [`as_piece`] | The same moves for the bitboard search, which counts routes and finds the closest foothold. |

mod as_piece;
pub mod climb;
mod difficulty;
pub mod ease;
mod footholds;
mod route;
