//! Jump point search's open list: a bucket for each exact value of `f`, and a binary heap of the buckets.
//!
//! On ground of one cost many nodes tie, so most pushes and pops leave the heap alone. A bucket is a stack,
//! which sends the search deep along one of the tied walks instead of across them all.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;

use foldhash::HashMap;

use super::pages::NodeId;

/// Ends a linked list.
const NONE: u32 = u32::MAX;

/// A bucket is known by a `key`, and placed by an `f` that follows from the key. No `f` may be pushed that
/// is less than the last one popped.
pub struct BucketQueue {
    /// The buckets' nodes as linked lists: each node with the index of the next.
    links: Vec<(NodeId, u32)>,
    /// The key and the first link of the bucket that is being popped.
    current: (u64, u32),
    /// The first link of each other bucket, and their keys by `f`.
    heads: HashMap<u64, u32>,
    order: BinaryHeap<Reverse<(u128, u64)>>,
}

impl BucketQueue {
    pub fn new() -> Self {
        let (links, heads, order) = Default::default();
        Self { links, current: (0, NONE), heads, order }
    }

    #[inline]
    pub fn push(&mut self, node: NodeId, key: u64, f: impl FnOnce() -> u128) {
        let head = if key == self.current.0 {
            &mut self.current.1
        } else {
            match self.heads.entry(key) {
                Entry::Occupied(head) => head.into_mut(),
                Entry::Vacant(head) => {
                    self.order.push(Reverse((f(), key)));
                    head.insert(NONE)
                }
            }
        };
        self.links.push((node, std::mem::replace(head, self.links.len() as u32)));
    }

    #[inline]
    pub fn pop(&mut self) -> Option<NodeId> {
        if self.current.1 == NONE {
            let Reverse((_, key)) = self.order.pop()?;
            self.current = (key, self.heads.remove(&key)?);
        }
        let node;
        (node, self.current.1) = self.links[self.current.1 as usize];
        Some(node)
    }
}
