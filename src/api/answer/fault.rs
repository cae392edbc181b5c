//! A path's fault, in words that a game can show its player.

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::notation::Written;
use crate::puzzle::{self, FaultKind, Piece, Size, Square};

/// The first thing wrong with a path.
#[derive(Debug, Serialize, ToSchema)]
pub struct Fault {
    /// The place in `path` of the square at fault.
    index: usize,
    code: FaultCode,
    /// The same in words, for a player. A release may reword it.
    detail: String,
}

/// What is wrong with a square, in the order in which it is tried. A release may add values.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum FaultCode {
    WrongStart,
    OffBoard,
    BlockedSquare,
    IllegalMove,
    JumpTooHigh,
}

#[derive(Clone, Copy, Debug)]
pub enum Player {
    Piece(Piece),
    Climber { max_jump: u32 },
}

impl Player {
    pub fn noun(self) -> String {
        match self {
            Self::Piece(piece) => piece.to_string(),
            Self::Climber { .. } => "climber".into(),
        }
    }

    /// How it moves, where its name does not say so.
    fn rule(self) -> &'static str {
        match self {
            Self::Piece(Piece::Bishop) => ": it moves along a diagonal",
            Self::Piece(_) => "",
            Self::Climber { .. } => {
                ": it steps one square left or right, or jumps straight up or down"
            }
        }
    }
}

impl Fault {
    /// Names each square the way the player wrote it. `fault` must be about `path`.
    pub fn new(
        fault: puzzle::Fault,
        player: Player,
        path: &[Written],
        start: Square,
        size: Size,
    ) -> Self {
        let index = fault.index;
        let (from, to) = (path[index.saturating_sub(1)], path[index]);
        let alike = |square| Written::of(square, size, to.is_name());
        let cannot = || format!("a {} cannot go from {from} to {to}", player.noun());
        let (surface, unusable, obstacle, max_jump) = match player {
            Player::Piece(_) => ("board", "is blocked", "the blocked square", 0),
            Player::Climber { max_jump } => ("wall", "is air", "the foothold", max_jump),
        };
        let (code, detail) = match fault.kind {
            FaultKind::WrongStart => (
                FaultCode::WrongStart,
                format!("the route must start at {}, not {to}", alike(start)),
            ),
            FaultKind::OffBoard => {
                let range = to.on(size, surface).err().unwrap_or_default();
                (FaultCode::OffBoard, format!("{to} is off the {surface}: {range}"))
            }
            FaultKind::Blocked | FaultKind::Avoided => {
                (FaultCode::BlockedSquare, format!("{to} {unusable}"))
            }
            FaultKind::IllegalMove | FaultKind::AfterCapture => {
                (FaultCode::IllegalMove, cannot() + player.rule())
            }
            FaultKind::Obstructed(square) => (
                FaultCode::IllegalMove,
                format!("{}: {obstacle} {} is in the way", cannot(), alike(square)),
            ),
            FaultKind::JumpTooHigh(height) => (
                FaultCode::JumpTooHigh,
                format!(
                    "the jump from {from} to {to} is {height} high, and this climber jumps at most {max_jump}"
                ),
            ),
        };
        Self { index, code, detail }
    }
}
