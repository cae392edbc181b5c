//! A value for each tile that has one.

use foldhash::{HashMap, HashMapExt};

use super::keys::Key;

/// Enough for a short route.
const FIRST_CAPACITY: usize = 28;

#[derive(Debug)]
pub enum Table<T> {
    /// Takes memory only for the tiles that are in it.
    Hashed(HashMap<Key, T>),
    /// Has a place for every key, and is several times quicker.
    Array(Vec<T>),
}

impl<T: Copy + Default> Table<T> {
    pub fn hashed() -> Self {
        Self::Hashed(HashMap::with_capacity(FIRST_CAPACITY))
    }

    /// An array for the keys below `end`.
    pub fn array(end: Key) -> Self {
        Self::Array(vec![T::default(); end as usize])
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<&T> {
        match self {
            Self::Hashed(map) => map.get(&key),
            Self::Array(array) => array.get(index(key)),
        }
    }

    /// The value of a tile that is on the board. It starts as the default.
    #[inline]
    pub fn entry(&mut self, key: Key) -> &mut T {
        match self {
            Self::Hashed(map) => map.entry(key).or_default(),
            Self::Array(array) => &mut array[index(key)],
        }
    }

    /// Moves the values into `array`, which takes this table's place.
    pub fn move_into(&mut self, array: Self) {
        if let Self::Hashed(map) = std::mem::replace(self, array) {
            for (key, value) in map {
                *self.entry(key) = value;
            }
        }
    }
}

/// A key's place in an array. One that is too large for that is past the end of any.
#[inline]
pub fn index(key: Key) -> usize {
    key.try_into().unwrap_or(usize::MAX)
}
