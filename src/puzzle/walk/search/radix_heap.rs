//! A*'s open list: a radix heap (Ahuja, Mehlhorn, Orlin and Tarjan, 1990) of buckets of `f`.
//!
//! **Idea.** A bucket's number is written in digits of seven bits. A node waits on the level of the highest
//! digit in which its bucket differs from the current bucket. When all lower levels are empty, a level's
//! first list is dealt out among them.
//!
//! **Cost.** A node moves at most once for each level, so the time is linear however far apart the costs
//! are. An entry is four bytes, since the heap asks for a node's `f` again whenever it moves the node.

use std::mem;

use super::pages::NodeId;
use crate::puzzle::cost::Total;

const DIGIT_BITS: u32 = 7;
const FIRST_CAPACITY: usize = 16;

struct Level {
    /// The digits whose lists are not empty.
    filled: u128,
    lists: [Vec<NodeId>; 1 << DIGIT_BITS],
}

/// Each `f` is given modulo 2⁶⁴, and must be less than 2⁶³ above the current bucket.
pub struct RadixHeap {
    /// The base-2 logarithm of a bucket's width.
    width_log: u32,
    /// The current bucket's number, counted from the first bucket, and its least `f` modulo 2⁶⁴.
    bucket: u128,
    least_f: u64,
    levels: Vec<Level>,
    /// The nodes of the current bucket in the order of their arrival, and how many have been popped.
    current: Vec<NodeId>,
    served: usize,
    /// Emptied lists, whose memory is still in the processor's cache.
    spare: Vec<Vec<NodeId>>,
}

impl RadixHeap {
    pub fn new(least_f: u64, width_log: u32) -> Self {
        let (levels, current, spare) = Default::default();
        Self { width_log, bucket: 0, least_f, levels, current, served: 0, spare }
    }

    /// The current bucket's least `f`, counted from the first bucket's.
    pub fn f_min(&self) -> Total {
        self.bucket << self.width_log
    }

    /// An `f` of the current bucket or a later one, counted in the same way.
    pub fn unwrapped(&self, f: u64) -> Total {
        self.f_min() + Total::from(f.wrapping_sub(self.least_f))
    }

    #[inline]
    pub fn push(&mut self, node: NodeId, f: u64) {
        let bucket = self.bucket + u128::from(self.buckets_ahead(f));
        let differing = bucket ^ self.bucket;
        // Nearly every node goes to one of the two lowest levels, which takes no wide arithmetic.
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
        let list = &mut level.lists[digit];
        if list.capacity() == 0 {
            *list = self.spare.pop().unwrap_or_else(|| Vec::with_capacity(FIRST_CAPACITY));
        }
        list.push(node);
    }

    /// A node of the lowest bucket. `f_of` gives a node's present `f`, or `None` to drop the node.
    #[inline]
    pub fn pop(&mut self, f_of: impl Fn(NodeId) -> Option<u64>) -> Option<NodeId> {
        while self.served == self.current.len() {
            self.open_next_list(&f_of)?;
        }
        self.served += 1;
        Some(self.current[self.served - 1])
    }

    /// All the nodes of the lowest bucket, which are at least one.
    pub fn pop_bucket(&mut self, f_of: impl Fn(NodeId) -> Option<u64>) -> Option<&[NodeId]> {
        self.pop(f_of)?;
        let first = mem::replace(&mut self.served, self.current.len()) - 1;
        Some(&self.current[first..])
    }

    #[inline(never)]
    fn open_next_list(&mut self, f_of: impl Fn(NodeId) -> Option<u64>) -> Option<()> {
        let (depth, level) = (0..).zip(&mut self.levels).find(|(_, level)| level.filled != 0)?;
        let digit = level.filled.trailing_zeros();
        level.filled &= level.filled - 1;
        let mut served =
            mem::replace(&mut self.current, mem::take(&mut level.lists[digit as usize]));
        self.served = 0;
        if served.capacity() > 0 {
            served.clear();
            self.spare.push(served);
        }

        let below = depth * DIGIT_BITS;
        let first =
            ((self.bucket >> below >> DIGIT_BITS << DIGIT_BITS) | u128::from(digit)) << below;
        self.advance((first - self.bucket) as u64);
        if depth == 0 {
            return Some(());
        }
        let list = mem::take(&mut self.current);
        // So wide a span may hold few values. Skipping to the least spares the nodes the levels between.
        if depth > 1 {
            let ahead = list.iter().filter_map(|&node| Some(self.buckets_ahead(f_of(node)?)));
            self.advance(ahead.min().unwrap_or(0));
        }
        for node in list {
            if let Some(f) = f_of(node) {
                self.push(node, f);
            }
        }
        Some(())
    }

    fn buckets_ahead(&self, f: u64) -> u64 {
        f.wrapping_sub(self.least_f) >> self.width_log
    }

    fn advance(&mut self, buckets: u64) {
        self.bucket += u128::from(buckets);
        self.least_f = self.least_f.wrapping_add(buckets << self.width_log);
    }

    #[cold]
    fn add_levels(&mut self, count: usize) {
        self.levels.resize_with(count, || Level { filled: 0, lists: [const { Vec::new() }; _] });
    }
}
