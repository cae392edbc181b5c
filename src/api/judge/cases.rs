//! Reads one case of each judge problem.

use super::tokens::{Record, Tokens, is_line_end, is_separator};
use crate::api::context::Context;
use crate::api::notation::GivenSquare;
use crate::api::wall::fields::NO_GOAL;
use crate::problem::{Code, Problem, quoted};
use crate::puzzle::{Alphabet, BitGridBuilder, GridError, Size, Square, Wall};

pub enum Case {
    Bishop {
        from: Square,
        to: Square,
    },
    Knight {
        size: Size,
        from: Square,
        to: Square,
    },
    /// `number` is `None` for a single wall with no count. A wall with no goal starts on its goal.
    Climb {
        number: Option<u64>,
        wall: Box<Wall>,
    },
}

/// `F 1 E 8`, or `f1 e8`.
pub fn bishop(tokens: &mut Tokens<'_>) -> Result<Case, Problem> {
    let (from, to) = two_names(tokens)?;
    Ok(Case::Bishop { from, to })
}

/// The side, then the row and the column of the start and of the goal. Or two names.
pub fn knight(tokens: &mut Tokens<'_>) -> Result<Case, Problem> {
    if starts_like_name(tokens.rest()) {
        let (from, to) = two_names(tokens)?;
        return Ok(Case::Knight { size: Size::CHESS, from, to });
    }
    tokens.begin(Record::Side);
    let length = tokens.number("the board's side")?;
    let size = size(tokens, length, length)?;
    let is_on_several_lines = tokens.has_ended_line_of(1);
    let mut square = |[what, row, col]: [&str; 3]| {
        if is_on_several_lines {
            tokens.begin(Record::RowAndColumn);
        }
        let mut next = |what| tokens.number(what).map(|n| n.try_into().unwrap_or(i64::MAX));
        let given = GivenSquare::pair(next(row)?, next(col)?);
        given.on_board(size, what).map_err(|detail| tokens.fail(detail))
    };
    let from = square(["the start", "the start's row", "the start's column"])?;
    let to = square(["the goal", "the goal's row", "the goal's column"])?;
    Ok(Case::Knight { size, from, to })
}

/// `rows cols`, then the cells. A wall with no `number` and no 2 starts at its bottom left.
pub fn climb(
    tokens: &mut Tokens<'_>,
    number: Option<u64>,
    context: &Context<'_>,
) -> Result<Case, Problem> {
    tokens.begin(Record::WallSize);
    let (rows, cols) = (tokens.number("the wall's rows")?, tokens.number("the wall's columns")?);
    let size = size(tokens, rows, cols)?;
    context.ensure_searchable(size).map_err(|problem| tokens.locate(problem))?;
    if shows_swapped_size(tokens.clone(), rows, cols)? {
        let detail = format!(
            "the size is {rows} {cols}, but the lines show {cols} rows of {rows}, so it is the wrong \
             way round; put the rows first"
        );
        return Err(tokens.locate(Problem::new(Code::InvalidText, detail)));
    }
    let needs_start = number.is_none() && !tokens.rest().contains('2');
    let mut wall = BitGridBuilder::new(Alphabet::Wall);
    let mut corner = None;
    for row in 1..=rows {
        tokens.begin(Record::WallRow { cols });
        let mut filled = 0;
        while filled < cols {
            let mut cells = cells(tokens, filled, cols)?;
            let is_start = needs_start && row == rows && filled == 0;
            filled += cells.len() as u64;
            if is_start && cells.starts_with(['0', '1', '3']) {
                (corner, cells) = (cells.chars().next(), &cells[1..]);
                wall.push_text("2").map_err(|error| tokens.fail(error))?;
            }
            wall.push_text(cells).map_err(|error| tokens.fail(error))?;
        }
        wall.end_row().map_err(|error| tokens.fail(error))?;
    }
    let wall = Wall::from_builder(wall).map_err(|error| tokens.fail(error))?;
    match (corner, wall.goal()) {
        (Some('0'), _) => Err(tokens.fail(
            "the wall has no 2, so it starts at the bottom left, but that is air; mark the start with 2",
        )),
        (Some('3'), Some(goal)) => Err(tokens.fail(GridError::SecondGoal(goal, wall.start()))),
        (Some('3'), None) | (_, Some(_)) => Ok(Case::Climb { number, wall: Box::new(wall) }),
        (_, None) => Err(tokens.fail(NO_GOAL)),
    }
}

/// Whether `cols` lines of `rows` cells follow. False if the lines show no shape: when the wall is
/// on one line, or every number is on a line of its own.
fn shows_swapped_size(mut tokens: Tokens<'_>, rows: u64, cols: u64) -> Result<bool, Problem> {
    if rows == cols
        || cols == 1
        || !tokens.is_at_line_end()
        || rows == 1 && !tokens.has_shared_line()
    {
        return Ok(false);
    }
    for _ in 0..cols {
        let Some((_, line)) = tokens.take_line()? else { return Ok(false) };
        if line.chars().filter(|&symbol| !is_separator(symbol)).count() as u64 != rows {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The next cell of a row with `filled` of `cols` cells read, or the whole row if it has no spaces.
fn cells<'a>(tokens: &mut Tokens<'a>, filled: u64, cols: u64) -> Result<&'a str, Problem> {
    let token = tokens.expect("the wall's last cell")?;
    let len = token.len() as u64;
    if len == 1 || filled == 0 && len == cols {
        Ok(token)
    } else if tokens.has_ended_line_of(1) && token.bytes().all(|byte| byte.is_ascii_digit()) {
        let row = quoted(token);
        let record = Record::WallRow { cols };
        Err(tokens.fail(format_args!("{row} has {len} cells, but {record}")))
    } else {
        Err(tokens.refuse(token, "a cell", Alphabet::Wall.cells()))
    }
}

fn size(tokens: &Tokens<'_>, rows: u64, cols: u64) -> Result<Size, Problem> {
    Size::from_wide(rows, cols).ok_or_else(|| {
        let max = Size::MAX_SIDE;
        tokens.fail(format_args!("the size is {rows}×{cols}, but a side must be from 1 to {max}"))
    })
}

/// Whether `text` starts with a letter and then, on the same line, a digit.
pub fn starts_like_name(text: &str) -> bool {
    text.strip_prefix(|symbol: char| symbol.is_ascii_alphabetic()).is_some_and(|rest| {
        rest.trim_start_matches(|symbol| is_separator(symbol) && !is_line_end(symbol))
            .starts_with(|symbol: char| symbol.is_ascii_digit())
    })
}

pub fn two_names(tokens: &mut Tokens<'_>) -> Result<(Square, Square), Problem> {
    tokens.begin(Record::Names);
    Ok((named(tokens, "the start")?, named(tokens, "the goal")?))
}

fn named(tokens: &mut Tokens<'_>, what: &str) -> Result<Square, Problem> {
    let mut name = tokens.expect(what)?.to_owned();
    if matches!(name.as_bytes(), [letter] if letter.is_ascii_alphabetic()) {
        name = format!("{name} {}", tokens.expect(what)?);
    }
    let given = GivenSquare::name(&name)
        .ok_or_else(|| tokens.refuse(&name, what, "a letter and a number, such as F 1"))?;
    given.on_board(Size::CHESS, what).map_err(|detail| tokens.fail(detail))
}
