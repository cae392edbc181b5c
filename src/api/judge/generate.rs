//! Makes a test input.

use std::io::Write;

use serde_json::json;

use super::problems::{JudgeProblem, TAG};
use crate::api::context::Context;
use crate::api::endpoint::{self, AnswerHandler, Endpoint, EndpointSpec, Handler, JSON, TEXT};
use crate::api::fields::SeedField;
use crate::api::fields::values::Integer;
use crate::api::question::About;
use crate::api::request::{Fields, optional, request};
use crate::api::schema;
use crate::config::{self, Limits};
use crate::problem::{Code, Problem};
use crate::puzzle::Stop;

const DEFAULT_CASES: u32 = 20;

/// The work of making and writing a case, apart from a wall's squares.
const CASE_WORK: u64 = 1000;

request! {
    pub struct InputRequest {
        /// How many cases, up to `GRIDHOP_MAX_BATCH`. The default is 20.
        cases: Option<u32> = optional(Integer::at_least(1)),
        seeded: SeedField,
    }
}

pub fn endpoint(problem: &'static JudgeProblem) -> Endpoint {
    Endpoint {
        path: format!("/judge/{}/generate", problem.name),
        fields: InputRequest::keys(),
        handler: Handler::Answer(AnswerHandler {
            content_type: TEXT,
            write: Box::new(|body, context, output| {
                endpoint::read::<InputRequest>(body, context)?.write(problem, context, output)
            }),
        }),
        describe: Box::new(|| describe(problem)),
    }
}

fn describe(problem: &JudgeProblem) -> EndpointSpec {
    let example = json!({"cases": 3, "seed": 1});
    let limits = Limits::with_flags(&[]);
    let context = Context::new(&limits, Stop::never());
    let mut input = Vec::new();
    let input = endpoint::read::<InputRequest>(example.to_string().into(), &context)
        .and_then(|request| request.write(problem, &context, &mut input))
        .map(|()| String::from_utf8_lossy(&input));
    let schema = schema::named("JudgeGenerateRequest", "", InputRequest::schema());
    EndpointSpec {
        request: json!({JSON: {"schema": schema, "example": example}}),
        answer: json!({"text/plain": {"schema": {"type": "string"}, "example": input.ok()}}),
        about: About {
            tag: TAG,
            summary: format!("A test input for the {} judge problem", problem.name),
            description: format!(
                "Answers with an input file for `/judge/{}`, as text, with its count of cases. The \
                 small cases that wrong programs fail come first, so that the first wrong case can \
                 be worked by hand, and the rest are random. {}",
                problem.name, problem.generated
            ),
            example,
        },
    }
}

impl InputRequest {
    fn write(
        self,
        problem: &JudgeProblem,
        context: &Context<'_>,
        output: &mut impl Write,
    ) -> Result<(), Problem> {
        let count = self.count(problem, context.limits).map_err(|fault| fault.at("/cases"))?;
        context.quota.claim_growing("the input", "cases", |room| {
            writeln!(output, "{count}")?;
            let mut squares = 0;
            for case in (problem.test_cases)(count, self.seeded.seed, context.stop) {
                let case = case?;
                context.stop.spend(CASE_WORK)?;
                squares += case.squares();
                if squares > room {
                    return Ok(None);
                }
                output.write_all(case.text().as_bytes())?;
            }
            Ok(Some((squares, ())))
        })
    }

    fn count(&self, problem: &JudgeProblem, limits: &Limits) -> Result<u32, Problem> {
        let max = limits.max_batch as u32;
        let count = self.cases.unwrap_or(DEFAULT_CASES.min(max));
        if let Some(different) = problem.distinct_cases.filter(|&different| count > different) {
            let detail = format!(
                "cases must be at most {different}, as a {} has no more and none is repeated",
                problem.name
            );
            return Err(Problem::new(Code::InvalidValue, detail));
        }
        if count > max {
            let detail = format!("an input may have at most {max} cases; ask for fewer");
            let actual = (count < u32::MAX).then_some(count.into());
            let fault = Problem::new(Code::LimitExceeded, detail);
            return Err(fault.limit(config::MAX_BATCH, max.into(), actual));
        }
        Ok(count)
    }
}
