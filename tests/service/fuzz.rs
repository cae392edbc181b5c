//! No input makes a parser or a solver panic: each gets an answer, or an error of the client's.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngSeed, TestRunner};
use serde_json::{Value, json};

use crate::harness::Server;

/// A valid request to each route, for the tests to damage.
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

fn assert_survives(cases: u32, requests: &impl Strategy<Value = (&'static str, Vec<u8>)>) {
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let limits = [("GRIDHOP_MAX_CELLS", "10000"), ("GRIDHOP_MAX_OUTPUT_CELLS", "10000")];
    let server = runtime.block_on(Server::with(&limits));
    let rng_seed = RngSeed::Fixed(2026);
    let config =
        ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() };
    let outcome = TestRunner::new(config).run(requests, |(path, body)| {
        let reply = runtime.block_on(server.post(path, body));
        prop_assert!(reply.status < 500 && !reply.text.contains(r#""internal""#), "{}", reply.text);
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn arbitrary_bytes() {
    let starts = select(vec![&b""[..], b"\xFF\xFE", b"\xFE\xFF", b"\xEF\xBB\xBF", b"1\n", b"{\""]);
    let request = (select(&SEEDS[..]), starts, prop::collection::vec(any::<u8>(), 0..40));
    assert_survives(
        1000,
        &request.prop_map(|((path, _), start, rest)| (path, [start, &rest].concat())),
    );
}

#[test]
fn valid_requests_with_a_few_slips() {
    let slip = (any::<prop::sample::Index>(), 0..3_usize, select(&SPLICES[..]));
    let request = (select(&SEEDS[..]), prop::collection::vec(slip, 1..4));
    let damage = |((path, seed), slips): ((_, &str), Vec<(prop::sample::Index, usize, &str)>)| {
        let mut body = seed.as_bytes().to_vec();
        for (place, cut, splice) in slips {
            let start = place.index(body.len());
            body.splice(start..body.len().min(start + cut), splice.bytes());
        }
        (path, body)
    };
    assert_survives(4000, &request.prop_map(damage));
}

#[test]
fn extreme_numbers_in_every_field() {
    let number = || {
        select(vec![
            -1,
            0,
            1,
            2,
            3,
            7,
            63,
            64,
            999_999_999,
            1_000_000_000,
            1 << 31,
            1 << 32,
            i64::MAX,
        ])
    };
    let side = || select(vec![1_i64, 2, 3, 4, 65, 1_000_000_000]);
    let near = || prop_oneof![4 => 0..3_i64, 1 => number()];
    let pair = || (near(), near());
    let paths = select(vec![
        "/knight",
        "/knight/check",
        "/draw/knight",
        "/bishop",
        "/bishop/check",
        "/draw/bishop",
    ]);
    let request = (paths, (side(), side()), [pair(), pair(), pair(), pair()], any::<[bool; 2]>());
    let build = |(path, size, [from, to, leap, other], [count, block]): (
        &'static str,
        _,
        [(i64, i64); 4],
        [bool; 2],
    )| {
        let mut request: Value =
            json!({"size": size, "from": from, "to": to, "count_routes": count});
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
    };
    assert_survives(2000, &request.prop_map(build));
}
