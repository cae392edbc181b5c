//! The right to run a large job, and the queue for it.

use std::sync::Arc;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::metrics::{Counted, Metrics};
use crate::config::{self, Limits};
use crate::problem::{Code, Problem};

/// The size of the blocking pool. Large jobs take at most one thread a worker, so the rest are
/// always there for small ones. More would only hold on to more memory.
pub fn blocking_threads(limits: &Limits) -> usize {
    limits.workers + config::cores().max(2)
}

#[derive(Debug)]
pub struct Workers {
    /// Hands out permits first come, first served.
    idle: Arc<Semaphore>,
    queue_places: Semaphore,
    max_queue: usize,
    running: Gauge,
    waiting: Gauge,
    refused: Counter,
}

/// One worker. It moves into the job's closure, so it is free again when the work has really
/// ended, by a panic or otherwise, and not when the request's future is dropped.
#[derive(Debug)]
pub struct Worker {
    _running: Counted,
    _permit: OwnedSemaphorePermit,
}

impl Workers {
    pub fn new(limits: &Limits, metrics: &Metrics) -> Self {
        Self {
            idle: Arc::new(Semaphore::new(limits.workers)),
            queue_places: Semaphore::new(limits.max_queue),
            max_queue: limits.max_queue,
            running: metrics.running.clone(),
            waiting: metrics.waiting.clone(),
            refused: metrics.refused.clone(),
        }
    }

    /// A worker that is idle and that nobody is waiting for.
    pub fn spare(&self) -> Option<Worker> {
        Arc::clone(&self.idle).try_acquire_owned().ok().map(|permit| self.employ(permit))
    }

    /// Waits in the queue for a worker. A job that is `under_way` is let in even if that is full.
    pub async fn wait(&self, under_way: bool) -> Result<Worker, Problem> {
        if let Some(worker) = self.spare() {
            return Ok(worker);
        }
        let place = self.queue_places.try_acquire();
        if place.is_err() && !under_way {
            return Err(self.refuse());
        }
        let _waiting = Counted::on(&self.waiting);
        let permit = Arc::clone(&self.idle).acquire_owned().await;
        Ok(self.employ(permit.map_err(|_closed| Problem::internal())?))
    }

    /// Fails if a large job would be refused right now.
    pub fn ensure_room(&self) -> Result<(), Problem> {
        let room = self.idle.available_permits() + self.queue_places.available_permits();
        if room == 0 { Err(self.refuse()) } else { Ok(()) }
    }

    fn employ(&self, permit: OwnedSemaphorePermit) -> Worker {
        Worker { _running: Counted::on(&self.running), _permit: permit }
    }

    fn refuse(&self) -> Problem {
        self.refused.inc();
        let detail = "every worker is busy and the queue is full; try again in a second";
        Problem::new(Code::Overloaded, detail).limit(config::MAX_QUEUE, self.max_queue as u64, None)
    }
}
