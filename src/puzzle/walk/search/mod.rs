//! The searches over terrain.

pub mod astar;
pub mod bidirectional;
pub mod heuristic;
pub mod jump_points;
pub mod line;
pub mod linked_pages;
pub mod pages;
pub mod radix_heap;
pub mod reachability;
pub mod strategy;
