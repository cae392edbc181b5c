//! `POST /judge/…`: a programming judge's input in, and its output back or a verdict on one.

mod cases;
mod check;
mod input;
mod problems;
mod solution;
mod tokens;

use std::io::Write;
use std::sync::Arc;

use axum::response::Response;
use axum::routing::post;
use axum::{Extension, Router};
use bytes::Bytes;

pub use self::check::{Submission, Verdict};
pub use self::problems::{JudgeProblem, PROBLEMS};
use super::encoding::{self, SEND_A_FILE};
use super::fields;
use super::media::TEXT;
use crate::problem::Code;
use crate::server::{BrokenBodyCode, Halt, Job, Runner, Service, Upload};

pub fn routes() -> Router<Arc<Service>> {
    PROBLEMS.iter().fold(Router::new(), |router, problem| {
        let solve = move |mut runner: Runner, upload: Upload| async move {
            runner.run(upload, move |body, job| solve(problem, &body, job)).await
        };
        let check = move |mut runner: Runner, upload: Upload| async move {
            runner.run(upload, move |body, job| check(problem, body, job)).await
        };
        let solve = post(solve).layer(Extension(BrokenBodyCode(Code::InvalidText)));
        router.route(&problem.path(), solve).route(&problem.check_path(), post(check))
    })
}

fn solve(problem: &JudgeProblem, body: &Bytes, job: &Job) -> Result<Response, Halt> {
    let text = encoding::to_utf8(body, Code::InvalidText, job.stop())?;
    let text = encoding::lossy(&text, job.stop())?;
    let cases = input::read(problem, &text, job).map_err(|halt| blame_the_sending(halt, &text))?;
    job.reply(TEXT, |output| {
        cases.into_iter().try_for_each(|case| Ok(writeln!(output, "{}", case.solve(job.stop())?)?))
    })
}

fn check(problem: &JudgeProblem, body: Bytes, job: &Job) -> Result<Response, Halt> {
    let Submission { input, output } = fields::read(body, job.stop())?;
    let (input, output) = (input.value()?, output.value()?);
    let cases = input::read(problem, &input, job).map_err(|halt| match halt {
        Halt::Problem(fault) => {
            fault.reword(|detail| format!("input, {detail}")).at("/input").into()
        }
        Halt::Stopped => halt,
    })?;
    job.reply_json(&Verdict::on(&output, cases, job.stop())?)
}

/// Adds a hint if the text looks as though it was not sent as its file has it.
fn blame_the_sending(halt: Halt, text: &str) -> Halt {
    let Halt::Problem(fault) = halt else { return halt };
    let hint = match text.trim_start().chars().next() {
        Some('{' | '[') => "; JSON goes to the route without /judge, or to its /check".to_owned(),
        Some('"' | '\'') => "; send the text itself, with no quotes around it".to_owned(),
        _ if text.contains(tokens::is_line_end) => String::new(),
        _ => format!(". The text has no line break: curl -d strips them, so use {SEND_A_FILE}"),
    };
    fault.reword(|detail| format!("{detail}{hint}")).into()
}
