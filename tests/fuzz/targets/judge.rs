//! A judge's problem on one line, then its input, and perhaps `===` and a program's output.

#![no_main]

use gridhop_fuzz::service::{ask, assert_alike, follow_up, send};
use gridhop_fuzz::split_first_line;
use serde_json::json;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((problem @ ("bishop" | "knight" | "climb"), rest)) = split_first_line(input) else {
        return;
    };
    let (solve, check) = (format!("/judge/{problem}"), format!("/judge/{problem}/check"));
    // A check takes its input as a string, so it cannot be given UTF-16 or any other bytes.
    let Some(text) = str::from_utf8(rest).ok().filter(|text| !text.contains('\0')) else {
        return drop(send("POST", &solve, rest));
    };
    let (input, output) = text.split_once("===").unwrap_or((text, ""));
    let submission = json!({"input": input, "output": output});
    let right = match send("POST", &solve, input.as_bytes()) {
        Ok(right) => String::from_utf8(right).expect("an output is text"),
        Err(code) if code == "empty_body" => return,
        Err(code) => return assert_alike(&ask(&check, &submission), &Err(code)),
    };
    if let Some(verdict) = follow_up(&check, &json!({"input": input, "output": right})) {
        assert_eq!(verdict["accepted"], true, "{verdict}");
    }
    if let Some(verdict) = follow_up(&check, &submission) {
        assert_eq!(verdict["accepted"], verdict["case"].is_null(), "{verdict}");
        if verdict["accepted"] == true {
            assert_eq!(verdict["passed"], verdict["total"], "{verdict}");
        }
        if let Some(case) = verdict["case_input"].as_str()
            && let Some(alone) = follow_up(&check, &json!({"input": case, "output": ""}))
        {
            assert_eq!(alone["total"], 1, "{verdict}");
        }
        // Only a bishop has several right outputs.
        if verdict["accepted"] == true && problem != "bishop" {
            assert_eq!(numbers(output), numbers(&right));
        }
    }
});

fn numbers(output: &str) -> String {
    output.chars().filter(|&symbol| symbol.is_ascii_digit() || symbol == '-').collect()
}
