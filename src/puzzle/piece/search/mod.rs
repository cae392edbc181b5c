//! The searches that only pieces use.

mod astar;
pub mod held_karp;
mod short_path;
pub mod strategy;
#[cfg(test)]
mod tests;
