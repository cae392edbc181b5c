//! No input makes a parser or a solver panic: each gets an answer, or an error that fits it.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use crate::harness::{Reply, Server, example};

/// Valid requests with fields that the spec's examples do without.
#[rustfmt::skip]
const SEEDS: [(&str, &str); 16] = [
    ("/route", r#"{"piece":{"steps":[[0,2]],"leap":[1,1],"slides":[[1,0]]},"from":"a8","to":"c1","avoid":["a2"],"include_closest":true}"#),
    ("/draw/route/check", r#"{"fen":"8/1p6/8/3q4/8/8/8/N7 w","from":"a1","visit":["c2","b3"],"avoid_attacked":true,"path":["a1","c2"],"hint":true}"#),
    ("/route/range", r#"{"piece":"queen","size":[3,9],"from":"b2","occupied":["b2","c3"],"max_moves":2}"#),
    ("/batch", r#"{"board":{"grid":"..#\n..."},"requests":[{"route_table":{"piece":"king","sources":["a1",[0,1]]}},{"knight":{"from":"a2","to_any":["c1"]}}]}"#),
    ("/climb/generate", r#"{"difficulty":2,"size":[5,9],"seed":3}"#),
    ("/judge/bishop/check", r#"{"input":"f1 e8\n","output":"2 F 1 B 5 E 8\n"}"#),
    ("/bishop", r#"{"size":[9,12],"from":"a1","to":[0,8],"blocked":["c3",[2,2]],"count_routes":true}"#),
    ("/knight/check", r#"{"grid":["..#.","....",".#.."],"from":[0,0],"to":"d1","leap":[1,2],"path":["a3",[2,1]]}"#),
    ("/bishop/check", r#"{"size":1000000000,"from":[0,0],"to":"d1","path":[[0,0],[5,5],"d1"]}"#),
    ("/climb/check", r#"{"grid":[[0,1,3],"0 0 0",[2,1,0]],"max_jump":2,"path":[[2,0],[2,1],[0,1]]}"#),
    ("/draw/knight/map", r#"{"size":[3,5],"from":"b2","leap":[0,1]}"#),
    ("/draw/climb?format=ascii", r#"{"grid":["013","000","210"],"include_path":false}"#),
    ("/batch", r#"{"requests":[{"climb_map":{"grid":["21"]}},{"knight":{"from":"a1","to":"h8"}}]}"#),
    ("/judge/bishop", "Title\n2\nF 1 E 8\na1 b2\n"),
    ("/judge/knight", "2\n8\n0 0\n7 0\n300\n1 1\n299 0\n"),
    ("/judge/climb", "```\n1\n3 3\n0 1 3\n000\n2 1 0\n```"),
];

#[rustfmt::skip]
const SPLICES: [&str; 24] = [
    "", "0", "1", "2", "3", "9", "-", "-1", "4294967296", "18446744073709551616", "1e999", ".5", "null",
    "\"", "\\", "[", "]", "{", ",", "\n", " ", "é", "\u{feff}", "z",
];

/// A path, and a body for it.
type Request = (String, Vec<u8>);

struct Fuzzer {
    server: Server,
    runtime: Runtime,
    /// [`SEEDS`], and the spec's example for each endpoint. All have been answered without an error.
    seeds: Vec<Request>,
}

impl Fuzzer {
    fn start() -> Self {
        let runtime = Runtime::new().unwrap();
        let limits = [("GRIDHOP_MAX_CELLS", "10000"), ("GRIDHOP_MAX_OUTPUT_CELLS", "10000")];
        let server = runtime.block_on(Server::with(&limits));
        let spec = runtime.block_on(server.spec());
        // The batch's example shows an entry that fails.
        let paths = spec["paths"].as_object().unwrap().iter().filter(|(path, _)| *path != "/batch");
        let examples = paths.filter_map(|(path, item)| {
            Some((path.clone(), example(&item["post"]["requestBody"]["content"])?.into_bytes()))
        });
        let own = SEEDS.map(|(path, body)| (path.to_owned(), body.into()));
        let seeds: Vec<Request> = examples.chain(own).collect();
        for (path, body) in &seeds {
            let reply = runtime.block_on(server.post(path, body.clone()));
            let is_answered = reply.status == 200 && !reply.text.contains(r#""error":"#);
            assert!(is_answered, "{path}: {}", reply.text);
        }
        Self { server, runtime, seeds }
    }

    /// Sends the requests, has `also` look at each reply, and returns how many were answered.
    fn run(
        &self,
        cases: u32,
        requests: &impl Strategy<Value = Request>,
        also: impl Fn(&Request, &Reply),
    ) -> u32 {
        let rng_seed = RngSeed::Fixed(2026);
        let config = ProptestConfig {
            cases,
            rng_seed,
            failure_persistence: None,
            ..ProptestConfig::default()
        };
        let answered = Cell::new(0);
        let outcome = TestRunner::new(config).run(requests, |request| {
            let reply = self.runtime.block_on(self.server.post(&request.0, request.1.clone()));
            assert_fits(&request, &reply);
            also(&request, &reply);
            answered.set(answered.get() + u32::from(reply.status == 200));
            Ok(())
        });
        outcome.unwrap();
        assert_eq!(
            self.runtime.block_on(self.server.metric(r#"errors_total{code="internal"}"#)),
            0
        );
        answered.get()
    }
}

/// A refusal must be a whole problem, of a kind that this body can cause, at a place that it has.
fn assert_fits((path, body): &Request, reply: &Reply) {
    if reply.status == 200 {
        return;
    }
    let code = reply.json()["code"].as_str().unwrap().to_owned();
    let takes_text = path.starts_with("/judge/") && path.matches('/').count() == 2;
    let parsed = serde_json::from_slice::<Value>(body);
    let (status, is_possible) = match code.as_str() {
        "empty_body" => (400, !body.iter().any(u8::is_ascii_graphic)),
        "invalid_json" => (400, !takes_text && parsed.is_err()),
        "invalid_text" => (400, path.starts_with("/judge/")),
        "limit_exceeded" => (422, reply.json()["limit"]["max"] == 10_000),
        _ => (422, !takes_text),
    };
    let problem = reply.problem(status, &code);
    assert!(is_possible, "{problem}");
    if let (Ok(request), 422, false) = (parsed, status, takes_text) {
        let pointer = problem["pointer"].as_str();
        // These may be about a field that is left out.
        let is_exact = !matches!(&*code, "missing_field" | "limit_exceeded" | "no_puzzle_found");
        let is_there = pointer.is_some_and(|pointer| request.pointer(pointer).is_some());
        assert!(is_there || !is_exact, "{problem}");
    }
}

#[test]
fn arbitrary_bytes() {
    let fuzzer = Fuzzer::start();
    let starts = select(vec![&b""[..], b"\xFF\xFE", b"\xFE\xFF", b"\xEF\xBB\xBF", b"1\n", b"{\""]);
    let parts = (select(fuzzer.seeds.clone()), starts, prop::collection::vec(any::<u8>(), 0..40));
    let requests = parts.prop_map(|((path, _), start, rest)| (path, [start, &rest].concat()));
    assert_eq!(fuzzer.run(1000, &requests, |_, _| {}), 0);
}

#[test]
fn valid_requests_with_a_few_slips() {
    let fuzzer = Fuzzer::start();
    let slip = (any::<Index>(), 0..3_usize, select(&SPLICES[..]));
    let parts = (select(fuzzer.seeds.clone()), prop::collection::vec(slip, 1..4));
    let requests = parts.prop_map(|((path, mut body), slips)| {
        for (place, cut, splice) in slips {
            let start = place.index(body.len());
            body.splice(start..body.len().min(start + cut), splice.bytes());
        }
        (path, body)
    });
    let answered = fuzzer.run(4000, &requests, |_, _| {});
    assert!(answered > 50, "only {answered} got as far as a solver");
}

#[rustfmt::skip]
const EXTREMES: [i64; 13] =
    [-1, 0, 1, 2, 3, 7, 63, 64, 999_999_999, 1_000_000_000, 1 << 31, 1 << 32, i64::MAX];

/// Every number in `value`, however deep.
fn numbers(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Number(_) => vec![value],
        Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
        Value::Object(members) => members.values_mut().flat_map(numbers).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn an_extreme_number_in_any_field_of_any_endpoint() {
    let fuzzer = Fuzzer::start();
    let with_numbers = fuzzer.seeds.iter().filter_map(|(path, body)| {
        let mut request: Value = serde_json::from_slice(body).ok()?;
        (!numbers(&mut request).is_empty()).then(|| (path.clone(), request))
    });
    let parts = (select(with_numbers.collect::<Vec<_>>()), any::<Index>(), select(&EXTREMES[..]));
    let requests = parts.prop_map(|((path, mut request), place, number)| {
        **place.get_mut(&mut numbers(&mut request)) = json!(number);
        (path, request.to_string().into_bytes())
    });
    let answered = fuzzer.run(1000, &requests, |_, _| {});
    assert!(answered > 100, "only {answered} got as far as a solver");
}

/// Whether the rules allow a request of [`extreme_boards_are_refused_only_for_a_cause`].
fn is_valid(request: &Value) -> bool {
    let pair = |value: &Value| [0, 1].map(|index| value[index].as_i64().unwrap());
    let [rows, cols] = pair(&request["size"]);
    let is_on_board = |square| {
        let [row, col] = pair(square);
        (0..rows).contains(&row) && (0..cols).contains(&col)
    };
    let ends = [&request["from"], &request["to"]];
    let blocked = request.pointer("/blocked/0");
    let is_leap =
        |legs: [i64; 2]| legs != [0, 0] && legs.iter().all(|leg| (0..=1_000_000_000).contains(leg));
    ends.into_iter().chain(blocked).all(is_on_board)
        && blocked.is_none_or(|blocked| !ends.contains(&blocked))
        && request.get("leap").map(pair).is_none_or(is_leap)
}

#[test]
fn extreme_boards_are_refused_only_for_a_cause() {
    let side = || select(vec![1_i64, 2, 3, 4, 65, 1_000_000_000]);
    let near = || prop_oneof![4 => 0..3_i64, 1 => select(&EXTREMES[..])];
    let pair = || (near(), near());
    let piece = select(vec!["knight", "bishop"]);
    let form = select(vec![("", ""), ("", "/check"), ("/draw", "")]);
    let path = (piece, form).prop_map(|(piece, (front, back))| format!("{front}/{piece}{back}"));
    let parts = (path, (side(), side()), [pair(), pair(), pair(), pair()], any::<[bool; 2]>());
    let requests = parts.prop_map(|(path, size, [from, to, leap, other], [count, block])| {
        let mut request = json!({"size": size, "from": from, "to": to, "count_routes": count});
        for (key, value, applies) in [
            ("leap", json!(leap), path.contains("knight")),
            ("path", json!([from, other, to]), path.contains("check")),
            ("blocked", json!([other]), block),
        ] {
            if applies {
                request[key] = value;
            }
        }
        (path, request.to_string().into_bytes())
    });
    let answered = Fuzzer::start().run(2000, &requests, |(_, body), reply| {
        let is_answered = reply.status == 200;
        if is_valid(&serde_json::from_slice(body).unwrap()) {
            assert!(is_answered || reply.json()["code"] == "limit_exceeded", "{}", reply.text);
        } else {
            assert!(!is_answered, "{}", reply.text);
        }
    });
    assert!(answered > 200, "only {answered} got as far as a solver");
}
