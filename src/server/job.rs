//! One run of some work on the blocking pool: what it may use, and what stops it.
//!
//! Nobody predicts a job's cost. The job reports its work as it goes, through [`Job::stop`]. When
//! that passes its lane's allowance, it takes a spare permit of the next lane and goes on. If there
//! is none it is stopped, and its runner starts it again on that lane.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::response::Response;
use bytes::Bytes;
use tokio::sync::Notify;
use tokio::time::Instant;

use super::budget::{Account, Charge, Purpose};
use super::buffer::Buffer;
use super::lane::{Lane, Permit};
use super::writer::Output;
use crate::config::Limits;
use crate::problem::Problem;
use crate::puzzle::Stop;

/// What one request's connection, body and jobs tell each other.
#[derive(Debug, Default)]
pub struct Signals {
    /// Raised when the request has been answered, or its client has left.
    pub is_over: Stop,
    /// Notified once the request is too costly to finish for a client that may have gone.
    pub turned_costly: Notify,
    /// Set if the request was answered before its body had all arrived.
    pub is_body_unread: AtomicBool,
}

/// Adds up a job's work, and moves the job up the lanes.
#[derive(Debug)]
struct Tally {
    signals: Arc<Signals>,
    deadline: Instant,
    permit: Permit,
    work: u64,
    /// The body to start again from. A job on the long lane never starts again, and lets go of it.
    body: Option<Bytes>,
}

impl Tally {
    /// Whether the job may go on.
    fn add(&mut self, work: u64) -> bool {
        self.work = self.work.saturating_add(work);
        let lane = self.permit.lane.fitting(self.work);
        if !Arc::ptr_eq(lane, &self.permit.lane) {
            let Some(permit) = lane.spare() else { return false };
            self.permit = permit;
        }
        if self.permit.lane.is_long() {
            self.body = None;
            self.signals.turned_costly.notify_one();
        }
        self.signals.is_over.ensure_running().is_ok() && Instant::now() < self.deadline
    }
}

/// What a job leaves for the request's next one.
pub(super) struct Handover {
    /// The lane that the job ended on.
    pub held: Arc<Lane>,
    /// The lane that its work called for, which is a later one if it was stopped for that.
    pub needed: Arc<Lane>,
    pub body: Option<Bytes>,
}

#[derive(Debug)]
pub struct Job {
    limits: Limits,
    account: Arc<Account>,
    signals: Arc<Signals>,
    tally: Arc<Mutex<Tally>>,
    stop: Stop,
}

impl Job {
    pub(super) fn new(
        limits: Limits,
        account: Arc<Account>,
        signals: Arc<Signals>,
        deadline: Instant,
        permit: Permit,
    ) -> Self {
        let tally = Tally { signals: Arc::clone(&signals), deadline, permit, work: 0, body: None };
        let tally = Arc::new(Mutex::new(tally));
        let stop = Stop::supervised(limits.of_a_search(), {
            let tally = Arc::clone(&tally);
            move |work| lock(&tally).add(work)
        });
        Self { limits, account, signals, tally, stop }
    }

    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    /// Where the job reports its work, and learns that it must end.
    pub fn stop(&self) -> &Stop {
        &self.stop
    }

    /// Reports the work of parsing so many bytes.
    pub fn spend_on_reading(&self, bytes: usize) -> Result<(), Problem> {
        Ok(self.stop.spend(reading_work(bytes))?)
    }

    /// A response with whatever `write` writes, unless the job is stopped first.
    pub fn reply(
        &self,
        content_type: &'static str,
        write: impl FnOnce(&mut Output<'_>) -> Result<(), Problem>,
    ) -> Result<Response, Problem> {
        let mut buffer = self.buffer();
        Output::fill(&mut buffer, &self.stop, write)?;
        Ok(buffer.into_response(content_type))
    }

    /// A share of the bound on buffered bytes, for memory that outlives this job.
    pub fn charge(&self) -> Charge {
        Charge::new(&self.account, Purpose::Kept)
    }

    /// An empty response, for one that several jobs write with [`Job::append`].
    pub fn buffer(&self) -> Buffer {
        Buffer::new(Charge::new(&self.account, Purpose::Reply))
    }

    /// Adds to a response that outlives this job. Only the client's leaving can interrupt that, so
    /// the work is reported afterwards, and shows at the job's next look at its stop.
    pub fn append(
        &self,
        buffer: &mut Buffer,
        write: impl FnOnce(&mut Output<'_>) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let before = buffer.len();
        Output::fill(buffer, &self.signals.is_over, write)?;
        let _ = self.stop.spend(Output::work(buffer.len() - before));
        Ok(())
    }

    pub(super) fn keep_for_restart(&self, body: &Bytes) {
        let mut tally = lock(&self.tally);
        tally.body = (!tally.permit.lane.is_long()).then(|| body.clone());
    }

    /// Whether this job has a worker that another is waiting for.
    pub(super) fn holds_up_others(&self) -> bool {
        let lane = &lock(&self.tally).permit.lane;
        lane.is_long() && lane.has_waiting_jobs()
    }

    pub(super) fn end(self) -> Handover {
        let mut tally = lock(&self.tally);
        let held = Arc::clone(&tally.permit.lane);
        Handover { needed: Arc::clone(held.fitting(tally.work)), held, body: tally.body.take() }
    }
}

#[cfg(test)]
impl Job {
    /// A job with a service of its own, which nothing stops.
    pub fn alone(limits: Limits) -> Self {
        let service = super::Service::new(limits);
        let permit = service.quick_lane.long().spare().expect("nobody else has a permit");
        let deadline = Instant::now() + std::time::Duration::from_hours(1);
        Self::new(limits, Account::open(&service.budget), Arc::default(), deadline, permit)
    }

    pub fn work(&self) -> u64 {
        lock(&self.tally).work
    }
}

/// The work of parsing so many bytes, if they are as dense as a list of numbers.
pub fn reading_work(bytes: usize) -> u64 {
    bytes as u64 * 4
}

fn lock(tally: &Mutex<Tally>) -> MutexGuard<'_, Tally> {
    tally.lock().unwrap_or_else(PoisonError::into_inner)
}
