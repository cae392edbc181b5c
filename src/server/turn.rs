//! One stretch of shared work on one worker.

use std::time::{Duration, Instant};

use super::job::Halt;

const SHORTEST: Duration = Duration::from_millis(10);
const LONGEST: Duration = Duration::from_millis(250);

/// Workers that share steps quicker than this lose more to each other's locks than they gain.
const LIGHT_STEP: Duration = Duration::from_micros(10);

/// The steps that a spare worker takes before it judges them light.
const SAMPLE: u32 = 64;

/// What a turn has learnt about the work that is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Left {
    Nothing,
    /// Steps that one worker does best alone.
    Light,
    Heavy,
}

#[derive(Clone, Copy, Debug)]
pub struct Turn {
    length: Duration,
    is_spare: bool,
}

impl Turn {
    /// A small job holds no worker, and is bounded by its cost. On a busy machine a bound on its
    /// time would send it to wait behind large ones.
    pub const SMALL: Self = Self { length: Duration::MAX, is_spare: false };

    /// A turn on a worker that joins one already at work.
    pub const SPARE: Self = Self { length: SHORTEST, is_spare: true };

    /// A turn about as long as the wait for it, so that the work gets its share in a long queue.
    pub fn after(wait: Duration) -> Self {
        Self { length: wait.clamp(SHORTEST, LONGEST), is_spare: false }
    }

    /// Repeats `step` until it returns false, or the worker is due to be offered to others.
    pub fn take(self, mut step: impl FnMut() -> Result<bool, Halt>) -> Result<Left, Halt> {
        let (began, mut steps) = (Instant::now(), 0);
        while step()? {
            steps += 1;
            let spent = began.elapsed();
            let is_light = spent < LIGHT_STEP * steps;
            if spent >= self.length || (self.is_spare && is_light && steps >= SAMPLE) {
                return Ok(if is_light { Left::Light } else { Left::Heavy });
            }
        }
        Ok(Left::Nothing)
    }
}
