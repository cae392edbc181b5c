//! Writes a batch's results in order, whichever job finishes first.
//!
//! Whether an entry fits the limit on output depends on the entries before it. That is decided
//! here, in order, so the response is the same with any number of workers.

use std::collections::BTreeMap;
use std::io::Write;
use std::mem;

use axum::response::Response;

use super::entries::Answered;
use crate::api::endpoint::JSON;
use crate::api::quota::{Asked, OutputQuota};
use crate::problem::Problem;
use crate::server::{Buffer, FailedEntries, Job, Reservation};

/// The most memory that an answer takes for a square, and about what it takes apart from its squares.
const SQUARE_BYTES: usize = 16;
const OUTCOME_BYTES: usize = 512;

pub struct Outcome {
    pub result: Result<Answered, Problem>,
    pub asked: Asked,
}

pub struct Results {
    /// The response so far, or why there will be none.
    response: Result<Buffer, Problem>,
    written: usize,
    failed: FailedEntries,
    /// The squares of the written entries.
    pub taken: u64,
    /// Runs of outcomes that wait for an earlier entry, by the index of their first.
    early: BTreeMap<usize, Vec<Outcome>>,
    early_bytes: usize,
    early_reservation: Reservation,
}

impl Results {
    pub fn new(job: &Job) -> Result<Self, Problem> {
        let mut response = job.buffer();
        job.append(&mut response, |output| Ok(output.write_all(br#"{"results":["#)?))?;
        Ok(Self {
            response: Ok(response),
            written: 0,
            failed: FailedEntries::default(),
            taken: 0,
            early: BTreeMap::new(),
            early_bytes: 0,
            early_reservation: job.reservation(),
        })
    }

    /// The last entry that a run may start at, or `None` if the response has failed. No more early
    /// outcomes are made while they hold a whole response's squares, or more than can be buffered.
    pub fn last_start(&mut self, job: &Job) -> Option<usize> {
        let is_full = self.early_reservation.resize(self.early_bytes).is_err()
            || (self.early_bytes / SQUARE_BYTES) as u64 >= job.limits().max_output_cells;
        self.response.is_ok().then_some(if is_full { self.written } else { usize::MAX })
    }

    /// Takes the outcomes of the entries from `start` on, and writes all that are due.
    pub fn add(&mut self, start: usize, outcomes: Vec<Outcome>, job: &Job) {
        if outcomes.is_empty() {
            return;
        }
        self.early_bytes += held_bytes(&outcomes);
        self.early.insert(start, outcomes);
        while let Some(due) = self.early.remove(&self.written) {
            self.early_bytes -= held_bytes(&due);
            self.early_reservation.shrink_to(self.early_bytes);
            for outcome in due {
                if let Err(problem) = self.write_next(outcome, job) {
                    self.response = Err(problem);
                }
            }
        }
    }

    fn write_next(&mut self, Outcome { result, asked }: Outcome, job: &Job) -> Result<(), Problem> {
        let index = self.written;
        self.written += 1;
        let Ok(response) = &mut self.response else { return Ok(()) };
        let fit = OutputQuota::new(job.limits().max_output_cells, self.taken).admit(asked);
        let result = fit.and(result).inspect(|_| self.taken += asked.squares);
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

fn held_bytes(outcomes: &[Outcome]) -> usize {
    let answered = outcomes.iter().filter(|outcome| outcome.result.is_ok());
    let squares: u64 = answered.map(|outcome| outcome.asked.squares).sum();
    squares as usize * SQUARE_BYTES + outcomes.len() * OUTCOME_BYTES
}
