//! Reads one case of each judge problem.

use super::tokens::Tokens;
use crate::api::notation::Written;
use crate::api::request::{Ascent, Trip, Wanted, ensure_searchable};
use crate::puzzle::{Alphabet, Board, Piece, Rows, Size, Square, Wall};
use crate::server::{Halt, Job};

/// `F 1 E 8`, or `f1 e8`.
pub fn bishop(tokens: &mut Tokens<'_>) -> Result<Trip, Halt> {
    let (from, to) = (named(tokens, "the start")?, named(tokens, "the goal")?);
    let wanted = Wanted { path: true, count: false };
    Ok(Trip { board: Board::open(Size::CHESS), piece: Piece::Bishop, from, to, wanted })
}

/// The side, then the row and the column of the start and of the goal.
pub fn knight(tokens: &mut Tokens<'_>) -> Result<Trip, Halt> {
    let length = tokens.number("the board's side")?;
    let size = size(tokens, length, length)?;
    let from = numbered(tokens, size, ["the start", "the start's row", "the start's column"])?;
    let to = numbered(tokens, size, ["the goal", "the goal's row", "the goal's column"])?;
    Ok(Trip { board: Board::open(size), piece: Piece::KNIGHT, from, to, wanted: Wanted::default() })
}

/// `rows cols`, then the cells.
pub fn climb(tokens: &mut Tokens<'_>, job: &Job) -> Result<Wall, Halt> {
    let (rows, cols) = (tokens.number("the wall's rows")?, tokens.number("the wall's columns")?);
    let size = size(tokens, rows, cols)?;
    ensure_searchable(size, job).map_err(|problem| tokens.locate(problem))?;
    if !tokens.could_hold(size.area()) {
        return Err(tokens.fail(format_args!("the text is too short for a {size} wall")));
    }
    let mut wall = Rows::new(Alphabet::Wall);
    for _ in 0..rows {
        let mut filled = 0;
        while filled < cols {
            let token = tokens.expect("the wall's last cell")?;
            // A row without spaces can be told from a bad cell by its length.
            if token.len() > 1 && (filled > 0 || token.len() as u64 != cols) {
                return Err(tokens.refuse(token, "a cell", Alphabet::WALL_CELLS));
            }
            wall.push_text(token).map_err(|error| tokens.fail(error))?;
            filled += token.len() as u64;
        }
        wall.end_row().map_err(|error| tokens.fail(error))?;
    }
    let wall = Wall::from_read(wall).map_err(|error| tokens.fail(error))?;
    wall.goal().ok_or_else(|| tokens.fail(Ascent::NO_GOAL))?;
    Ok(wall)
}

fn size(tokens: &Tokens<'_>, rows: u64, cols: u64) -> Result<Size, Halt> {
    Size::from_wide(rows, cols).ok_or_else(|| {
        let max = Size::MAX_SIDE;
        tokens.fail(format_args!("the size is {rows}×{cols}, but a side must be from 1 to {max}"))
    })
}

fn named(tokens: &mut Tokens<'_>, what: &str) -> Result<Square, Halt> {
    let mut name = tokens.expect(what)?.to_owned();
    if matches!(name.as_bytes(), [letter] if letter.is_ascii_alphabetic()) {
        name = format!("{name} {}", tokens.expect(what)?);
    }
    let written = Written::name(&name)
        .ok_or_else(|| tokens.refuse(&name, what, "a letter and a number, such as F 1"))?;
    written.on_board(Size::CHESS, what).map_err(|detail| tokens.fail(detail))
}

fn numbered(
    tokens: &mut Tokens<'_>,
    size: Size,
    [what, row, col]: [&str; 3],
) -> Result<Square, Halt> {
    let mut next = |what| tokens.number(what).map(|number| number.try_into().unwrap_or(i64::MAX));
    let written = Written::pair(next(row)?, next(col)?);
    written.on_board(size, what).map_err(|detail| tokens.fail(detail))
}
