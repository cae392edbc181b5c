//! One run of some work on the blocking pool: what it may use, and what stops it.
//!
//! A job's cost is measured, not predicted: the job reports its work through [`Job::stop`]. When
//! the total passes the lane's allowance, the job takes a free permit of the next lane and goes on.
//! If no permit is free, the job is stopped, and its runner queues it on that lane to start again.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};

use axum::response::Response;
use bytes::Bytes;
use tokio::sync::Notify;
use tokio::time::Instant;

use super::budget::{Account, BufferKind, Reservation};
use super::buffer::Buffer;
use super::lane::{Lane, Permit};
use super::lock::lock;
use super::memory::MemoryWatch;
use super::service::Service;
use super::writer::ResponseWriter;
use crate::config::Limits;
use crate::problem::Problem;
use crate::puzzle::Stop;

/// What one request's connection, body and jobs tell each other.
#[derive(Debug, Default)]
pub struct RequestSignals {
    /// Raised when the request has been answered, or its client has left.
    pub is_finished: Stop,
    /// Notified once the request is too costly to finish for a client that may have gone.
    pub became_costly: Notify,
    /// Set if the request was answered before its body had all arrived.
    pub is_body_unread: AtomicBool,
}

/// Adds up a job's work, moves the job up the lanes, and has its memory measured.
#[derive(Debug)]
struct Supervisor {
    signals: Arc<RequestSignals>,
    deadline: Instant,
    /// Dropped before the permit, so that the next job finds this one's memory returned.
    memory: MemoryWatch,
    permit: Permit,
    work: u64,
    /// Whether the job only helps another with work in many steps.
    is_helper: bool,
    /// The body to restart from. `None` on the long lane, where a job is never restarted.
    body: Option<Bytes>,
}

impl Supervisor {
    /// Adds `work` to the total, and returns whether the job may go on.
    fn add(&mut self, work: u64) -> bool {
        self.work = self.work.saturating_add(work);
        let lane = self.permit.lane.for_work(self.work);
        if !Arc::ptr_eq(lane, &self.permit.lane) {
            let Some(permit) = lane.try_acquire() else { return false };
            self.permit = permit;
        }
        if self.permit.lane.is_long() {
            self.body = None;
            self.signals.became_costly.notify_one();
        }
        let is_wanted =
            || self.signals.is_finished.ensure_running().is_ok() && Instant::now() < self.deadline;
        is_wanted()
            && (self.permit.lane.is_quick()
                || self.memory.allows(work, self.can_restart(), is_wanted))
    }

    /// Whether a job that is evicted for its memory gets another try, with fewer jobs beside it.
    fn can_restart(&self) -> bool {
        !self.permit.lane.is_long() || self.is_helper
    }
}

/// How a job ended, which decides where the request's next job runs.
pub(super) struct JobExit {
    /// The lane that the job ended on.
    pub lane: Arc<Lane>,
    /// The lane that fits the job's work. It is later than `lane` if the job outgrew `lane`.
    pub needed_lane: Arc<Lane>,
    pub was_evicted: bool,
    pub body: Option<Bytes>,
}

#[derive(Debug)]
pub struct Job {
    limits: Limits,
    account: Arc<Account>,
    signals: Arc<RequestSignals>,
    supervisor: Arc<Mutex<Supervisor>>,
    stop: Stop,
}

impl Job {
    pub(super) fn new(
        service: &Service,
        account: Arc<Account>,
        signals: Arc<RequestSignals>,
        deadline: Instant,
        permit: Permit,
    ) -> Self {
        let (limits, memory) = (service.limits, MemoryWatch::new(&service.memory));
        let supervisor = Supervisor {
            signals: Arc::clone(&signals),
            deadline,
            memory,
            permit,
            work: 0,
            is_helper: false,
            body: None,
        };
        let supervisor = Arc::new(Mutex::new(supervisor));
        let stop = Stop::supervised(limits.search_limits(), {
            let supervisor = Arc::clone(&supervisor);
            move |work| lock(&supervisor).add(work)
        });
        Self { limits, account, signals, supervisor, stop }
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
    pub fn respond(
        &self,
        content_type: &'static str,
        write: impl FnOnce(&mut ResponseWriter<'_>) -> Result<(), Problem>,
    ) -> Result<Response, Problem> {
        let mut buffer = self.buffer();
        ResponseWriter::fill(&mut buffer, &self.stop, write)?;
        Ok(buffer.into_response(content_type))
    }

    /// An empty reservation, for memory that outlives this job.
    pub fn reservation(&self) -> Reservation {
        Reservation::new(&self.account, BufferKind::Retained)
    }

    /// An empty response, for one that several jobs write with [`Job::append`].
    pub fn buffer(&self) -> Buffer {
        Buffer::new(Reservation::new(&self.account, BufferKind::Response))
    }

    /// An empty buffer for a request's body.
    pub(super) fn body_buffer(&self) -> Buffer {
        Buffer::new(Reservation::new(&self.account, BufferKind::Upload { claimed: 0 }))
    }

    /// Adds to a response that outlives this job. A restart could not undo half a write, so only
    /// the client's leaving interrupts `write`. The work is reported afterwards, and may stop the
    /// job at its next check.
    pub fn append(
        &self,
        buffer: &mut Buffer,
        write: impl FnOnce(&mut ResponseWriter<'_>) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let before = buffer.len();
        ResponseWriter::fill(buffer, &self.signals.is_finished, write)?;
        let _ = self.stop.spend(ResponseWriter::work(buffer.len() - before));
        Ok(())
    }

    /// The refusal of a job that was stopped for want of memory, and will not be started again.
    pub fn memory_refusal(&self) -> Option<Problem> {
        let supervisor = lock(&self.supervisor);
        let is_refused = supervisor.memory.is_evicted() && !supervisor.can_restart();
        is_refused.then(|| supervisor.memory.refusal(self.account.others_bytes() as u64))
    }

    /// For a job with several parts: what the parts so far took is free again.
    pub fn begin_part(&self) {
        lock(&self.supervisor).memory.reset();
    }

    pub(super) fn become_helper(&self) {
        lock(&self.supervisor).is_helper = true;
    }

    pub(super) fn keep_for_restart(&self, body: &Bytes) {
        let mut supervisor = lock(&self.supervisor);
        supervisor.body = (!supervisor.permit.lane.is_long()).then(|| body.clone());
    }

    /// Whether this job occupies a worker while another job waits for one.
    pub(super) fn holds_up_others(&self) -> bool {
        let lane = &lock(&self.supervisor).permit.lane;
        lane.is_long() && lane.has_waiting_jobs()
    }

    pub(super) fn end(self) -> JobExit {
        let mut supervisor = lock(&self.supervisor);
        let lane = Arc::clone(&supervisor.permit.lane);
        // The long lane runs fewer jobs at once, so an evicted job may find room there.
        let was_evicted = supervisor.memory.is_evicted();
        let work = if was_evicted { u64::MAX } else { supervisor.work };
        JobExit {
            needed_lane: Arc::clone(lane.for_work(work)),
            lane,
            was_evicted,
            body: supervisor.body.take(),
        }
    }
}

#[cfg(test)]
impl Job {
    /// A job with a service of its own, which nothing stops.
    pub fn standalone(limits: Limits) -> Self {
        let service = Service::new(limits);
        let permit = service.quick_lane.long().try_acquire().expect("nobody else has a permit");
        let deadline = Instant::now() + std::time::Duration::from_hours(1);
        Self::new(&service, Account::open(&service.budget), Arc::default(), deadline, permit)
    }

    pub fn work(&self) -> u64 {
        lock(&self.supervisor).work
    }
}

/// The work of parsing so many bytes, if they are as dense as a list of numbers.
pub fn reading_work(bytes: usize) -> u64 {
    bytes as u64 * 4
}
