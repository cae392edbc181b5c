//! Maps and ranges from many starts, and maps towards a goal.

use serde_json::{Value, json};

use super::assert_refused;
use crate::harness::{Server, merged};

fn strip() -> Value {
    json!({"grid": ["192#"], "numbers_are_costs": true})
}

#[tokio::test]
async fn a_map_leads_from_starts_or_to_goals() {
    let server = Server::start().await;
    let nowhere =
        json!({"map": [[null, null, null, null]], "max": 0, "farthest": [], "next": null});
    for (more, expected) in [
        (
            json!({"from_any": [[0, 0], [0, 2], [0, 3]]}),
            json!({"map": [[0, 9, 0, null]], "max": 9, "farthest": [[0, 1]], "next": null}),
        ),
        (
            json!({"to": [0, 2], "include_next": true}),
            json!({"map": [[11, 2, 0, null]], "max": 11, "farthest": [[0, 0]], "next": [[[0, 1], [0, 2], null, null]]}),
        ),
        (
            json!({"to_any": [[0, 0], [0, 2]]}),
            json!({"map": [[0, 1, 0, null]], "max": 1, "farthest": [[0, 1]], "next": null}),
        ),
        (json!({"from_any": [[0, 3]]}), nowhere.clone()),
        (json!({"to_any": [[0, 3], [0, 0]], "avoid": [[0, 0]]}), nowhere),
    ] {
        assert_eq!(server.ask("/walk/map", &merged(&strip(), &more)).await, expected, "{more}");
    }
}

#[tokio::test]
async fn each_path_of_a_range_begins_at_its_own_start() {
    let request =
        json!({"grid": "....", "from_any": [[0, 3], [0, 0]], "max_cost": 1, "include_paths": true});
    let range = Server::start().await.ask("/walk/range", &request).await;
    assert_eq!(range["paths"], json!([[[0, 0]], [[0, 3]], [[0, 0], [0, 1]], [[0, 3], [0, 2]]]));
}

#[tokio::test]
async fn a_map_needs_exactly_one_kind_of_end() {
    let cases = [
        (json!({}), "missing_field", "/from", "missing"),
        (
            json!({"from": [0, 0], "to": [0, 1]}),
            "conflicting_fields",
            "/to",
            "either from starts or to goals",
        ),
        (
            json!({"from": [0, 0], "from_any": [[0, 1]]}),
            "conflicting_fields",
            "/from_any",
            "keep one",
        ),
        (
            json!({"from": [0, 0], "include_next": true}),
            "conflicting_fields",
            "/include_next",
            "to or to_any",
        ),
        (json!({"from_any": []}), "invalid_value", "/from_any", "empty"),
        (json!({"from_any": [[0, 0], [1, 0]]}), "off_board", "/from_any/1", "[1, 0]"),
    ];
    assert_refused(&Server::start().await, "/walk/map", &strip(), &cases).await;
}
