//! A set of cells, one bit each.
//!
//! Reading past either end finds nothing, so a search can step off the grid without asking first.

/// A square's number in a [`Grid`](super::grid::Grid).
pub(super) type Cell = u32;

#[derive(Clone, Debug, Default)]
pub(super) struct Bits(Vec<u64>);

/// The word that holds `cell`, and its bit in that word.
const fn locate(cell: Cell) -> (usize, u32) {
    (cell as usize / 64, cell % 64)
}

impl Bits {
    /// An empty set with room for the cells below `len`.
    pub fn empty(len: Cell) -> Self {
        Self(vec![0; (len as usize).div_ceil(64)])
    }

    fn word(&self, index: usize) -> u64 {
        self.0.get(index).copied().unwrap_or(0)
    }

    pub fn count(&self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    pub fn contains(&self, cell: Cell) -> bool {
        let (index, bit) = locate(cell);
        self.word(index) >> bit & 1 == 1
    }

    /// Adds a cell that the set has room for.
    pub fn insert(&mut self, cell: Cell) {
        let (index, bit) = locate(cell);
        if let Some(word) = self.0.get_mut(index) {
            *word |= 1 << bit;
        }
    }

    /// Removes `cell`, and tells whether it was there.
    pub fn take(&mut self, cell: Cell) -> bool {
        let (index, bit) = locate(cell);
        let Some(word) = self.0.get_mut(index) else { return false };
        let present = *word >> bit & 1 == 1;
        *word &= !(1 << bit);
        present
    }

    /// The `len` cells from `first` on, lowest bit first. `len` is from 1 to 64.
    pub fn read(&self, first: Cell, len: u32) -> u64 {
        let (index, bit) = locate(first);
        let both = u128::from(self.word(index)) | u128::from(self.word(index + 1)) << 64;
        (both >> bit) as u64 & u64::MAX >> (64 - len)
    }

    /// Adds the cells that `bits` marks, counting from `first`, and makes room for them.
    pub fn write(&mut self, first: Cell, bits: u64) {
        let (index, bit) = locate(first);
        if self.0.len() < index + 2 {
            self.0.resize(index + 2, 0);
        }
        let both = u128::from(bits) << bit;
        self.0[index] |= both as u64;
        self.0[index + 1] |= (both >> 64) as u64;
    }

    /// The cells below `len` that are not in this set, and perhaps a few more.
    pub fn complement(&self, len: Cell) -> Self {
        Self((0..(len as usize).div_ceil(64)).map(|index| !self.word(index)).collect())
    }

    /// Keeps only the members that have another `distance` cells later.
    pub fn erode(&mut self, distance: Cell) {
        let (words, bits) = locate(distance);
        for index in 0..self.0.len() {
            let (low, high) = (self.word(index + words), self.word(index + words + 1));
            self.0[index] &= low >> bits | high.unbounded_shl(64 - bits);
        }
    }

    /// Adds the cell `distance` after each member, where there is room for it.
    pub fn dilate(&mut self, distance: Cell) {
        let (words, bits) = locate(distance);
        for index in (words..self.0.len()).rev() {
            let (low, high) = (self.word((index - words).wrapping_sub(1)), self.0[index - words]);
            self.0[index] |= high << bits | low.unbounded_shr(64 - bits);
        }
    }

    /// The first member after `cell`, or [`Cell::MAX`].
    pub fn next_after(&self, cell: Cell) -> Cell {
        let (mut index, bit) = locate(cell);
        let mut word = self.word(index) & !1 << bit;
        while word == 0 {
            index += 1;
            let Some(&next) = self.0.get(index) else { return Cell::MAX };
            word = next;
        }
        index as Cell * 64 + word.trailing_zeros()
    }

    /// The last member before `cell`, or [`Cell::MAX`].
    pub fn last_before(&self, cell: Cell) -> Cell {
        let (mut index, bit) = locate(cell);
        let mut word = self.word(index) & !(u64::MAX << bit);
        while word == 0 {
            let Some(previous) = index.checked_sub(1) else { return Cell::MAX };
            index = previous;
            word = self.word(index);
        }
        index as Cell * 64 + word.ilog2()
    }
}
