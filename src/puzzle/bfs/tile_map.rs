//! A value for each tile that has one.

use foldhash::{HashMap, HashMapExt};

use super::tile_id::{NumberedMask, TileId};

/// Enough for a short route.
const INITIAL_CAPACITY: usize = 28;

#[derive(Debug)]
pub enum TileMap<T> {
    /// Takes memory only for the tiles that are in it.
    Hashed(HashMap<TileId, T>),
    /// Has an entry for every key, and is several times quicker.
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

    /// Goes on in `array`, with this table's values written over those that it has.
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
    /// Adds squares that are on the board.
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

/// A key's index in an array. One that is too large for that is past the end of any.
#[inline]
pub fn index(id: TileId) -> usize {
    id.try_into().unwrap_or(usize::MAX)
}
