//! Writes a batch's results in order, whichever job finishes first.
//!
//! Whether an entry fits the output quota depends on the entries before it. The fit is decided
//! here, in entry order, so the response is the same with any number of workers.

use std::collections::BTreeMap;
use std::io::Write;
use std::mem;

use axum::response::Response;

use super::entries::KeyedAnswer;
use crate::api::endpoint::JSON;
use crate::api::quota::{Demand, OutputQuota};
use crate::problem::Problem;
use crate::server::{Buffer, FailedEntries, Job, Reservation};

/// An answer's memory: an upper bound for each square, and an estimate of the rest.
const SQUARE_BYTES: usize = 16;
const OUTCOME_BYTES: usize = 512;

pub struct Outcome {
    pub result: Result<KeyedAnswer, Problem>,
    pub demand: Demand,
}

pub struct Results {
    /// The response so far, or why there will be none.
    response: Result<Buffer, Problem>,
    written: usize,
    failed: FailedEntries,
    /// The squares of the written entries.
    pub squares_used: u64,
    /// The reorder buffer: runs of outcomes that wait for an earlier entry, by their first index.
    pending: BTreeMap<usize, Vec<Outcome>>,
    pending_bytes: usize,
    pending_reservation: Reservation,
}

impl Results {
    pub fn new(job: &Job) -> Result<Self, Problem> {
        let mut response = job.buffer();
        job.append(&mut response, |output| Ok(output.write_all(br#"{"results":["#)?))?;
        Ok(Self {
            response: Ok(response),
            written: 0,
            failed: FailedEntries::default(),
            squares_used: 0,
            pending: BTreeMap::new(),
            pending_bytes: 0,
            pending_reservation: job.reservation(),
        })
    }

    /// The last index at which a new run may start, or `None` if the response has failed. While
    /// `pending` holds a whole response's squares, or exceeds the budget, only the entry that is
    /// due next may start.
    pub fn last_start(&mut self, job: &Job) -> Option<usize> {
        let is_full = self.pending_reservation.resize(self.pending_bytes).is_err()
            || (self.pending_bytes / SQUARE_BYTES) as u64 >= job.limits().max_output_cells;
        self.response.is_ok().then_some(if is_full { self.written } else { usize::MAX })
    }

    /// Takes the outcomes of the entries from `start` on, and writes all that are due.
    pub fn add(&mut self, start: usize, outcomes: Vec<Outcome>, job: &Job) {
        if outcomes.is_empty() {
            return;
        }
        self.pending_bytes += memory_bytes(&outcomes);
        self.pending.insert(start, outcomes);
        while let Some(due) = self.pending.remove(&self.written) {
            self.pending_bytes -= memory_bytes(&due);
            self.pending_reservation.shrink_to(self.pending_bytes);
            for outcome in due {
                if let Err(problem) = self.write_next(outcome, job) {
                    self.response = Err(problem);
                }
            }
        }
    }

    fn write_next(
        &mut self,
        Outcome { result, demand }: Outcome,
        job: &Job,
    ) -> Result<(), Problem> {
        let index = self.written;
        self.written += 1;
        let Ok(response) = &mut self.response else { return Ok(()) };
        let fit =
            OutputQuota::new(job.limits().max_output_cells, self.squares_used).ensure_fits(demand);
        let result = fit.and(result).inspect(|_| self.squares_used += demand.squares);
        let (key, value) = result.unwrap_or_else(|problem| {
            self.failed.add(problem.code());
            ("error", Box::new(problem.with_limits(job.limits()).at(&format!("/requests/{index}"))))
        });
        job.append(response, |output| {
            for piece in [if index == 0 { "{\"" } else { ",{\"" }, key, "\":"] {
                output.write_all(piece.as_bytes())?;
            }
            value.write(output)?;
            Ok(output.write_all(b"}")?)
        })
    }

    pub fn finish(&mut self, job: &Job) -> Result<Response, Problem> {
        let mut response = mem::replace(&mut self.response, Err(Problem::internal()))?;
        job.append(&mut response, |output| Ok(output.write_all(b"]}")?))?;
        let mut response = response.into_response(JSON);
        response.extensions_mut().insert(mem::take(&mut self.failed));
        Ok(response)
    }
}

fn memory_bytes(outcomes: &[Outcome]) -> usize {
    let answered = outcomes.iter().filter(|outcome| outcome.result.is_ok());
    let squares: u64 = answered.map(|outcome| outcome.demand.squares).sum();
    squares as usize * SQUARE_BYTES + outcomes.len() * OUTCOME_BYTES
}
