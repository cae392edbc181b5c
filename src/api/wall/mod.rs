//! The questions about a climb, and the fields that only they have.

pub mod check;
pub mod climb;
pub mod ease;
pub mod fields;
pub mod generate;
pub mod map;
