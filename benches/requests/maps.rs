//! A map's request, beside a request that searches the whole of the same board plus the time that
//! `serde_json` needs to write the map. Cost is the first over the second, so less is better.

use serde::Deserialize;
use serde_json::json;

use crate::support::client::{Call, parsed};
use crate::support::filter::wanted;
use crate::support::puzzle::{Mover, Puzzle};
use crate::support::server::Server;
use crate::support::shapes;
use crate::support::table::{Table, millis, times};
use crate::support::timing::{quickest, timed};
use crate::time_request;

const SIDE: u32 = 1500;

#[derive(Deserialize)]
struct MapAnswer {
    map: Vec<Vec<Option<u32>>>,
}

pub fn report() {
    let mut table = Table::new([
        ("1500×1500", 32),
        ("map", 10),
        ("full search", 14),
        ("JSON", 10),
        ("cost", 8),
    ]);
    for (mover, free) in [(Mover::Knight, 0.70), (Mover::Bishop, 0.75), (Mover::Climber, 0.50)] {
        let name = format!("{} map", mover.name());
        if !wanted(&name) {
            continue;
        }
        let puzzle = shapes::unreachable(mover, SIDE, free);
        let (map_call, search_call) = calls(&puzzle);
        let server = Server::start(&[]);
        let ask = |call| time_request(server.address, call);

        let MapAnswer { map } = serde_json::from_slice(&ask(&map_call).1).unwrap();
        assert_eq!(parsed(&ask(&search_call).1)["reason"], "no_route");
        assert_eq!(map[puzzle.to.row as usize][puzzle.to.col as usize], None);
        let reached = map.iter().flatten().flatten().count();
        assert!(
            reached > puzzle.area() / 8,
            "the start is shut in, so the search is not a full one"
        );

        let [mapping, search, json] = quickest(|| {
            [ask(&map_call).0, ask(&search_call).0, timed(|| serde_json::to_vec(&map).unwrap()).0]
        });
        let cost = times(mapping.div_duration_f64(search + json));
        table.row([&name, &millis(mapping), &millis(search), &millis(json), &cost]);
    }
}

/// The request for the puzzle's map, and the one for its route.
fn calls(puzzle: &Puzzle) -> (Call, Call) {
    let route = format!("/{}", puzzle.mover.name());
    let mut map = json!({"grid": puzzle.rows});
    let mut search = map.clone();
    if puzzle.mover != Mover::Climber {
        map["from"] = json!([puzzle.from.row, puzzle.from.col]);
        search["from"] = map["from"].clone();
        search["to"] = json!([puzzle.to.row, puzzle.to.col]);
    }
    (Call::post(&format!("{route}/map"), &map), Call::post(&route, &search))
}
