//! Reads a terrain's `grid`: rows of characters or of numbers, Tiled's CSV, or a Moving AI map.

mod lines;
mod octile;

use serde::de::{self, SeqAccess};
use serde_json::{Value, json};

use self::lines::{ChartFault, ChartLines, NUMBERS};
pub use self::lines::{NOT_NUMBERS, SEPARATORS};
use super::cells;
use super::grid_text::Numbering;
use crate::api::context::GivenTerrain;
use crate::api::json::{JsonPath, Reader};
use crate::api::schema;
use crate::problem::Code;

pub const GRID_EXAMPLE: &str = r#"[".~.", "..."]"#;

pub struct ChartReader;

impl Reader for ChartReader {
    type Value = GivenTerrain;

    fn expected(&self) -> String {
        format!(
            "a list of rows, such as {GRID_EXAMPLE} or [[1, 2], [3, 4]], or one string with a row on each line"
        )
    }

    fn schema(&self) -> Value {
        let text = json!({"type": "string"});
        let numbers = schema::list(&schema::whole(&NUMBERS));
        let either = schema::any_of([text.clone(), numbers.clone()]);
        let either = schema::named("TerrainRow", "A row, as text or as numbers.", either);
        // `either` covers the other two, but those make plain lists in a generated client.
        let lists = [&text, &numbers, &either].map(schema::filled_list);
        let about = "A list of rows, or one string with a row on each line.";
        schema::named("TerrainGrid", about, schema::any_of(lists.into_iter().chain([text])))
    }

    fn text<E: de::Error>(self, text: &str, at: &JsonPath<'_>) -> Result<GivenTerrain, E> {
        let mut lines = ChartLines::new(Numbering::Lines, at.stop());
        let pushed = cells::lines(text).try_for_each(|line| lines.push_text(line));
        pushed.and_then(|()| lines.finish()).map_err(|fault| refuse(fault, false, at))
    }

    fn list<'de, A: SeqAccess<'de>>(
        self,
        mut rows: A,
        at: &JsonPath<'_>,
    ) -> Result<GivenTerrain, A::Error> {
        let mut lines = ChartLines::new(Numbering::Items, at.stop());
        let mut index = 0;
        while rows
            .next_element_seed(RowReader { lines: &mut lines, grid: at }.at(&at.index(index)))?
            .is_some()
        {
            index += 1;
        }
        lines.finish().map_err(|fault| refuse(fault, true, at))
    }
}

#[cold]
fn refuse<E: de::Error>(fault: ChartFault, is_list: bool, grid: &JsonPath<'_>) -> E {
    match fault {
        ChartFault::Stopped(stopped) => grid.halt(stopped),
        ChartFault::Bad(Some(line), detail) if is_list => {
            grid.index(line).fail(Code::InvalidGrid, detail)
        }
        ChartFault::Bad(_, detail) => grid.fail(Code::InvalidGrid, detail),
    }
}

struct RowReader<'a, 'stop> {
    lines: &'a mut ChartLines<'stop>,
    grid: &'a JsonPath<'a>,
}

impl Reader for RowReader<'_, '_> {
    type Value = ();

    const CODE: Code = Code::InvalidGrid;

    fn expected(&self) -> String {
        "a row: a string, or a list of whole numbers".into()
    }

    fn text<E: de::Error>(self, text: &str, _: &JsonPath<'_>) -> Result<(), E> {
        self.lines.push_text(text).map_err(|fault| refuse(fault, true, self.grid))
    }

    fn list<'de, A: SeqAccess<'de>>(self, mut cells: A, at: &JsonPath<'_>) -> Result<(), A::Error> {
        let refuse = |fault| refuse(fault, true, self.grid);
        let mut count = 0;
        while let Some(number) = cells.next_element_seed(NumberReader.at(&at.index(count)))? {
            self.lines.push_number(number).map_err(refuse)?;
            count += 1;
        }
        self.lines.end_line().map_err(refuse)
    }
}

struct NumberReader;

impl Reader for NumberReader {
    type Value = i64;

    const CODE: Code = Code::InvalidGrid;

    fn expected(&self) -> String {
        lines::A_NUMBER.into()
    }

    fn integer<E: de::Error>(self, value: i64, at: &JsonPath<'_>) -> Result<i64, E> {
        if NUMBERS.contains(&value) { Ok(value) } else { Err(self.refuse_integer(value, at)) }
    }
}
