//! Pieces on a board: the bishop, the knight, and any other set of steps and slides.
//!
//! A question enters at [`mover`], which has a file for each kind. A route then goes one of two
//! ways:
//!
//! - A named piece on an open board has a [`formula`] for its distance, and needs no search.
//! - Anything else goes to [`search`]. Its baseline is the bidirectional search of
//!   [`bfs`](super::bfs).
//!
//! For example, a knight's route round obstacles is computed like this:
//!
//! 1. `mover/route.rs` finds that the board is not open, and `mover/goal_filter.rs` drops any goal
//!    that plainly has no route.
//! 2. `search/strategy.rs` tries A*, if there is one goal and the board is large. If A* does not
//!    apply or gives up, breadth-first searches from the start and from the goal run until they
//!    meet.
//! 3. Either search records each square's depth, which gives the number of moves. If the caller
//!    wants the squares too, `bfs/search_tree.rs` backtracks through falling depths. The formula's
//!    route is returned instead if it is as short and no obstacle is on it.
//!
//! The other files are data: [`named`] pieces, a [`chess`] position, a [`goal`] and a [`range`].

pub mod chess;
mod formula;
pub mod goal;
pub mod mover;
pub mod named;
pub mod range;
mod search;
