//! Reads `grid` straight into bits, so that it never takes more memory than its body did.

use serde::de::{self, SeqAccess};
use serde_json::{Value, json};

use super::grid_text::{NO_MATRIX, RowError, RowItems, STRETCH};
use crate::api::encoding::{SAVE_AS_UTF8, is_garbled};
use crate::api::json::{JsonPath, Reader};
use crate::api::schema;
use crate::problem::Code;
use crate::puzzle::{Alphabet, GridError, Rows};

/// The work of parsing one cell that is given as a number.
const NUMBER_WORK: u64 = 10;

pub struct GridReader(pub Alphabet);

impl Reader for GridReader {
    type Value = Rows;

    fn schema(&self) -> Value {
        let text = |pattern: &str| json!({"type": "string", "pattern": pattern});
        let row = |cells| text(&format!(r"^({cells})[\r\n]*$"));
        let (name, rows, lines) = match self.0 {
            Alphabet::Board => ("BoardGrid", vec![row("[.#]*")], r"^[\r\n]*[.#][.#\r\n]*$"),
            Alphabet::Wall => {
                let digits = row("[0-3 ]*|[0-3](, *[0-3])*,?|[0-3](; *[0-3])*;?");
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

    fn text<E: de::Error>(self, text: &str, at: &JsonPath<'_>) -> Result<Rows, E> {
        let mut lines = RowItems::new(self.0, at.stop());
        match lines.push_lines(text) {
            Ok(()) => Ok(lines.into_rows()),
            Err(RowError::Stopped(stopped)) => Err(at.halt(stopped)),
            Err(error) => {
                let advice =
                    if is_garbled(text) { format!(". {SAVE_AS_UTF8}") } else { String::new() };
                Err(at.fail(Code::InvalidGrid, lines.explain_by_line(&error) + &advice))
            }
        }
    }

    fn list<'de, A: SeqAccess<'de>>(
        self,
        mut list: A,
        at: &JsonPath<'_>,
    ) -> Result<Rows, A::Error> {
        let mut items = RowItems::new(self.0, at.stop());
        let mut digits = String::new();
        let mut index = 0;
        loop {
            let path = at.index(index);
            let row = RowReader { items: &mut items, digits: &mut digits, grid: at };
            if list.next_element_seed(row.at(&path))?.is_none() {
                break;
            }
            items.end_item().map_err(|error| refuse_row(&error, &path, at))?;
            index += 1;
        }
        let rows = items.into_rows();
        match rows.size() {
            Err(error) if index > 0 => Err(refuse_row(&error.into(), &at.index(0), at)),
            _ => Ok(rows),
        }
    }
}

#[cold]
fn refuse_row<E: de::Error>(error: &RowError, at: &JsonPath<'_>, grid: &JsonPath<'_>) -> E {
    let detail = match *error {
        RowError::Stopped(stopped) => return at.halt(stopped),
        RowError::Gap(index) => {
            return grid.index(index).fail(Code::InvalidGrid, error.to_string());
        }
        RowError::Grid(GridError::BadSquare(_, '0' | '1')) => {
            format!("{at} is written in digits, but {NO_MATRIX}")
        }
        RowError::Grid(
            GridError::BadSquare(_, '\r' | '\n') | GridError::BadCell(_, '\r' | '\n'),
        ) => {
            format!(
                "{at} has a line break inside it; give each row a string of its own, or make {grid} one string"
            )
        }
        _ => error.to_string(),
    };
    at.fail(Code::InvalidGrid, detail)
}

struct RowReader<'a, 'stop> {
    items: &'a mut RowItems<'stop>,
    /// Numbers are gathered here as text, which [`Rows`] takes 64 cells at a time.
    digits: &'a mut String,
    grid: &'a JsonPath<'a>,
}

impl RowReader<'_, '_> {
    fn push_digits<E: de::Error>(&mut self, at: &JsonPath<'_>) -> Result<(), E> {
        at.spend(self.digits.len() as u64 * NUMBER_WORK)?;
        self.items.push_cells(self.digits).map_err(|error| match error {
            RowError::Grid(fault) if let Some(cell) = fault.square() => {
                refuse_row(&error, &at.index(cell.col as usize), self.grid)
            }
            _ => refuse_row(&error, at, self.grid),
        })?;
        self.digits.clear();
        Ok(())
    }
}

impl Reader for RowReader<'_, '_> {
    type Value = ();

    const CODE: Code = Code::InvalidGrid;

    fn expected(&self) -> String {
        match self.items.alphabet() {
            Alphabet::Board => format!("a string: {NO_MATRIX}"),
            Alphabet::Wall => "a row: a string of digits, or a list of numbers".into(),
        }
    }

    fn text<E: de::Error>(self, text: &str, at: &JsonPath<'_>) -> Result<(), E> {
        self.items.push_row(text).map_err(|error| refuse_row(&error, at, self.grid))
    }

    fn list<'de, A: SeqAccess<'de>>(
        mut self,
        mut cells: A,
        at: &JsonPath<'_>,
    ) -> Result<(), A::Error> {
        if self.items.alphabet() == Alphabet::Board {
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
