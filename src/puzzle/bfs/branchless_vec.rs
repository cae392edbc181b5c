//! A vector with a branch-free conditional push, in which searches collect their next layer.

use std::ops::{Deref, DerefMut};

/// On an irregular board, whether an item is wanted is close to a coin toss, and mispredicted
/// branches would take most of a search's time. So every item is written, and only a wanted item
/// advances `len`.
#[derive(Debug, Default)]
pub struct BranchlessVec<T> {
    /// The entries from `len` on are scratch space.
    buffer: Vec<T>,
    len: usize,
}

impl<T: Copy + Default> BranchlessVec<T> {
    /// Calls `fill`, which may call [`Appender::push_if`] at most `max_items` times.
    #[inline(always)]
    pub fn append(&mut self, max_items: usize, fill: impl FnOnce(&mut Appender<'_, T>)) {
        if self.buffer.len() < self.len + max_items {
            self.grow(max_items);
        }
        let mut appender = Appender { buffer: &mut self.buffer, len: self.len };
        fill(&mut appender);
        self.len = appender.len;
    }

    #[cold]
    fn grow(&mut self, additional: usize) {
        self.buffer.resize((self.len + additional).next_multiple_of(16), T::default());
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }
}

impl<T> Deref for BranchlessVec<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.buffer[..self.len]
    }
}

impl<T> DerefMut for BranchlessVec<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.buffer[..self.len]
    }
}

/// Pushes onto a [`BranchlessVec`]. It has its own copy of `len`, which a loop can keep in a
/// register.
pub struct Appender<'a, T> {
    buffer: &'a mut [T],
    len: usize,
}

impl<T> Appender<'_, T> {
    #[inline]
    pub fn push_if(&mut self, item: T, is_wanted: bool) {
        self.buffer[self.len] = item;
        self.len += usize::from(is_wanted);
    }
}
