//! Distinguishes the titles, comments and column names above a grid from a mistyped first row.
//!
//! Skipping a row would silently change the grid, so a doubtful line is not a title.

use std::collections::HashSet;

use super::cells::{self, Separator};
use crate::puzzle::{self, Stop};

/// How many bytes of a line are looked at.
const SAMPLE: usize = 256;

/// The work of telling a title from a row, for each byte that is looked at.
const BYTE_WORK: u64 = 100;

/// The letters that are typed for 0 and 1.
const LOOKALIKES: [char; 4] = ['O', 'o', 'I', 'l'];

/// Whether a text is one cell of the grid.
type IsCell = fn(&str) -> bool;

/// How many of the first `lines` to skip: the titles, and the lines with no cell around them.
pub fn count<'a>(
    lines: impl Iterator<Item = &'a str>,
    is_cell: IsCell,
    stop: &Stop,
) -> Result<usize, puzzle::Error> {
    let mut count = 0;
    for (index, line) in lines.enumerate() {
        let sample = &line[..line.floor_char_boundary(SAMPLE)];
        stop.spend((sample.len() as u64 + 1) * BYTE_WORK)?;
        let is_blank = cells::is_blank(line);
        if is_blank && count > 0 || cells::is_sep_directive(line) || is_title(sample, is_cell) {
            count = index + 1;
        } else if !is_blank {
            break;
        }
    }
    Ok(count)
}

fn is_title(line: &str, is_cell: IsCell) -> bool {
    if is_comment(line.trim(), is_cell) {
        return true;
    }
    let separator = Separator::of(line);
    let all: Vec<&str> = separator.cells(line).collect();
    let filled: Vec<&str> = all.iter().copied().filter(|cell| !cell.is_empty()).collect();
    let Some(first) = filled.first() else { return false };
    // An empty corner shows that rows have names too, and those names would be read as cells.
    if all[0].is_empty() && filled.len() > 1 && filled.len() == all.len() - 1 {
        return false;
    }
    if is_column_numbers(&filled) || filled.len() == 1 && is_horizontal_rule(first) {
        return true;
    }
    let valid = filled.iter().filter(|cell| is_cell(cell)).count();
    let are_distinct = filled.iter().collect::<HashSet<_>>().len() == filled.len();
    let could_be_row = match separator {
        // `Level 3` and `Wall 1 of 3` are titles.
        Separator::Spaces => valid * 2 > filled.len(),
        _ => valid * 2 >= filled.len() || !are_distinct,
    };
    let is_like_cells = |text: &str| is_cell(text) || is_mistyped_digits(text);
    // `A` or `V1`, but not `O` or `l1`.
    let is_name = |cell: &&str| cell.starts_with(char::is_alphabetic) && !is_like_cells(cell);
    let names_columns = filled.len() > 1 && are_distinct && filled.iter().all(is_name);
    !could_be_row
        && !first.split_whitespace().next().is_some_and(is_like_cells)
        && (names_columns || filled.iter().flat_map(|cell| cell.split_whitespace()).any(is_word))
}

/// `# 0 1 3` is a mistyped row and not a comment, as `#` is Shift-3 on a keyboard.
fn is_comment(line: &str, is_cell: IsCell) -> bool {
    let Some(rest) = line.strip_prefix('#') else { return line.starts_with("//") };
    rest.is_empty()
        || rest.starts_with(' ')
            && !rest.split([' ', ',', ';']).all(|cell| cell.is_empty() || is_cell(cell))
}

/// A line such as `=====`, or a code fence.
fn is_horizontal_rule(text: &str) -> bool {
    text.len() >= 3 && text.chars().all(|symbol| "=-_*~`#".contains(symbol))
}

/// `0,1,2,3,4` or `1,2,3,4`. A shorter run could be a wall's row.
fn is_column_numbers(names: &[&str]) -> bool {
    // The last name may have been cut short with its line.
    let numbers: Vec<_> = names.iter().take(10).map(|name| cells::number(name)?.number()).collect();
    let counts_from = |first| (first..).zip(&numbers).all(|(due, &number)| number == Some(due));
    numbers.contains(&Some(4)) && (counts_from(0) || counts_from(1))
}

/// Cells side by side, some of them perhaps typed as letters.
fn is_mistyped_digits(text: &str) -> bool {
    let is_cell = |symbol| matches!(symbol, '0'..='3');
    text.contains(is_cell) && text.chars().all(|it| is_cell(it) || LOOKALIKES.contains(&it))
}

/// Has more letters than digits 0 to 3, and not one repeated letter as in `xx01` or `oooo`.
fn is_word(text: &str) -> bool {
    // U+FFFD is a letter of another encoding.
    let letters = || text.chars().filter(|&symbol| symbol.is_alphabetic() || symbol == '\u{fffd}');
    let Some(first) = letters().next() else { return false };
    // From U+2E80 on, in the scripts of East Asia, one character can be a word.
    let is_varied = first >= '\u{2e80}' || letters().any(|letter| letter != first);
    is_varied
        && letters().any(|letter| !LOOKALIKES.contains(&letter))
        && letters().count() > text.matches(['0', '1', '2', '3']).count()
}
