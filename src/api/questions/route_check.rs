//! `/route/check`, `/bishop/check` and `/knight/check`: the verdict on a player's path, and a hint.

use std::marker::PhantomData;

use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::route::{BoardAnswer, BoardFinding, Trip, TripFields};
use super::{About, Drawable, Question};
use crate::api::answer::{Fault, Finding, OutputQuota, Player, caption};
use crate::api::context::{Context, Failure};
use crate::api::fields::options::{Hint, IncludeClosest};
use crate::api::fields::piece::PieceChoice;
use crate::api::fields::squares::SquareReader;
use crate::api::fields::{field, fields};
use crate::api::notation::{GivenSquares, LocatedSquares};
use crate::picture::Scene;

field! {
    /// The squares to judge, from the start on. It may stop short of the goal.
    required "path": PlayedPath(GivenSquares) = SquareReader::ON_BOARD.list().not_empty(), such as r#"["a1", "b3"]"#
}

fields! {
    pub struct RouteCheckFields<P> { trip: TripFields<P>, path: PlayedPath, hint: Hint }
}

pub struct RouteCheck<P> {
    trip: Trip,
    path: LocatedSquares,
    wants_hint: bool,
    piece: PhantomData<P>,
}

/// The verdict on a path across a board.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = BoardCheck)]
pub struct BoardVerdict {
    /// It starts at `from`, and every move is allowed.
    legal: bool,
    /// It is legal, has stopped on all of `visit`, and ends on a goal.
    complete: bool,
    /// It is complete and as short as `best`.
    optimal: bool,
    /// The moves of the given path.
    moves: u32,
    #[schema(required)]
    fault: Option<Fault>,
    best: BoardAnswer,
    /// With `hint` and a legal path: the best way on from its last square.
    #[schema(required)]
    rest: Option<BoardAnswer>,
    /// With `hint` and a legal path: whether it can still end as optimal.
    #[schema(required)]
    on_track: Option<bool>,
}

impl<P: PieceChoice> Question for RouteCheck<P> {
    type Fields = RouteCheckFields<P>;
    type Answer = BoardVerdict;

    fn about() -> About {
        About {
            tag: "Checks",
            summary: format!("Whether a path of {} is legal, complete and optimal", P::NOUN),
            example: P::example(
                json!({"from": "f1", "to": "e8", "path": ["f1", "b5"], "hint": true}),
            ),
        }
    }

    fn check(fields: RouteCheckFields<P>, context: &Context<'_>) -> Result<Self, Failure> {
        let trip = fields.trip.check(IncludeClosest::default(), context)?;
        let path = fields.path.value()?.locate(trip.setup.board.size());
        Ok(Self { trip, path, wants_hint: fields.hint.value() == Some(true), piece: PhantomData })
    }

    fn answer(
        &self,
        quota: &mut OutputQuota,
        context: &Context<'_>,
    ) -> Result<BoardVerdict, Failure> {
        let (Trip { setup, goal, wanted }, stop) = (&self.trip, context.stop);
        let (piece, path) = (setup.mover()?, self.path.squares.as_slice());
        let best = BoardFinding::search(&piece, goal, *wanted, stop)?;
        let fault = piece.check(path, stop)?;
        let rest = match path.last() {
            Some(&last) if self.wants_hint && fault.is_none() => Some(BoardFinding::search(
                &piece.moved_to(last)?,
                &goal.after(path),
                *wanted,
                stop,
            )?),
            _ => None,
        };
        let (best, rest) = best.answer_with(rest, quota, stop)?;

        let moves = path.len().saturating_sub(1) as u32;
        let is_best_with = |more: u64| best.moves == Some(u64::from(moves) + more);
        let complete = fault.is_none() && goal.is_met_by(path);
        Ok(BoardVerdict {
            legal: fault.is_none(),
            complete,
            optimal: complete && is_best_with(0),
            moves,
            fault: fault.map(|fault| Fault::new(fault, Player::Piece(setup), &self.path)),
            on_track: rest.as_ref().map(|rest| rest.moves.is_some_and(is_best_with)),
            best,
            rest,
        })
    }
}

impl<P: PieceChoice> Drawable for RouteCheck<P> {
    fn scene<'a>(&'a self, verdict: &'a BoardVerdict) -> Scene<'a> {
        let fault = verdict.fault.as_ref();
        Scene {
            overlay: Fault::overlay(fault, &self.path.squares),
            caption: caption::verdict(fault, verdict.moves, verdict.complete, verdict.optimal),
            ..self.trip.scene("")
        }
    }
}
