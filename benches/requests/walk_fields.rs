//! Hexes, barriers and flow fields, each beside the plain request that it should cost no more than. Growth
//! is a request's time over its time on a tenth of the squares.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::support::client::Call;
use crate::support::filter::wanted;
use crate::support::server::Server;
use crate::support::table::{Table, millis, times};
use crate::support::timing::quickest;
use crate::time_request;

/// A row's name, its path, its terrain's side, and its fields for a side.
type Row = (&'static str, &'static str, usize, fn(usize) -> Value);

const ROWS: [Row; 7] = [
    ("fields: walk, 8 ways", "/walk", 2000, |side| across(side, "directions", 8.into())),
    ("fields: walk, hexes", "/walk", 2000, |side| across(side, "hex", "odd-r".into())),
    ("fields: walk, maze of barriers", "/walk", 1000, |side| across(side, "barriers", maze(side))),
    ("fields: map", "/walk/map", 1000, |_| json!({"from": [0, 0]})),
    ("fields: map to 1 goal", "/walk/map", 1000, |_| json!({"to": [0, 0]})),
    ("fields: map to 10,000 goals", "/walk/map", 1000, |side| json!({"to_any": scattered(side)})),
    (
        "fields: the same with next",
        "/walk/map",
        1000,
        |side| json!({"to_any": scattered(side), "include_next": true}),
    ),
];

fn across(side: usize, key: &str, value: Value) -> Value {
    let mut request = json!({"from": [0, 0], "to": [side - 1, side - 1]});
    request[key] = value;
    request
}

/// Each square has a barrier above it or on its left, which leaves one way between any two squares.
fn maze(side: usize) -> Value {
    let mut random = Rng::with_seed(1);
    let inner = (1..side).flat_map(|row| (1..side).map(move |col| [row, col]));
    inner
        .map(|[row, col]| {
            json!([[row, col], if random.bool() { [row - 1, col] } else { [row, col - 1] }])
        })
        .collect()
}

fn scattered(side: usize) -> Value {
    let mut random = Rng::with_seed(1);
    (0..10_000).map(|_| json!([random.usize(..side), random.usize(..side)])).collect()
}

pub fn report() {
    let mut table = Table::new([("costs 1 to 9", 32), ("side", 6), ("time", 12), ("growth", 8)]);
    for (name, path, side, fields) in ROWS.into_iter().filter(|row| wanted(row.0)) {
        let server = Server::start(&[]);
        let [time, tenth] = [side, (side * side / 10).isqrt()].map(|side| {
            let mut random = Rng::with_seed(1);
            let mut row = || (0..side).map(|_| random.char('1'..='9')).collect::<String>();
            let mut request = fields(side);
            request["grid"] = (0..side).map(|_| row()).collect();
            request["numbers_are_costs"] = true.into();
            let call = Call::post(path, &request);
            quickest(|| [time_request(server.address, &call).0])[0]
        });
        table.row([name, &side.to_string(), &millis(time), &times(time.div_duration_f64(tenth))]);
    }
}
