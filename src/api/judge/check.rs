//! Says whether an output is right for its input.

use std::iter;

use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::cases::Case;
use super::input;
use super::problems::{JudgeProblem, TAG};
use super::solution::{IMPOSSIBLE, Solution, name};
use super::tokens::{Tokens, is_separator};
use crate::api::context::Context;
use crate::api::endpoint::{self, Description, Endpoint, Handler, JSON};
use crate::api::fields::values::Text;
use crate::api::notation::GivenSquare;
use crate::api::question::About;
use crate::api::request::{Fields, request, required};
use crate::problem::{Problem, quoted};
use crate::puzzle::{Size, Square, Stop};

/// The longest route that the bishop's judge accepts.
const MOST_MOVES: usize = 4;

request! {
    pub struct Submission {
        /// A judge's input, as one string.
        input: String = required(Text, r#""1\nF 1 E 8\n""#),
        /// What a program printed for it, as one string.
        output: String = required(Text, r#""2 F 1 B 5 E 8\n""#),
    }
}

pub fn endpoint(problem: &'static JudgeProblem) -> Endpoint {
    let answer = |Submission { input, output }, context: &Context<'_>| {
        let cases = input::read(problem, &input, context).map_err(|fault| {
            if fault.is_stopped() {
                fault
            } else {
                fault.reword(|detail| format!("input, {detail}")).at("/input")
            }
        })?;
        JudgeVerdict::on(&output, cases, context.stop)
    };
    let about = || About {
        tag: TAG,
        summary: format!("Whether an output of the {} judge problem is right", problem.name),
        description: problem.description.into(),
        example: json!({"input": problem.example_input, "output": problem.example_mistake}),
    };
    Endpoint {
        path: format!("/judge/{}/check", problem.name),
        fields: Submission::keys(),
        handler: Handler::Answer {
            content_type: JSON,
            write: Box::new(move |body, context, output| {
                output.json(&answer(endpoint::read(body, context)?, context)?)
            }),
        },
        describe: Box::new(move || Description::of_json("JudgeCheckRequest", about(), answer)),
    }
}

/// Whether an output is right for its input.
#[derive(Debug, Serialize, ToSchema)]
pub struct JudgeVerdict {
    /// Whether every case is right.
    accepted: bool,
    /// The first wrong case, counted from 1. A line too many is the case after the last.
    #[schema(required)]
    case: Option<usize>,
    /// What is wrong with that case, for people. A release may reword it.
    #[schema(required)]
    detail: Option<String>,
}

impl JudgeVerdict {
    fn on(output: &str, cases: Vec<Case>, stop: &Stop) -> Result<Self, Problem> {
        let wrong = |case, detail| Self { accepted: false, case: Some(case), detail: Some(detail) };
        let mut lines = Tokens::new(output, stop)?;
        let count = cases.len();
        for (number, case) in (1..).zip(cases) {
            let Some((_, line)) = lines.take_line()? else {
                return Ok(wrong(number, "the output ends before this case".into()));
            };
            if let Err(detail) = judge(line.trim_end(), &case, &case.solve(stop)?) {
                return Ok(wrong(number, detail));
            }
        }
        Ok(match lines.take_line()? {
            None => Self { accepted: true, case: None, detail: None },
            Some((_, line)) => {
                wrong(count + 1, format!("{} is left over after the last case", quoted(line)))
            }
        })
    }
}

fn judge(line: &str, case: &Case, solution: &Solution) -> Result<(), String> {
    let right = solution.to_string();
    match *case {
        _ if is_same(line, &right) => Ok(()),
        Case::Bishop { .. } if is_same(line, IMPOSSIBLE) => {
            Err(format!("the line says {IMPOSSIBLE}, but there is a route: {right}"))
        }
        Case::Bishop { from, to } if right != IMPOSSIBLE => judge_route(line, from, to),
        _ => Err(format!("the line is {}, but it should be {right:?}", quoted(line))),
    }
}

/// Accepts any legal route that is short enough and states its own count.
fn judge_route(line: &str, from: Square, to: Square) -> Result<(), String> {
    let malformed = || {
        let line = quoted(line);
        format!("the line is {line}, but it should be the moves and their squares, as in 1 A 1 B 2")
    };
    let mut words = words(line);
    let stated: usize = words.next().and_then(|word| word.parse().ok()).ok_or_else(malformed)?;
    let mut path = Vec::new();
    while let Some(file) = words.next() {
        let rank = words.next().unwrap_or_default();
        let given = GivenSquare::name(&format!("{file} {rank}")).ok_or_else(malformed)?;
        path.push(given.on_board(Size::CHESS, format_args!("square {}", path.len() + 1))?);
        if path.len() > MOST_MOVES + 1 {
            return Err(format!("the route has more than {MOST_MOVES} moves"));
        }
    }
    let (&first, &last) = path.first().zip(path.last()).ok_or_else(malformed)?;
    let moves = path.len() - 1;
    let is_legal = |[a, b]: &[Square; 2]| a != b && a.row.abs_diff(b.row) == a.col.abs_diff(b.col);
    if stated != moves {
        Err(format!("the line's count of moves is {stated}, but its squares make {moves}"))
    } else if first != from {
        Err(format!("the route starts on {}, but the start is {}", name(first), name(from)))
    } else if let Some(&[a, b]) = path.array_windows().find(|step| !is_legal(step)) {
        Err(format!("a bishop cannot go from {} to {}", name(a), name(b)))
    } else if last != to {
        Err(format!("the route ends on {}, but the goal is {}", name(last), name(to)))
    } else {
        Ok(())
    }
}

/// Whether two lines differ in nothing but spacing and letter case.
fn is_same(line: &str, other: &str) -> bool {
    words(line).map(str::to_ascii_lowercase).eq(words(other).map(str::to_ascii_lowercase))
}

/// The runs of digits and the runs of anything else, so that `F1` and `F 1` read the same.
fn words(mut line: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || {
        line = line.trim_start_matches(is_separator);
        let is_number = line.chars().next()?.is_ascii_digit();
        let end = line.find(|symbol| is_separator(symbol) || symbol.is_ascii_digit() != is_number);
        let word;
        (word, line) = line.split_at(end.unwrap_or(line.len()));
        Some(word)
    })
}
