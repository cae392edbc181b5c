//! A path's fault, in words that a game can show its player.

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::fields::setup::Setup;
use crate::api::notation::{GivenSquare, LocatedSquares};
use crate::picture::Overlay;
use crate::puzzle::{self, Chessman, FaultKind, Piece, Size, Square, Wall};

/// The first thing wrong with a path.
#[derive(Debug, Serialize, ToSchema)]
pub struct Fault {
    /// The index in `path` of the square at fault.
    index: usize,
    code: FaultCode,
    /// The same in words, for a player. A release may reword it.
    pub detail: String,
}

/// What is wrong with a square, in the order in which it is tried. A release may add values.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum FaultCode {
    WrongStart,
    OffBoard,
    BlockedSquare,
    AvoidedSquare,
    IllegalMove,
    JumpTooHigh,
}

#[derive(Clone, Copy)]
pub enum Player<'a> {
    Piece(&'a Setup),
    Climber { wall: &'a Wall, max_jump: u32 },
}

impl Fault {
    /// Names each square the way the player wrote it. `fault` must be about `path`.
    pub fn new(fault: puzzle::Fault, player: Player<'_>, path: &LocatedSquares) -> Self {
        let index = fault.index;
        let (from, to) = (path.as_given(index.saturating_sub(1)), path.as_given(index));
        let (surface, size, start, noun, max_jump) = match player {
            Player::Piece(setup) => ("board", setup.board.size(), setup.from, setup.noun(), 0),
            Player::Climber { wall, max_jump } => {
                ("wall", wall.size(), wall.start(), "climber".into(), max_jump)
            }
        };
        let words = Words { player, size, uses_names: to.is_name() };
        let cannot = format!("a {noun} cannot go from {from} to {to}");
        let (code, detail) = match fault.kind {
            FaultKind::WrongStart => (
                FaultCode::WrongStart,
                format!("the route must start at {}, not {to}", words.name(start)),
            ),
            FaultKind::OffBoard => {
                let range = to.on(size, surface).err().unwrap_or_default();
                (FaultCode::OffBoard, format!("{to} is off the {surface}: {range}"))
            }
            FaultKind::Blocked => (FaultCode::BlockedSquare, words.blocked(to.square(size))),
            FaultKind::Avoided => (FaultCode::AvoidedSquare, words.avoided(to.square(size))),
            FaultKind::IllegalMove if from.square(size) == to.square(size) => {
                (FaultCode::IllegalMove, cannot + ": a move must leave its square")
            }
            FaultKind::IllegalMove => (FaultCode::IllegalMove, cannot + words.rule()),
            FaultKind::Obstructed(square) => (
                FaultCode::IllegalMove,
                format!("{cannot}: {} is in the way", words.obstacle(square)),
            ),
            FaultKind::AfterCapture => {
                let captured = words.obstacle(from.square(size));
                (FaultCode::IllegalMove, format!("{cannot}: capturing {captured} ended the route"))
            }
            FaultKind::JumpTooHigh(height) => (
                FaultCode::JumpTooHigh,
                format!(
                    "the jump from {from} to {to} is {height} high, and this climber jumps at most {max_jump}"
                ),
            ),
        };
        Self { index, code, detail }
    }

    /// `path` for a picture, as far as its fault if it has one.
    pub fn overlay<'a>(fault: Option<&Self>, path: &'a [Square]) -> Overlay<'a> {
        let fault = fault.map(|fault| fault.index);
        Overlay::Played { path: fault.and_then(|index| path.get(..=index)).unwrap_or(path), fault }
    }
}

/// Speaks of squares and of what stands on them, in chess terms if there is a position.
struct Words<'a> {
    player: Player<'a>,
    size: Size,
    uses_names: bool,
}

impl Words<'_> {
    fn name(&self, square: Square) -> GivenSquare {
        GivenSquare::of(square, self.size, self.uses_names)
    }

    /// How the player moves, where its name does not say so.
    fn rule(&self) -> &'static str {
        let Player::Piece(setup) = self.player else {
            return ": it steps one square left or right, or jumps straight up or down";
        };
        match Piece::named_with(&setup.moves) {
            Some(Piece::Bishop) => ": it moves along a diagonal",
            Some(Piece::Rook) => ": it moves along a row or a column",
            Some(Piece::Queen) => ": it moves along a row, a column or a diagonal",
            Some(Piece::King) => ": it moves one square at a time",
            Some(Piece::Leaper(_)) | None => "",
        }
    }

    fn blocked(&self, square: Square) -> String {
        let name = self.name(square);
        match self.player {
            Player::Climber { .. } => format!("{name} is air"),
            Player::Piece(setup) => format!("{name} is {}", setup.blockage(square)),
        }
    }

    fn avoided(&self, square: Square) -> String {
        let name = self.name(square);
        match self.attacker(square) {
            Some(attacker) if self.chessman(square).is_some() => {
                format!("{} defends {}", self.obstacle(attacker), self.obstacle(square))
            }
            Some(attacker) => format!("{} attacks {name}", self.obstacle(attacker)),
            None => format!("{name} is a square to avoid, so no move may end there"),
        }
    }

    /// Such as "the queen on d5" or "the blocked square c3".
    fn obstacle(&self, square: Square) -> String {
        let kind = match (self.player, self.chessman(square)) {
            (Player::Climber { .. }, _) => "foothold".into(),
            (_, Some(chessman)) => format!("{chessman} on"),
            (Player::Piece(setup), None) if setup.board.is_free(square) => "occupied square".into(),
            (Player::Piece(_), None) => "blocked square".into(),
        };
        format!("the {kind} {}", self.name(square))
    }

    fn chessman(&self, square: Square) -> Option<Chessman> {
        let Player::Piece(setup) = self.player else { return None };
        setup.position.as_ref()?.at(square).filter(|_| square != setup.from)
    }

    fn attacker(&self, square: Square) -> Option<Square> {
        let Player::Piece(setup) = self.player else { return None };
        let position = setup.position.as_ref().filter(|_| setup.avoids_attacks)?;
        let attacks = position.attacks_on(setup.from);
        attacks.into_iter().find(|&(_, target)| target == square).map(|(attacker, _)| attacker)
    }
}
