//! Writes a case back: as a judge's input has it, and as a request.

use serde_json::{Value, json};

use super::cases::Case;
use super::solution::name;
use crate::puzzle::{Size, Square};

impl Case {
    /// How many squares the case counts for against the output quota.
    pub fn squares(&self) -> u64 {
        match self {
            Self::Bishop { .. } | Self::Knight { .. } => 2,
            Self::Climb { wall, .. } => wall.size().area(),
        }
    }

    /// The case as lines of its problem's input.
    pub fn text(&self) -> String {
        match *self {
            Self::Bishop { from, to } => format!("{} {}\n", name(from), name(to)),
            Self::Knight { size, from, to } => {
                format!("{}\n{} {}\n{} {}\n", size.rows(), from.row, from.col, to.row, to.col)
            }
            Self::Climb { ref wall, .. } => {
                let mut text = format!("{} {}\n", wall.size().rows(), wall.size().cols());
                for row in wall.rows() {
                    text.extend(row.chars().flat_map(|cell| [cell, ' ']));
                    text.pop();
                    text.push('\n');
                }
                text
            }
        }
    }

    /// A request for the endpoint with the problem's name, and for its picture.
    pub fn request(&self) -> Value {
        let pair = |square: Square| [square.row, square.col];
        match *self {
            Self::Bishop { from, to } => {
                json!({"from": Size::CHESS.name(from), "to": Size::CHESS.name(to)})
            }
            Self::Knight { size, from, to } => {
                json!({"size": size.rows(), "from": pair(from), "to": pair(to)})
            }
            Self::Climb { ref wall, .. } => json!({"grid": wall.rows()}),
        }
    }
}
