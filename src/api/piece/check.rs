//! `/route/check`, `/bishop/check` and `/knight/check`: the verdict on a player's path, and a hint.

use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::moves::PieceChoice;
use super::route::{BoardAnswer, PiecePuzzle, PiecePuzzleFields};
use super::setup::PieceSetup;
use crate::api::answer::{FaultyMove, Verdict};
use crate::api::context::Context;
use crate::api::fields::squares::SquareReader;
use crate::api::fields::values::Flag;
use crate::api::notation::{GivenSquares, LocatedSquares};
use crate::api::question::{About, DrawTarget, Drawable, Question};
use crate::api::request::{defaulted, request, required};
use crate::problem::Problem;
use crate::puzzle::{FaultKind, Piece, Square};

request! {
    pub struct RouteCheckRequest<P> {
        puzzle: PiecePuzzleFields<P>,
        /// The squares to judge, from the start on. It may stop short of the goal.
        path: GivenSquares = required(SquareReader::ON_BOARD.list().not_empty(), r#"["a1", "b3"]"#),
        /// Whether to fill `rest` and `on_track`. The default is false.
        hint: bool = defaulted(Flag, false),
    }
}

/// The verdict on a path across a board.
#[derive(Debug, Serialize, ToSchema)]
pub struct BoardCheck {
    #[serde(flatten)]
    #[schema(inline)]
    verdict: Verdict,
    best: BoardAnswer,
    /// With `hint` and a legal path: the best way on from its last square.
    #[schema(required)]
    rest: Option<BoardAnswer>,
    /// With `hint` and a legal path: whether it can still end as optimal.
    #[schema(required)]
    on_track: Option<bool>,
}

impl<P: PieceChoice> Question for RouteCheckRequest<P> {
    type Answer = BoardCheck;

    fn about() -> About {
        About {
            tag: "Checks",
            summary: format!("Whether a path of {} is legal, complete and optimal", P::NOUN),
            description: format!(
                "{}\n\nJudges a player's `path`. It is `legal` if every move is allowed, `complete` if it also \
                 reaches the goal, and `optimal` if no route is shorter. `fault` names the first bad square, \
                 and with `hint`, `rest` is the best way on.",
                P::RULES
            ),
            example: P::example(
                json!({"from": "f1", "to": "e8", "path": ["f1", "b5"], "hint": true}),
            ),
        }
    }

    fn answer(self, context: &Context<'_>) -> Result<BoardCheck, Problem> {
        let puzzle = self.puzzle.into_puzzle(false, context)?;
        check(&puzzle, &self.path.locate(puzzle.setup.board.size()), self.hint, context)
    }
}

impl<P: PieceChoice> Drawable for RouteCheckRequest<P> {
    fn draw(self, context: &Context<'_>, target: DrawTarget<'_>) -> Result<(), Problem> {
        let puzzle = self.puzzle.into_puzzle(false, context)?;
        let path = self.path.locate(puzzle.setup.board.size());
        let verdict = check(&puzzle, &path, false, context)?.verdict;
        target.draw(&verdict.scene(puzzle.scene(""), &path.squares, ""))
    }
}

fn check(
    puzzle: &PiecePuzzle,
    path: &LocatedSquares,
    hint: bool,
    context: &Context<'_>,
) -> Result<BoardCheck, Problem> {
    let PiecePuzzle { setup, goal, .. } = puzzle;
    let mover = setup.mover()?;
    let best = puzzle.solve(context)?;
    let fault = mover.check(&path.squares, context.stop)?;
    let mut verdict =
        Verdict::new(fault, path, setup.from, "board", |faulty| explain(faulty, setup));
    let is_best_with = |more: u64| best.moves == Some(u64::from(verdict.moves) + more);
    verdict.complete = verdict.legal && goal.is_met_by(&path.squares);
    verdict.optimal = verdict.complete && is_best_with(0);

    let mut rest = None;
    if hint
        && verdict.legal
        && let Some(&last) = path.squares.last()
    {
        rest =
            Some(puzzle.solve_from(&mover.moved_to(last)?, &goal.after(&path.squares), context)?);
    }
    let on_track = rest.as_ref().map(|rest| rest.moves.is_some_and(is_best_with));
    Ok(BoardCheck { verdict, best, rest, on_track })
}

/// Describes the fault, naming the chessmen if there is a position.
fn explain(faulty: &FaultyMove, setup: &PieceSetup) -> String {
    let (from, to) = (faulty.from.square(setup.board.size()), faulty.to.square(setup.board.size()));
    let chessman =
        |square: Square| setup.position.as_ref()?.at(square).filter(|_| square != setup.from);
    let obstacle = |square| match chessman(square) {
        Some(chessman) => format!("the {chessman} on {}", faulty.name(square)),
        None if setup.board.is_free(square) => {
            format!("the occupied square {}", faulty.name(square))
        }
        None => format!("the blocked square {}", faulty.name(square)),
    };
    let reason = match faulty.kind {
        FaultKind::Blocked => return format!("{} is {}", faulty.to, setup.blockage(to)),
        FaultKind::Avoided => {
            let position = setup.position.iter().filter(|_| setup.avoids_attacks);
            let mut attacks = position.clone().flat_map(|position| position.attacks_on(setup.from));
            let mut checks = position.flat_map(|position| position.checks_on(setup.from));
            // A check on the king is reported first, unless the move would capture the checker.
            let check = checks.find(|&(attacker, _)| attacker != to);
            let attack = attacks.find(|&(attacker, target)| {
                target == to && check.is_none_or(|(checker, _)| checker == attacker)
            });
            return match (attack, check) {
                (Some((attacker, _)), _) if chessman(to).is_some() => {
                    format!("{} defends {}", obstacle(attacker), obstacle(to))
                }
                (Some((attacker, _)), _) => format!("{} attacks {}", obstacle(attacker), faulty.to),
                (None, Some((attacker, king))) => format!(
                    "{} attacks {} after a move to {}",
                    obstacle(attacker),
                    obstacle(king),
                    faulty.to
                ),
                (None, None) => {
                    format!("{} is a square to avoid, so no move may end there", faulty.to)
                }
            };
        }
        FaultKind::Obstructed(square) => &format!("{} is in the way", obstacle(square)),
        FaultKind::AfterCapture => &format!("capturing {} ended the route", obstacle(from)),
        _ => match Piece::named_with(&setup.moves) {
            Some(Piece::Bishop) => "it moves along a diagonal",
            Some(Piece::Rook) => "it moves along a row or a column",
            Some(Piece::Queen) => "it moves along a row, a column or a diagonal",
            Some(Piece::King) => "it moves one square at a time",
            Some(Piece::Leaper(_)) | None => "",
        },
    };
    faulty.cannot(&setup.noun(), reason)
}
