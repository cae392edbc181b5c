//! A terrain as a file has it, under a first line of JSON with the request's other fields.

#![no_main]

use gridhop_fuzz::service::{ask, assert_alike};
use gridhop_fuzz::{answers, split_first_line};
use serde_json::{Map, Value, json};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((fields, grid)) = split_first_line(input) else { return };
    // An input whose first line is spoilt still tries the grid's reader.
    let mut fields: Map<String, Value> = serde_json::from_str(fields).unwrap_or_default();
    if !fields.contains_key("from_any") && !fields.contains_key("include_next") {
        fields.entry("from").or_insert(json!([0, 0]));
    }
    fields.entry("costs").or_insert(json!({"other": 1}));
    let grid = String::from_utf8_lossy(grid);
    let with_grid = |grid: &str| {
        let mut request = Value::Object(fields.clone());
        request["grid"] = grid.into();
        request
    };

    let request = with_grid(&grid);
    for path in ["/walk", "/walk/range", "/walk/map"] {
        let Ok(answer) = ask(path, &request) else { continue };
        answers::verify(path, &request, &answer);
        if !grid.contains('\r') {
            assert_alike(&ask(path, &with_grid(&grid.replace('\n', "\r\n"))), &Ok(answer));
        }
    }
});
