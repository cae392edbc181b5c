//! Reads a board's or a wall's `grid` into bits, with no list of cells on the way.

use serde::de::{self, SeqAccess};
use serde_json::{Value, json};

use super::grid_text::{GridFault, GridLines, NO_MATRIX, Numbering, STRETCH};
use crate::api::encoding::{SAVE_AS_UTF8, is_garbled};
use crate::api::json::{JsonPath, Reader};
use crate::api::schema;
use crate::problem::Code;
use crate::puzzle::{Alphabet, Rows};

/// The work of parsing one cell that is given as a number.
const NUMBER_WORK: u64 = 10;

pub struct GridReader(pub Alphabet);

impl Reader for GridReader {
    /// Boxed, as a request is moved many times and most have no grid.
    type Value = Box<Rows>;

    fn schema(&self) -> Value {
        let text = |pattern: &str| json!({"type": "string", "pattern": pattern});
        let row = |cells| text(&format!(r"^({cells})[\r\n]*$"));
        let (name, rows, lines) = match self.0 {
            Alphabet::Board => ("BoardGrid", vec![row("[.#]*")], r"^[\r\n]*[.#][.#\r\n]*$"),
            Alphabet::Wall => {
                let digits = row(r"[0-3 \t]*|[0-3]([,;] *[0-3])*[,;]*|[1-3,; ]*");
                let numbers = schema::list(&schema::whole(&(0..=3)));
                let either = schema::any_of([digits.clone(), numbers.clone()]);
                let either = schema::named("WallRow", "A row, as text or as numbers.", either);
                // `either` covers the other two, but those make plain lists in a generated client.
                // Spreadsheets save cells in too many ways to list, but every wall has a start.
                ("WallGrid", vec![digits, numbers, either], r"^[^2]*2[\s\S]*$")
            }
        };
        let forms = schema::any_of(rows.iter().map(schema::filled_list).chain([text(lines)]));
        schema::named(name, "A list of rows, or one string with a row on each line.", forms)
    }

    fn expected(&self) -> String {
        let example = match self.0 {
            Alphabet::Board => "[\"..#\", \"...\"]",
            Alphabet::Wall => "[\"013\", \"210\"]",
        };
        format!("a list of rows, such as {example}, or one string with a row on each line")
    }

    fn text<E: de::Error>(self, text: &str, at: &JsonPath<'_>) -> Result<Box<Rows>, E> {
        GridLines::new(self.0, at.stop()).read(text).map(Box::new).map_err(|fault| {
            if let GridFault::Stopped(stopped) = fault {
                return at.halt(stopped);
            }
            let advice = if is_garbled(text) { format!(". {SAVE_AS_UTF8}") } else { String::new() };
            at.fail(Code::InvalidGrid, fault.explain(Numbering::Lines) + &advice)
        })
    }

    fn list<'de, A: SeqAccess<'de>>(
        self,
        mut list: A,
        at: &JsonPath<'_>,
    ) -> Result<Box<Rows>, A::Error> {
        let mut lines = GridLines::new(self.0, at.stop());
        let mut digits = String::new();
        let mut index = 0;
        loop {
            let row = RowReader { lines: &mut lines, digits: &mut digits, grid: at };
            if list.next_element_seed(row.at(&at.index(index)))?.is_none() {
                break;
            }
            lines.end_line().map_err(|fault| refuse_row(fault, at))?;
            index += 1;
        }
        let rows = lines.finish().map_err(|fault| refuse_row(fault, at))?;
        match rows.size() {
            Err(empty) if index > 0 => Err(refuse(GridFault::Whole(empty), &at.index(0))),
            _ => Ok(Box::new(rows)),
        }
    }
}

/// Refuses a list at the row that `fault` lies in.
#[cold]
fn refuse_row<E: de::Error>(fault: GridFault, grid: &JsonPath<'_>) -> E {
    match fault.position() {
        Some((line, _)) => refuse(fault, &grid.index(line)),
        None => refuse(fault, grid),
    }
}

fn refuse<E: de::Error>(fault: GridFault, at: &JsonPath<'_>) -> E {
    match fault {
        GridFault::Stopped(stopped) => at.halt(stopped),
        fault => at.fail(Code::InvalidGrid, fault.explain(Numbering::Items)),
    }
}

struct RowReader<'a, 'stop> {
    lines: &'a mut GridLines<'stop>,
    /// Numbers are gathered here as text, which [`Rows`] takes 64 cells at a time.
    digits: &'a mut String,
    grid: &'a JsonPath<'a>,
}

impl RowReader<'_, '_> {
    fn push_digits<E: de::Error>(&mut self, at: &JsonPath<'_>) -> Result<(), E> {
        at.spend(self.digits.len() as u64 * NUMBER_WORK)?;
        self.lines.push_cells(self.digits).map_err(|fault| match fault.position() {
            Some((_, Some(col))) => refuse(fault, &at.index(col)),
            _ => refuse_row(fault, self.grid),
        })?;
        self.digits.clear();
        Ok(())
    }
}

impl Reader for RowReader<'_, '_> {
    type Value = ();

    const CODE: Code = Code::InvalidGrid;

    fn expected(&self) -> String {
        match self.lines.alphabet() {
            Alphabet::Board => format!("a string: {NO_MATRIX}"),
            Alphabet::Wall => "a row: a string of digits, or a list of numbers".into(),
        }
    }

    fn text<E: de::Error>(self, text: &str, _: &JsonPath<'_>) -> Result<(), E> {
        self.lines.push_row(text).map_err(|fault| refuse_row(fault, self.grid))
    }

    fn list<'de, A: SeqAccess<'de>>(
        mut self,
        mut cells: A,
        at: &JsonPath<'_>,
    ) -> Result<(), A::Error> {
        if self.lines.alphabet() == Alphabet::Board {
            return Err(self.refuse("a list", at));
        }
        let mut index = 0;
        while let Some(digit) = cells.next_element_seed(CellReader.at(&at.index(index)))? {
            self.digits.push(digit);
            index += 1;
            if self.digits.len() == STRETCH {
                self.push_digits(at)?;
            }
        }
        self.push_digits(at)
    }
}

struct CellReader;

impl Reader for CellReader {
    type Value = char;

    const CODE: Code = Code::InvalidGrid;

    fn expected(&self) -> String {
        format!("the number {}", Alphabet::WALL_CELLS)
    }

    fn integer<E: de::Error>(self, value: i64, at: &JsonPath<'_>) -> Result<char, E> {
        match u8::try_from(value) {
            Ok(cell @ 0..=3) => Ok(char::from(b'0' + cell)),
            _ => Err(self.refuse_integer(value, at)),
        }
    }
}
