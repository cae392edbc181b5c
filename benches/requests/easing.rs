//! `/climb/ease` on a wall with few footholds, whose time must not grow with `max_jump`.

use serde_json::json;

use crate::support::client::{Call, parsed};
use crate::support::filter::wanted;
use crate::support::puzzle::Mover;
use crate::support::server::Server;
use crate::support::shapes;
use crate::support::table::{Table, millis};
use crate::support::timing::quickest;
use crate::time_request;

pub fn report() {
    let mut table = Table::new([("2000×2000", 42), ("added", 8), ("time", 12), ("peak RSS", 10)]);
    for (footholds, max_jump) in [(0.15, 1), (0.001, 1), (0.001, 30), (0.0, 1000)] {
        let name = format!("ease, {}% footholds, max_jump {max_jump}", footholds * 100.0);
        if !wanted(&name) {
            continue;
        }
        let wall = shapes::random(Mover::Climber, 2000, 2000, footholds);
        let call = Call::post("/climb/ease", &json!({"grid": wall.rows, "max_jump": max_jump}));
        let server = Server::start(&[]);
        let answer = parsed(&time_request(server.address, &call).1);
        let peak = format!("{:.0} MiB", server.peak_resident_mib());
        assert!(answer["eased"]["difficulty"].as_u64().unwrap() <= max_jump);
        let [time] = quickest(|| [time_request(server.address, &call).0]);
        let added = answer["add"].as_array().unwrap().len().to_string();
        table.row([&name, &added, &millis(time), &peak]);
    }
}
