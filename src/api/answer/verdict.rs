//! What every check says of a player's path, with its fault in words that a game can show.

use serde::Serialize;
use utoipa::ToSchema;

use super::caption::counted;
use crate::api::notation::{GivenSquare, LocatedSquares};
use crate::picture::{Overlay, Scene};
use crate::puzzle::{self, FaultKind, Size, Square};

#[derive(Debug, Serialize, ToSchema)]
pub struct Verdict {
    /// It begins at the start, and every move is allowed.
    pub legal: bool,
    /// It is legal, ends on a goal, and has stopped wherever else it must.
    pub complete: bool,
    /// It is complete and as good as `best`.
    pub optimal: bool,
    /// The moves of the given path.
    pub moves: u32,
    #[schema(required)]
    fault: Option<Fault>,
}

/// The first thing wrong with a path.
#[derive(Debug, Serialize, ToSchema)]
pub struct Fault {
    /// The index in `path` of the square at fault.
    index: usize,
    code: FaultCode,
    /// The same in words, for a player. A release may reword it.
    detail: String,
}

/// What is wrong with a square. A release may add values.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum FaultCode {
    WrongStart,
    OffBoard,
    BlockedSquare,
    AvoidedSquare,
    IllegalMove,
    JumpTooHigh,
    OverBudget,
}

/// The first faulty move of a path, with its squares as the player wrote them.
pub struct FaultyMove {
    pub kind: FaultKind,
    pub from: GivenSquare,
    pub to: GivenSquare,
    size: Size,
}

impl FaultyMove {
    /// Another square, in the player's notation.
    pub fn name(&self, square: Square) -> GivenSquare {
        GivenSquare::of(square, self.size, self.to.is_name())
    }

    /// "a rook cannot go from a1 to b2", and the `reason` if there is one.
    pub fn cannot(&self, noun: &str, reason: &str) -> String {
        let &Self { from, to, size, .. } = self;
        let reason = if from.square(size) == to.square(size) {
            "a move must leave its square"
        } else {
            reason
        };
        let colon = if reason.is_empty() { "" } else { ": " };
        format!("a {noun} cannot go from {from} to {to}{colon}{reason}")
    }
}

impl Verdict {
    /// A verdict with `complete` and `optimal` still false. `explain` words every fault except a
    /// wrong start and a square off the `surface`, which is "board", "wall" or "terrain".
    pub fn new(
        fault: Option<puzzle::Fault>,
        path: &LocatedSquares,
        start: Square,
        surface: &str,
        explain: impl FnOnce(&FaultyMove) -> String,
    ) -> Self {
        let fault = fault.map(|puzzle::Fault { index, kind, .. }| {
            let (from, to) = (path.as_given(index.saturating_sub(1)), path.as_given(index));
            let faulty = FaultyMove { kind, from, to, size: path.size };
            let code = match kind {
                FaultKind::WrongStart => FaultCode::WrongStart,
                FaultKind::OffBoard => FaultCode::OffBoard,
                FaultKind::Blocked => FaultCode::BlockedSquare,
                FaultKind::Avoided => FaultCode::AvoidedSquare,
                FaultKind::IllegalMove
                | FaultKind::Obstructed(_)
                | FaultKind::Barred(..)
                | FaultKind::AfterCapture => FaultCode::IllegalMove,
                FaultKind::JumpTooHigh(_) => FaultCode::JumpTooHigh,
                FaultKind::OverBudget(_) => FaultCode::OverBudget,
            };
            let detail = match (kind, to.on(path.size, surface)) {
                (FaultKind::WrongStart, _) => {
                    format!("the route must start at {}, not {to}", faulty.name(start))
                }
                (_, Err(range)) => format!("{to} is off the {surface}: {range}"),
                _ => explain(&faulty),
            };
            Fault { index, code, detail }
        });
        let moves = path.squares.len().saturating_sub(1) as u32;
        Self { legal: fault.is_none(), complete: false, optimal: false, moves, fault }
    }

    /// Draws `path` on `puzzle` up to its fault. The caption is this verdict, then `suffix` if the
    /// path is legal.
    pub fn scene<'a>(&self, puzzle: Scene<'a>, path: &'a [Square], suffix: &str) -> Scene<'a> {
        let moves = counted(self.moves.into(), "move");
        let caption = match &self.fault {
            Some(fault) => format!("Not legal: {}", fault.detail),
            None if self.optimal => format!("Optimal: {moves}{suffix}"),
            None if self.complete => format!("Complete but not optimal: {moves}{suffix}"),
            None => format!("Legal but not complete: {moves}{suffix}"),
        };
        let fault = self.fault.as_ref().map(|fault| fault.index);
        Scene { overlay: Overlay::Played { path, fault }, caption, ..puzzle }
    }
}
