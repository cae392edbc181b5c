//! An answer for every square.

use std::num::NonZeroU32;

use super::bits::Slot;
use super::error::Error;
use super::grid::Layout;
use super::square::{Size, Square};
use super::stop::Stop;

/// The fewest moves, or the least difficulty, from one square to each of the others.
#[derive(Clone, Debug)]
pub struct Map {
    layout: Layout,
    /// Each slot's value plus one, so that a new map is all zeros and costs nothing to fill.
    slots: Vec<Option<NonZeroU32>>,
    max: u32,
}

impl Map {
    pub(super) fn new(size: Size, stop: &Stop) -> Result<Self, Error> {
        let layout = Layout::by_row(size)?;
        stop.spend(5 * size.area())?;
        Ok(Self { layout, slots: vec![None; layout.len() as usize], max: 0 })
    }

    pub(super) fn record(&mut self, value: u32, squares: impl IntoIterator<Item = Square>) {
        let stored = NonZeroU32::new(value + 1);
        for square in squares {
            self.max = self.max.max(value);
            self.slots[self.layout.slot(square) as usize] = stored;
        }
    }

    /// The size of the board or wall.
    pub fn size(&self) -> Size {
        self.layout.size()
    }

    /// The value at `square`, or `None` if no route leads there.
    pub fn get(&self, square: Square) -> Option<u32> {
        if !self.size().contains(square) {
            return None;
        }
        value(self.slots[self.layout.slot(square) as usize])
    }

    /// The greatest value.
    pub fn max(&self) -> u32 {
        self.max
    }

    /// The squares that hold [`Map::max`], row by row.
    pub fn farthest(&self) -> impl Iterator<Item = Square> + Clone {
        let max = NonZeroU32::new(self.max + 1);
        let slots = self.slots.iter().enumerate().filter(move |&(_, &stored)| stored == max);
        slots.map(|(slot, _)| self.layout.square(slot as Slot))
    }

    /// The values of each row in turn, from the top.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Option<u32>> + Clone> + Clone {
        let stride = self.layout.stride() as usize;
        let cols = self.size().cols() as usize;
        self.slots.chunks(stride).map(move |row| row[..cols].iter().copied().map(value))
    }
}

fn value(stored: Option<NonZeroU32>) -> Option<u32> {
    stored.map(|stored| stored.get() - 1)
}
