//! A route's path on one line, and then its JSON request.

#![no_main]

use gridhop_fuzz::service::{parse, send};
use gridhop_fuzz::{answers, split_first_line};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((path, body)) = split_first_line(input) else { return };
    let is_a_path = path.bytes().all(|byte| byte == b'/' || byte.is_ascii_lowercase());
    if !is_a_path
        || !["/bishop", "/knight", "/climb", "/route", "/batch"]
            .iter()
            .any(|start| path.starts_with(start))
    {
        return;
    }
    let Ok(answer) = send("POST", path, body).map(|answer| parse(&answer)) else { return };
    // The service also reads what serde_json does not, such as UTF-16.
    if let Ok(request) = serde_json::from_slice(body) {
        answers::verify(path, &request, &answer);
    }
});
