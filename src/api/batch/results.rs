//! Writes a batch's results in order, whichever job finishes first.
//!
//! Whether an entry fits the limit on output depends on the entries before it. That is decided
//! here, in order, so the response is the same with any number of workers.

use std::collections::BTreeMap;
use std::io::Write;
use std::mem;

use axum::response::Response;

use super::entry::{Answered, AnyAnswer};
use crate::api::answer::OutputQuota;
use crate::problem::Problem;
use crate::server::{Buffer, Halt, Job, Output};

pub struct Outcome {
    pub result: Result<Answered, Problem>,
    /// The squares that the entry asked of the quota.
    pub squares: u64,
}

pub struct Results {
    /// The response so far, or why there will be none.
    response: Result<Buffer, Halt>,
    written: usize,
    /// What the written entries have left.
    quota: OutputQuota,
    /// Runs of outcomes that wait for an earlier entry, by the index of their first.
    early: BTreeMap<usize, Vec<Outcome>>,
    early_squares: u64,
}

impl Results {
    pub fn new(job: &Job) -> Result<Self, Halt> {
        let mut response = job.buffer();
        job.append(&mut response, |output| Ok(output.write_all(br#"{"results":["#)?))?;
        let (quota, early) = (OutputQuota::new(job.limits().max_output_cells), BTreeMap::new());
        Ok(Self { response: Ok(response), written: 0, quota, early, early_squares: 0 })
    }

    /// What the written entries have left. It only shrinks, so an entry that exceeds it can be
    /// refused before its squares are worked out.
    pub fn quota(&self) -> OutputQuota {
        self.quota
    }

    /// The last entry that a run may start at, or `None` if the response has failed. To bound their
    /// memory, no more early outcomes are made while they hold a whole response's squares.
    pub fn last_start(&self, job: &Job) -> Option<usize> {
        let is_full = self.early_squares >= job.limits().max_output_cells;
        self.response.is_ok().then_some(if is_full { self.written } else { usize::MAX })
    }

    /// Takes the outcomes of the entries from `start` on, and writes all that are due.
    pub fn add(&mut self, start: usize, outcomes: Vec<Outcome>, job: &Job) {
        if outcomes.is_empty() {
            return;
        }
        self.early_squares += held_squares(&outcomes);
        self.early.insert(start, outcomes);
        while let Some(due) = self.early.remove(&self.written) {
            self.early_squares -= held_squares(&due);
            for outcome in due {
                self.write_next(outcome, job);
            }
        }
    }

    fn write_next(&mut self, Outcome { result, squares }: Outcome, job: &Job) {
        let index = self.written;
        self.written += 1;
        let fit = self.quota.after(squares);
        let Ok(response) = &mut self.response else { return };
        let outcome =
            job.append(response, |output| match fit.and_then(|left| Ok((left, result?))) {
                Ok((left, Answered { key, answer })) => {
                    self.quota = left;
                    write_result(output, index, key, &*answer)
                }
                Err(problem) => {
                    write_result(output, index, "error", &problem.at(&format!("/requests/{index}")))
                }
            });
        if let Err(halt) = outcome {
            self.response = Err(halt);
        }
    }

    pub fn finish(&mut self, job: &Job) -> Result<Response, Halt> {
        let mut response = mem::replace(&mut self.response, Err(Halt::Stopped))?;
        job.append(&mut response, |output| Ok(output.write_all(b"]}")?))?;
        Ok(response.into_response("application/json"))
    }
}

fn held_squares(outcomes: &[Outcome]) -> u64 {
    outcomes.iter().filter(|outcome| outcome.result.is_ok()).map(|outcome| outcome.squares).sum()
}

fn write_result(
    output: &mut Output<'_>,
    index: usize,
    key: &str,
    value: &dyn AnyAnswer,
) -> Result<(), Halt> {
    for piece in [if index == 0 { "{\"" } else { ",{\"" }, key, "\":"] {
        output.write_all(piece.as_bytes())?;
    }
    value.write(output)?;
    Ok(output.write_all(b"}")?)
}
