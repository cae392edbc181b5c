//! Everything that keeps the service up and fair. It knows nothing of the questions.
//!
//! A handler extracts a [`Runner`], receives the body with it, and passes it a function to run on
//! the blocking pool. The function reports its work and writes its response through a [`Job`]. The
//! function may be stopped and run again, so it must have no other effect.
//!
//! | modules | job |
//! |---|---|
//! | `listen`, `admission`, `connection`, `socket` | accept, limit and close connections |
//! | `upload`, `inflate`, `drain` | receive a body, inflate it, or discard it |
//! | `runner`, `job`, `lane` | queue, measure and stop work |
//! | `budget`, `buffer`, `writer` | count the bytes of bodies and responses |
//! | `memory` | measure resident memory, and evict the largest job |
//! | `middleware`, `compress`, `static_file` | CORS, gzip and `ETag`s |
//! | `observe`, `metrics`, `process` | logs and metrics |
//! | `service`, `lock` | the state that all requests share, and how to lock it |

mod admission;
mod budget;
mod buffer;
mod compress;
mod connection;
mod drain;
mod inflate;
mod job;
mod lane;
mod listen;
mod lock;
mod memory;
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

pub use budget::Reservation;
pub use buffer::Buffer;
pub use job::Job;
pub use lane::blocking_threads;
pub use listen::listen;
pub use lock::lock;
pub use metrics::{CONTENT_TYPE as METRICS_CONTENT_TYPE, watch_dropped_lines};
pub use middleware::app;
pub use observe::{FailedEntries, LogAtDebug};
pub use runner::{ParallelWork, Runner};
pub use service::Service;
pub use static_file::static_file;
pub use writer::ResponseWriter;
