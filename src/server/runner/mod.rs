//! Runs one request's jobs on the blocking pool, until the work is done, times out or is abandoned.

mod parallel;

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::{FromRequestParts, Request};
use axum::http::request::Parts;
use bytes::Bytes;
use tokio::task::{JoinError, spawn_blocking};
use tokio::time::{Instant, timeout_at};
use tracing::Span;

pub use self::parallel::ParallelWork;
use super::budget::Account;
use super::inflate::inflate;
use super::job::{Job, JobExit, RequestSignals, reading_work};
use super::lane::{Lane, Permit};
use super::service::Service;
use super::upload::{self, Upload};
use crate::problem::{Code, Problem};

/// One request's access to the pool. The server drops the runner when the client leaves, which
/// stops the work.
#[derive(Debug)]
pub struct Runner {
    service: Arc<Service>,
    account: Arc<Account>,
    signals: Arc<RequestSignals>,
    span: Span,
    /// The time counts from the request's first job.
    deadline: Instant,
    has_deadline: bool,
    /// The lane for the next job.
    lane: Arc<Lane>,
    /// Whether the request has held a permit of `lane` before.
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
            has_deadline: false,
            lane: Arc::clone(&service.quick_lane),
            was_admitted: false,
            is_working: false,
        })
    }
}

impl Runner {
    /// Receives the body. `malformed` is the error code for a body that breaks off.
    pub async fn receive(&mut self, request: Request, malformed: Code) -> Result<Upload, Problem> {
        let is_gzip = upload::is_gzip(request.headers())?;
        let upload =
            upload::receive(request.into_body(), is_gzip, malformed, &self.service, &self.account)
                .await?;
        if !is_gzip || upload.len() == 0 {
            return Ok(upload);
        }
        let body = self.run(upload, move |gzip, job| inflate(&gzip, malformed, job)).await?;
        // From here on the request is treated as if it had come uncompressed.
        (self.lane, self.was_admitted) = (Arc::clone(&self.service.quick_lane), false);
        Ok(Upload::Blocks(body))
    }

    /// Runs `work` on a body: an [`Upload`], or [`Bytes`] from elsewhere.
    /// `work` may be stopped and restarted, once for each lane.
    pub async fn run<T: Send + 'static>(
        &mut self,
        body: impl Into<Upload>,
        work: impl Fn(Bytes, &Job) -> Result<T, Problem> + Clone + Send + 'static,
    ) -> Result<T, Problem> {
        if !std::mem::replace(&mut self.has_deadline, true) {
            self.deadline = Instant::now() + self.service.limits.timeout;
        }
        self.is_working = true;
        let outcome = self.run_to_end(body.into(), work).await;
        self.finish(outcome)
    }

    async fn run_to_end<T: Send + 'static>(
        &mut self,
        mut upload: Upload,
        work: impl Fn(Bytes, &Job) -> Result<T, Problem> + Clone + Send + 'static,
    ) -> Result<T, Problem> {
        self.lane = Arc::clone(self.lane.for_work(reading_work(upload.len())));
        loop {
            let permit = self.wait_for_permit().await?;
            let work = work.clone();
            let job = self.job(permit, move |job| {
                // Joining the body copies it, so a refusal for memory must come first.
                let admitted = job.spend_on_reading(upload.len());
                job.memory_refusal().map_or(Ok(()), Err)?;
                let body = upload.into_bytes();
                job.keep_for_restart(&body);
                let outcome = admitted.and_then(|()| work(body, job));
                outcome.map_err(|problem| job.memory_refusal().unwrap_or(problem))
            });
            let (outcome, exit) = panic_to_problem(spawn_blocking(job).await)?;
            self.update_lane(&exit);
            match (outcome, exit.body) {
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
        if let Some(permit) = self.lane.try_acquire() {
            return Ok(permit);
        }
        if !Arc::ptr_eq(&self.lane, &self.service.quick_lane) {
            self.signals.became_costly.notify_one();
        }
        let waited = timeout_at(self.deadline, self.lane.acquire(self.was_admitted)).await;
        waited.map_err(|_elapsed| Problem::stopped())?
    }

    /// `work` as a closure for the pool.
    fn job<T, W: FnOnce(&Job) -> T>(
        &self,
        permit: Permit,
        work: W,
    ) -> impl FnOnce() -> (T, JobExit) + use<T, W> {
        let lane = permit.lane.name;
        let span = self.span.clone();
        let account = Arc::clone(&self.account);
        let signals = Arc::clone(&self.signals);
        let job = Job::new(&self.service, account, signals, self.deadline, permit);
        move || {
            let _in_span = span.enter();
            tracing::debug!(lane, "job started");
            (work(&job), job.end())
        }
    }

    /// Moves the request to the lane that fits its last job. A request never leaves the long lane.
    fn update_lane(&mut self, exit: &JobExit) {
        if !(self.lane.is_long() && self.was_admitted) {
            self.was_admitted = Arc::ptr_eq(&exit.lane, &exit.needed_lane);
            self.lane = Arc::clone(&exit.needed_lane);
        }
    }

    fn finish<T>(&mut self, outcome: Result<T, Problem>) -> Result<T, Problem> {
        self.is_working = false;
        if outcome.as_ref().is_err_and(Problem::is_stopped) {
            self.service.metrics.timed_out.inc();
        }
        outcome.map_err(|problem| problem.with_limits(&self.service.limits))
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.signals.is_finished.raise();
        if self.is_working {
            self.service.metrics.cancelled.inc();
            self.span.in_scope(|| tracing::info!("the client left before its answer"));
        }
    }
}

/// The panic hook has already logged the panic, which fails only its own request.
fn panic_to_problem<T>(joined: Result<T, JoinError>) -> Result<T, Problem> {
    joined.map_err(|_panic| Problem::internal())
}
