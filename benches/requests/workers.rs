//! A batch of large entries with two workers, beside the same batch with one.

use serde_json::json;

use crate::support::client::{Call, parsed};
use crate::support::filter::wanted;
use crate::support::server::Server;
use crate::support::table::{Table, millis, times};
use crate::support::timing::quickest;
use crate::time_request;

const NAME: &str = "batch of 8 searches, 2000×2000";

pub fn report() {
    if !wanted(NAME) {
        return;
    }
    // Only the [1, 2] knight has a formula, so this leaper is searched.
    let search = |col| json!({"size": 2000, "leap": [2, 3], "from": [0, col], "to": [1999, 1999]});
    let entries: Vec<_> = (0..8).map(|col| json!({"knight": search(col)})).collect();
    let call = Call::post("/batch", &json!({"requests": entries}));
    let servers = ["2", "1"].map(|workers| Server::start(&[("GRIDHOP_WORKERS", workers)]));

    let (_, expected) = time_request(servers[0].address, &call);
    for result in parsed(&expected)["results"].as_array().unwrap() {
        assert_eq!(result["knight"]["reachable"], true, "{result}");
    }
    let [two, one] = quickest(|| {
        servers.each_ref().map(|server| {
            let (time, answer) = time_request(server.address, &call);
            assert!(answer == expected, "the number of workers changed the answer");
            time
        })
    });

    let mut table = Table::new([("workers", 32), ("two", 10), ("one", 14), ("speed-up", 8)]);
    table.row([NAME, &millis(two), &millis(one), &times(one.div_duration_f64(two))]);
}
