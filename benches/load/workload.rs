//! The heavy requests, each as large as the server's limits allow.

use serde::Serialize;
use serde_json::{Value, json};

use crate::support::client::Call;
use crate::support::puzzle::Mover;
use crate::support::shapes;

const WALL_BYTES: u32 = 30_000_000;
const LIST_BYTES: u32 = 32_000_000;
const PATH_SQUARES: u32 = 2_000_000;

/// A few bytes that ask for long work. The count has thousands of digits, whatever the search.
pub fn count() -> Value {
    json!({
        "size": [8, 60_000], "from": [0, 0], "to": [0, 59_999],
        "count_routes": true, "include_path": false,
    })
}

/// One count could end by itself before it is stopped. A thousand cannot.
pub fn counts() -> Call {
    Call::post("/batch", &json!({"requests": vec![json!({"knight": count()}); 1000]}))
}

/// A few milliseconds of work.
pub fn modest_map() -> Call {
    Call::post("/knight/map", &json!({"size": 300, "from": [0, 0]}))
}

pub fn bad_entries() -> Call {
    Call::post("/batch", &json!({"requests": vec![json!({"knight_checks": 0}); 9000]}))
}

#[derive(Serialize)]
struct Climb {
    grid: Vec<Vec<u8>>,
}

/// Makes requests for a server that has these settings on top of the environment's.
#[derive(Clone, Copy)]
pub struct Workload(pub &'static [(&'static str, &'static str)]);

impl Workload {
    /// A batch that spends its first moments on reading: a wall, and then counts.
    pub fn wall_and_counts(self) -> Call {
        let mut entries = vec![json!({"knight": count()}); 100];
        let spare_bytes = json!({"requests": entries}).to_string().len() as u32;
        entries.insert(0, json!({"climb": self.climb(spare_bytes)}));
        Call::post("/batch", &json!({"requests": entries}))
    }

    pub fn wall(self) -> Call {
        Call::post("/climb", &self.climb(0))
    }

    /// A random wall as rows of numbers, which is the slowest form to read.
    fn climb(self, spare_bytes: u32) -> Climb {
        // A cell takes two bytes, and one column less leaves enough for the brackets.
        let bytes = self.within("GRIDHOP_MAX_BODY_BYTES", WALL_BYTES) - spare_bytes;
        let side = self.within("GRIDHOP_MAX_CELLS", bytes / 2).isqrt() - 1;
        let wall = shapes::random(Mover::Climber, side, side, 0.5);
        let digits = |row: &String| row.bytes().map(|digit| digit - b'0').collect();
        Climb { grid: wall.rows.iter().map(digits).collect() }
    }

    /// A legal `path` of names, which are the most squares that a body can hold.
    pub fn path_to_check(self) -> Call {
        let path = self.names(["a1", "b3"]);
        Call::post("/knight/check", &json!({"from": "a1", "to": "b3", "path": path}))
    }

    pub fn obstacles(self) -> Call {
        let blocked = self.names(["d4", "e5"]);
        Call::post("/knight", &json!({"from": "a1", "to": "h8", "blocked": blocked}))
    }

    fn names(self, pair: [&str; 2]) -> Vec<&str> {
        let bytes = self.within("GRIDHOP_MAX_BODY_BYTES", LIST_BYTES) as usize - 100;
        pair.repeat(bytes / r#""a1","b3","#.len())
    }

    pub fn path_squares(self) -> u32 {
        self.within("GRIDHOP_MAX_OUTPUT_CELLS", PATH_SQUARES)
    }

    /// A bishop's zigzag along a board two squares high, which stands on every column.
    pub fn long_path(self) -> Call {
        let cols = self.path_squares();
        let to = [(cols - 1) % 2, cols - 1];
        Call::post("/bishop", &json!({"size": [2, cols], "from": [0, 0], "to": to}))
    }

    /// `size`, or the setting if that is lower.
    fn within(self, setting: &str, size: u32) -> u32 {
        let own = self.0.iter().find(|(name, _)| *name == setting).map(|&(_, value)| value.into());
        let limit = own.or(std::env::var(setting).ok()).and_then(|value| value.parse().ok());
        limit.map_or(size, |limit| size.min(limit))
    }
}
