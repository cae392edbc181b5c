//! The three lanes that jobs run on: quick, medium and long.
//!
//! Each lane has permits and a queue of its own, so a job waits only behind jobs of its own size.
//! The permits of the long lane are the workers.

use std::sync::Arc;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::metrics::{GaugeGuard, Metrics};
use crate::config::{self, Limits};
use crate::problem::{Code, Problem};

// Work is in the units of `Stop::spend`, about a nanosecond each.
const QUICK_WORK: u64 = 500_000;
const MEDIUM_WORK: u64 = 30_000_000;

/// The quick lane has more permits than threads, so that a thread finds its next job ready. Waking
/// a thread for each job would cost more than the job.
const QUICK_PERMITS_PER_THREAD: usize = 16;

/// The quick queue empties so fast that a low `GRIDHOP_MAX_QUEUE` need not shorten it.
const SHORTEST_QUICK_QUEUE: usize = 4096;

/// The size of the blocking pool: a thread for each medium and long permit, and one for each core
/// that is always left for quick jobs.
pub fn blocking_threads(limits: &Limits) -> usize {
    limits.workers + 2 * limits.cores()
}

#[derive(Debug)]
pub struct Lane {
    pub name: &'static str,
    /// The most work that a job may do here, and the next lane. `None` for the long lane.
    next: Option<(u64, Arc<Lane>)>,
    /// Handed out first come, first served.
    permits: Arc<Semaphore>,
    queue_slots: Semaphore,
    max_queue: usize,
    running: Gauge,
    waiting: Gauge,
    refused: Counter,
}

/// The right to run one job on a lane. The job owns the permit, so the permit is released when the
/// work really ends, and not when the request's future is dropped.
#[derive(Debug)]
pub struct Permit {
    pub lane: Arc<Lane>,
    /// Dropped before the permit, so the gauge never shows more jobs than the lane has permits.
    _running: GaugeGuard,
    _held: OwnedSemaphorePermit,
}

impl Lane {
    /// Builds the three lanes, and returns the quick lane, which links to the others.
    pub fn chain(limits: &Limits, metrics: &Metrics) -> Arc<Self> {
        let lane = |name, permits, max_queue, next| {
            let (running, waiting) = metrics.lane(name);
            Arc::new(Self {
                name,
                next,
                permits: Arc::new(Semaphore::new(permits)),
                queue_slots: Semaphore::new(max_queue),
                max_queue,
                running,
                waiting,
                refused: metrics.refused.clone(),
            })
        };
        let cores = limits.cores();
        let queue = limits.max_queue;
        let long = lane(Metrics::WORKERS_LANE, limits.workers, queue, None);
        let medium = lane("medium", cores, queue, Some((MEDIUM_WORK, long)));
        let queue = queue.max(SHORTEST_QUICK_QUEUE);
        lane("quick", cores * QUICK_PERMITS_PER_THREAD, queue, Some((QUICK_WORK, medium)))
    }

    /// The first lane, from this one on, that allows so much work.
    pub fn for_work(self: &Arc<Self>, work: u64) -> &Arc<Self> {
        match &self.next {
            Some((allowance, next)) if work > *allowance => next.for_work(work),
            _ => self,
        }
    }

    pub fn long(self: &Arc<Self>) -> &Arc<Self> {
        self.for_work(u64::MAX)
    }

    pub fn is_quick(&self) -> bool {
        matches!(self.next, Some((QUICK_WORK, _)))
    }

    pub fn is_long(&self) -> bool {
        self.next.is_none()
    }

    pub fn has_waiting_jobs(&self) -> bool {
        self.waiting.get() > 0
    }

    /// A permit, if one is free and no job is waiting.
    pub fn try_acquire(self: &Arc<Self>) -> Option<Permit> {
        Arc::clone(&self.permits).try_acquire_owned().ok().map(|permit| self.issue(permit))
    }

    /// Waits in the queue for a permit. A request that `was_admitted` to this lane before may join
    /// even a full queue, so that its work so far is not lost.
    pub async fn acquire(self: &Arc<Self>, was_admitted: bool) -> Result<Permit, Problem> {
        let slot = self.queue_slots.try_acquire();
        if slot.is_err() && !was_admitted {
            return Err(self.refuse());
        }
        let _waiting = GaugeGuard::new(&self.waiting);
        let permit = Arc::clone(&self.permits).acquire_owned().await;
        Ok(self.issue(permit.map_err(|_closed| Problem::internal())?))
    }

    /// Fails if a job would be refused right now.
    pub fn ensure_capacity(&self) -> Result<(), Problem> {
        let free = self.permits.available_permits() + self.queue_slots.available_permits();
        if free == 0 { Err(self.refuse()) } else { Ok(()) }
    }

    fn issue(self: &Arc<Self>, permit: OwnedSemaphorePermit) -> Permit {
        Permit { lane: Arc::clone(self), _running: GaugeGuard::new(&self.running), _held: permit }
    }

    fn refuse(&self) -> Problem {
        self.refused.inc();
        let detail = "every worker is busy and the queue is full; try again in a second";
        Problem::new(Code::Overloaded, detail).limit(config::MAX_QUEUE, self.max_queue as u64, None)
    }
}
