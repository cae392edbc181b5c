//! From a JSON body to a [`Question`] that has been checked and fits the limits.

mod fields;
mod grid;
mod grid_text;
mod limits;
mod question;
mod values;

pub use fields::{Fields, FieldsReader};
pub use limits::ensure_searchable;
pub use question::{Ascent, Question, Trip, Wanted};
