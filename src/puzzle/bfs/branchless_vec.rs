//! The list that a search gathers tiles in.

use std::ops::{Deref, DerefMut};

/// A list that can be added to without a branch. On an irregular board, whether an item is wanted
/// is close to a coin toss, and mispredicting it would take most of a search's time.
#[derive(Debug, Default)]
pub struct BranchlessVec<T> {
    /// Those from `len` on hold nothing of meaning.
    slots: Vec<T>,
    len: usize,
}

impl<T: Copy + Default> BranchlessVec<T> {
    /// Lets `fill` offer at most `most` items.
    #[inline(always)]
    pub fn append(&mut self, most: usize, fill: impl FnOnce(&mut Appender<'_, T>)) {
        if self.slots.len() < self.len + most {
            self.grow(most);
        }
        let mut appender = Appender { slots: &mut self.slots, len: self.len };
        fill(&mut appender);
        self.len = appender.len;
    }

    #[cold]
    fn grow(&mut self, more: usize) {
        self.slots.resize((self.len + more).next_multiple_of(16), T::default());
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }
}

impl<T> Deref for BranchlessVec<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.slots[..self.len]
    }
}

impl<T> DerefMut for BranchlessVec<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.slots[..self.len]
    }
}

/// The end of a [`BranchlessVec`]. It is a copy on the stack, so that a loop can keep it in registers.
pub struct Appender<'a, T> {
    slots: &'a mut [T],
    len: usize,
}

impl<T> Appender<'_, T> {
    #[inline]
    pub fn push_if(&mut self, item: T, is_wanted: bool) {
        self.slots[self.len] = item;
        self.len += usize::from(is_wanted);
    }
}
