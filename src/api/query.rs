//! The query of a URL.

use axum::extract::{self, Request};
use axum::http::Method;

use super::endpoint::Endpoint;
use crate::picture::Format;
use crate::problem::{Code, Problem, quoted};

pub const URL_ENCODING: &str = "the JSON, URL-encoded as encodeURIComponent does it";

/// The query's keys and values. A key that is a field of the request is refused, since ignoring
/// that field would answer another question.
pub fn pairs(request: &Request, endpoint: &Endpoint) -> Result<Vec<(String, String)>, Problem> {
    let pairs = extract::Query::<Vec<(String, String)>>::try_from_uri(request.uri());
    let pairs = pairs.map_err(|error| invalid(error.body_text()))?.0;
    match pairs.iter().find(|(key, _)| endpoint.fields.contains(&key.as_str())) {
        Some((key, _)) => Err(invalid(format!(
            "the query has {key}, but that is a field of the request; put it in the JSON"
        ))),
        None => Ok(pairs),
    }
}

/// How a picture is to be drawn.
pub struct PictureQuery {
    pub format: Format,
    pub hides_answer: bool,
    /// The request, if the method is GET.
    pub request_in_url: Option<String>,
}

impl PictureQuery {
    pub fn read(
        request: &Request,
        endpoint: &Endpoint,
        can_hide_answer: bool,
    ) -> Result<Self, Problem> {
        let mut query = Self { format: Format::Svg, hides_answer: false, request_in_url: None };
        let pairs = pairs(request, endpoint)?;
        let is_post = request.method() == Method::POST;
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
                ("show", _) if !can_hide_answer => return refuse("this picture takes no show"),
                ("show", show @ ("answer" | "puzzle")) => query.hides_answer = show == "puzzle",
                ("request", _) if is_post => {
                    return refuse("only a GET takes it there; send it as the body");
                }
                ("request", _) => query.request_in_url = Some(value.clone()),
                _ => {
                    return refuse(
                        "it takes only format=svg or format=ascii, show=answer or show=puzzle, and with GET request=<JSON>",
                    );
                }
            }
        }
        if !is_post && query.request_in_url.is_none() {
            return Err(invalid(format!(
                "request is missing; add ?request= with {URL_ENCODING}, or use POST"
            )));
        }
        Ok(query)
    }
}

fn invalid(detail: String) -> Problem {
    Problem::new(Code::InvalidQuery, detail)
}
