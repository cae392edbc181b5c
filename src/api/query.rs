//! The query of a URL.

use axum::extract::{self, Request};
use axum::http::Method;

use super::endpoint::{Endpoint, Handler};
use crate::picture::Format;
use crate::problem::{Code, Problem, quoted};

pub const URL_ENCODING: &str = "the JSON, URL-encoded as encodeURIComponent does it";

/// How a picture is to be drawn.
#[derive(Clone, Copy)]
pub struct Query {
    pub format: Format,
    pub hides_answer: bool,
}

impl Query {
    /// The query, and for a GET the request that it holds.
    pub fn read(request: &Request, endpoint: &Endpoint) -> Result<(Self, Option<String>), Problem> {
        let mut query = Self { format: Format::Svg, hides_answer: false };
        if request.uri().query().is_none() && !endpoint.is_picture() {
            return Ok((query, None));
        }
        let pairs = extract::Query::<Vec<(String, String)>>::try_from_uri(request.uri());
        let pairs = pairs.map_err(|error| invalid(error.body_text()))?.0;
        // To ignore a field would be to answer another question.
        if let Some((key, _)) =
            pairs.iter().find(|(key, _)| endpoint.fields.contains(&key.as_str()))
        {
            return Err(invalid(format!(
                "the query has {key}, but that is a field of the request; put it in the JSON"
            )));
        }
        let Handler::Picture { has_puzzle, .. } = endpoint.handler else {
            return Ok((query, None));
        };
        let is_post = request.method() == Method::POST;
        let mut text = None;
        for (index, (key, value)) in pairs.iter().enumerate() {
            let refuse = |reason| {
                Err(invalid(format!(
                    "the query has {}, but {reason}",
                    quoted(&format!("{key}={value}"))
                )))
            };
            match (key.as_str(), value.to_ascii_lowercase().as_str()) {
                _ if pairs[..index].iter().any(|(earlier, _)| earlier == key) => {
                    return refuse("it has that key already");
                }
                ("format", "svg") => query.format = Format::Svg,
                ("format", "ascii") => query.format = Format::Ascii,
                ("show", _) if !has_puzzle => return refuse("this picture takes no show"),
                ("show", show @ ("answer" | "puzzle")) => query.hides_answer = show == "puzzle",
                ("request", _) if is_post => {
                    return refuse("only a GET takes it there; send it as the body");
                }
                ("request", _) => text = Some(value.clone()),
                _ => {
                    return refuse(
                        "it takes only format=svg or format=ascii, show=answer or show=puzzle, and with GET request=<JSON>",
                    );
                }
            }
        }
        if !is_post && text.is_none() {
            return Err(invalid(format!(
                "request is missing; add ?request= with {URL_ENCODING}, or use POST"
            )));
        }
        Ok((query, text))
    }
}

fn invalid(detail: String) -> Problem {
    Problem::new(Code::InvalidQuery, detail)
}
