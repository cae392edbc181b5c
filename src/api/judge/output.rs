//! Judges one line of a program's output.

use super::cases::Case;
use super::solution::{IMPOSSIBLE, Solution, name};
use super::tokens::is_separator;
use crate::problem::quoted;
use crate::puzzle::{Size, Square};

/// The longest route that the bishop's judge accepts.
const MOST_MOVES: usize = 4;

/// The error says what is wrong with `line`.
pub fn judge(line: &str, case: &Case, solution: &Solution) -> Result<(), String> {
    let right = solution.to_string();
    match *case {
        _ if is_same(line, &right) => Ok(()),
        Case::Bishop { .. } if is_same(line, IMPOSSIBLE) => {
            Err(format!("the line says {IMPOSSIBLE}, but there is a route: {right}"))
        }
        Case::Bishop { from, to } if right != IMPOSSIBLE => judge_route(line, from, to),
        _ => Err(format!("the line is {}, but it should be {right:?}", quoted(line))),
    }
}

/// Accepts any legal route that is short enough and states its own count.
fn judge_route(line: &str, from: Square, to: Square) -> Result<(), String> {
    let malformed = || {
        format!(
            "the line is {}, but it should be the moves and their squares, with each letter and \
             number apart, as in 1 A 1 B 2",
            quoted(line)
        )
    };
    let mut words = words(line);
    let stated = words.next().and_then(integer).ok_or_else(malformed)?;
    let mut path = Vec::new();
    while let Some(file) = words.next() {
        // A program that adds to a letter's code prints @ for the file before A.
        let &[file @ (b'!'..=b'/' | b':'..=b'~')] = file.as_bytes() else {
            return Err(malformed());
        };
        let rank = words.next().and_then(integer).ok_or_else(malformed)?;
        let square = format!("{} {rank}", char::from(file));
        path.push(Size::CHESS.square(&square).ok_or_else(|| {
            format!(
                "the route has left the board at {square}, as files run from a to h and ranks from 1 to 8"
            )
        })?);
        if path.len() > MOST_MOVES + 1 {
            return Err(format!("the route has more than {MOST_MOVES} moves"));
        }
    }
    let (&first, &last) = path.first().zip(path.last()).ok_or_else(malformed)?;
    let moves = path.len() - 1;
    let is_legal = |[a, b]: &[Square; 2]| a != b && a.row.abs_diff(b.row) == a.col.abs_diff(b.col);
    if usize::try_from(stated) != Ok(moves) {
        Err(format!("the line's count of moves is {stated}, but its squares make {moves}"))
    } else if first != from {
        Err(format!("the route starts on {}, but the start is {}", name(first), name(from)))
    } else if let Some(&[a, b]) = path.array_windows().find(|step| !is_legal(step)) {
        Err(format!("a bishop cannot go from {} to {}", name(a), name(b)))
    } else if last != to {
        Err(format!("the route ends on {}, but the goal is {}", name(last), name(to)))
    } else {
        Ok(())
    }
}

/// An integer as a program prints one, so not `+1` or `-0`.
fn integer(word: &str) -> Option<i64> {
    word.parse().ok().filter(|&number| number < 0 || !word.starts_with(['+', '-']))
}

/// Whether two lines have the same words, in any letter case.
fn is_same(line: &str, other: &str) -> bool {
    words(line).map(str::to_ascii_lowercase).eq(words(other).map(str::to_ascii_lowercase))
}

/// Splits at white space. A leading `#` is a word of its own, with or without a space after it.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let (mark, rest) = line.split_at(usize::from(line.starts_with('#')));
    [mark].into_iter().chain(rest.split(is_separator)).filter(|word| !word.is_empty())
}
