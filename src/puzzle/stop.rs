//! What ends a search early: a flag that another thread raises, or a bound on its work or memory.

use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use super::error::Error;
use super::square::Size;

/// The supervisor is called once this much work has added up. A unit of work is about a nanosecond.
const REPORT_INTERVAL: u64 = 50_000;

/// Receives the work done since its last call, and returns whether the search may go on.
type Supervisor = Box<dyn Fn(u64) -> bool + Send + Sync + UnwindSafe + RefUnwindSafe>;

/// The memory that one search may take.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SearchLimits {
    /// The squares that a search may touch, on a board that has more.
    pub squares: u64,
    /// The bytes of the integers that a count holds at once.
    pub count_bytes: u64,
}

impl SearchLimits {
    const MAX: Self = Self { squares: Size::MAX_SEARCHED, count_bytes: u64::MAX };
}

/// A cancellation flag that every solver polls. Once it is raised, solvers return
/// [`Error::Stopped`].
#[doc(alias("CancellationToken", "AbortSignal", "cancel", "interrupt"))]
pub struct Stop {
    is_raised: AtomicBool,
    can_be_raised: bool,
    limits: SearchLimits,
    supervisor: Option<Supervisor>,
    unreported_work: AtomicU64,
}

impl Stop {
    /// A flag that is not raised.
    pub const fn new() -> Self {
        Self::plain(true)
    }

    /// For a caller who lets every search run to its end. Raising this one has no effect.
    pub fn never() -> &'static Self {
        static NEVER: Stop = Stop::plain(false);
        &NEVER
    }

    const fn plain(can_be_raised: bool) -> Self {
        Self {
            is_raised: AtomicBool::new(false),
            can_be_raised,
            limits: SearchLimits::MAX,
            supervisor: None,
            unreported_work: AtomicU64::new(0),
        }
    }

    /// A flag for one thread, which raises itself once `supervisor` returns false. `supervisor`
    /// receives the work done since its last call.
    #[cfg(any(feature = "service", test))]
    pub(crate) fn supervised(
        limits: SearchLimits,
        supervisor: impl Fn(u64) -> bool + Send + Sync + UnwindSafe + RefUnwindSafe + 'static,
    ) -> Self {
        Self { limits, supervisor: Some(Box::new(supervisor)), ..Self::new() }
    }

    /// Ends the searches that were given this flag, now and later.
    pub fn raise(&self) {
        self.is_raised.store(self.can_be_raised, Ordering::Relaxed);
    }

    pub(crate) fn limits(&self) -> SearchLimits {
        self.limits
    }

    /// Counts `work`, in units of about a nanosecond, and fails if the flag is raised.
    #[inline]
    pub(crate) fn spend(&self, work: u64) -> Result<(), Error> {
        if let Some(supervisor) = &self.supervisor {
            let mut unreported = self.unreported_work.load(Ordering::Relaxed).saturating_add(work);
            if unreported >= REPORT_INTERVAL && !supervisor(std::mem::take(&mut unreported)) {
                self.raise();
            }
            self.unreported_work.store(unreported, Ordering::Relaxed);
        }
        if self.is_raised.load(Ordering::Relaxed) { Err(Error::Stopped) } else { Ok(()) }
    }

    pub(crate) fn ensure_running(&self) -> Result<(), Error> {
        self.spend(0)
    }
}

impl Default for Stop {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Stop").field("is_raised", &self.is_raised).finish_non_exhaustive()
    }
}
