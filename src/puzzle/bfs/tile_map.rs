//! A map from tile ids to values, which starts sparse and can become dense.

use foldhash::{HashMap, HashMapExt};

use super::tile_id::{NumberedMask, TileId};

/// Enough for a short route.
const INITIAL_CAPACITY: usize = 28;

#[derive(Debug)]
pub enum TileMap<T> {
    /// Takes memory only for the tiles that are in it.
    Hashed(HashMap<TileId, T>),
    /// Has an entry for every id, and is several times quicker.
    Array(Vec<T>),
}

impl<T: Copy> TileMap<T> {
    pub fn hashed() -> Self {
        Self::Hashed(HashMap::with_capacity(INITIAL_CAPACITY))
    }

    #[inline]
    pub fn get(&self, id: TileId) -> Option<&T> {
        match self {
            Self::Hashed(map) => map.get(&id),
            Self::Array(array) => array.get(index(id)),
        }
    }

    /// Switches a hashed map to `array`, and writes the map's entries over the array's.
    pub fn move_into(&mut self, mut array: Vec<T>) {
        if let Self::Hashed(map) = self {
            for (id, value) in map.drain() {
                array[index(id)] = value;
            }
            *self = Self::Array(array);
        }
    }
}

impl TileMap<u64> {
    /// Adds the squares of `masks`, which must be on the board.
    #[inline]
    pub fn insert_all(&mut self, masks: impl Iterator<Item = NumberedMask>) {
        match self {
            Self::Hashed(map) => {
                masks.for_each(|mask| *map.entry(mask.id).or_default() |= mask.bits);
            }
            Self::Array(array) => {
                let array = array.as_mut_slice();
                masks.for_each(|mask| array[index(mask.id)] |= mask.bits);
            }
        }
    }
}

/// An id's index in an array. An id that overflows `usize` gives an index past the end of any
/// array.
#[inline]
pub fn index(id: TileId) -> usize {
    id.try_into().unwrap_or(usize::MAX)
}
