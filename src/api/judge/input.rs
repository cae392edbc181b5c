//! Reads a whole input: its titles, its count of cases if it has one, and its cases.

use super::cases::{self, Case};
use super::problems::{JudgeProblem, UncountedForm};
use super::titles::{could_be_case, has_word, is_mistyped_case};
use super::tokens::{Tokens, is_separator};
use crate::api::context::Context;
use crate::config;
use crate::problem::{Code, Problem, quoted};
use crate::puzzle::Square;

/// The form with a count is tried first, so no other form can change the meaning of such a text.
pub fn read(
    problem: &JudgeProblem,
    text: &str,
    context: &Context<'_>,
) -> Result<Vec<Case>, Problem> {
    let top = Tokens::new(text, context.stop)?;
    let mut start = top.clone();
    let mut title = None;
    while !start.rest().starts_with(|symbol: char| symbol.is_ascii_digit()) {
        title = start.take_line()?;
        match (title, problem.uncounted) {
            // Above a count, `Set A1` is a title.
            (Some((_, line)), UncountedForm::Names(case))
                if could_be_case(line) && !has_word(line) =>
            {
                return read_names(case, top, context);
            }
            (Some(_), _) => {}
            (None, UncountedForm::Names(case)) => return read_names(case, top, context),
            (None, UncountedForm::OneWall) => return Err(no_start("a wall's rows and columns")),
        }
    }
    let mut fault = match attempt(read_counted(problem, start.clone(), context))? {
        Ok(cases) => return Ok(cases),
        Err(fault) => fault,
    };
    let (first_line, opening) = start.clone().take_line()?.unwrap_or((1, ""));
    // In `1 E 8`, what passed for the count is a case that has lost its first letter.
    if let UncountedForm::Names(case) = problem.uncounted
        && is_mistyped_case(opening)
    {
        return read_names(case, top, context);
    }
    if matches!(problem.uncounted, UncountedForm::OneWall)
        && attempt(opens_wall(start.clone()))?.is_ok_and(|is| is)
    {
        match attempt(read_one_wall(start.clone(), context))? {
            Ok(_) if title.is_some_and(|(_, title)| is_mistyped_count(title)) => {
                return Err(no_count(title, first_line, 1));
            }
            Ok(wall) => return Ok(vec![wall]),
            Err(in_wall) => fault = in_wall,
        }
    }
    let whole_cases = read_to_end(start, context, |tokens, number| {
        let case = (problem.read_case)(tokens, number, context)?;
        tokens.ensure_unsplit().map(|()| case)
    });
    Err(match attempt(whole_cases)? {
        Ok(cases) => no_count(title, first_line, cases.len()),
        Err(_) => fault,
    })
}

/// Separates a fault in the text (inner error: try another form) from a stop (outer: end the job).
fn attempt<T>(outcome: Result<T, Problem>) -> Result<Result<T, Problem>, Problem> {
    match outcome {
        Err(stopped) if stopped.is_stopped() => Err(stopped),
        outcome => Ok(outcome),
    }
}

fn read_counted(
    problem: &JudgeProblem,
    mut tokens: Tokens<'_>,
    context: &Context<'_>,
) -> Result<Vec<Case>, Problem> {
    let count = tokens.number("the count of cases")?;
    if count > context.limits.max_batch as u64 {
        return Err(tokens.locate(too_many(Some(count), context)));
    }
    let read_case = |number| {
        tokens.begin_case(number, count);
        (problem.read_case)(&mut tokens, number, context)
    };
    let cases = (1..=count).map(read_case).collect::<Result<_, _>>()?;
    tokens.end(format_args!("case {count}, the last that the first number announces"))?;
    Ok(cases)
}

/// Cases until the text ends. `read_case` is given each one's number.
fn read_to_end(
    mut tokens: Tokens<'_>,
    context: &Context<'_>,
    read_case: impl Fn(&mut Tokens<'_>, u64) -> Result<Case, Problem>,
) -> Result<Vec<Case>, Problem> {
    let mut cases = Vec::new();
    while !tokens.is_at_end()? {
        cases.push(read_case(&mut tokens, cases.len() as u64 + 1)?);
        if cases.len() > context.limits.max_batch {
            return Err(tokens.locate(too_many(None, context)));
        }
    }
    Ok(cases)
}

/// Two names on each line, after any titles.
fn read_names(
    case: fn(Square, Square) -> Case,
    mut tokens: Tokens<'_>,
    context: &Context<'_>,
) -> Result<Vec<Case>, Problem> {
    loop {
        let mut below = tokens.clone();
        let (number, line) = below.take_line()?.ok_or_else(|| no_start("a square's name"))?;
        let mut words = line.split(is_separator).filter(|word| !word.is_empty());
        let is_case = could_be_case(line);
        match (cases::starts_like_name(line), words.next(), words.next()) {
            (true, Some(word), None) => {
                let word = quoted(word);
                return Err(invalid(number, &format!("{word} is not a count, nor a whole case")));
            }
            (false, ..) if !is_case => tokens = below,
            _ => break,
        }
    }
    read_to_end(tokens, context, |tokens, _| {
        let (from, to) = cases::two_names(tokens)?;
        tokens.end_line()?;
        Ok(case(from, to))
    })
}

/// Whether `line` is a number after one stray letter.
fn is_mistyped_count(line: &str) -> bool {
    let digits = line.trim_end().strip_prefix(|symbol: char| symbol.is_ascii_alphabetic());
    digits.is_some_and(|digits| digits.parse::<u64>().is_ok())
}

/// Whether the first line is exactly two numbers.
fn opens_wall(mut tokens: Tokens<'_>) -> Result<bool, Problem> {
    tokens.number("the wall's rows")?;
    tokens.number("the wall's columns")?;
    Ok(tokens.has_ended_line_of(2))
}

fn read_one_wall(mut tokens: Tokens<'_>, context: &Context<'_>) -> Result<Case, Problem> {
    let wall = cases::climb(&mut tokens, None, context)?;
    tokens.end("the wall's last row")?;
    Ok(wall)
}

fn too_many(count: Option<u64>, context: &Context<'_>) -> Problem {
    let max = context.limits.max_batch as u64;
    let found = count.map_or_else(|| "more".to_owned(), |count| count.to_string());
    let detail = format!("the text has {found} cases, but it may have at most {max}; split it");
    Problem::new(Code::LimitExceeded, detail).limit(config::MAX_BATCH, max, count)
}

fn no_start(other: &str) -> Problem {
    invalid(1, &format!("no line starts with the count of cases, or with {other}"))
}

/// The error for valid cases with no count before them. A `title` is taken to be a mistyped count.
fn no_count(title: Option<(usize, &str)>, first_line: usize, cases: usize) -> Problem {
    match title {
        Some((number, title)) => {
            let title = quoted(title.trim_end());
            invalid(number, &format!("{title} stands where the count of cases, {cases}, belongs"))
        }
        None => invalid(first_line, &format!("the count of cases is missing; put {cases} first")),
    }
}

fn invalid(line: usize, reason: &str) -> Problem {
    Problem::new(Code::InvalidText, format!("line {line}: {reason}"))
}
