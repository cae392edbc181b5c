//! The squares that a search has yet to leave, in buckets of rising priority: a radix heap.
//!
//! **Idea.** A bucket's number is written in digits of seven bits. A square waits at the level of the
//! highest digit in which its bucket differs from the current one. When the levels below are empty,
//! the first list of a level is dealt out among them.
//!
//! **Cost.** A square moves at most once for each level, so costs of any search take linear time. It
//! takes four bytes, as its priority is asked for again when it moves.

use std::mem;

use super::pages::NodeId;
use crate::puzzle::cost::Total;

const DIGIT_BITS: u32 = 7;

struct Level {
    /// The digits whose lists are not empty.
    filled: u128,
    lists: [Vec<NodeId>; 1 << DIGIT_BITS],
}

/// Priorities are given modulo 2⁶⁴, and each must be less than 2⁶³ above the current bucket.
pub struct RadixHeap {
    /// The base-2 logarithm of a bucket's width.
    width_log: u32,
    /// The current bucket, counted from the first, and the least priority in it.
    bucket: u128,
    least: u64,
    levels: Vec<Level>,
    /// The squares of the current bucket, in the order in which they came.
    due: Vec<NodeId>,
    served: usize,
}

impl RadixHeap {
    pub fn new(least: u64, width_log: u32) -> Self {
        Self { width_log, bucket: 0, least, levels: Vec::new(), due: Vec::new(), served: 0 }
    }

    /// How far the current bucket's least priority lies above the first one's.
    pub fn risen(&self) -> Total {
        self.bucket << self.width_log
    }

    /// The same for a `priority` in the current bucket or a later one.
    pub fn height_of(&self, priority: u64) -> Total {
        self.risen() + Total::from(priority.wrapping_sub(self.least))
    }

    #[inline]
    pub fn push(&mut self, square: NodeId, priority: u64) {
        let bucket = self.bucket + u128::from(self.buckets_ahead(priority));
        let differing = bucket ^ self.bucket;
        // Nearly every square goes to one of the two lowest levels, which takes no wide arithmetic.
        let (level, digits) = if differing >> (2 * DIGIT_BITS) == 0 {
            let level = u32::from(differing as u64 >> DIGIT_BITS != 0);
            (level, bucket as u64 >> (level * DIGIT_BITS))
        } else {
            let level = differing.ilog2() / DIGIT_BITS;
            (level, (bucket >> (level * DIGIT_BITS)) as u64)
        };
        let digit = digits as usize % (1 << DIGIT_BITS);
        if level as usize >= self.levels.len() {
            self.add_levels(level as usize + 1);
        }
        let level = &mut self.levels[level as usize];
        level.filled |= 1 << digit;
        level.lists[digit].push(square);
    }

    /// A square of the lowest bucket. `priority` gives a square's present one, or `None` to drop it.
    #[inline]
    pub fn pop(&mut self, priority: impl Fn(NodeId) -> Option<u64>) -> Option<NodeId> {
        while self.served == self.due.len() {
            self.open_next_list(&priority)?;
        }
        self.served += 1;
        Some(self.due[self.served - 1])
    }

    #[inline(never)]
    fn open_next_list(&mut self, priority: impl Fn(NodeId) -> Option<u64>) -> Option<()> {
        let (height, level) = (0..).zip(&mut self.levels).find(|(_, level)| level.filled != 0)?;
        let digit = level.filled.trailing_zeros();
        level.filled &= level.filled - 1;
        self.due.clear();
        self.served = 0;
        mem::swap(&mut self.due, &mut level.lists[digit as usize]);

        let below = height * DIGIT_BITS;
        let first =
            ((self.bucket >> below >> DIGIT_BITS << DIGIT_BITS) | u128::from(digit)) << below;
        self.advance((first - self.bucket) as u64);
        if height == 0 {
            return Some(());
        }
        let list = mem::take(&mut self.due);
        // Few priorities may lie in so wide a span. Skipping to the least spares them the levels between.
        if height > 1 {
            let ahead =
                list.iter().filter_map(|&square| Some(self.buckets_ahead(priority(square)?)));
            self.advance(ahead.min().unwrap_or(0));
        }
        for square in list {
            if let Some(priority) = priority(square) {
                self.push(square, priority);
            }
        }
        Some(())
    }

    fn buckets_ahead(&self, priority: u64) -> u64 {
        priority.wrapping_sub(self.least) >> self.width_log
    }

    fn advance(&mut self, buckets: u64) {
        self.bucket += u128::from(buckets);
        self.least = self.least.wrapping_add(buckets << self.width_log);
    }

    #[cold]
    fn add_levels(&mut self, count: usize) {
        self.levels.resize_with(count, || Level { filled: 0, lists: [const { Vec::new() }; _] });
    }
}
