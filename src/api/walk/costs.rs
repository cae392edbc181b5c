//! Reads `costs`: what each cell of a terrain costs.

use foldhash::HashMap;
use serde::de::{self, MapAccess};
use serde_json::{Value, json};

use crate::api::fields::values::Number;
use crate::api::grid::cells;
use crate::api::grid::terrain::only_symbol;
use crate::api::json::{JsonPath, ObjectKey, Reader};
use crate::api::request::given_twice;
use crate::api::schema;
use crate::problem::{Code, quoted};
use crate::puzzle::{Cell, Cost};

/// The work of reading one key, and of finding its cell in the terrain.
const KEY_WORK: u64 = 100;

/// A grid has at most 65,536 different cells, but one table of costs may serve many grids.
const MOST_KEYS: usize = 1 << 18;

const COST: Number = Number(0.0..=Cost::MAX_FOR_A_SQUARE);

/// Each cell's cost, or `None` if it is blocked. The key `None` stands for `other`.
pub type Costs = HashMap<Option<Cell>, Option<f64>>;

pub struct CostsReader;

impl Reader for CostsReader {
    type Value = Costs;

    fn expected(&self) -> String {
        r#"an object with a cost for each cell, such as {"~": 3, "T": null}"#.into()
    }

    fn schema(&self) -> Value {
        let mut cost = COST.schema();
        cost["type"] = json!(["number", "null"]);
        let keys = json!({"pattern": r"^(other|-?([0-9]{1,18}|[0-9]{1,10}\.[0-9]{1,14})([eE][-+]?[0-9]{1,2})?|[\s\S]\uFE0F?)$"});
        let costs = json!({"type": "object", "propertyNames": keys, "additionalProperties": cost});
        schema::named("Costs", "A cost for each cell, by its character or number.", costs)
    }

    fn object<'de, A: MapAccess<'de>>(
        self,
        mut object: A,
        at: &JsonPath<'_>,
    ) -> Result<Costs, A::Error> {
        let mut costs = Costs::default();
        while let Some(ObjectKey(key)) = object.next_key()? {
            at.spend(KEY_WORK)?;
            let cell = if key == "other" { None } else { Some(cell_named(&key, at)?) };
            if costs.insert(cell, CostReader.member(&mut object, &at.key(&key))?).is_some() {
                return Err(given_twice(&key, at));
            }
            if costs.len() > MOST_KEYS {
                return Err(at.fail(
                    Self::CODE,
                    format!("costs has more than {MOST_KEYS} keys; keep those of this grid"),
                ));
            }
        }
        Ok(costs)
    }
}

fn cell_named<E: de::Error>(key: &str, at: &JsonPath<'_>) -> Result<Cell, E> {
    /// A longer key is not worth repeating in a pointer.
    const LONGEST_KEY: usize = 64;

    let number =
        || cells::number(key).filter(|cell| cell.value().is_some() && !key.starts_with('+'));
    let cell = only_symbol(key).map(Cell::from).or_else(number);
    cell.ok_or_else(|| {
        let detail = format!(
            "costs has the key {}, but a key must be one character, a number or \"other\"",
            quoted(key)
        );
        if key.len() <= LONGEST_KEY { at.key(key) } else { *at }.fail(Code::InvalidValue, detail)
    })
}

/// Reads one cost. Its errors quote the key, which can be any character.
struct CostReader;

impl Reader for CostReader {
    type Value = f64;

    fn expected(&self) -> String {
        format!("{}, or null for a blocked cell", COST.expected())
    }

    fn integer<E: de::Error>(self, value: i64, at: &JsonPath<'_>) -> Result<f64, E> {
        let cost = value as f64;
        if COST.0.contains(&cost) { Ok(cost) } else { Err(self.refuse_integer(value, at)) }
    }

    fn float<E: de::Error>(self, value: f64, at: &JsonPath<'_>) -> Result<f64, E> {
        if COST.0.contains(&value) {
            Ok(value)
        } else {
            Err(self.refuse(format_args!("{value:?}"), at))
        }
    }

    fn refuse<E: de::Error>(&self, found: impl std::fmt::Display, at: &JsonPath<'_>) -> E {
        let key = quoted(&at.to_string());
        at.fail(
            Self::CODE,
            format!("the cost of {key} is {found}, but it must be {}", self.expected()),
        )
    }
}
