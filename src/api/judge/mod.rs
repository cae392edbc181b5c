//! `POST /judge/…`: the three puzzles in a programming judge's plain text.
//!
//! Each of the [`problems`] has three endpoints: this module solves an input, [`check`] judges a
//! program's output, and [`generate`] makes an input.
//!
//! [`input`] reads a text through [`tokens`], [`titles`] and [`cases`]. [`solution`] solves a case,
//! [`output`] judges its line, and [`mod@format`] writes the case back.

mod cases;
mod check;
mod format;
mod generate;
mod input;
mod output;
mod problems;
mod solution;
mod titles;
mod tokens;

use std::io::Write;

use bytes::Bytes;
use serde_json::json;

use self::problems::{JudgeProblem, PROBLEMS};
use super::context::Context;
use super::encoding::{self, SAVE_AS_UTF8, SEND_A_FILE};
use super::endpoint::{AnswerHandler, Endpoint, EndpointSpec, Handler, TEXT};
use super::question::About;
use super::schema;
use crate::problem::Problem;
use crate::server::ResponseWriter;

pub fn endpoints() -> impl Iterator<Item = Endpoint> {
    PROBLEMS.iter().flat_map(|problem| {
        [endpoint(problem), check::endpoint(problem), generate::endpoint(problem)]
    })
}

fn endpoint(problem: &'static JudgeProblem) -> Endpoint {
    let plain = |example| json!({"schema": {"type": "string"}, "example": example});
    Endpoint {
        path: format!("/judge/{}", problem.name),
        fields: Vec::new(),
        handler: Handler::Answer(AnswerHandler {
            content_type: TEXT,
            write: Box::new(|body, context, output| solve(problem, &body, context, output)),
        }),
        describe: Box::new(move || EndpointSpec {
            about: About {
                tag: problems::TAG,
                summary: format!(
                    "The output for an input file of the {} judge problem",
                    problem.name
                ),
                description: format!("{} {}", problem.rules, problem.formats),
                example: problem.example_input.into(),
            },
            // Some generators of clients know no text body.
            request: json!({"text/plain": plain(problem.example_input), "application/octet-stream": schema::bytes()}),
            answer: json!({"text/plain": plain(problem.example_output)}),
        }),
    }
}

fn solve(
    problem: &JudgeProblem,
    body: &Bytes,
    context: &Context<'_>,
    output: &mut ResponseWriter<'_>,
) -> Result<(), Problem> {
    let (text, _) = encoding::decode(body)?;
    let cases =
        input::read(problem, &text, context).map_err(|fault| add_sending_hint(fault, &text))?;
    cases.into_iter().try_for_each(|case| Ok(writeln!(output, "{}", case.solve(context.stop)?)?))
}

/// Adds a hint if the text looks mangled in sending, or meant for another endpoint.
fn add_sending_hint(fault: Problem, text: &str) -> Problem {
    let hint = match text.trim_start().chars().next() {
        _ if fault.is_stopped() => return fault,
        _ if encoding::is_garbled(text) => &format!(". {SAVE_AS_UTF8}"),
        Some('{' | '[') => "; JSON goes to the endpoint without /judge, or to its /check",
        Some('"' | '\'') => "; send the text itself, with no quotes around it",
        _ if text.contains(tokens::is_line_end) => "",
        _ => &format!(". The text has no line break: curl -d strips them, so use {SEND_A_FILE}"),
    };
    fault.reword(|detail| format!("{detail}{hint}"))
}
