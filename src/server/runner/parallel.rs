//! Spreads work that comes in many steps over the spare workers, and gives them back on demand.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::{Instant, timeout};

use super::{Runner, survived};
use crate::problem::Problem;
use crate::server::job::Job;

/// How often shared work looks for spare workers.
const RECRUITING_PAUSE: Duration = Duration::from_millis(2);

/// Shared work keeps a worker that others want for as long as it waited for it, up to this. So it
/// makes headway even in a long queue.
const LONGEST_HOLD: Duration = Duration::from_millis(250);

/// Work in many steps that several jobs can take at once. A finished step is never taken again.
pub trait Shared: Send + Sync + 'static {
    type Answer: Send;

    /// The most jobs that could be busy with it, or 0 if no step can start now.
    fn jobs_wanted(&self) -> usize;

    /// Takes a step without waiting for any other job, and tells whether one could start.
    fn step(&self, job: &Job) -> bool;

    /// The answer, from the steps that were finished in time. This must be quick.
    fn conclude(&self, job: &Job) -> Result<Self::Answer, Problem>;
}

impl Runner {
    /// After [`Runner::run`]: takes the steps of `work`, with the help of spare workers, until none
    /// is left or the deadline passes.
    pub async fn share<W: Shared>(&mut self, work: W) -> Result<W::Answer, Problem> {
        self.is_working = true;
        let outcome = self.share_to_end(Arc::new(work)).await;
        self.settle(outcome)
    }

    async fn share_to_end<W: Shared>(&mut self, work: Arc<W>) -> Result<W::Answer, Problem> {
        match self.take_steps(&work).await {
            Err(problem) if problem.is_stopped() => _ = self.service.metrics.timed_out.inc(),
            outcome => outcome?,
        }
        let lane = &self.service.quick_lane;
        let permit = lane.queue(true).await?;
        survived(spawn_blocking(self.job(permit, move |job| work.conclude(job))).await)?.0
    }

    async fn take_steps<W: Shared>(&mut self, work: &Arc<W>) -> Result<(), Problem> {
        let steps = |hold: Duration| {
            let work = Arc::clone(work);
            let until = Instant::now() + hold;
            move |job: &Job| {
                let must_yield = || Instant::now() >= until && job.holds_up_others();
                while work.step(job) && job.stop().ensure_running().is_ok() && !must_yield() {}
            }
        };
        let mut jobs = JoinSet::new();
        loop {
            match timeout(RECRUITING_PAUSE, jobs.join_next()).await {
                Ok(Some(ended)) => self.follow(&survived(ended).map(|((), handover)| handover)?),
                Ok(None) if work.jobs_wanted() == 0 => return Ok(()),
                Ok(None) => {
                    let queued = Instant::now();
                    let permit = self.wait_for_permit().await?;
                    jobs.spawn_blocking(
                        self.job(permit, steps(queued.elapsed().min(LONGEST_HOLD))),
                    );
                }
                Err(_still_running) if Instant::now() < self.deadline => {
                    // Doubling, so that work that is soon over starts few threads.
                    let most = (2 * jobs.len()).min(self.service.limits.workers);
                    let helpers = work.jobs_wanted().min(most).saturating_sub(jobs.len());
                    for permit in (0..helpers).map_while(|_| self.lane.long().spare()) {
                        jobs.spawn_blocking(self.job(permit, steps(Duration::ZERO)));
                    }
                }
                Err(_still_stopping) => {}
            }
        }
    }
}
