//! A table that prints each row as soon as it is measured.

use std::time::Duration;

/// A column's heading and width.
pub type Column = (&'static str, usize);

pub struct Table<const N: usize> {
    columns: [Column; N],
    has_rows: bool,
}

impl<const N: usize> Table<N> {
    /// Prints nothing until the first row, so a table that is filtered out leaves no trace.
    pub fn new(columns: [Column; N]) -> Self {
        Self { columns, has_rows: false }
    }

    pub fn row(&mut self, cells: [&str; N]) {
        if !std::mem::replace(&mut self.has_rows, true) {
            println!();
            self.print(self.columns.map(|(heading, _)| heading));
        }
        self.print(cells);
    }

    fn print(&self, cells: [&str; N]) {
        for (index, (cell, (_, width))) in cells.into_iter().zip(self.columns).enumerate() {
            if index == 0 {
                print!("{cell:<width$}");
            } else {
                print!(" {cell:>width$}");
            }
        }
        println!();
    }
}

pub fn millis(time: Duration) -> String {
    format!("{:.2} ms", time.as_secs_f64() * 1e3)
}

pub fn micros(time: Duration) -> String {
    format!("{:.1} µs", time.as_secs_f64() * 1e6)
}

pub fn times(ratio: f64) -> String {
    format!("{ratio:.2}×")
}
