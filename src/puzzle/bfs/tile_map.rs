//! A value for each tile that has one.

use foldhash::{HashMap, HashMapExt};

use super::tile_id::{NumberedMask, TileId};

/// Enough for a short route.
const FIRST_CAPACITY: usize = 28;

#[derive(Debug)]
pub enum TileMap<T> {
    /// Takes memory only for the tiles that are in it.
    Hashed(HashMap<TileId, T>),
    /// Has an entry for every key, and is several times quicker.
    Array(Vec<T>),
}

impl<T: Copy> TileMap<T> {
    pub fn hashed() -> Self {
        Self::Hashed(HashMap::with_capacity(FIRST_CAPACITY))
    }

    #[inline]
    pub fn get(&self, key: TileId) -> Option<&T> {
        match self {
            Self::Hashed(map) => map.get(&key),
            Self::Array(array) => array.get(index(key)),
        }
    }

    /// Goes on in `array`, with this table's values written over those that it has.
    pub fn move_into(&mut self, mut array: Vec<T>) {
        if let Self::Hashed(map) = self {
            for (key, value) in map.drain() {
                array[index(key)] = value;
            }
            *self = Self::Array(array);
        }
    }
}

impl TileMap<u64> {
    /// Adds squares that are on the board.
    #[inline]
    pub fn insert_all(&mut self, patches: impl Iterator<Item = NumberedMask>) {
        match self {
            Self::Hashed(map) => {
                patches.for_each(|patch| *map.entry(patch.key).or_default() |= patch.bits);
            }
            Self::Array(array) => {
                let array = array.as_mut_slice();
                patches.for_each(|patch| array[index(patch.key)] |= patch.bits);
            }
        }
    }
}

/// A key's index in an array. One that is too large for that is past the end of any.
#[inline]
pub fn index(key: TileId) -> usize {
    key.try_into().unwrap_or(usize::MAX)
}
