//! Exact answers to three grid puzzles: a bishop's shortest route, a knight's shortest route, and
//! the least difficulty of a climb. The same engine answers for any piece.
//!
//! [`puzzle`] is the solvers, as a plain library. `run` is the HTTP service around them, which
//! `default-features = false` leaves out. Its modules are private, and each imports only from those below it:
//!
//! | module | job |
//! |---|---|
//! | `cli` | the command: settings, logging, then serve, answer files or check health |
//! | `api` | the endpoints: read a request, ask the solvers, write the answer |
//! | `web`, `picture` | the playground and the spec's viewer; SVG and ASCII pictures |
//! | `server` | connections, admission, the blocking pool, logs and metrics |
//! | `problem`, `config` | the one error type; the settings |
//! | [`puzzle`] | the solvers |

#[cfg(feature = "service")]
mod api;
#[cfg(feature = "service")]
mod cli;
#[cfg(feature = "service")]
mod config;
#[cfg(all(fuzzing, feature = "service"))]
#[doc(hidden)]
pub mod fuzzing;
#[cfg(feature = "service")]
mod picture;
#[cfg(feature = "service")]
mod problem;
pub mod puzzle;
#[cfg(feature = "service")]
mod server;
#[cfg(feature = "service")]
mod web;

#[cfg(feature = "service")]
pub use cli::run;

/// Runs the README's Rust example as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
