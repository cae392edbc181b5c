//! The three judge problems.

use super::cases::{self, Case};
use super::tokens::Tokens;
use crate::api::context::Context;
use crate::problem::Problem;
use crate::puzzle::{Error, PieceCase, Size, Square, Stop, Wall};

pub const TAG: &str = "Judge text";

/// A programming judge's problem: how its input is read, and what the OpenAPI document says of it.
pub struct JudgeProblem {
    pub name: &'static str,
    /// In Markdown: the puzzle, the formats of its input and output, which lines a check accepts,
    /// and the cases that are generated.
    pub rules: &'static str,
    pub formats: &'static str,
    pub accepted: &'static str,
    pub generated: &'static str,
    pub example_input: &'static str,
    pub example_output: &'static str,
    /// An output for the example that is wrong in one case.
    pub example_mistake: &'static str,
    /// Reads the case with the given number, counted from 1.
    pub(super) read_case: fn(&mut Tokens<'_>, u64, &Context<'_>) -> Result<Case, Problem>,
    pub(super) uncounted: UncountedForm,
    /// Generates cases, given their count and a seed.
    pub(super) test_cases: fn(u32, u64, &Stop) -> TestCases<'_>,
    /// The number of possible cases, if a generated input never repeats a case.
    pub(super) distinct_cases: Option<u32>,
}

type TestCases<'a> = Box<dyn Iterator<Item = Result<Case, Error>> + 'a>;

/// What an input may be when it has no count of cases.
#[derive(Clone, Copy)]
pub(super) enum UncountedForm {
    /// Two squares' names on each line, and the case that they make.
    Names(fn(Square, Square) -> Case),
    OneWall,
}

pub static PROBLEMS: [JudgeProblem; 3] = [
    JudgeProblem {
        name: "bishop",
        rules: "A bishop slides any distance along a diagonal of an empty chessboard.",
        formats: "The input is the count of cases, then the start and the goal of each: `F 1 E 8` \
            or `f1 e8`. With one case a line, the count may be left out. The output has a line for \
            each case: the fewest moves and the squares of such a route, as in `2 F 1 B 5 E 8`, or \
            `Impossible`.",
        accepted: "A line is right if it is any legal route of up to four moves that states its own \
            count, with each letter and number apart, or `Impossible` where there is no route.",
        generated: "No case is repeated, so there are at most 4,096.",
        example_input: "2\nC 1 H 6\nA 1 A 2\n",
        example_output: "1 C 1 H 6\nImpossible\n",
        example_mistake: "2 C 1 D 3 H 6\nImpossible\n",
        read_case: |tokens, _, _| cases::bishop(tokens),
        uncounted: UncountedForm::Names(|from, to| Case::Bishop { from, to }),
        test_cases: |count, seed, _| {
            let case = |PieceCase { from, to, .. }| Ok(Case::Bishop { from, to });
            Box::new(PieceCase::for_bishop(count, seed).map(case))
        },
        distinct_cases: Some(PieceCase::MAX_FOR_BISHOP),
    },
    JudgeProblem {
        name: "knight",
        rules: "A knight leaps two squares one way and one square the other, on an empty board.",
        formats: "The input is the count of cases, then for each the board's side and the row and \
            column of the start and of the goal, counted from 0. A case may also be two squares of \
            a chessboard, `b1 g6`; with one such case a line, the count may be left out. The output \
            has a line for each case: the fewest moves, or `-1` if there is no route.",
        accepted: "A line is right if it is the fewest moves, or `-1` where there is no route.",
        generated: "A board's side is from 4 to 300, and the last is 300.",
        example_input: "2\n8\n0 0\n7 7\n3\n0 0\n1 1\n",
        example_output: "6\n-1\n",
        example_mistake: "6\n2\n",
        read_case: |tokens, _, _| cases::knight(tokens),
        uncounted: UncountedForm::Names(|from, to| Case::Knight { size: Size::CHESS, from, to }),
        test_cases: |count, seed, _| {
            let case = |PieceCase { size, from, to }| Ok(Case::Knight { size, from, to });
            Box::new(PieceCase::for_knight(count, seed).map(case))
        },
        distinct_cases: None,
    },
    JudgeProblem {
        name: "climb",
        rules: "A climber steps to a foothold directly left or right, or jumps to the nearest one \
            up or down its column. A wall's difficulty is the highest jump, in rows, of its easiest \
            route.",
        formats: "The input is the count of cases, then for each a wall's rows and columns and its \
            cells: 0 is air, 1 a foothold, 2 the start and 3 the goal. The output has a line such \
            as `#1 2` for each case: its number, and its difficulty or `-1` if there is no route. A \
            single wall needs no count if its rows and columns have a line to themselves. Its \
            output is then the difficulty alone, and without a 2 it starts at the bottom left.",
        accepted: "A line is right if it is the case's number and its difficulty, as in `#1 2`: 0 \
            for a wall that needs no jump, and `-1` where there is no route.",
        generated: "A wall is at most 50×50, and the last is that large.",
        example_input: "1\n3 4\n0 0 1 3\n0 0 0 0\n2 1 1 0\n",
        example_output: "#1 2\n",
        example_mistake: "#1 1\n",
        read_case: |tokens, number, context| cases::climb(tokens, Some(number), context),
        uncounted: UncountedForm::OneWall,
        test_cases: |count, seed, stop| {
            let case = |(number, wall): (u64, Result<Wall, Error>)| {
                Ok(Case::Climb { number: Some(number), wall: Box::new(wall?) })
            };
            Box::new((1..).zip(Wall::test_cases(count, seed, stop)).map(case))
        },
        distinct_cases: None,
    },
];
