//! x
pub mod puzzle;
