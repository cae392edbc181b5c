//! `POST /judge/…`: a judge's input file in, its expected output back.

mod cases;
mod tokens;

use std::io::Write;

use axum::response::Response;

use self::tokens::Tokens;
use super::answer::{BoardAnswer, ClimbAnswer, OutputQuota};
use super::encoding;
use super::endpoint::Puzzle;
use super::media::TEXT;
use super::request::Wanted;
use crate::config;
use crate::problem::{Code, Problem};
use crate::puzzle::Size;
use crate::server::{Halt, Job, Runner, Upload};

pub async fn handle(
    puzzle: Puzzle,
    mut runner: Runner,
    upload: Upload,
) -> Result<Response, Problem> {
    runner
        .run(upload, move |body, job| {
            let text = encoding::to_utf8(&body, Code::InvalidText, job.stop())?;
            let text = tokens::decode(&text, job.stop())?;
            let mut tokens = Tokens::new(&text, job.stop())?;
            let count = case_count(&mut tokens, job)?;
            job.reply(TEXT, |output| {
                for case in 1..=count {
                    tokens.begin_case(case, count);
                    answer_case(puzzle, case, &mut tokens, output, job)?;
                }
                tokens.end(count)
            })
        })
        .await
}

fn case_count(tokens: &mut Tokens<'_>, job: &Job) -> Result<u64, Halt> {
    let (count, max) = (tokens.number("the count of cases")?, job.limits().max_batch as u64);
    if count <= max {
        return Ok(count);
    }
    let detail = format!("the text has {count} cases, but it may have at most {max}; split it");
    let problem = Problem::new(Code::LimitExceeded, detail);
    Err(tokens.locate(problem.limit(config::MAX_BATCH, max, Some(count))))
}

fn answer_case(
    puzzle: Puzzle,
    case: u64,
    tokens: &mut Tokens<'_>,
    output: &mut impl Write,
    job: &Job,
) -> Result<(), Halt> {
    let quota = &mut OutputQuota::unused();
    let or_minus_one = |answer: Option<u32>| answer.map_or(-1, i64::from);
    match puzzle {
        Puzzle::Bishop => match BoardAnswer::new(&cases::bishop(tokens)?, quota, job)?.path {
            None => write!(output, "Impossible")?,
            Some(path) => {
                write!(output, "{}", path.0.len() - 1)?;
                for square in path.0.iter() {
                    let file = Size::file(square.col).to_ascii_uppercase();
                    write!(output, " {file} {}", Size::CHESS.rank(square.row))?;
                }
            }
        },
        Puzzle::Knight => {
            let answer = BoardAnswer::new(&cases::knight(tokens)?, quota, job)?;
            write!(output, "{}", or_minus_one(answer.moves))?;
        }
        Puzzle::Climb => {
            let wall = cases::climb(tokens, job)?;
            let answer = ClimbAnswer::new(&wall, None, Wanted::default(), quota, job)?;
            write!(output, "#{case} {}", or_minus_one(answer.difficulty))?;
        }
    }
    Ok(writeln!(output)?)
}
