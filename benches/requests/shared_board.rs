//! A batch of short routes on one board, beside the time that the `pathfinding` crate's A* needs for
//! the searches alone, with no HTTP and no JSON.

use fastrand::Rng;
use gridhop::puzzle::Square;
use serde_json::{Value, json};

use crate::support::client::{Call, parsed};
use crate::support::filter::wanted;
use crate::support::peer::{self, Method, shifted};
use crate::support::questions::{free_squares, knights_board};
use crate::support::server::Server;
use crate::support::table::{Table, millis, times};
use crate::support::timing::{quickest, timed};
use crate::time_request;

const NAME: &str = "batch of 4,000 knights, 500×500";

pub fn report() {
    if !wanted(NAME) {
        return;
    }
    let (board, mut rng) = (knights_board(), Rng::with_seed(1));
    let rules = peer::rules(&board);
    let trips: Vec<_> = free_squares(&board)
        .map(|from| (from, shifted(from, (rng.i32(-20..=20), rng.i32(-20..=20)))))
        .filter(|&(_, to)| (rules.is_free)(to))
        .take(4000)
        .collect();
    let entry = |&(from, to): &(Square, Square)| {
        let [from, to] = [from, to].map(|square| [square.row, square.col]);
        json!({"route": {"piece": "knight", "from": from, "to": to}})
    };
    let entries: Vec<_> = trips.iter().map(entry).collect();
    let call = Call::post("/batch", &json!({"board": {"grid": board.rows}, "requests": entries}));
    let server = Server::start(&[]);

    let [ours, peer] = quickest(|| {
        let (ours, answer) = time_request(server.address, &call);
        let search = |&(from, to): &(Square, Square)| rules.path(Method::AStar, from, to);
        let (peer, paths) = timed(|| trips.iter().map(search).collect::<Vec<_>>());
        let answer = parsed(&answer);
        for (index, path) in paths.into_iter().enumerate() {
            let moves = Value::from(path.map(|path| path.len() - 1));
            assert_eq!(answer["results"][index]["route"]["moves"], moves);
        }
        [ours, peer]
    });

    let mut table =
        Table::new([("one board", 32), ("gridhop", 10), ("A* alone", 14), ("ratio", 8)]);
    table.row([NAME, &millis(ours), &millis(peer), &times(peer.div_duration_f64(ours))]);
}
