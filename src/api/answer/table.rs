//! The answer of the table endpoints.

use serde::{Serialize, Serializer};

/// The entries are one row-major list, as there can be millions of short rows.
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
