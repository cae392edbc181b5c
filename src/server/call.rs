//! Runs one request's work on the blocking pool, until it is done or nobody wants it.
//!
//! A job's cost is known only once its body is parsed, which must not happen on the executor. So
//! work with a small body starts at once as a small job. If it announces more than a small job may
//! cost, it is dropped, waits for a worker with nothing in hand but its body, and starts again.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use bytes::Bytes;
use tokio::task::{JoinError, JoinSet, spawn_blocking};
use tokio::time::{Instant, timeout_at};
use tracing::Span;

use super::budget::SMALL_BYTES;
use super::buffer::Buffer;
use super::job::{Halt, Job, Signals, Work};
use super::service::Service;
use super::turn::{Left, Turn};
use super::upload::Upload;
use super::workers::Worker;
use crate::problem::Problem;

/// One request's access to the pool. The server drops it when the client leaves, and that stops
/// the work.
#[derive(Debug)]
pub struct Call {
    service: Arc<Service>,
    signals: Signals,
    span: Span,
    deadline: Instant,
    has_had_worker: bool,
    is_working: bool,
}

impl FromRequestParts<Arc<Service>> for Call {
    type Rejection = Infallible;

    async fn from_request_parts(_: &mut Parts, service: &Arc<Service>) -> Result<Self, Infallible> {
        Ok(Self {
            service: Arc::clone(service),
            signals: Signals::default(),
            span: Span::current(),
            deadline: Instant::now(),
            has_had_worker: false,
            is_working: false,
        })
    }
}

impl Call {
    /// Starts the clock, and runs `work` on the body. It may be run twice.
    pub async fn run<T: Send + 'static>(
        &mut self,
        Upload(buffer): Upload,
        work: impl Fn(Bytes, &Job) -> Result<T, Halt> + Copy + Send + 'static,
    ) -> Result<T, Problem> {
        self.deadline = Instant::now() + self.service.limits.timeout;
        self.is_working = true;
        let outcome = self.dispatch(buffer, work).await;
        self.settle(outcome)
    }

    async fn dispatch<T: Send + 'static>(
        &mut self,
        body: Buffer,
        work: impl Fn(Bytes, &Job) -> Result<T, Halt> + Copy + Send + 'static,
    ) -> Result<T, Halt> {
        if body.len() > SMALL_BYTES {
            return self.large(move |job| work(body.join(job.stop())?, job)).await;
        }
        let body = body.join(&self.signals.stop)?;
        let copy = body.clone();
        let attempt = self.small(move |job| {
            job.spend(Work::Read(copy.len()))?;
            work(copy, job)
        });
        match attempt.await {
            Err(Halt::Outgrown) => self.large(move |job| work(body, job)).await,
            outcome => outcome,
        }
    }

    /// After [`Call::run`]: repeats `step`, on as many workers as are spare, until it returns false
    /// or the deadline passes. Then runs `conclude`, which must be quick, whatever the time.
    pub async fn share<S: Send + Sync + 'static, T: Send + 'static>(
        &mut self,
        state: S,
        step: fn(&S, &Job) -> Result<bool, Halt>,
        conclude: fn(S, &Job) -> Result<T, Halt>,
    ) -> Result<T, Problem> {
        self.is_working = true;
        let state = Arc::new(state);
        let outcome = match self.repeat(&state, step).await {
            Ok(()) | Err(Halt::Stopped) => {
                let state = Arc::into_inner(state).ok_or_else(Problem::internal);
                self.small(move |job| conclude(state?, job)).await
            }
            Err(halt) => Err(halt),
        };
        self.settle(outcome)
    }

    /// Returns only when no step is running any more.
    async fn repeat<S: Send + Sync + 'static>(
        &mut self,
        state: &Arc<S>,
        step: fn(&S, &Job) -> Result<bool, Halt>,
    ) -> Result<(), Halt> {
        let work = |turn: Turn| {
            let state = Arc::clone(state);
            move |job: &Job| turn.take(|| step(&state, job))
        };
        let mut left = Ok(Left::Heavy);
        if !self.has_had_worker {
            match self.small(work(Turn::SMALL)).await {
                Err(Halt::Outgrown) => {}
                outcome => left = outcome,
            }
        }
        let mut turns = JoinSet::new();
        loop {
            if matches!(left, Ok(Left::Light | Left::Heavy)) && turns.is_empty() {
                let queued = Instant::now();
                let worker = self.wait_for_worker().await?;
                turns.spawn_blocking(self.task(Some(worker), work(Turn::after(queued.elapsed()))));
            }
            while matches!(left, Ok(Left::Heavy))
                && let Some(worker) = self.service.workers.spare()
            {
                turns.spawn_blocking(self.task(Some(worker), work(Turn::SPARE)));
            }
            let Some(turn) = self.watch(turns.join_next()).await else { return left.map(drop) };
            left = left.and_then(|before| {
                survived(turn).map(|after| if before == Left::Nothing { before } else { after })
            });
        }
    }

    async fn small<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Job) -> Result<T, Halt> + Send + 'static,
    ) -> Result<T, Halt> {
        survived(self.watch(spawn_blocking(self.task(None, work))).await)
    }

    async fn large<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Job) -> Result<T, Halt> + Send + 'static,
    ) -> Result<T, Halt> {
        let worker = self.wait_for_worker().await?;
        survived(self.watch(spawn_blocking(self.task(Some(worker), work))).await)
    }

    async fn wait_for_worker(&mut self) -> Result<Worker, Halt> {
        let wait = self.service.workers.wait(self.has_had_worker);
        let Ok(worker) = timeout_at(self.deadline, wait).await else {
            self.expire();
            return Err(Halt::Stopped);
        };
        self.has_had_worker = true;
        Ok(worker?)
    }

    fn task<T, W: FnOnce(&Job) -> Result<T, Halt>>(
        &self,
        worker: Option<Worker>,
        work: W,
    ) -> impl FnOnce() -> Result<T, Halt> + use<T, W> {
        let job = Job::new(Arc::clone(&self.service), self.signals.clone(), worker.is_some());
        let span = self.span.clone();
        move || {
            let _in_span = span.enter();
            tracing::debug!(large = worker.is_some(), "job started");
            let _worker = worker;
            work(&job)
        }
    }

    /// Awaits work that is running, and tells it to stop at the deadline.
    async fn watch<F: Future>(&self, running: F) -> F::Output {
        let mut running = pin!(running);
        if let Ok(output) = timeout_at(self.deadline, &mut running).await {
            return output;
        }
        self.expire();
        running.await
    }

    fn expire(&self) {
        if self.signals.stop.check().is_ok() {
            self.signals.stop.raise();
            self.service.metrics.timed_out.inc();
        }
    }

    fn settle<T>(&mut self, outcome: Result<T, Halt>) -> Result<T, Problem> {
        self.is_working = false;
        outcome.map_err(|halt| halt.into_problem(&self.service.limits))
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        if self.is_working {
            self.signals.stop.raise();
            self.signals.client_left.raise();
            self.service.metrics.cancelled.inc();
            self.span.in_scope(|| tracing::info!("the client left before its answer"));
        }
    }
}

/// A panic has been logged by the time it gets here, and costs only its own request.
fn survived<T>(joined: Result<Result<T, Halt>, JoinError>) -> Result<T, Halt> {
    joined.unwrap_or_else(|_panic| Err(Problem::internal().into()))
}
