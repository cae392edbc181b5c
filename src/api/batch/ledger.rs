//! Writes a batch's results in order, whichever worker finishes first.
//!
//! Whether an entry fits the limit on output depends on the entries before it. That is decided
//! here, in order, so the response is the same with any number of workers.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Condvar, Mutex, PoisonError};

use axum::response::Response;
use serde::Serialize;

use crate::api::answer::{Answer, Room};
use crate::api::endpoint::Endpoint;
use crate::problem::Problem;
use crate::server::{Buffer, Halt, Job};

pub struct Outcome {
    pub result: Result<(Endpoint, Answer), Problem>,
    /// The room that the entry asked for.
    pub squares: u64,
}

pub struct Ledger {
    state: Mutex<State>,
    advanced: Condvar,
    /// The squares written so far. It changes only under the lock.
    taken: AtomicU64,
}

struct State {
    /// The response so far, or why there will be none.
    response: Result<Buffer, Problem>,
    written: usize,
    /// Outcomes that wait for an earlier entry, and the squares that they asked for.
    early: BTreeMap<usize, Outcome>,
    early_squares: u64,
    blocked_workers: usize,
}

impl Ledger {
    pub fn new(job: &Job) -> Self {
        let mut state = State {
            response: Ok(job.buffer()),
            written: 0,
            early: BTreeMap::new(),
            early_squares: 0,
            blocked_workers: 0,
        };
        state.write(job, |response| response.write_all(br#"{"results":["#));
        Self { state: Mutex::new(state), advanced: Condvar::new(), taken: AtomicU64::new(0) }
    }

    /// At least the room that an entry taken now will have, so what does not fit here never will.
    pub fn room(&self) -> Room {
        Room::after(self.taken.load(Ordering::Relaxed))
    }

    /// Every entry before `index` must be recorded, or be in the hands of a running worker.
    pub fn record(&self, index: usize, outcome: Outcome, job: &Job) -> Result<(), Problem> {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        // Early outcomes hold at most one response's worth of squares; past that, the worker waits.
        let max = job.limits().max_output_cells;
        while index != state.written && state.early_squares + outcome.held() > max {
            state.blocked_workers += 1;
            state = self.advanced.wait(state).unwrap_or_else(PoisonError::into_inner);
            state.blocked_workers -= 1;
        }
        if index == state.written {
            let mut due = Some(outcome);
            while let Some(outcome) = due {
                self.write_next(&mut state, outcome, job);
                due = state.take_due();
            }
            if state.blocked_workers > 0 {
                self.advanced.notify_all();
            }
        } else {
            state.early_squares += outcome.held();
            state.early.insert(index, outcome);
        }
        state.response.as_ref().map(drop).map_err(Problem::clone)
    }

    fn write_next(&self, state: &mut State, outcome: Outcome, job: &Job) {
        let index = state.written;
        state.written += 1;
        let fit = Room::ensure_fit(self.taken.load(Ordering::Relaxed), outcome.squares, job);
        match fit.and(outcome.result) {
            Ok((endpoint, answer)) => {
                self.taken.fetch_add(outcome.squares, Ordering::Relaxed);
                state.write(job, |response| write_result(response, index, endpoint.key(), &answer));
            }
            Err(problem) => {
                let problem = problem.at(&format!("/requests/{index}"));
                state.write(job, |response| write_result(response, index, "error", &problem));
            }
        }
    }

    pub fn into_response(self) -> Result<Response, Halt> {
        let mut response =
            self.state.into_inner().unwrap_or_else(PoisonError::into_inner).response?;
        response.write_all(b"]}")?;
        Ok(response.into_response("application/json"))
    }
}

impl Outcome {
    fn held(&self) -> u64 {
        if self.result.is_ok() { self.squares } else { 0 }
    }
}

impl State {
    fn take_due(&mut self) -> Option<Outcome> {
        let outcome = self.early.remove(&self.written)?;
        self.early_squares -= outcome.held();
        Some(outcome)
    }

    fn write(&mut self, job: &Job, write: impl FnOnce(&mut Buffer) -> io::Result<()>) {
        if let Ok(response) = &mut self.response
            && let Err(error) = write(response)
        {
            self.response = Err(Halt::from(error).into_problem(job.limits()));
        }
    }
}

fn write_result(
    out: &mut Buffer,
    index: usize,
    key: &str,
    value: &impl Serialize,
) -> io::Result<()> {
    for piece in [if index == 0 { "{\"" } else { ",{\"" }, key, "\":"] {
        out.write_all(piece.as_bytes())?;
    }
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"}")
}
