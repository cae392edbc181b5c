//! A wall as a file has it: lines of digits, or CSV.

#![no_main]

use gridhop_fuzz::answers;
use gridhop_fuzz::service::{ask, assert_alike};
use serde_json::json;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let request = json!({"grid": text});
    if let Ok(answer) = ask("/climb", &request) {
        answers::verify("/climb", &request, &answer);
    }

    // The digits of any text make a wall, good or bad, which reads alike however it is saved.
    let rows: Vec<Vec<&str>> =
        text.lines().map(|line| line.matches(['0', '1', '2', '3']).collect()).collect();
    let saved = |separator, line_end| {
        let lines: Vec<String> = rows.iter().map(|cells| cells.join(separator)).collect();
        json!({"grid": lines.join(line_end)})
    };
    let plain = ask("/climb/map", &saved("", "\n"));
    assert_alike(&ask("/climb/map", &saved(",", "\r\n")), &plain);
    assert_alike(&ask("/climb/map", &saved(" ; ", "\r")), &plain);
    assert_alike(&ask("/climb/map", &saved("\t", "\n")), &plain);
});
