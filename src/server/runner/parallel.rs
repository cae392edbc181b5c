//! Runs work of many steps on the free workers, and yields them when other jobs wait.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::{Instant, timeout};

use super::{Runner, panic_to_problem};
use crate::problem::Problem;
use crate::server::job::Job;

/// How often parallel work looks for free workers.
const RECRUITING_PAUSE: Duration = Duration::from_millis(2);

/// Before it yields a worker, parallel work keeps the worker for as long as it queued, up to this
/// limit. So the work makes progress even when the queue is long.
const LONGEST_HOLD: Duration = Duration::from_millis(250);

/// Work in many steps that several jobs can take at once. A finished step is never taken again.
pub trait ParallelWork: Send + Sync + 'static {
    type Answer: Send;

    /// The most jobs that the work could keep busy, or 0 if no step can start now.
    fn jobs_wanted(&self) -> usize;

    /// Takes a step without waiting for any other job. Returns false if no step could start.
    fn step(&self, job: &Job) -> bool;

    /// The answer, from the steps that were finished in time. This must be quick.
    fn conclude(&self, job: &Job) -> Result<Self::Answer, Problem>;
}

impl Runner {
    /// After [`Runner::run`]: takes the steps of `work`, with the help of spare workers, until none
    /// is left or the deadline passes.
    pub async fn run_parallel<W: ParallelWork>(&mut self, work: W) -> Result<W::Answer, Problem> {
        self.is_working = true;
        let outcome = self.run_parallel_to_end(Arc::new(work)).await;
        self.finish(outcome)
    }

    async fn run_parallel_to_end<W: ParallelWork>(
        &mut self,
        work: Arc<W>,
    ) -> Result<W::Answer, Problem> {
        match self.take_steps(&work).await {
            Err(problem) if problem.is_stopped() => _ = self.service.metrics.timed_out.inc(),
            outcome => outcome?,
        }
        let lane = &self.service.quick_lane;
        let permit = lane.acquire(true).await?;
        panic_to_problem(spawn_blocking(self.job(permit, move |job| work.conclude(job))).await)?.0
    }

    async fn take_steps<W: ParallelWork>(&mut self, work: &Arc<W>) -> Result<(), Problem> {
        let steps = |hold: Duration| {
            let work = Arc::clone(work);
            let until = Instant::now() + hold;
            move |job: &Job| {
                let must_yield = || Instant::now() >= until && job.holds_up_others();
                while work.step(job) && job.stop().ensure_running().is_ok() && !must_yield() {}
            }
        };
        let mut jobs = JoinSet::new();
        let mut most_jobs = self.service.limits.workers;
        loop {
            match timeout(RECRUITING_PAUSE, jobs.join_next()).await {
                Ok(Some(ended)) => {
                    let ((), exit) = panic_to_problem(ended)?;
                    self.update_lane(&exit);
                    // Steps that do not fit in memory side by side may fit one at a time.
                    most_jobs = if exit.was_evicted { 1 } else { most_jobs };
                }
                Ok(None) if work.jobs_wanted() == 0 => return Ok(()),
                Ok(None) => {
                    let queued = Instant::now();
                    let permit = self.wait_for_permit().await?;
                    jobs.spawn_blocking(
                        self.job(permit, steps(queued.elapsed().min(LONGEST_HOLD))),
                    );
                }
                Err(_still_running) if Instant::now() < self.deadline => {
                    // At most doubles the jobs, so that short work starts few threads.
                    let most = (2 * jobs.len()).min(most_jobs);
                    let helpers = work.jobs_wanted().min(most).saturating_sub(jobs.len());
                    for permit in (0..helpers).map_while(|_| self.lane.long().try_acquire()) {
                        let steps = steps(Duration::ZERO);
                        jobs.spawn_blocking(self.job(permit, move |job| {
                            job.become_helper();
                            steps(job);
                        }));
                    }
                }
                Err(_still_stopping) => {}
            }
        }
    }
}
