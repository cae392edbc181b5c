//! Every endpoint reports the work that it does, and claims the output that it makes.
//!
//! Each field of each request is grown tenfold. Allocated memory stands in for the real work, as
//! time would differ from run to run.

use axum::body::HttpBody;
use serde_json::{Value, json};

use super::context::Context;
use super::question::DrawTarget;
use super::{ENDPOINTS, Endpoint, Handler};
use crate::config::Limits;
use crate::picture::Format;
use crate::server::Job;

/// Fields that cannot be large. Any other needs an arm in [`grown`].
#[rustfmt::skip]
const SMALL: &[&str] = &[
    "from", "to", "piece", "leap", "fen", "avoid_attacked", "visit", "include_path", "include_closest",
    "count_routes", "hint", "max_jump", "moves", "difficulty", "seed", "output",
    "numbers_are_costs", "directions", "diagonal_cost", "cut_corners", "steps", "next_to", "include_paths",
    "hex", "include_next",
];

/// Work is reported in lumps, and hash maps grow in steps.
const SLACK: u64 = 150_000;

/// The example, with about `count` squares or cases in `field`.
fn grown(endpoint: &Endpoint, field: &str, count: u32) -> Value {
    let has = |field| endpoint.fields.contains(&field);
    let mut request = (endpoint.describe)().about.example;
    let side = count.isqrt();
    let squares = |count: u32| (0..count).map(|index| json!([1 + index / 300, 1 + index % 300]));
    match field {
        "size" if !has("grid") => request["size"] = json!(side / 3),
        "cases" => request["cases"] = json!(count / 100),
        "size" | "grid" => enlarge(&mut request, endpoint, field, side),
        "input" => request["input"] = repeated(&request["input"], count / 100),
        "text" => request = repeated(&request, count / 100),
        _ => enlarge(&mut request, endpoint, "grid", 320),
    }
    match field {
        "size" | "grid" | "input" | "text" | "cases" => {}
        "blocked" | "avoid" | "occupied" | "sources" | "targets" => {
            request[field] = squares(count / 10).collect();
        }
        "to_any" if has("from_any") => {
            (request["from"], request["to"]) = (Value::Null, Value::Null);
            (request["include_next"], request[field]) = (true.into(), squares(count).collect());
        }
        "to_any" => (request["to"], request[field]) = (Value::Null, squares(count).collect()),
        "from_any" => (request["from"], request[field]) = (Value::Null, squares(count).collect()),
        "barriers" | "one_way" => {
            let with_left = |at: Value| json!([at, [at[0], at[1].as_u64().unwrap() - 1]]);
            request[field] = squares(count / 10).map(with_left).collect();
        }
        "path" => request[field] = (0..count).map(|index| json!([0, index % 2])).collect(),
        "costs" => request[field] = (0..count / 10).map(|key| (key.to_string(), 1)).collect(),
        "max_moves" | "max_cost" => request[field] = json!(side / 2),
        _ => panic!("{}: say here how {field} grows, or add it to SMALL", endpoint.path),
    }
    request
}

/// Makes the grid `side` squares each way, with the ends in opposite corners.
fn enlarge(request: &mut Value, endpoint: &Endpoint, field: &str, side: u32) {
    let is_wall = endpoint.path.contains("climb");
    let mut rows = vec![if is_wall { "1" } else { "." }.repeat(side as usize); side as usize];
    if is_wall {
        rows[0].replace_range(..1, "2");
        rows[side as usize - 1].replace_range(side as usize - 1.., "3");
    }
    request.as_object_mut().unwrap().retain(|key, _| key != "size" && key != "grid");
    request[field] = if field == "size" { json!(side) } else { json!(rows) };
    let (first, last) = (json!([0, 0]), json!([side - 1, side - 1]));
    let ends = [
        ("from", first.clone()),
        ("to", last.clone()),
        ("path", json!([first])),
        ("sources", json!([first])),
        ("targets", json!([last])),
    ];
    // A walk's map has either starts or goals.
    let has = |key: &&str| {
        endpoint.fields.contains(key) && (*key != "to" || !endpoint.fields.contains(&"from_any"))
    };
    for (key, value) in ends.into_iter().filter(|(key, _)| has(key)) {
        request[key] = value;
    }
}

/// A judge's input with its cases `times` over.
fn repeated(input: &Value, times: u32) -> Value {
    let (count, cases) = input.as_str().unwrap().split_once('\n').unwrap();
    format!("{}\n{}", count.parse::<u32>().unwrap() * times, cases.repeat(times as usize)).into()
}

#[derive(Debug)]
struct Figures {
    peak_bytes: u64,
    work: u64,
    response_bytes: u64,
    claimed_squares: u64,
}

fn measure(
    endpoint: &Endpoint,
    (format, hides_answer): (Format, bool),
    request: &Value,
    flags: &[&str],
) -> Result<Figures, String> {
    let body = request.as_str().map_or_else(|| request.to_string(), str::to_owned);
    let job = Job::standalone(Limits::with_flags(flags));
    job.spend_on_reading(body.len()).unwrap();
    let context =
        Context { is_drawn: endpoint.is_picture(), ..Context::new(job.limits(), job.stop()) };
    let mut response = None;
    // The body outlives the measurement, so that freeing it does not hide an allocation.
    let body = bytes::Bytes::from(body);
    let memory = allocation_counter::measure(|| {
        response = Some(job.respond("text/plain", |output| match &endpoint.handler {
            Handler::Answer(answerer) => (answerer.write)(body.clone(), &context, output),
            Handler::Picture(painter) => {
                let target = DrawTarget { format, hides_answer, output, stop: job.stop() };
                (painter.draw)(body.clone(), &context, target)
            }
            Handler::Batch => unreachable!("a batch has no query to try"),
        }));
    });
    let response = response.unwrap().map_err(|problem| problem.to_string())?;
    Ok(Figures {
        peak_bytes: memory.bytes_max,
        work: job.work(),
        response_bytes: response.body().size_hint().lower(),
        claimed_squares: context.quota.demand().squares,
    })
}

/// Each format to try, with whether the answer is hidden.
fn queries(endpoint: &Endpoint) -> Vec<(Format, bool)> {
    match &endpoint.handler {
        Handler::Answer(_) => vec![(Format::Svg, false)],
        Handler::Picture(painter) => {
            vec![(Format::Svg, painter.can_hide_answer), (Format::Ascii, false)]
        }
        // A batch's entries are the questions. `tests/service` covers the batch's own memory.
        Handler::Batch => Vec::new(),
    }
}

#[test]
fn work_and_claims_grow_with_what_is_done() {
    let mut faults = Vec::new();
    for endpoint in ENDPOINTS.iter() {
        let fields = if endpoint.takes_json() { &endpoint.fields[..] } else { &["text"] };
        for field in fields.iter().filter(|field| !SMALL.contains(field)) {
            for query in queries(endpoint) {
                let name = format!("{} with more {field}", endpoint.path);
                let requests = [9_000, 90_000].map(|count| grown(endpoint, field, count));
                let [small, large] = requests.each_ref().map(|request| {
                    measure(endpoint, query, request, &[])
                        .unwrap_or_else(|why| panic!("{name}: {why}"))
                });
                let growth =
                    |figure: fn(&Figures) -> u64| figure(&large).saturating_sub(figure(&small));
                if growth(|it| it.peak_bytes) > growth(|it| it.work) + SLACK {
                    faults.push(format!("{name} reports too little work: {small:?} to {large:?}"));
                }
                // A picture's grid and a judge's cases are checked against a limit, without a
                // claim.
                let is_bounded = match *field {
                    _ if endpoint.is_picture() => {
                        measure(endpoint, query, &requests[1], &["--max-output-cells=9000"])
                            .is_err()
                    }
                    "text" => measure(endpoint, query, &requests[1], &["--max-batch=90"]).is_err(),
                    _ => {
                        growth(|it| it.response_bytes.saturating_sub(64 * it.claimed_squares))
                            <= 500
                    }
                };
                if !is_bounded {
                    faults.push(format!("{name} claims too little output: {small:?} to {large:?}"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
