//! A bit set of slots.
//!
//! Every slot past either end reads as absent, so a search can step off the grid with no bounds
//! check of its own.

/// A square's number in a [`BitGrid`](super::flat::BitGrid).
pub type Slot = u32;

#[derive(Clone, Debug, Default)]
pub struct BitSet(Vec<u64>);

/// The word that holds `slot`, and its bit in that word.
const fn locate(slot: Slot) -> (usize, u32) {
    (slot as usize / 64, slot % 64)
}

impl BitSet {
    /// An empty set with room for the slots below `len`.
    pub fn empty(len: Slot) -> Self {
        Self(vec![0; (len as usize).div_ceil(64)])
    }

    fn word(&self, index: usize) -> u64 {
        self.0.get(index).copied().unwrap_or(0)
    }

    pub fn count(&self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    pub fn contains(&self, slot: Slot) -> bool {
        let (index, bit) = locate(slot);
        self.word(index) >> bit & 1 == 1
    }

    /// Adds `slot`, unless it is beyond the set's capacity.
    pub fn insert(&mut self, slot: Slot) {
        let (index, bit) = locate(slot);
        if let Some(word) = self.0.get_mut(index) {
            *word |= 1 << bit;
        }
    }

    /// Removes `slot`, and tells whether it was there.
    pub fn remove(&mut self, slot: Slot) -> bool {
        let (index, bit) = locate(slot);
        let Some(word) = self.0.get_mut(index) else { return false };
        let present = *word >> bit & 1 == 1;
        *word &= !(1 << bit);
        present
    }

    /// The `len` slots from `first` on, lowest bit first. `len` is from 1 to 64.
    #[inline]
    pub fn read(&self, first: Slot, len: u32) -> u64 {
        let (index, bit) = locate(first);
        let both = u128::from(self.word(index)) | u128::from(self.word(index + 1)) << 64;
        (both >> bit) as u64 & u64::MAX >> (64 - len)
    }

    /// Adds slot `first + i` for each set bit `i` of `bits`, and grows the set as needed.
    #[inline]
    pub fn write(&mut self, first: Slot, bits: u64) {
        let (index, bit) = locate(first);
        if self.0.len() < index + 2 {
            self.0.resize(index + 2, 0);
        }
        let both = u128::from(bits) << bit;
        self.0[index] |= both as u64;
        self.0[index + 1] |= (both >> 64) as u64;
    }

    /// The slots below `len` that are not in this set. The last word may add slots from `len` on.
    pub fn complement(&self, len: Slot) -> Self {
        Self((0..(len as usize).div_ceil(64)).map(|index| !self.word(index)).collect())
    }

    /// Morphological erosion: keeps a member `slot` only if `slot + distance` is a member too.
    pub fn erode(&mut self, distance: Slot) {
        let (words, bits) = locate(distance);
        for index in 0..self.0.len() {
            let (low, high) = (self.word(index + words), self.word(index + words + 1));
            self.0[index] &= low >> bits | high.unbounded_shl(64 - bits);
        }
    }

    /// Morphological dilation: adds `slot + distance` for each member, up to the set's capacity.
    pub fn dilate(&mut self, distance: Slot) {
        let (words, bits) = locate(distance);
        for index in (words..self.0.len()).rev() {
            let (low, high) = (self.word((index - words).wrapping_sub(1)), self.0[index - words]);
            self.0[index] |= high << bits | low.unbounded_shr(64 - bits);
        }
    }

    /// The first member after `slot`, or [`Slot::MAX`].
    pub fn next_after(&self, slot: Slot) -> Slot {
        let (mut index, bit) = locate(slot);
        let mut word = self.word(index) & !1 << bit;
        while word == 0 {
            index += 1;
            let Some(&next) = self.0.get(index) else { return Slot::MAX };
            word = next;
        }
        index as Slot * 64 + word.trailing_zeros()
    }

    /// The last member before `slot`, or [`Slot::MAX`].
    pub fn last_before(&self, slot: Slot) -> Slot {
        let (mut index, bit) = locate(slot);
        let mut word = self.word(index) & !(u64::MAX << bit);
        while word == 0 {
            let Some(previous) = index.checked_sub(1) else { return Slot::MAX };
            index = previous;
            word = self.word(index);
        }
        index as Slot * 64 + word.ilog2()
    }
}
