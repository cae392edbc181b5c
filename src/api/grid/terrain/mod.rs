//! Reads a terrain's `grid`: rows of characters or of numbers, Tiled's CSV, or a Moving AI map.

mod cell;
mod form;
mod lines;
mod moving_ai;

use serde::de::{self, SeqAccess};
use serde_json::{Value, json};

use self::cell::NUMBERS;
pub use self::cell::only_symbol;
use self::lines::TerrainSink;
use super::fault::Numbering;
use super::sink::LineSink;
use crate::api::context::GivenTerrain;
use crate::api::json::{JsonPath, Reader};
use crate::api::schema;

pub const GRID_EXAMPLE: &str = r#"[".~.", "..."]"#;

pub struct TerrainReader;

impl Reader for TerrainReader {
    type Value = GivenTerrain;

    fn expected(&self) -> String {
        format!(
            "a list of rows, such as {GRID_EXAMPLE} or [[1, 2], [3, 4]], or one string with a row on each line"
        )
    }

    fn schema(&self) -> Value {
        let text = json!({"type": "string"});
        let number = json!({"type": ["number", "null"], "format": "double", "minimum": NUMBERS.start(), "maximum": NUMBERS.end()});
        let symbol = json!({"type": "string", "minLength": 1, "maxLength": 2});
        let [numbers, symbols] = [&number, &symbol].map(schema::list);
        let cells = schema::list(&schema::any_of([number, symbol]));
        let either = schema::any_of([text.clone(), numbers.clone(), cells]);
        let either = schema::named("TerrainRow", "A row, as text or as a list of cells.", either);
        // `either` covers the others, but those make plain lists in a generated client.
        let lists = [&text, &numbers, &symbols, &either].map(schema::non_empty_list);
        let about = "A list of rows, or one string with a row on each line.";
        schema::named("TerrainGrid", about, schema::any_of(lists.into_iter().chain([text])))
    }

    fn text<E: de::Error>(self, text: &str, at: &JsonPath<'_>) -> Result<GivenTerrain, E> {
        TerrainSink::new(Numbering::Lines, at.stop()).read_text(text, at)
    }

    fn list<'de, A: SeqAccess<'de>>(
        self,
        rows: A,
        at: &JsonPath<'_>,
    ) -> Result<GivenTerrain, A::Error> {
        Ok(TerrainSink::new(Numbering::Items, at.stop()).read_list(rows, at)?.0)
    }
}
