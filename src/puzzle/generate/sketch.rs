//! A board or a wall in the making.

use crate::puzzle::square::{Size, Square};

/// One ASCII symbol for each square, as in the rows that a board or a wall is read from.
#[derive(Clone)]
pub struct Sketch {
    pub size: Size,
    symbols: Vec<u8>,
    background: u8,
    marked: u64,
}

impl Sketch {
    /// Every square holds `ground`.
    pub fn new(size: Size, background: u8) -> Self {
        Self { size, symbols: vec![background; size.area() as usize], background, marked: 0 }
    }

    /// How many squares hold something other than the background.
    pub fn marked(&self) -> u64 {
        self.marked
    }

    /// `None` outside the sketch.
    pub fn get(&self, square: Square) -> Option<u8> {
        self.size.contains(square).then(|| self.symbols[self.size.index(square)])
    }

    /// The square must be inside the sketch.
    pub fn set(&mut self, square: Square, symbol: u8) {
        let index = self.size.index(square);
        self.marked += u64::from(symbol != self.background);
        self.marked -= u64::from(self.symbols[index] != self.background);
        self.symbols[index] = symbol;
    }

    pub fn rows(&self) -> impl Iterator<Item = &str> {
        self.symbols.chunks(self.size.cols() as usize).flat_map(str::from_utf8)
    }
}
