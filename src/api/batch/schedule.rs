//! Shares a batch's entries among jobs.
//!
//! A job claims a run of consecutive entries, so that jobs seldom meet at a lock. It hands in what
//! it has answered and gives back the rest, and never waits for another job's entry.

use std::collections::BTreeMap;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::response::Response;

use super::entries::Entries;
use super::results::{Outcome, Results};
use crate::api::context::Context;
use crate::api::quota::{Asked, OutputQuota};
use crate::problem::Problem;
use crate::server::{Job, ParallelWork};

const LONGEST_RUN: usize = 32;

/// A run is at most this fraction of the unfinished entries, so a few heavy ones are shared singly.
const RUNS_AT_LEAST: usize = 128;

/// A run ends early once it has taken this long, so that other jobs can have the rest.
const RUN_TIME: Duration = Duration::from_millis(1);

/// Wording an error, with its search for what was meant, costs several times an easy answer.
const ERROR_WORK: u64 = 10_000;
const ANSWER_WORK: u64 = 500;

pub struct Schedule {
    entries: Entries,
    /// Held only for a moment, as the executor takes it too.
    claims: Mutex<Claims>,
    results: Mutex<Results>,
}

struct Claims {
    /// The entries that no job has, as the start and end of each range.
    unclaimed: BTreeMap<usize, usize>,
    unfinished: usize,
    /// As [`Results`] last reported them.
    taken: u64,
    last_start: Option<usize>,
}

impl Schedule {
    pub fn new(entries: Entries, job: &Job) -> Result<Self, Problem> {
        let count = entries.len();
        let claims = Claims {
            unclaimed: (count > 0).then_some((0, count)).into_iter().collect(),
            unfinished: count,
            taken: 0,
            last_start: Some(usize::MAX),
        };
        Ok(Self { entries, claims: claims.into(), results: Results::new(job)?.into() })
    }

    /// `None` if the job was stopped first. Earlier entries have `taken` at least so many squares.
    fn answer(&self, index: usize, taken: u64, job: &Job) -> Option<Outcome> {
        job.stop().spend(ANSWER_WORK).ok()?;
        let quota = OutputQuota::new(job.limits().max_output_cells, taken);
        let context = Context { quota, ..self.entries.context(job) };
        // A bug that one entry runs into must not cost the others their answers.
        let attempt = catch_unwind(AssertUnwindSafe(|| self.entries.answer(index, &context, job)));
        let result = attempt.unwrap_or_else(|_panic| Err(Problem::internal()));
        match &result {
            Err(problem) if problem.is_stopped() => return None,
            // The entry is finished either way. If this stops the job, the next one shows it.
            Err(_) => _ = job.stop().spend(ERROR_WORK),
            Ok(_) => {}
        }
        Some(Outcome { result, asked: context.quota.asked() })
    }

    fn hand_in(&self, run: Range<usize>, outcomes: Vec<Outcome>, job: &Job) {
        let answered = outcomes.len();
        let mut results = lock(&self.results);
        results.add(run.start, outcomes, job);
        let mut claims = lock(&self.claims);
        claims.taken = results.taken;
        claims.last_start = results.last_start(job);
        claims.unfinished -= answered;
        claims.give_back(run.start + answered..run.end);
    }
}

impl ParallelWork for Schedule {
    type Answer = Response;

    fn jobs_wanted(&self) -> usize {
        let claims = lock(&self.claims);
        claims.next().map_or(0, |_| claims.unfinished)
    }

    fn step(&self, job: &Job) -> bool {
        let Some((run, taken)) = lock(&self.claims).claim() else { return false };
        let began = Instant::now();
        let mut outcomes = Vec::with_capacity(run.len());
        for index in run.clone() {
            let Some(outcome) = self.answer(index, taken, job) else { break };
            outcomes.push(outcome);
            if began.elapsed() > RUN_TIME {
                break;
            }
        }
        self.hand_in(run, outcomes, job);
        true
    }

    /// The entries that are still unclaimed have run out of time.
    fn conclude(&self, job: &Job) -> Result<Response, Problem> {
        let mut results = lock(&self.results);
        for index in lock(&self.claims).unclaimed.iter().flat_map(|(&start, &end)| start..end) {
            results.add(
                index,
                vec![Outcome { result: Err(Problem::stopped()), asked: Asked::default() }],
                job,
            );
        }
        results.finish(job)
    }
}

impl Claims {
    /// The first unclaimed range, if a run may start there now.
    fn next(&self) -> Option<Range<usize>> {
        let (&start, &end) = self.unclaimed.first_key_value()?;
        (start <= self.last_start?).then_some(start..end)
    }

    fn claim(&mut self) -> Option<(Range<usize>, u64)> {
        let Range { start, end } = self.next()?;
        let run_end = end.min(start + (self.unfinished / RUNS_AT_LEAST).clamp(1, LONGEST_RUN));
        self.unclaimed.remove(&start);
        self.give_back(run_end..end);
        Some((start..run_end, self.taken))
    }

    fn give_back(&mut self, entries: Range<usize>) {
        if !entries.is_empty() {
            self.unclaimed.insert(entries.start, entries.end);
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
