//! Exact answers to three grid puzzles: a bishop's shortest route, a knight's shortest route, and
//! the least difficulty of a climb.
//!
//! [`puzzle`] is the solvers, as a plain library. [`run`] is the HTTP service around them, whose
//! modules are private. Each imports only from those below it:
//!
//! | module | job |
//! |---|---|
//! | `cli` | the command: settings, logging, then serve or check health |
//! | `api` | the routes: read a request, ask the solvers, write the answer |
//! | `web`, `picture` | the playground and the spec's viewer; SVG and ASCII pictures |
//! | `server` | connections, admission, the blocking pool, logs and metrics |
//! | `problem`, `config` | the one error type; the settings |
//! | [`puzzle`] | the solvers |

mod api;
mod cli;
mod config;
mod picture;
mod problem;
pub mod puzzle;
mod server;
mod web;

pub use cli::run;
