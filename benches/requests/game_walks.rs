//! What a game adds to a walk: each row is a batch of 100 walks with their paths, on one map of rooms, with
//! one worker. The time of reading the terrain is taken off.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::support::client::Call;
use crate::support::filter::wanted;
use crate::support::server::Server;
use crate::support::table::{Table, millis, times};
use crate::support::timing::quickest;
use crate::time_request;
use crate::walks::rooms;

const SIDE: usize = 512;

/// The fields that a row adds to a plain walk, given the walk and 50 free squares.
type Extra = fn(&Value, &[Value]) -> Value;

const ROWS: [(&str, Extra); 6] = [
    ("game walks, plain", |_, _| json!({})),
    ("game walks, 4 ways", |_, _| json!({"directions": 4})),
    ("game walks, 30 enemies", |_, squares| json!({"occupied": squares[..30]})),
    ("game walks, 50 barriers", |_, squares| {
        let fence = |at: &Value| json!([at, [at[0], at[1].as_u64().unwrap() + 1]]);
        json!({"barriers": squares.iter().map(fence).collect::<Value>()})
    }),
    ("game walks, next_to", |walk, _| json!({"occupied": [walk["to"]], "next_to": true})),
    (
        "game walks, three goals",
        |walk, squares| json!({"to": null, "to_any": [walk["to"], squares[0], squares[1]]}),
    ),
];

pub fn report() {
    let mut table = Table::new([("512×512, 8 ways", 32), ("100 walks", 12), ("over plain", 12)]);
    let mut random = Rng::with_seed(1);
    let row = |row| (0..SIDE).map(|col| rooms([row, col], &mut Rng::new())).collect::<String>();
    let grid: Vec<_> = (0..SIDE).map(row).collect();
    // No wall is on an odd row or column.
    let mut free = || json!([(); 2].map(|()| random.usize(..SIDE - 2) | 1));
    let squares: Vec<_> = (0..50).map(|_| free()).collect();
    let walks: Vec<_> =
        (0..100).map(|_| json!({"from": free(), "to": free(), "directions": 8})).collect();
    let mut plain = None;
    for (name, extra) in ROWS.iter().filter(|(name, _)| wanted(name)) {
        let server = Server::start(&[("GRIDHOP_WORKERS", "1")]);
        let batch = |walks: &[Value], extra: Extra| {
            let entry = |walk: &Value| {
                let parts = [walk.clone(), extra(walk, &squares)];
                json!({"walk": parts.iter().filter_map(Value::as_object).flat_map(Clone::clone).collect::<Value>()})
            };
            let requests: Vec<_> = walks.iter().map(entry).collect();
            let terrain = json!({"grid": grid, "costs": {"0": 1}});
            let call = Call::post("/batch", &json!({"terrain": terrain, "requests": requests}));
            quickest(|| [time_request(server.address, &call).0])[0]
        };
        let time = |extra| batch(&walks, extra).saturating_sub(batch(&[], extra));
        let (plain, time) = (*plain.get_or_insert_with(|| time(ROWS[0].1)), time(*extra));
        table.row([name, &millis(time), &times(time.div_duration_f64(plain))]);
    }
}
