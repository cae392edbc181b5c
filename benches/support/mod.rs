//! What the benchmarks share: inputs, the peer, a server and its client, timing and reporting.

#![allow(dead_code, reason = "each benchmark uses only a part")]

pub mod cases;
pub mod client;
pub mod filter;
pub mod peer;
pub mod puzzle;
pub mod questions;
pub mod server;
pub mod shapes;
pub mod table;
pub mod timing;
