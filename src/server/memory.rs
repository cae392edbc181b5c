//! Keeps the process's resident memory under `GRIDHOP_MEMORY_BYTES`, by measuring it.
//!
//! The limits on squares and bytes give quick refusals, but what a search takes depends on its shape. So
//! each job that is past the quick lane measures, whenever it has done a little more work. Nothing
//! measures while the service is idle.
//!
//! A job may go on while `resident + Σ forecast ≤ ceiling`. A job's *forecast* is what it might take before
//! its next measurement: the work that it has just announced, as no unit of work takes more than a byte, or
//! twice its largest unannounced jump so far, as vectors and hash maps double.
//!
//! Otherwise the job has the allocator return what is free. If that is not enough, one job is evicted: one
//! that can start again if there is any, and else the largest.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use prometheus_client::metrics::counter::Counter;

use super::lock::lock;
use super::metrics::Metrics;
use crate::config::{self, Limits};
use crate::problem::{Code, Problem};

/// The least memory above the ceiling, which is for quick jobs and for connections.
const LEAST_MARGIN: u64 = 6 << 20;

/// How long a job waits before it looks again whether an evicted job has ended.
const EVICTION_PAUSE: Duration = Duration::from_micros(500);

#[derive(Debug)]
pub struct MemoryGuard {
    max: u64,
    ceiling: u64,
    /// The work between two measurements of a job. All jobs together then add at most `max / 64` unseen.
    interval: u64,
    jobs: Mutex<Vec<Arc<Footprint>>>,
    refused: Counter,
}

/// What the other jobs know of one job's memory, in bytes.
#[derive(Debug, Default)]
struct Footprint {
    /// The pages that the job's thread has touched for the first time.
    size: AtomicU64,
    forecast: AtomicU64,
    can_restart: AtomicBool,
    is_evicted: AtomicBool,
    was_alone: AtomicBool,
}

impl MemoryGuard {
    pub fn new(limits: &Limits, metrics: &Metrics) -> Self {
        let max = limits.memory_bytes;
        Self {
            max,
            ceiling: max - (max / 16).max(LEAST_MARGIN),
            interval: max / 64 / (limits.workers + limits.cores()) as u64,
            jobs: Mutex::default(),
            refused: metrics.refused.clone(),
        }
    }

    fn has_room(&self, sample: Sample) -> bool {
        let forecast = lock(&self.jobs)
            .iter()
            .map(|job| job.forecast.load(Relaxed))
            .fold(0, u64::saturating_add);
        sample.resident.saturating_add(forecast) <= self.ceiling
    }

    /// Evicts a job, unless an evicted one has yet to end.
    fn evict(&self) {
        let jobs = lock(&self.jobs);
        let rank = |job: &&Arc<Footprint>| {
            let bytes = job.size.load(Relaxed).saturating_add(job.forecast.load(Relaxed));
            (job.is_evicted.load(Relaxed), job.can_restart.load(Relaxed), bytes)
        };
        if let Some(job) = jobs.iter().max_by_key(rank).filter(|job| !job.is_evicted.load(Relaxed))
        {
            job.was_alone.store(jobs.len() == 1, Relaxed);
            job.is_evicted.store(true, Relaxed);
        }
    }
}

/// One job's measurements. They must all be taken on the job's own thread.
#[derive(Debug)]
pub struct MemoryWatch {
    guard: Arc<MemoryGuard>,
    /// The job's entry with the guard and its last sample, from its first measurement on.
    measured: Option<(Arc<Footprint>, Sample)>,
    unmeasured_work: u64,
    /// The work that the last measurement allowed for.
    announced: u64,
    largest_jump: u64,
}

impl MemoryWatch {
    pub fn new(guard: &Arc<MemoryGuard>) -> Self {
        Self {
            guard: Arc::clone(guard),
            measured: None,
            unmeasured_work: 0,
            announced: 0,
            largest_jump: 0,
        }
    }

    /// Whether the job may do `work` more. It may wait for another job to end, for as long as `is_wanted`.
    pub fn allows(&mut self, work: u64, can_restart: bool, is_wanted: impl Fn() -> bool) -> bool {
        self.unmeasured_work = self.unmeasured_work.saturating_add(work);
        if self.is_evicted() || self.unmeasured_work < self.guard.interval {
            return !self.is_evicted();
        }
        let Some(sample) = Sample::take() else { return true };
        self.record(sample, work, can_restart);
        if self.guard.has_room(sample) {
            return true;
        }
        while !self.is_evicted() && is_wanted() {
            mimalloc::collect(true);
            if Sample::take().is_none_or(|sample| self.guard.has_room(sample)) {
                return true;
            }
            self.guard.evict();
            std::thread::sleep(EVICTION_PAUSE);
        }
        false
    }

    fn record(&mut self, sample: Sample, work: u64, can_restart: bool) {
        let (footprint, last) = self.measured.get_or_insert_with(|| {
            let footprint = Arc::default();
            lock(&self.guard.jobs).push(Arc::clone(&footprint));
            (footprint, sample)
        });
        let growth = sample.touched.saturating_sub(std::mem::replace(last, sample).touched);
        let expected =
            (std::mem::take(&mut self.unmeasured_work) - work).saturating_add(self.announced);
        self.announced = work;
        if growth > expected {
            self.largest_jump = self.largest_jump.max(growth);
        }
        footprint.size.fetch_add(growth, Relaxed);
        footprint.forecast.store(work.max(2 * self.largest_jump), Relaxed);
        footprint.can_restart.store(can_restart, Relaxed);
    }

    pub fn is_evicted(&self) -> bool {
        self.measured.as_ref().is_some_and(|(footprint, _)| footprint.is_evicted.load(Relaxed))
    }

    /// The answer to a job that was evicted for good. Other requests' buffers hold `buffered` bytes.
    pub fn refusal(&self, buffered: u64) -> Problem {
        let max = self.guard.max;
        let was_alone = self.measured.as_ref().is_some_and(|it| it.0.was_alone.load(Relaxed));
        let problem = if was_alone && buffered < max / 16 {
            let detail = format!(
                "the request needs more than the {max} bytes of memory that the service has; ask for less"
            );
            Problem::new(Code::LimitExceeded, detail)
        } else {
            self.guard.refused.inc();
            Problem::new(
                Code::Overloaded,
                "other requests hold the service's memory; try again in a second",
            )
        };
        problem.limit(config::MEMORY_BYTES, max, None)
    }

    /// Forgets the job's memory, all of which it has freed.
    pub fn reset(&mut self) {
        let Some((footprint, _)) = self.measured.take() else { return };
        // A job that reused these pages would touch no new ones, and so would seem not to grow.
        if footprint.size.load(Relaxed) > self.guard.max / 16 {
            mimalloc::collect(true);
        }
        lock(&self.guard.jobs).retain(|job| !Arc::ptr_eq(job, &footprint));
        (self.announced, self.largest_jump) = (0, 0);
    }
}

impl Drop for MemoryWatch {
    fn drop(&mut self) {
        self.reset();
    }
}

#[derive(Clone, Copy, Debug)]
struct Sample {
    /// The bytes of the whole process that are in memory.
    resident: u64,
    /// The bytes that this thread has ever touched for the first time.
    touched: u64,
}

impl Sample {
    #[cfg(target_os = "linux")]
    fn take() -> Option<Self> {
        use procfs::FromRead;

        let stat = procfs::process::Stat::from_file("/proc/thread-self/stat").ok()?;
        let page = procfs::page_size();
        Some(Self { resident: stat.rss * page, touched: stat.minflt * page })
    }

    /// Elsewhere only the limits bound the memory.
    #[cfg(not(target_os = "linux"))]
    fn take() -> Option<Self> {
        None
    }
}
