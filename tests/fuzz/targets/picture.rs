//! A question's path on one line, and then the query of its picture.

#![no_main]

use gridhop_fuzz::service::{assert_alike, send};
use gridhop_fuzz::split_first_line;
use percent_encoding::{AsciiSet, CONTROLS, percent_encode};

/// What a browser escapes in a query.
const ESCAPED: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'#').add(b'<').add(b'>');

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((path, query)) = split_first_line(input) else { return };
    if !path.bytes().all(|byte| byte == b'/' || byte.is_ascii_lowercase()) {
        return;
    }
    let query = percent_encode(query, ESCAPED).to_string();
    let Ok(picture) = send("GET", &format!("/draw{path}?{query}"), b"") else { return };
    let picture = String::from_utf8(picture).expect("a picture is text");

    let (requests, options): (Vec<_>, Vec<_>) =
        form_urlencoded::parse(query.as_bytes()).partition(|(key, _)| key == "request");
    if options.iter().any(|(_, value)| value.eq_ignore_ascii_case("ascii")) {
        assert!(picture.chars().all(|symbol| symbol == '\n' || !symbol.is_control()), "{picture}");
    } else {
        let document = roxmltree::Document::parse(&picture).expect("an SVG is well-formed");
        assert!(document.root_element().has_tag_name("svg"));
    }

    let options = form_urlencoded::Serializer::new(String::new()).extend_pairs(options).finish();
    let posted = send("POST", &format!("/draw{path}?{options}"), requests[0].1.as_bytes());
    assert_alike(&posted, &Ok(picture.into_bytes()));
});
