//! Says whether an output is right for its input.

use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::cases::Case;
use super::problems::{JudgeProblem, TAG};
use super::tokens::Tokens;
use super::{input, output};
use crate::api::context::Context;
use crate::api::endpoint::{self, AnswerHandler, Endpoint, EndpointSpec, Handler, JSON};
use crate::api::fields::values::Text;
use crate::api::question::About;
use crate::api::request::{Fields, request, required};
use crate::problem::{Problem, quoted};

/// The work of judging one byte of output, and of writing one square of a case as text and JSON.
const BYTE_WORK: u64 = 5;
const SQUARE_WORK: u64 = 100;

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
        JudgeVerdict::judge(&output, cases, input, context)
    };
    let about = || About {
        tag: TAG,
        summary: format!("Whether an output of the {} judge problem is right", problem.name),
        description: format!(
            "Judges a program's `output` for an `input` of `/judge/{}`. Each line that is not blank \
             is one case, in any letter case. {} The answer counts the cases that passed, and gives \
             the first wrong one with its cause, as an input of its own and as a request to draw. A \
             wrong output is an answer, with 200.",
            problem.name, problem.accepted
        ),
        example: json!({"input": problem.example_input, "output": problem.example_mistake}),
    };
    Endpoint {
        path: format!("/judge/{}/check", problem.name),
        fields: Submission::keys(),
        handler: Handler::Answer(AnswerHandler {
            content_type: JSON,
            write: Box::new(move |body, context, output| {
                output.json(&answer(endpoint::read(body, context)?, context)?)
            }),
        }),
        describe: Box::new(move || EndpointSpec::of_json("JudgeCheckRequest", about(), answer)),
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
    /// How many of the input's cases are right.
    passed: usize,
    /// How many cases the input has.
    total: usize,
    /// The first wrong case as a whole input of its own.
    #[schema(required)]
    case_input: Option<String>,
    /// The same case as a request for `/bishop`, `/knight` or `/climb`, and for its picture.
    #[schema(required, value_type = Option<Object>)]
    case_request: Option<Value>,
}

impl JudgeVerdict {
    fn judge(
        output: &str,
        cases: Vec<Case>,
        input: String,
        context: &Context<'_>,
    ) -> Result<Self, Problem> {
        let mut verdict = Self {
            accepted: true,
            case: None,
            detail: None,
            passed: 0,
            total: cases.len(),
            case_input: None,
            case_request: None,
        };
        let mut lines = Tokens::new(output, context.stop)?;
        let mut first_wrong = None;
        for (number, case) in (1..).zip(cases) {
            let Some((_, line)) = lines.take_line()? else {
                first_wrong.get_or_insert((
                    number,
                    "the output ends before this case".into(),
                    case,
                ));
                break;
            };
            context.stop.spend(line.len() as u64 * BYTE_WORK)?;
            match output::judge(line.trim_end(), &case, &case.solve(context.stop)?) {
                Ok(()) => verdict.passed += 1,
                Err(detail) => _ = first_wrong.get_or_insert((number, detail, case)),
            }
        }
        if let Some((number, detail, case)) = first_wrong {
            verdict.reject(number, detail);
            verdict.attach_case(&case, input, context)?;
        } else if let Some((_, line)) = lines.take_line()? {
            let detail = format!("{} is left over after the last case", quoted(line));
            verdict.reject(verdict.total + 1, detail);
        }
        Ok(verdict)
    }

    fn reject(&mut self, number: usize, detail: String) {
        self.accepted = false;
        self.case = Some(number);
        self.detail = Some(detail);
    }

    /// Fills `case_input` and `case_request`, unless the case is a wall too large for the response.
    fn attach_case(
        &mut self,
        case: &Case,
        input: String,
        context: &Context<'_>,
    ) -> Result<(), Problem> {
        if context.quota.claim(case.squares(), "the case", "").is_err() {
            return Ok(());
        }
        context.stop.spend(case.squares() * SQUARE_WORK)?;
        self.case_input = Some(match case {
            // Adding a count would change the format of the wall's output.
            Case::Climb { number: None, .. } => input,
            _ => format!("1\n{}", case.text()),
        });
        self.case_request = Some(case.request());
        Ok(())
    }
}
