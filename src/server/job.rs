//! What work on the blocking pool sees of the server.

use std::cell::Cell;
use std::io;
use std::sync::Arc;

use axum::response::Response;
use serde::Serialize;

use super::budget::{Charge, Purpose};
use super::buffer::Buffer;
use super::service::Service;
use crate::config::Limits;
use crate::problem::Problem;
use crate::puzzle::{self, Stop};

/// What a small job may cost, in searched squares: a few milliseconds at worst.
const SMALL_COST: u64 = 200_000;

/// Something that a job is about to do.
#[derive(Clone, Copy, Debug)]
pub enum Work {
    /// Parse so many bytes.
    Read(usize),
    /// Search so many squares.
    Search(u64),
    /// Count the routes across so many squares.
    Count(u64),
    /// Write or draw so many squares.
    Write(u64),
}

impl Work {
    fn cost(self) -> u64 {
        match self {
            Self::Read(bytes) => bytes as u64 / 2,
            Self::Search(squares) => squares,
            Self::Count(squares) => squares.saturating_mul(16),
            Self::Write(squares) => squares.saturating_mul(4),
        }
    }
}

/// Why a job ended without its answer.
#[derive(Debug, thiserror::Error)]
pub enum Halt {
    #[error(transparent)]
    Problem(#[from] Problem),
    #[error("the job began as a small one and is large, so it must start again on a worker")]
    Outgrown,
    #[error("the client has left, or the deadline has passed")]
    Stopped,
}

impl Halt {
    pub fn into_problem(self, limits: &Limits) -> Problem {
        match self {
            Self::Problem(problem) => problem,
            Self::Stopped => Problem::deadline(limits.timeout),
            Self::Outgrown => Problem::internal(),
        }
    }
}

impl From<puzzle::Error> for Halt {
    fn from(error: puzzle::Error) -> Self {
        if error == puzzle::Error::Stopped {
            return Self::Stopped;
        }
        tracing::error!(%error, "a solver refused a request that had passed validation");
        Problem::internal().into()
    }
}

/// Recovers what a [`Buffer`] failed with.
impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        match error.downcast::<Problem>() {
            Ok(problem) => problem.into(),
            Err(error) if error.kind() == io::ErrorKind::TimedOut => Self::Stopped,
            Err(_) => Problem::internal().into(),
        }
    }
}

/// How a request tells its jobs to end.
#[derive(Clone, Debug, Default)]
pub struct Signals {
    /// Raised at the deadline, and when the client leaves.
    pub stop: Arc<Stop>,
    pub client_left: Arc<Stop>,
}

#[derive(Debug)]
pub struct Job {
    service: Arc<Service>,
    signals: Signals,
    /// The cost that a small job has left. A job on a worker has no such bound.
    allowance: Option<Cell<u64>>,
}

impl Job {
    pub(super) fn new(service: Arc<Service>, signals: Signals, on_worker: bool) -> Self {
        Self { service, signals, allowance: (!on_worker).then_some(Cell::new(SMALL_COST)) }
    }

    pub fn limits(&self) -> &Limits {
        &self.service.limits
    }

    pub fn stop(&self) -> &Stop {
        &self.signals.stop
    }

    /// Announces `work` before its time or memory is taken.
    pub fn spend(&self, work: Work) -> Result<(), Halt> {
        self.stop().check()?;
        if let Some(allowance) = &self.allowance {
            allowance.set(allowance.get().checked_sub(work.cost()).ok_or(Halt::Outgrown)?);
        }
        Ok(())
    }

    /// An empty response that can be written even after the deadline.
    pub fn buffer(&self) -> Buffer {
        self.buffer_until(&self.signals.client_left)
    }

    fn buffer_until(&self, stop: &Arc<Stop>) -> Buffer {
        Buffer::new(Charge::new(&self.service.budget, Purpose::Reply), Some(Arc::clone(stop)))
    }

    /// A response with whatever `write` writes, unless the job is stopped first.
    pub fn reply(
        &self,
        content_type: &'static str,
        write: impl FnOnce(&mut Buffer) -> Result<(), Halt>,
    ) -> Result<Response, Halt> {
        let mut output = self.buffer_until(&self.signals.stop);
        write(&mut output)?;
        Ok(output.into_response(content_type))
    }

    pub fn reply_json(&self, answer: &impl Serialize) -> Result<Response, Halt> {
        self.reply("application/json", |output| {
            Ok(serde_json::to_writer(output, answer).map_err(io::Error::from)?)
        })
    }
}
