//! Divides a batch's entries among jobs.
//!
//! A job takes a run of consecutive entries, so that jobs seldom contend for a lock. It submits the
//! entries that it has answered, gives back the rest, and never waits for another job's entry.

use std::collections::BTreeMap;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use axum::response::Response;

use super::entries::Entries;
use super::results::{Outcome, Results};
use crate::api::context::Context;
use crate::api::quota::{Demand, OutputQuota};
use crate::problem::Problem;
use crate::server::{Job, ParallelWork, lock};

const LONGEST_RUN: usize = 32;

/// A run is at most `unfinished / MIN_RUNS` entries, so a few heavy entries go out one at a time.
const MIN_RUNS: usize = 128;

/// A run ends early once it has taken this long, so that other jobs can have the rest.
const RUN_TIME: Duration = Duration::from_millis(1);

/// An error, with its search for a "did you mean", costs several times as much as an easy answer.
const ERROR_WORK: u64 = 10_000;
const ANSWER_WORK: u64 = 500;

pub struct Schedule {
    entries: Entries,
    /// Locked only briefly, as the async executor locks it too.
    queue: Mutex<WorkQueue>,
    results: Mutex<Results>,
}

struct WorkQueue {
    /// The entries that no job has, as the start and end of each range.
    unassigned: BTreeMap<usize, usize>,
    unfinished: usize,
    /// This field and the next are copies from [`Results`], as of the last `submit`.
    squares_used: u64,
    last_start: Option<usize>,
}

impl Schedule {
    pub fn new(entries: Entries, job: &Job) -> Result<Self, Problem> {
        let count = entries.len();
        let queue = WorkQueue {
            unassigned: (count > 0).then_some((0, count)).into_iter().collect(),
            unfinished: count,
            squares_used: 0,
            last_start: Some(usize::MAX),
        };
        Ok(Self { entries, queue: queue.into(), results: Results::new(job)?.into() })
    }

    /// `None` if the job was stopped first. `squares_used` is a lower bound on the squares of
    /// earlier entries.
    fn answer(&self, index: usize, squares_used: u64, job: &Job) -> Option<Outcome> {
        job.stop().spend(ANSWER_WORK).ok()?;
        job.begin_part();
        let quota = OutputQuota::new(job.limits().max_output_cells, squares_used);
        let context = Context { quota, ..self.entries.context(job) };
        // A bug that one entry runs into must not cost the others their answers.
        let attempt = catch_unwind(AssertUnwindSafe(|| self.entries.answer(index, &context, job)));
        let result = attempt.unwrap_or_else(|_panic| Err(Problem::internal()));
        let result = result.map_err(|problem| job.memory_refusal().unwrap_or(problem));
        match &result {
            Err(problem) if problem.is_stopped() => return None,
            // The entry is finished even if this stops the job; the next `spend` reports the stop.
            Err(_) => _ = job.stop().spend(ERROR_WORK),
            Ok(_) => {}
        }
        Some(Outcome { result, demand: context.quota.demand() })
    }

    fn submit(&self, run: Range<usize>, outcomes: Vec<Outcome>, job: &Job) {
        let answered = outcomes.len();
        let mut results = lock(&self.results);
        results.add(run.start, outcomes, job);
        let mut queue = lock(&self.queue);
        queue.squares_used = results.squares_used;
        queue.last_start = results.last_start(job);
        queue.unfinished -= answered;
        queue.give_back(run.start + answered..run.end);
    }
}

impl ParallelWork for Schedule {
    type Answer = Response;

    fn jobs_wanted(&self) -> usize {
        let queue = lock(&self.queue);
        queue.next().map_or(0, |_| queue.unfinished)
    }

    fn step(&self, job: &Job) -> bool {
        let Some((run, squares_used)) = lock(&self.queue).take_run() else { return false };
        let began = Instant::now();
        let mut outcomes = Vec::with_capacity(run.len());
        for index in run.clone() {
            let Some(outcome) = self.answer(index, squares_used, job) else { break };
            outcomes.push(outcome);
            if began.elapsed() > RUN_TIME {
                break;
            }
        }
        self.submit(run, outcomes, job);
        true
    }

    /// Entries that are still unassigned get `deadline_exceeded`.
    fn conclude(&self, job: &Job) -> Result<Response, Problem> {
        let mut results = lock(&self.results);
        for index in lock(&self.queue).unassigned.iter().flat_map(|(&start, &end)| start..end) {
            results.add(
                index,
                vec![Outcome { result: Err(Problem::stopped()), demand: Demand::default() }],
                job,
            );
        }
        results.finish(job)
    }
}

impl WorkQueue {
    /// The first unassigned range, if a run may start there now.
    fn next(&self) -> Option<Range<usize>> {
        let (&start, &end) = self.unassigned.first_key_value()?;
        (start <= self.last_start?).then_some(start..end)
    }

    fn take_run(&mut self) -> Option<(Range<usize>, u64)> {
        let Range { start, end } = self.next()?;
        let run_end = end.min(start + (self.unfinished / MIN_RUNS).clamp(1, LONGEST_RUN));
        self.unassigned.remove(&start);
        self.give_back(run_end..end);
        Some((start..run_end, self.squares_used))
    }

    fn give_back(&mut self, entries: Range<usize>) {
        if !entries.is_empty() {
            self.unassigned.insert(entries.start, entries.end);
        }
    }
}
