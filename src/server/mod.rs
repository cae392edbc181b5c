//! Everything that keeps the service up and fair. It knows nothing of the questions.
//!
//! A handler takes a [`Runner`], has it receive the body, and gives it a function to run. That
//! function gets a [`Job`], reports its work to it, and writes its answer through it. It may be
//! stopped and run again, so it must have no other effect.

mod admission;
mod budget;
mod buffer;
mod compress;
mod connection;
mod drain;
mod job;
mod lane;
mod listen;
mod metrics;
mod middleware;
mod observe;
#[cfg(target_os = "linux")]
mod process;
mod runner;
mod service;
mod socket;
mod static_file;
#[cfg(test)]
mod tests;
mod upload;
mod writer;

pub use budget::Charge;
pub use buffer::Buffer;
pub use job::Job;
pub use lane::blocking_threads;
pub use listen::listen;
pub use metrics::{CONTENT_TYPE as METRICS_CONTENT_TYPE, watch_dropped_lines};
pub use middleware::app;
pub use observe::{FailedEntries, Routine};
pub use runner::{Runner, Shared};
pub use service::Service;
pub use static_file::static_file;
pub use writer::Output;
