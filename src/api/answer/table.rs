//! The answer of the tables.

use serde::{Serialize, Serializer};

/// One list for all rows, as there can be millions of short ones.
#[derive(Debug)]
pub struct Table<V> {
    pub entries: Vec<Option<V>>,
    pub rows: usize,
    pub cols: usize,
}

impl<V: Serialize> Serialize for Table<V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer
            .collect_seq((0..self.rows).map(|row| &self.entries[row * self.cols..][..self.cols]))
    }
}
