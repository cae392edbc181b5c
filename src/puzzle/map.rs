//! An answer for every square.

use std::fmt::Debug;

use super::error::Error;
use super::square::{Size, Square};
use super::stop::Stop;

/// What a [`Map`] holds: a number of moves, a difficulty or a cost.
pub trait Measure: Copy + Debug + Default + Ord + Into<f64> {
    /// A value that no answer has. It stands for "no route", in half the room of an `Option`.
    #[doc(hidden)]
    const NONE: Self;
}

impl Measure for u32 {
    const NONE: Self = Self::MAX;
}

/// The fewest moves, the least difficulty or the least cost from one square to each of the others.
#[derive(Clone, Debug)]
pub struct Map<V = u32> {
    size: Size,
    /// Row by row.
    values: Vec<V>,
    max: V,
}

impl<V: Measure> Map<V> {
    pub(super) fn new(size: Size, stop: &Stop) -> Result<Self, Error> {
        if size.area() > Size::MAX_SEARCHED {
            return Err(Error::TooLarge(size));
        }
        stop.spend((size_of::<V>() as u64 + 1) * size.area())?;
        Ok(Self { size, values: vec![V::NONE; size.area() as usize], max: V::default() })
    }

    pub(super) fn record(&mut self, value: V, squares: impl IntoIterator<Item = Square>) {
        for square in squares {
            self.max = self.max.max(value);
            self.values[self.size.index(square)] = value;
        }
    }

    /// The size of the board, wall or terrain.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value at `square`, or `None` if no route leads there.
    pub fn get(&self, square: Square) -> Option<V> {
        self.size.contains(square).then(|| known(self.values[self.size.index(square)]))?
    }

    /// The greatest value.
    pub fn max(&self) -> V {
        self.max
    }

    /// The squares that hold [`Map::max`], row by row.
    pub fn farthest(&self) -> impl Iterator<Item = Square> + Clone {
        let values = self.values.iter().enumerate().filter(|&(_, &value)| value == self.max);
        values.map(|(index, _)| self.size.square_at(index as u32))
    }

    /// The values of each row in turn, from the top.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Option<V>> + Clone> + Clone {
        self.values.chunks(self.size.cols() as usize).map(|row| row.iter().copied().map(known))
    }
}

fn known<V: Measure>(value: V) -> Option<V> {
    (value != V::NONE).then_some(value)
}
