//! Tells how one row of a wall is written.

use crate::api::grid::cells::{self, Separator};

/// How many bytes of a line decide its form.
const SAMPLE: usize = 1 << 16;

pub enum RowForm {
    /// A digit for each cell. White space means nothing.
    Packed,
    /// Packed digits with a tab before or after them. The tab is indentation, unless other rows
    /// show that tabs are separators; then the digits are one bad cell, such as `10`.
    Indented,
    Separated(Separator),
}

impl RowForm {
    pub fn of(row: &str) -> Self {
        let text = row.trim();
        match Separator::of(row) {
            Separator::Tab if text.is_empty() || digit(cells::unquoted(text)).is_some() => {
                Self::Separated(Separator::Tab)
            }
            Separator::Tab if !text.contains(char::is_whitespace) => Self::Indented,
            Separator::Tab if text.contains('\t') && !mixes_tabs_and_spaces(text) => {
                Self::Separated(Separator::Tab)
            }
            Separator::Tab | Separator::Spaces if has_decimals(text) => {
                Self::Separated(Separator::Spaces)
            }
            Separator::Tab | Separator::Spaces => Self::Packed,
            separator => Self::Separated(separator),
        }
    }
}

/// Whether spaces separate some of the cells, so that a tab is only more white space.
fn mixes_tabs_and_spaces(text: &str) -> bool {
    let sample = &text[..text.floor_char_boundary(SAMPLE)];
    sample.contains(' ')
        && Separator::Tab.cells(sample).any(|cell| cell.contains(' '))
        && Separator::Spaces.cells(sample).all(|cell| digit(cell).is_some())
}

fn has_decimals(text: &str) -> bool {
    let prefix = cells::prefix(text);
    prefix.contains('.')
        && prefix.split_whitespace().any(|word| word.as_bytes().get(1) == Some(&b'.'))
}

/// A cell as its one digit. `01` is refused, as it could be two cells.
pub fn digit(cell: &str) -> Option<char> {
    match *cell.as_bytes() {
        [digit @ b'0'..=b'3'] => Some(digit.into()),
        _ if cell.contains(['.', 'e', 'E']) => {
            char::from_digit(cells::number(cell)?.number()?.try_into().ok()?, 4)
        }
        _ => None,
    }
}
