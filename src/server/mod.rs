//! Everything that keeps the service up and fair. It knows nothing of the routes.
//!
//! A handler takes an [`Upload`] and a [`Call`], and gives the call a function to run. That
//! function gets a [`Job`], tells it what the work will cost, and writes its answer through it.

mod budget;
mod buffer;
mod call;
mod connection;
mod drain;
mod job;
mod listen;
mod metrics;
mod middleware;
mod service;
#[cfg(test)]
mod tests;
mod turn;
mod upload;
mod workers;

pub use buffer::Buffer;
pub use call::Call;
pub use job::{Halt, Job, Work};
pub use listen::listen;
pub use metrics::CONTENT_TYPE as METRICS_CONTENT_TYPE;
pub use middleware::app;
pub use service::Service;
pub use upload::Upload;
pub use workers::blocking_threads;
