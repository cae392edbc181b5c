//! The questions about a walk over terrain, and the fields that only they have.

pub mod check;
mod costs;
mod gait;
pub mod map;
pub mod range;
pub mod route;
pub mod table;
pub mod terrain;
mod walker;
