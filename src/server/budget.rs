//! The bound on the bytes that requests hold outside their jobs, such as bodies and responses.

use std::sync::atomic::{AtomicUsize, Ordering};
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

/// Bytes beyond the limit for small buffers, so that large ones cannot shut them out.
const SMALL_RESERVE: usize = 16 << 20;

#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    /// A request's body, with the length that its head claims, or 0.
    Upload {
        claimed: usize,
    },
    Reply,
    /// A response's compressed form, which takes over from it.
    Compressed,
    /// What a request keeps from one of its jobs to the next.
    Kept,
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
            // It grows while the original shrinks, so it may borrow from the reserve meanwhile.
            Purpose::Compressed => others.total + size <= self.max + SMALL_RESERVE,
            // A claim reserves nothing, but an upload that could not finish in the bytes left is
            // refused now. So the nearest to its end wins, and a crowd of them cannot all fail.
            Purpose::Upload { claimed } if (size..=self.max).contains(&claimed) => {
                others.total + claimed <= self.max
            }
            // Responses that nobody reads must leave a quarter of the limit for uploads, and the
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

    /// Only what could fit beside the `own` other bytes of its request is told to try again.
    fn refuse(&self, purpose: Purpose, size: usize, own: usize) -> Problem {
        let max = self.max;
        let fits_alone = |size| self.allows(&Held { total: own, replies: 0 }, purpose, size);
        let problem = match purpose {
            Purpose::Upload { claimed } if !fits_alone(size.max(claimed)) => {
                let detail = format!(
                    "the body is longer than the {max} bytes that the service can hold; send less"
                );
                Problem::new(Code::BodyTooLarge, detail)
            }
            _ if !fits_alone(size) => {
                let detail = format!(
                    "the request and its answer take more than the {max} bytes that the service can hold; ask for less"
                );
                Problem::new(Code::LimitExceeded, detail)
            }
            _ => {
                self.refused.inc();
                let detail =
                    "the service holds too many large bodies and responses; try again in a second";
                Problem::new(Code::Overloaded, detail)
            }
        };
        problem.limit(config::MAX_BUFFERED_BYTES, max as u64, None)
    }
}

/// What one request holds of the budget.
#[derive(Debug)]
pub struct Account {
    budget: Arc<Budget>,
    /// It changes only under the budget's lock.
    bytes: AtomicUsize,
}

impl Account {
    pub fn open(budget: &Arc<Budget>) -> Arc<Self> {
        Arc::new(Self { budget: Arc::clone(budget), bytes: AtomicUsize::new(0) })
    }
}

/// One buffer's share of the budget, given back when it is dropped.
#[derive(Debug)]
pub struct Charge {
    account: Arc<Account>,
    purpose: Purpose,
    bytes: usize,
}

impl Charge {
    pub(super) fn new(account: &Arc<Account>, purpose: Purpose) -> Self {
        Self { account: Arc::clone(account), purpose, bytes: 0 }
    }

    /// Makes it a charge for `size` bytes. Only growing can fail.
    pub fn resize(&mut self, size: usize) -> Result<(), Problem> {
        if size <= UNCOUNTED_BYTES.max(self.bytes) {
            self.shrink_to(size);
            return Ok(());
        }
        let budget = &self.account.budget;
        let held = budget.held();
        if !budget.allows(&self.replace(&held, 0), self.purpose, size) {
            let own = self.account.bytes.load(Ordering::Relaxed) - self.bytes;
            return Err(budget.refuse(self.purpose, size, own));
        }
        self.publish(held, size);
        self.bytes = size;
        Ok(())
    }

    pub fn shrink_to(&mut self, size: usize) {
        if size < self.bytes {
            self.publish(self.account.budget.held(), size);
            self.bytes = size;
        }
    }

    /// Sets the gauge under the lock, so that it never shows an older total.
    fn publish(&self, mut held: MutexGuard<'_, Held>, size: usize) {
        *held = self.replace(&held, size);
        self.account.bytes.fetch_add(size.wrapping_sub(self.bytes), Ordering::Relaxed);
        self.account.budget.gauge.set(held.total.cast_signed() as i64);
    }

    /// What would be held if this charge were for `size` bytes.
    fn replace(&self, held: &Held, size: usize) -> Held {
        let replies = match self.purpose {
            Purpose::Reply | Purpose::Compressed => held.replies - self.bytes + size,
            Purpose::Upload { .. } | Purpose::Kept => held.replies,
        };
        Held { total: held.total - self.bytes + size, replies }
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        self.shrink_to(0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MIB: usize = 1 << 20;
    const MAX: usize = 120 * MIB;
    const UPLOAD: Purpose = Purpose::Upload { claimed: 0 };

    fn budget() -> Arc<Budget> {
        let (held, gauge, refused) = Default::default();
        Arc::new(Budget { max: MAX, held, gauge, refused })
    }

    fn charge(budget: &Arc<Budget>, purpose: Purpose, size: usize) -> Result<Charge, Code> {
        let mut charge = Charge::new(&Account::open(budget), purpose);
        charge.resize(size).map_err(|problem| problem.code())?;
        Ok(charge)
    }

    #[test]
    fn each_rule_holds_to_the_byte() {
        // What is held, and the most that a new buffer may take beside it.
        for (held, purpose, most) in [
            ((UPLOAD, 100 * MIB), UPLOAD, 20 * MIB),
            ((UPLOAD, 100 * MIB), Purpose::Reply, 20 * MIB),
            ((UPLOAD, 100 * MIB), Purpose::Compressed, 36 * MIB),
            ((UPLOAD, MAX), Purpose::Reply, SMALL_BYTES),
            ((UPLOAD, 100 * MIB), Purpose::Upload { claimed: 20 * MIB }, 20 * MIB),
            ((UPLOAD, 100 * MIB), Purpose::Upload { claimed: 20 * MIB + 1 }, SMALL_BYTES),
            ((Purpose::Reply, 30 * MIB), Purpose::Reply, 90 * MIB),
            ((Purpose::Reply, 40 * MIB), Purpose::Reply, 25 * MIB),
            ((Purpose::Compressed, 40 * MIB), Purpose::Reply, 25 * MIB),
            ((Purpose::Reply, 90 * MIB), UPLOAD, 30 * MIB),
            ((Purpose::Compressed, 136 * MIB - 20_000), UPLOAD, 20_000),
            ((Purpose::Compressed, 136 * MIB), UPLOAD, UNCOUNTED_BYTES),
        ] {
            let budget = budget();
            let _held = charge(&budget, held.0, held.1).unwrap();
            let outcomes = [most, most + 1].map(|size| charge(&budget, purpose, size).err());
            assert_eq!(outcomes, [None, Some(Code::Overloaded)], "{purpose:?} beside {held:?}");
            assert_eq!(budget.refused.get(), 1);
        }
    }

    #[test]
    fn only_what_passes_the_whole_limit_is_refused_for_good() {
        let budget = budget();
        let _held = charge(&budget, UPLOAD, MAX).unwrap();
        for (purpose, size, code) in [
            (Purpose::Reply, MAX, Code::Overloaded),
            (Purpose::Reply, MAX + 1, Code::LimitExceeded),
            (Purpose::Upload { claimed: MAX }, MIB, Code::Overloaded),
            (Purpose::Upload { claimed: MAX + 1 }, MIB, Code::BodyTooLarge),
        ] {
            assert_eq!(charge(&budget, purpose, size).err(), Some(code), "{purpose:?}");
        }
    }

    #[test]
    fn what_cannot_fit_beside_its_own_request_is_refused_for_good() {
        let account = Account::open(&budget());
        let mut body = Charge::new(&account, UPLOAD);
        body.resize(100 * MIB).unwrap();
        for purpose in [Purpose::Reply, Purpose::Kept] {
            let mut charge = Charge::new(&account, purpose);
            charge.resize(20 * MIB).unwrap();
            assert_eq!(charge.resize(20 * MIB + 1).unwrap_err().code(), Code::LimitExceeded);
        }
    }

    #[test]
    fn a_charge_counts_its_size_now_and_nothing_once_dropped() {
        let budget = budget();
        let held = || (budget.gauge.get().try_into().unwrap(), budget.held().replies);
        let mut reply = charge(&budget, Purpose::Reply, 70 * MIB).unwrap();
        reply.resize(MAX).unwrap();
        reply.shrink_to(MIB);
        reply.shrink_to(2 * MIB);
        let upload = charge(&budget, UPLOAD, 2 * MIB).unwrap();
        assert_eq!(held(), (3 * MIB, MIB));
        drop((reply, upload));
        assert_eq!(held(), (0, 0));
    }
}
