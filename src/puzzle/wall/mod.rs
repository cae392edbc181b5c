//! The climb.

mod as_piece;
pub mod climb;
mod difficulty;
pub mod ease;
mod footholds;
mod route;
