//! The bound on the bytes of bodies and responses that are held at once.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;

use super::metrics::Metrics;
use crate::config::{self, Limits};
use crate::problem::{Code, Problem};

/// A buffer up to this size is not counted: the cap on connections bounds all such together.
const UNCOUNTED_BYTES: usize = 16 << 10;

/// A body or response up to this size is small. A 300×300 wall as numbers just fits.
pub const SMALL_BYTES: usize = 192 << 10;

/// Room beyond the limit that only small buffers may use, so that large ones cannot shut them out.
const SMALL_RESERVE: usize = 16 << 20;

#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    /// A request's body, with the length that its head claims, or 0.
    Upload {
        claimed: usize,
    },
    Reply,
}

#[derive(Debug, Default)]
struct Held {
    total: usize,
    replies: usize,
}

#[derive(Debug)]
pub struct Budget {
    max: usize,
    held: Mutex<Held>,
    gauge: Gauge,
    refused: Counter,
}

impl Budget {
    pub fn new(limits: &Limits, metrics: &Metrics) -> Self {
        Self {
            max: limits.max_buffered_bytes,
            held: Mutex::default(),
            gauge: metrics.buffered.clone(),
            refused: metrics.refused.clone(),
        }
    }

    fn held(&self) -> MutexGuard<'_, Held> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether a buffer may grow to `size` beside what `others` hold.
    fn allows(&self, others: &Held, purpose: Purpose, size: usize) -> bool {
        match purpose {
            _ if size <= SMALL_BYTES => others.total + size <= self.max + SMALL_RESERVE,
            // A claim reserves nothing, but an upload that could not finish in the room left gives
            // way now. So the nearest to its end wins, and a crowd of them cannot all fail.
            Purpose::Upload { claimed } if (size..=self.max).contains(&claimed) => {
                others.total + claimed <= self.max
            }
            // Responses that nobody reads must leave a quarter of the room for uploads, and the
            // largest give way first, so that a few of them do not shut out all the modest ones.
            Purpose::Reply
                if others.replies > self.max / 4
                    && others.replies + 2 * size > self.max / 4 * 3 =>
            {
                false
            }
            _ => others.total + size <= self.max,
        }
    }

    fn refuse(&self, size: usize) -> Problem {
        self.refused.inc();
        let detail = if size > self.max {
            "the body or its answer is more than the service can hold even when idle; ask for less"
        } else {
            "the service holds too many large bodies and responses; try again in a second"
        };
        let max = self.max as u64;
        Problem::new(Code::Overloaded, detail).limit(config::MAX_BUFFERED_BYTES, max, None)
    }
}

/// One buffer's share of the budget, given back when it is dropped.
#[derive(Debug)]
pub struct Charge {
    budget: Arc<Budget>,
    purpose: Purpose,
    bytes: usize,
}

impl Charge {
    pub fn new(budget: &Arc<Budget>, purpose: Purpose) -> Self {
        Self { budget: Arc::clone(budget), purpose, bytes: 0 }
    }

    pub fn grow_to(&mut self, size: usize) -> Result<(), Problem> {
        if size <= UNCOUNTED_BYTES {
            return Ok(());
        }
        let held = self.budget.held();
        if !self.budget.allows(&self.replace(&held, 0), self.purpose, size) {
            return Err(self.budget.refuse(size));
        }
        self.publish(held, size);
        self.bytes = size;
        Ok(())
    }

    pub fn shrink_to(&mut self, size: usize) {
        if size < self.bytes {
            self.publish(self.budget.held(), size);
            self.bytes = size;
        }
    }

    /// Sets the gauge under the lock, so that it never shows an older total.
    fn publish(&self, mut held: MutexGuard<'_, Held>, size: usize) {
        *held = self.replace(&held, size);
        self.budget.gauge.set(held.total.cast_signed() as i64);
    }

    /// What would be held if this charge were for `size` bytes.
    fn replace(&self, held: &Held, size: usize) -> Held {
        let replies = match self.purpose {
            Purpose::Reply => held.replies - self.bytes + size,
            Purpose::Upload { .. } => held.replies,
        };
        Held { total: held.total - self.bytes + size, replies }
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        self.shrink_to(0);
    }
}
