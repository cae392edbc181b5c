//! The heavy requests, each as large as the server's limits allow.

use serde::Serialize;
use serde_json::{Value, json};

use crate::support::client::Call;
use crate::support::puzzle::Mover;
use crate::support::shapes;

const WALL_BYTES: u32 = 30_000_000;
const PATH_SQUARES: u32 = 2_000_000;
const SEARCHED_SQUARES: u32 = 4096 * 4096;

/// A few bytes that ask for a search of the largest board. Only the `[1, 2]` leaper has a formula.
pub fn search() -> Value {
    let side = within("GRIDHOP_MAX_CELLS", SEARCHED_SQUARES).isqrt();
    let to = [side - 1, side - 1];
    json!({"size": side, "leap": [2, 3], "from": [0, 0], "to": to, "include_path": false})
}

#[derive(Serialize)]
struct Climb {
    grid: Vec<Vec<u8>>,
}

/// One search could end by itself before it is stopped. A thousand cannot.
pub fn searches() -> Call {
    Call::post("/batch", &json!({"requests": vec![json!({"knight": search()}); 1000]}))
}

/// A batch that spends its first moments on reading: a wall, and then searches.
pub fn wall_and_searches() -> Call {
    let mut entries = vec![json!({"knight": search()}); 100];
    let spare_bytes = json!({"requests": entries}).to_string().len() as u32;
    entries.insert(0, json!({"climb": climb(spare_bytes)}));
    Call::post("/batch", &json!({"requests": entries}))
}

pub fn wall() -> Call {
    Call::post("/climb", &climb(0))
}

/// A random wall as rows of numbers, which is the slowest form to read.
fn climb(spare_bytes: u32) -> Climb {
    // A cell takes two bytes, and one column less leaves room for the brackets.
    let bytes = within("GRIDHOP_MAX_BODY_BYTES", WALL_BYTES) - spare_bytes;
    let side = within("GRIDHOP_MAX_CELLS", bytes / 2).isqrt() - 1;
    let wall = shapes::random(Mover::Climber, side, side, 0.5);
    let digits = |row: &String| row.bytes().map(|digit| digit - b'0').collect();
    Climb { grid: wall.rows.iter().map(digits).collect() }
}

pub fn path_squares() -> u32 {
    within("GRIDHOP_MAX_OUTPUT_CELLS", PATH_SQUARES)
}

/// A bishop's zigzag along a board two squares high, which stands on every column.
pub fn long_path() -> Call {
    let cols = path_squares();
    let to = [(cols - 1) % 2, cols - 1];
    Call::post("/bishop", &json!({"size": [2, cols], "from": [0, 0], "to": to}))
}

/// `size`, or the setting if that is lower.
fn within(setting: &str, size: u32) -> u32 {
    let limit = std::env::var(setting).ok().and_then(|value| value.parse().ok());
    limit.map_or(size, |limit| size.min(limit))
}
