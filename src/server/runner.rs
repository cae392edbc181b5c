//! Gets one request's jobs onto the blocking pool, until its work is done or nobody wants it.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use bytes::Bytes;
use tokio::task::{JoinError, JoinSet, spawn_blocking};
use tokio::time::{Instant, timeout, timeout_at};
use tracing::Span;

use super::job::{Halt, Handover, Job, Signals, reading_work};
use super::lane::{Lane, Permit};
use super::service::Service;
use super::upload::Upload;
use crate::problem::Problem;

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
    fn conclude(&self, job: &Job) -> Result<Self::Answer, Halt>;
}

/// One request's access to the pool. The server drops it when the client leaves, and that stops
/// the work.
#[derive(Debug)]
pub struct Runner {
    service: Arc<Service>,
    signals: Arc<Signals>,
    span: Span,
    deadline: Instant,
    /// The lane for the next job.
    lane: Arc<Lane>,
    /// Whether the request has had a permit of that lane before.
    was_admitted: bool,
    is_working: bool,
}

impl FromRequestParts<Arc<Service>> for Runner {
    type Rejection = Infallible;

    async fn from_request_parts(
        parts: &mut Parts,
        service: &Arc<Service>,
    ) -> Result<Self, Infallible> {
        Ok(Self {
            service: Arc::clone(service),
            signals: parts.extensions.remove().unwrap_or_default(),
            span: Span::current(),
            deadline: Instant::now(),
            lane: Arc::clone(&service.quick_lane),
            was_admitted: false,
            is_working: false,
        })
    }
}

impl Runner {
    /// Starts the clock, and runs `work` on a body: an [`Upload`], or [`Bytes`] from elsewhere.
    /// `work` may be stopped and started again, once for each lane.
    pub async fn run<T: Send + 'static>(
        &mut self,
        body: impl Into<Upload>,
        work: impl Fn(Bytes, &Job) -> Result<T, Halt> + Clone + Send + 'static,
    ) -> Result<T, Problem> {
        self.deadline = Instant::now() + self.service.limits.timeout;
        self.is_working = true;
        let outcome = self.run_to_end(body.into(), work).await;
        self.settle(outcome)
    }

    async fn run_to_end<T: Send + 'static>(
        &mut self,
        mut upload: Upload,
        work: impl Fn(Bytes, &Job) -> Result<T, Halt> + Clone + Send + 'static,
    ) -> Result<T, Halt> {
        self.lane = Arc::clone(self.lane.fitting(reading_work(upload.len())));
        loop {
            let (permit, work) = (self.wait_for_permit().await?, work.clone());
            let job = self.job(permit, move |job| {
                let body = upload.into_bytes();
                job.keep_for_restart(&body);
                job.spend_on_reading(body.len())?;
                work(body, job)
            });
            let (outcome, handover) = survived(spawn_blocking(job).await)?;
            self.follow(&handover);
            match (outcome, handover.body) {
                (Err(Halt::Stopped), Some(body)) if !self.was_admitted => upload = body.into(),
                (outcome, _) => return outcome,
            }
        }
    }

    /// After [`Runner::run`]: takes the steps of `work`, with the help of spare workers, until none
    /// is left or the deadline passes.
    pub async fn share<W: Shared>(&mut self, work: W) -> Result<W::Answer, Problem> {
        self.is_working = true;
        let outcome = self.share_to_end(Arc::new(work)).await;
        self.settle(outcome)
    }

    async fn share_to_end<W: Shared>(&mut self, work: Arc<W>) -> Result<W::Answer, Halt> {
        match self.take_steps(&work).await {
            Err(Halt::Stopped) => drop(self.service.metrics.timed_out.inc()),
            outcome => outcome?,
        }
        let lane = &self.service.quick_lane;
        let permit = lane.queue(true).await?;
        survived(spawn_blocking(self.job(permit, move |job| work.conclude(job))).await)?.0
    }

    async fn take_steps<W: Shared>(&mut self, work: &Arc<W>) -> Result<(), Halt> {
        let steps = |hold: Duration| {
            let (work, until) = (Arc::clone(work), Instant::now() + hold);
            move |job: &Job| {
                let must_yield = || Instant::now() >= until && job.holds_up_others();
                while work.step(job) && job.stop().check().is_ok() && !must_yield() {}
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

    async fn wait_for_permit(&self) -> Result<Permit, Halt> {
        if Instant::now() >= self.deadline {
            return Err(Halt::Stopped);
        }
        if let Some(permit) = self.lane.spare() {
            return Ok(permit);
        }
        if !Arc::ptr_eq(&self.lane, &self.service.quick_lane) {
            self.signals.is_costly.store(true, Ordering::Relaxed);
        }
        let waited = timeout_at(self.deadline, self.lane.queue(self.was_admitted)).await;
        Ok(waited.map_err(|_elapsed| Halt::Stopped)??)
    }

    /// `work` as a closure for the pool.
    fn job<T, W: FnOnce(&Job) -> T>(
        &self,
        permit: Permit,
        work: W,
    ) -> impl FnOnce() -> (T, Handover) + use<T, W> {
        let (lane, span) = (permit.lane.name, self.span.clone());
        let (service, signals) = (Arc::clone(&self.service), Arc::clone(&self.signals));
        let job = Job::new(service, signals, self.deadline, permit);
        move || {
            let _in_span = span.enter();
            tracing::debug!(lane, "job started");
            (work(&job), job.end())
        }
    }

    /// Moves to the lane that a job's work called for. A request never leaves the long lane.
    fn follow(&mut self, handover: &Handover) {
        if !(self.lane.is_long() && self.was_admitted) {
            self.was_admitted = Arc::ptr_eq(&handover.held, &handover.needed);
            self.lane = Arc::clone(&handover.needed);
        }
    }

    fn settle<T>(&mut self, outcome: Result<T, Halt>) -> Result<T, Problem> {
        self.is_working = false;
        outcome.map_err(|halt| match halt {
            Halt::Problem(problem) => problem,
            Halt::Stopped => {
                self.service.metrics.timed_out.inc();
                Problem::deadline(self.service.limits.timeout)
            }
        })
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.signals.client_left.raise();
        if self.is_working {
            self.service.metrics.cancelled.inc();
            self.span.in_scope(|| tracing::info!("the client left before its answer"));
        }
    }
}

/// A panic has been logged by the time it gets here, and costs only its own request.
fn survived<T>(joined: Result<T, JoinError>) -> Result<T, Problem> {
    joined.map_err(|_panic| Problem::internal())
}
