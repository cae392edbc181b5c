//! The start, the goal and a FEN, with spaces between them.

#![no_main]

use gridhop_fuzz::answers;
use gridhop_fuzz::service::{ask, follow_up, send};
use serde_json::json;

libfuzzer_sys::fuzz_target!(|input: &str| {
    let [from, to, fen] = input.splitn(3, ' ').collect::<Vec<_>>()[..] else { return };
    let mut request = json!({"fen": fen, "from": from, "to": to});
    let Ok(bold) = ask("/route", &request) else { return };
    answers::verify("/route", &request, &bold);

    request["avoid_attacked"] = true.into();
    let Some(safe) = follow_up("/route", &request) else { return };
    answers::verify("/route", &request, &safe);
    if let Some(safe_moves) = safe["moves"].as_u64() {
        assert!(bold["moves"].as_u64().is_some_and(|moves| moves <= safe_moves), "{bold} {safe}");
    }
    if let Err(code) = send("POST", "/draw/route?format=ascii", request.to_string().as_bytes()) {
        assert_eq!(code, "deadline_exceeded");
    }
});
