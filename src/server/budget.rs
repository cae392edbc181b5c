//! The limit on the bytes that requests hold outside their jobs, such as bodies and responses.
//!
//! The service has one [`Budget`], each request an [`Account`], and each buffer a [`Reservation`].

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;

use super::lock::lock;
use super::metrics::Metrics;
use crate::config::{self, Limits};
use crate::problem::{Code, Problem};

/// A buffer up to this size is not counted: the limit on connections already bounds their total.
const UNCOUNTED_BYTES: usize = 16 << 10;

/// A body or response up to this size is small. A 300×300 wall as numbers just fits.
pub const SMALL_BYTES: usize = 192 << 10;

/// Bytes beyond the limit that small buffers may use, so that large buffers cannot shut them out.
const HEADROOM: usize = 16 << 20;

#[derive(Clone, Copy, Debug)]
pub enum BufferKind {
    /// A request's body. `claimed` is its `Content-Length`, or 0 if it has none.
    Upload {
        claimed: usize,
    },
    Response,
    /// The gzip form of a response, which replaces the original.
    Compressed,
    /// What a request keeps from one of its jobs to the next.
    Retained,
}

#[derive(Debug, Default)]
struct Usage {
    total: usize,
    responses: usize,
}

#[derive(Debug)]
pub struct Budget {
    max: usize,
    headroom: usize,
    usage: Mutex<Usage>,
    gauge: Gauge,
    refused: Counter,
}

impl Budget {
    pub fn new(limits: &Limits, metrics: &Metrics) -> Self {
        // Uploads grow outside any job, where no memory is measured.
        let share_of_memory =
            |parts: u64| (limits.memory_bytes / parts).try_into().unwrap_or(usize::MAX);
        Self {
            max: limits.max_buffered_bytes.min(share_of_memory(2)),
            headroom: HEADROOM.min(share_of_memory(8)),
            usage: Mutex::default(),
            gauge: metrics.buffered.clone(),
            refused: metrics.refused.clone(),
        }
    }

    fn usage(&self) -> MutexGuard<'_, Usage> {
        lock(&self.usage)
    }

    /// Whether a buffer may grow to `size`, given the usage of all other buffers.
    fn allows(&self, others: &Usage, kind: BufferKind, size: usize) -> bool {
        match kind {
            _ if size <= SMALL_BYTES => others.total + size <= self.max + self.headroom,
            // The gzip form grows while the original shrinks, so it may borrow the headroom.
            BufferKind::Compressed => others.total + size <= self.max + self.headroom,
            // `Content-Length` reserves nothing, but an upload that could not finish in the bytes
            // left is refused now. So the upload nearest its end wins, and concurrent uploads
            // cannot all fail.
            BufferKind::Upload { claimed } if (size..=self.max).contains(&claimed) => {
                others.total + claimed <= self.max
            }
            // Unread responses must leave a quarter of the limit for uploads. `size` counts twice
            // so that the largest responses are refused first, and cannot shut out modest ones.
            BufferKind::Response
                if others.responses > self.max / 4
                    && others.responses + 2 * size > self.max / 4 * 3 =>
            {
                false
            }
            _ => others.total + size <= self.max,
        }
    }

    /// The problem is `overloaded` only if a retry could succeed: that is, if `size` fits beside
    /// the `own_bytes` that the same request holds in other buffers.
    fn refuse(&self, kind: BufferKind, size: usize, own_bytes: usize) -> Problem {
        let max = self.max;
        let fits_alone = |size| self.allows(&Usage { total: own_bytes, responses: 0 }, kind, size);
        let problem = match kind {
            BufferKind::Upload { claimed } if !fits_alone(size.max(claimed)) => {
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
    /// Changes only under the budget's lock.
    bytes: AtomicUsize,
}

impl Account {
    pub fn open(budget: &Arc<Budget>) -> Arc<Self> {
        Arc::new(Self { budget: Arc::clone(budget), bytes: AtomicUsize::new(0) })
    }

    /// What all other requests hold.
    pub fn others_bytes(&self) -> usize {
        let usage = self.budget.usage();
        usage.total - self.bytes.load(Ordering::Relaxed)
    }
}

/// One buffer's share of the budget, given back when it is dropped.
#[derive(Debug)]
pub struct Reservation {
    account: Arc<Account>,
    kind: BufferKind,
    bytes: usize,
}

impl Reservation {
    pub(super) fn new(account: &Arc<Account>, kind: BufferKind) -> Self {
        Self { account: Arc::clone(account), kind, bytes: 0 }
    }

    /// Grows or shrinks the reservation to `size` bytes. Only growing can fail.
    pub fn resize(&mut self, size: usize) -> Result<(), Problem> {
        if size <= UNCOUNTED_BYTES.max(self.bytes) {
            self.shrink_to(size);
            return Ok(());
        }
        let budget = &self.account.budget;
        let usage = budget.usage();
        if !budget.allows(&self.usage_with(&usage, 0), self.kind, size) {
            let own_bytes = self.account.bytes.load(Ordering::Relaxed) - self.bytes;
            return Err(budget.refuse(self.kind, size, own_bytes));
        }
        self.commit(usage, size);
        self.bytes = size;
        Ok(())
    }

    pub fn shrink_to(&mut self, size: usize) {
        if size < self.bytes {
            self.commit(self.account.budget.usage(), size);
            self.bytes = size;
        }
    }

    /// Sets the gauge under the lock, so that the gauge never shows a stale total.
    fn commit(&self, mut usage: MutexGuard<'_, Usage>, size: usize) {
        *usage = self.usage_with(&usage, size);
        self.account.bytes.fetch_add(size.wrapping_sub(self.bytes), Ordering::Relaxed);
        self.account.budget.gauge.set(usage.total.cast_signed() as i64);
    }

    /// The usage if this reservation were for `size` bytes.
    fn usage_with(&self, usage: &Usage, size: usize) -> Usage {
        let responses = match self.kind {
            BufferKind::Response | BufferKind::Compressed => usage.responses - self.bytes + size,
            BufferKind::Upload { .. } | BufferKind::Retained => usage.responses,
        };
        Usage { total: usage.total - self.bytes + size, responses }
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.shrink_to(0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MIB: usize = 1 << 20;
    const MAX: usize = 120 * MIB;
    const UPLOAD: BufferKind = BufferKind::Upload { claimed: 0 };

    fn budget() -> Arc<Budget> {
        let (usage, gauge, refused) = Default::default();
        Arc::new(Budget { max: MAX, headroom: HEADROOM, usage, gauge, refused })
    }

    fn reserve(budget: &Arc<Budget>, kind: BufferKind, size: usize) -> Result<Reservation, Code> {
        let mut reservation = Reservation::new(&Account::open(budget), kind);
        reservation.resize(size).map_err(|problem| problem.code())?;
        Ok(reservation)
    }

    #[test]
    fn each_rule_holds_to_the_byte() {
        // An existing buffer, a new buffer's kind, and the most that the new buffer may take.
        for (existing, kind, most) in [
            ((UPLOAD, 100 * MIB), UPLOAD, 20 * MIB),
            ((UPLOAD, 100 * MIB), BufferKind::Response, 20 * MIB),
            ((UPLOAD, 100 * MIB), BufferKind::Compressed, 36 * MIB),
            ((UPLOAD, MAX), BufferKind::Response, SMALL_BYTES),
            ((UPLOAD, 100 * MIB), BufferKind::Upload { claimed: 20 * MIB }, 20 * MIB),
            ((UPLOAD, 100 * MIB), BufferKind::Upload { claimed: 20 * MIB + 1 }, SMALL_BYTES),
            ((BufferKind::Response, 30 * MIB), BufferKind::Response, 90 * MIB),
            ((BufferKind::Response, 40 * MIB), BufferKind::Response, 25 * MIB),
            ((BufferKind::Compressed, 40 * MIB), BufferKind::Response, 25 * MIB),
            ((BufferKind::Response, 90 * MIB), UPLOAD, 30 * MIB),
            ((BufferKind::Compressed, 136 * MIB - 20_000), UPLOAD, 20_000),
            ((BufferKind::Compressed, 136 * MIB), UPLOAD, UNCOUNTED_BYTES),
        ] {
            let budget = budget();
            let _existing = reserve(&budget, existing.0, existing.1).unwrap();
            let outcomes = [most, most + 1].map(|size| reserve(&budget, kind, size).err());
            assert_eq!(outcomes, [None, Some(Code::Overloaded)], "{kind:?} beside {existing:?}");
            assert_eq!(budget.refused.get(), 1);
        }
    }

    #[test]
    fn only_what_passes_the_whole_limit_is_refused_for_good() {
        let budget = budget();
        let _existing = reserve(&budget, UPLOAD, MAX).unwrap();
        for (kind, size, code) in [
            (BufferKind::Response, MAX, Code::Overloaded),
            (BufferKind::Response, MAX + 1, Code::LimitExceeded),
            (BufferKind::Upload { claimed: MAX }, MIB, Code::Overloaded),
            (BufferKind::Upload { claimed: MAX + 1 }, MIB, Code::BodyTooLarge),
        ] {
            assert_eq!(reserve(&budget, kind, size).err(), Some(code), "{kind:?}");
        }
    }

    #[test]
    fn what_cannot_fit_beside_its_own_request_is_refused_for_good() {
        let account = Account::open(&budget());
        let mut body = Reservation::new(&account, UPLOAD);
        body.resize(100 * MIB).unwrap();
        for kind in [BufferKind::Response, BufferKind::Retained] {
            let mut reservation = Reservation::new(&account, kind);
            reservation.resize(20 * MIB).unwrap();
            assert_eq!(reservation.resize(20 * MIB + 1).unwrap_err().code(), Code::LimitExceeded);
        }
    }

    #[test]
    fn a_reservation_counts_its_size_now_and_nothing_once_dropped() {
        let budget = budget();
        let usage = || (budget.gauge.get().try_into().unwrap(), budget.usage().responses);
        let mut response = reserve(&budget, BufferKind::Response, 70 * MIB).unwrap();
        response.resize(MAX).unwrap();
        response.shrink_to(MIB);
        response.shrink_to(2 * MIB);
        let upload = reserve(&budget, UPLOAD, 2 * MIB).unwrap();
        assert_eq!(usage(), (3 * MIB, MIB));
        drop((response, upload));
        assert_eq!(usage(), (0, 0));
    }
}
