//! The three judge problems.

use super::cases::{self, Case};
use super::tokens::Tokens;
use crate::api::context::Context;
use crate::problem::Problem;
use crate::puzzle::{Size, Square};

pub const TAG: &str = "Judge text";

/// A programming judge's problem: how its input is read, and what the OpenAPI document says of it.
pub struct JudgeProblem {
    pub name: &'static str,
    /// The formats of the input and the output, in Markdown.
    pub description: &'static str,
    pub example_input: &'static str,
    pub example_output: &'static str,
    /// An output for the example that is wrong in one case.
    pub example_mistake: &'static str,
    /// Reads the case with the given number, counted from 1.
    pub(super) read_case: fn(&mut Tokens<'_>, u64, &Context<'_>) -> Result<Case, Problem>,
    pub(super) uncounted: Uncounted,
}

/// What an input may be when it has no count of cases.
#[derive(Clone, Copy)]
pub(super) enum Uncounted {
    /// Two squares' names on each line, and the case that they make.
    Names(fn(Square, Square) -> Case),
    OneWall,
}

pub static PROBLEMS: [JudgeProblem; 3] = [
    JudgeProblem {
        name: "bishop",
        description: "The count of cases, then two squares of a chessboard for each: `F 1 E 8` or \
            `f1 e8`. With one case a line, the count may be left out. A case's output is its moves \
            and the squares of its route, or `Impossible`. Any legal route of up to four moves is \
            right.",
        example_input: "2\nC 1 H 6\nA 1 A 2\n",
        example_output: "1 C 1 H 6\nImpossible\n",
        example_mistake: "2 C 1 D 3 H 6\nImpossible\n",
        read_case: |tokens, _, _| cases::bishop(tokens),
        uncounted: Uncounted::Names(|from, to| Case::Bishop { from, to }),
    },
    JudgeProblem {
        name: "knight",
        description: "The count of cases, then for each the board's side and the row and column of \
            the start and of the goal. A case may also be two squares of a chessboard, `b1 g6`; \
            with one such case a line, the count may be left out. A case's output is its fewest \
            moves, or `-1`.",
        example_input: "2\n8\n0 0\n7 7\n3\n0 0\n1 1\n",
        example_output: "6\n-1\n",
        example_mistake: "6\n2\n",
        read_case: |tokens, _, _| cases::knight(tokens),
        uncounted: Uncounted::Names(|from, to| Case::Knight { size: Size::CHESS, from, to }),
    },
    JudgeProblem {
        name: "climb",
        description: "The count of cases, then for each a wall's rows and columns and its cells: 0 \
            is air, 1 a foothold, 2 the start and 3 the goal. A case's output is `#1 2`: its \
            number, and its difficulty or `-1`. A single wall needs no count if its rows and \
            columns have a line to themselves. Its output is then the difficulty alone, and \
            without a 2 it starts at the bottom left.",
        example_input: "1\n3 4\n0 0 1 3\n0 0 0 0\n2 1 1 0\n",
        example_output: "#1 2\n",
        example_mistake: "#1 1\n",
        read_case: |tokens, number, context| cases::climb(tokens, Some(number), context),
        uncounted: Uncounted::OneWall,
    },
];
