//! Gets one request's jobs onto the blocking pool, until its work is done or nobody wants it.

mod parallel;

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::{FromRequestParts, Request};
use axum::http::request::Parts;
use bytes::Bytes;
use tokio::task::{JoinError, spawn_blocking};
use tokio::time::{Instant, timeout_at};
use tracing::Span;

pub use self::parallel::Shared;
use super::budget::Account;
use super::job::{Handover, Job, Signals, reading_work};
use super::lane::{Lane, Permit};
use super::service::Service;
use super::upload::{self, Upload};
use crate::problem::{Code, Problem};

/// One request's access to the pool. The server drops it when the client leaves, and that stops
/// the work.
#[derive(Debug)]
pub struct Runner {
    service: Arc<Service>,
    account: Arc<Account>,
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
            account: Account::open(&service.budget),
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
    /// Receives the body. `malformed` is the code for one that breaks off.
    pub async fn receive(&self, request: Request, malformed: Code) -> Result<Upload, Problem> {
        upload::receive(request, malformed, &self.service, &self.account).await
    }

    /// Starts the clock, and runs `work` on a body: an [`Upload`], or [`Bytes`] from elsewhere.
    /// `work` may be stopped and started again, once for each lane.
    pub async fn run<T: Send + 'static>(
        &mut self,
        body: impl Into<Upload>,
        work: impl Fn(Bytes, &Job) -> Result<T, Problem> + Clone + Send + 'static,
    ) -> Result<T, Problem> {
        self.deadline = Instant::now() + self.service.limits.timeout;
        self.is_working = true;
        let outcome = self.run_to_end(body.into(), work).await;
        self.settle(outcome)
    }

    async fn run_to_end<T: Send + 'static>(
        &mut self,
        mut upload: Upload,
        work: impl Fn(Bytes, &Job) -> Result<T, Problem> + Clone + Send + 'static,
    ) -> Result<T, Problem> {
        self.lane = Arc::clone(self.lane.fitting(reading_work(upload.len())));
        loop {
            let permit = self.wait_for_permit().await?;
            let work = work.clone();
            let job = self.job(permit, move |job| {
                let body = upload.into_bytes();
                job.keep_for_restart(&body);
                job.spend_on_reading(body.len())?;
                work(body, job)
            });
            let (outcome, handover) = survived(spawn_blocking(job).await)?;
            self.follow(&handover);
            match (outcome, handover.body) {
                (Err(problem), Some(body)) if problem.is_stopped() && !self.was_admitted => {
                    upload = body.into();
                }
                (outcome, _) => return outcome,
            }
        }
    }

    async fn wait_for_permit(&self) -> Result<Permit, Problem> {
        if Instant::now() >= self.deadline {
            return Err(Problem::stopped());
        }
        if let Some(permit) = self.lane.spare() {
            return Ok(permit);
        }
        if !Arc::ptr_eq(&self.lane, &self.service.quick_lane) {
            self.signals.turned_costly.notify_one();
        }
        let waited = timeout_at(self.deadline, self.lane.queue(self.was_admitted)).await;
        waited.map_err(|_elapsed| Problem::stopped())?
    }

    /// `work` as a closure for the pool.
    fn job<T, W: FnOnce(&Job) -> T>(
        &self,
        permit: Permit,
        work: W,
    ) -> impl FnOnce() -> (T, Handover) + use<T, W> {
        let lane = permit.lane.name;
        let span = self.span.clone();
        let account = Arc::clone(&self.account);
        let signals = Arc::clone(&self.signals);
        let job = Job::new(self.service.limits, account, signals, self.deadline, permit);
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

    fn settle<T>(&mut self, outcome: Result<T, Problem>) -> Result<T, Problem> {
        self.is_working = false;
        if outcome.as_ref().is_err_and(Problem::is_stopped) {
            self.service.metrics.timed_out.inc();
        }
        outcome.map_err(|problem| problem.under(&self.service.limits))
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.signals.is_over.raise();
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
