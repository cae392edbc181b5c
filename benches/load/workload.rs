//! The heavy requests, each as large as the server's limits allow.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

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

/// Makes requests within a server's limits.
#[derive(Clone, Copy)]
pub struct Workload {
    body_bytes: u32,
    cells: u32,
    output_cells: u32,
}

impl Workload {
    /// For a server that has these settings on top of the environment's. It starts one, whose first
    /// line tells the limits that they lead to.
    pub fn fitting(settings: &[(&str, &str)]) -> Self {
        let binary = std::env::var_os("GRIDHOP_BIN");
        let mut server = Command::new(binary.unwrap_or(env!("CARGO_BIN_EXE_gridhop").into()))
            .args(["--host=127.0.0.1", "--port=0", "--log-format=json"])
            .env("RUST_LOG", "info")
            .envs(settings.iter().copied())
            .stdout(Stdio::piped())
            .spawn()
            .expect("gridhop should start");
        let line = BufReader::new(server.stdout.take().unwrap()).lines().next();
        server.kill().unwrap();
        server.wait().unwrap();
        let line: Value = serde_json::from_str(&line.unwrap().unwrap()).unwrap();
        let limit = |name| line["span"][name].as_u64().unwrap().try_into().unwrap_or(u32::MAX);
        Self {
            body_bytes: limit("max_body_bytes"),
            cells: limit("max_cells"),
            output_cells: limit("max_output_cells"),
        }
    }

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
        let bytes = self.body_bytes.min(WALL_BYTES) - spare_bytes;
        let side = self.cells.min(bytes / 2).isqrt() - 1;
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
        let bytes = self.body_bytes.min(LIST_BYTES) as usize - 100;
        pair.repeat(bytes / r#""a1","b3","#.len())
    }

    pub fn path_squares(self) -> u32 {
        self.output_cells.min(PATH_SQUARES)
    }

    /// A bishop's zigzag along a board two squares high, which stands on every column.
    pub fn long_path(self) -> Call {
        let cols = self.path_squares();
        let to = [(cols - 1) % 2, cols - 1];
        Call::post("/bishop", &json!({"size": [2, cols], "from": [0, 0], "to": to}))
    }
}
