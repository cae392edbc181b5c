//! Reads a board's or a wall's `grid` straight into bits, with no list of cells in between.

mod lines;
mod wall_row;

use serde::de::{self, SeqAccess};
use serde_json::{Value, json};

use self::lines::BitGridSink;
use super::fault::Numbering;
use super::sink::LineSink;
use crate::api::json::{JsonPath, Reader};
use crate::api::schema;
use crate::problem::Code;
use crate::puzzle::{Alphabet, BitGridBuilder};

pub struct BitGridReader(pub Alphabet);

impl Reader for BitGridReader {
    /// Boxed, as a request is moved many times and most have no grid.
    type Value = Box<BitGridBuilder>;

    fn schema(&self) -> Value {
        let text = |pattern: &str| json!({"type": "string", "pattern": pattern});
        let row = |cells| text(&format!(r"^({cells})[\r\n]*$"));
        let (name, rows, lines) = match self.0 {
            Alphabet::Board => ("BoardGrid", vec![row("[.#]*")], r"^[\r\n]*[.#][.#\r\n]*$"),
            Alphabet::Wall => {
                let digits = row(r"[0-3 \t]*|[0-3]([,;] *[0-3])*[,;]*|[1-3,; ]*");
                let numbers = schema::list(&schema::integer(&(0..=3)));
                let either = schema::any_of([digits.clone(), numbers.clone()]);
                let either = schema::named("WallRow", "A row, as text or as numbers.", either);
                // `either` covers the other two, but those make plain lists in a generated client.
                // Spreadsheets save cells in too many ways to list, but every wall has a start.
                ("WallGrid", vec![digits, numbers, either], r"^[^2]*2[\s\S]*$")
            }
        };
        let forms = schema::any_of(rows.iter().map(schema::non_empty_list).chain([text(lines)]));
        schema::named(name, "A list of rows, or one string with a row on each line.", forms)
    }

    fn expected(&self) -> String {
        let example = match self.0 {
            Alphabet::Board => "[\"..#\", \"...\"]",
            Alphabet::Wall => "[\"013\", \"210\"]",
        };
        format!("a list of rows, such as {example}, or one string with a row on each line")
    }

    fn text<E: de::Error>(self, text: &str, at: &JsonPath<'_>) -> Result<Box<BitGridBuilder>, E> {
        BitGridSink::new(self.0, Numbering::Lines, at.stop()).read_text(text, at).map(Box::new)
    }

    fn list<'de, A: SeqAccess<'de>>(
        self,
        list: A,
        at: &JsonPath<'_>,
    ) -> Result<Box<BitGridBuilder>, A::Error> {
        let lines = BitGridSink::new(self.0, Numbering::Items, at.stop());
        let (rows, items) = lines.read_list(list, at)?;
        match rows.size() {
            Err(empty) if items > 0 => Err(at.index(0).fail(Code::InvalidGrid, empty.to_string())),
            _ => Ok(Box::new(rows)),
        }
    }
}
