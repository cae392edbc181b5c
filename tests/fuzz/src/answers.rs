//! Checks each kind of answer against what another route says.

use serde_json::{Value, json};

use crate::service::{ask, assert_alike, code, follow_up, is_a_limit};

/// `request` was sent to `path`, and got `answer`.
pub fn verify(path: &str, request: &Value, answer: &Value) {
    match path.rsplit_once('/') {
        Some(("", "batch")) => batch(request, answer),
        Some(("/walk", question)) => walks(question, request, answer),
        Some(("", _)) => route(path, request, answer),
        Some((base, "check")) => check(base, request, answer),
        Some((base, "map")) if base != "/climb" => map(base, request, answer),
        Some((_, "ease")) => eased(request, answer),
        Some((_, "range")) => range(request, answer),
        Some((_, "table")) => table(request, answer),
        Some((base, "generate")) => generated(base, request, answer),
        _ => {}
    }
}

/// A returned route passes its check.
fn route(path: &str, request: &Value, answer: &Value) {
    if answer["path"].is_null() {
        return;
    }
    let played = edited(request, &["include_closest", "max_cost"], &[("path", &answer["path"])]);
    let Some(verdict) = follow_up(&format!("{path}/check"), &played) else { return };
    assert_eq!(verdict["complete"], true, "{verdict}");
    assert_eq!(verdict["moves"], answer["moves"], "{verdict}");
    // With `max_jump`, the shortest climb need not be the easiest.
    assert!(verdict["optimal"] == true || !request["max_jump"].is_null(), "{verdict}");
}

/// `best` is the route's own answer.
fn check(base: &str, request: &Value, verdict: &Value) {
    assert_eq!(verdict["legal"], verdict["fault"].is_null(), "{verdict}");
    let plain = edited(request, &["path", "hint", "max_jump"], &[]);
    assert_alike(&ask(base, &plain), &Ok(verdict["best"].clone()));
}

fn map(base: &str, request: &Value, answer: &Value) {
    let to = &answer["farthest"][0];
    assert_moves(base, &edited(request, &[], &[("to", to)]), &answer["max"]);
}

fn range(request: &Value, answer: &Value) {
    let mut layers = items(&answer["layers"]).iter().enumerate();
    if let Some((moves, layer)) = layers.rfind(|(_, layer)| !layer[0].is_null()) {
        let trip = edited(request, &["max_moves"], &[("to", &layer[0])]);
        assert_moves("/route", &trip, &json!(moves));
    }
}

fn table(request: &Value, answer: &Value) {
    let (sources, targets) = (items(&request["sources"]), items(&request["targets"]));
    let targets = if targets.is_empty() { sources } else { targets };
    if let Some((from, to)) = sources.first().zip(targets.last()) {
        let trip = edited(request, &["sources", "targets"], &[("from", from), ("to", to)]);
        let moves = &answer["table"][0][targets.len() - 1];
        if !(moves.is_null() && ask("/route", &trip).is_err_and(|code| code == "blocked_square")) {
            assert_moves("/route", &trip, moves);
        }
    }
}

/// One entry of a walker's map, range or table is what `/walk` gives for its squares.
fn walks(question: &str, request: &Value, answer: &Value) {
    let targets = if request["targets"].is_null() { "sources" } else { "targets" };
    let gives = |keys: [&str; 2]| keys.iter().any(|key| !request[key].is_null());
    let (from, to, cost) = match (question, items(&answer["squares"]).last()) {
        ("map", _) if gives(["to", "to_any"]) => return flow_field(request, answer),
        ("map" | "range", _) if request["from"].is_null() => return,
        ("map", _) => (&request["from"], &answer["farthest"][0], &answer["max"]),
        ("range", Some(last)) => (&request["from"], &last["square"], &last["cost"]),
        ("table", _) => (&request["sources"][0], &request[targets][0], &answer["table"][0][0]),
        _ => return,
    };
    let own_fields = ["include_paths", "sources", "targets"];
    // A table may have no entry, or a blocked source.
    match ask("/walk", &edited(request, &own_fields, &[("from", from), ("to", to)])) {
        Ok(walk) => assert_eq!(&walk["cost"], cost, "{walk}"),
        Err(code) => assert!(cost.is_null() || is_a_limit(&code), "{code}"),
    }
}

/// From the farthest square, the walk costs what the map says, and `next` leads along a cheapest walk.
fn flow_field(request: &Value, answer: &Value) {
    let from = &answer["farthest"][0];
    // A walk from an avoided goal has arrived, but the map leaves that goal out.
    if from.is_null() || !request["avoid"].is_null() {
        return;
    }
    let trip = edited(request, &["include_next"], &[("from", from)]);
    let Some(walk) = follow_up("/walk", &trip) else { return };
    assert_eq!(walk["cost"], answer["max"], "{walk}");
    if !answer["next"].is_null() {
        let next = |at: &&Value| {
            let [row, col]: [usize; 2] = serde_json::from_value((*at).clone()).expect("a square");
            Some(&answer["next"][row][col]).filter(|next| !next.is_null())
        };
        let path: Vec<_> = std::iter::successors(Some(from), next).take(100_000).collect();
        route("/walk", &trip, &json!({"path": path, "moves": path.len() - 1}));
    }
}

/// The new wall is as easy as was asked.
fn eased(request: &Value, answer: &Value) {
    if !answer["grid"].is_null() {
        assert_alike(
            &ask("/climb", &json!({"grid": answer["grid"]})),
            &Ok(answer["eased"].clone()),
        );
        assert!(answer["eased"]["difficulty"].as_f64() <= request["max_jump"].as_f64(), "{answer}");
    }
}

/// The puzzle is as hard as was asked.
fn generated(base: &str, request: &Value, answer: &Value) {
    let Some(solved) = follow_up(base, &answer["puzzle"]) else { return };
    let measure = if base == "/climb" { "difficulty" } else { "moves" };
    assert_eq!(solved[measure].as_f64(), request[measure].as_f64(), "{solved}");
    route(base, &answer["puzzle"], &answer["answer"]);
}

/// Each entry gets what it would get alone, unless it may depend on what the batch shares.
fn batch(request: &Value, answer: &Value) {
    let (entries, results) = (items(&request["requests"]), items(&answer["results"]));
    assert_eq!(entries.len(), results.len());
    for (entry, result) in entries.iter().zip(results) {
        let (key, result) = result.as_object().and_then(|one| one.iter().next()).expect("a key");
        if key == "error" {
            code(result);
        } else if request["board"].is_null() && request["terrain"].is_null() {
            let path = format!("/{}", key.replace('_', "/"));
            assert_alike(&ask(&path, &entry[key]), &Ok(result.clone()));
        }
    }
}

fn assert_moves(path: &str, trip: &Value, moves: &Value) {
    if let Some(answer) = follow_up(path, trip) {
        assert_eq!(&answer["moves"], moves, "{trip}");
    }
}

fn edited(request: &Value, removed: &[&str], added: &[(&str, &Value)]) -> Value {
    let mut fields = request.as_object().expect("an answered request is an object").clone();
    fields.retain(|key, _| !removed.contains(&key.as_str()));
    fields.extend(added.iter().map(|&(key, value)| (key.to_owned(), value.clone())));
    fields.into()
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}
