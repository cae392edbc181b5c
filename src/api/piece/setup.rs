//! The fields that put a piece on a board or in a chess position.

use serde::de;
use serde_json::{Value, json};

use super::board::BoardFields;
use super::moves::{PIECE_EXAMPLE, PieceChoice};
use crate::api::answer::caption::capitalized;
use crate::api::context::Context;
use crate::api::fields::squares::{SQUARE_EXAMPLE, SquareField, SquareReader};
use crate::api::fields::values::Flag;
use crate::api::json::{JsonPath, Reader};
use crate::api::notation::GivenSquare;
use crate::api::request::{Rule, defaulted, missing, optional, request, required};
use crate::picture::{Backdrop, Scene};
use crate::problem::{Code, Problem};
use crate::puzzle::{self, Board, Mover, Moves, Piece, Position, Size, Square};

request! {
    pub struct PieceFields<P> {
        /// Where the piece starts.
        from: GivenSquare = required(SquareReader::ON_BOARD, SQUARE_EXAMPLE),
        chess: ChessFields,
        piece: P,
        board: BoardFields,
    }
    Rule::NotBoth("fen", "size", "a FEN is a board of its own");
    Rule::NotBoth("fen", "grid", "a FEN is a board of its own");
}

request! {
    pub struct ChessFields {
        /// In place of `size` and `grid`: a chess position. The piece on `from` is lifted, the rest of
        /// its side is blocked, and the other side is occupied. It may have `_` for its spaces, or be
        /// inside PGN's `[FEN "…"]`.
        fen: Option<Position> = optional(FenReader),
        /// With `fen`: whether to avoid every square that the other side attacks, and every move that
        /// leaves the mover's own king attacked. The default is false.
        avoid_attacked: bool = defaulted(Flag, false),
    }
    Rule::Needs("avoid_attacked", "fen", "nothing else says what attacks; add one, or list the squares in avoid");
}

/// A piece on its board. Its start is not blocked.
#[derive(Debug)]
pub struct PieceSetup {
    pub board: Board,
    pub moves: Moves,
    pub from: Square,
    /// The position that the board was made from, if any.
    pub position: Option<Position>,
    pub avoids_attacks: bool,
}

impl<P: PieceChoice> PieceFields<P> {
    pub fn into_setup(self, context: &Context<'_>) -> Result<PieceSetup, Problem> {
        let ChessFields { fen, avoid_attacked } = self.chess;
        let board = match &fen {
            None => self.board.into_board(context)?,
            Some(position) => {
                context.ensure_drawable(Size::CHESS).map_err(|problem| problem.at("/fen"))?;
                let board_for =
                    if avoid_attacked { Position::safe_board_for } else { Position::board_for };
                self.board
                    .lists
                    .apply_to(board_for(position, self.from.square(Size::CHESS)), context.stop)?
            }
        };
        let from = SquareField::single("from").free(self.from, &board)?;
        let standing = fen.as_ref().and_then(|position| position.at(from));
        let moves = self.piece.into_moves().or_else(|| Some(standing?.piece?.into()));
        let moves = moves.ok_or_else(|| {
            let found = standing.map_or("nothing", |_| "a pawn, which gridhop does not move");
            missing("piece", &format!("{PIECE_EXAMPLE}. On {}, fen has {found}", self.from))
        })?;
        Ok(PieceSetup { board, moves, from, position: fen, avoids_attacks: avoid_attacked })
    }
}

impl PieceSetup {
    pub fn mover(&self) -> Result<Mover<'_>, puzzle::Error> {
        self.board.place(self.moves.clone(), self.from)
    }

    /// The square of a goal, which must be on the board and not blocked.
    pub fn free(&self, field: SquareField, given: GivenSquare) -> Result<Square, Problem> {
        let square = field.on_board(given, self.board.size())?;
        if self.board.is_free(square) {
            return Ok(square);
        }
        Err(field.unusable(given, &self.blockage(square)))
    }

    /// Completes "it is …" for a blocked square.
    pub fn blockage(&self, square: Square) -> String {
        match self.position.as_ref().and_then(|position| position.at(square)) {
            Some(own) if !self.board.is_occupied(square) => {
                format!("blocked by a {own} of the same side")
            }
            _ => "blocked".into(),
        }
    }

    /// Such as `rook`, `[1, 3] leaper` or just `piece`.
    pub fn noun(&self) -> String {
        Piece::with(&self.moves).map_or_else(|| "piece".into(), |piece| piece.to_string())
    }

    /// The piece on its board, under a caption of "Knight from a1" and then `rest`.
    pub fn scene(&self, rest: &str) -> Scene<'_> {
        let from = GivenSquare::label(self.from, self.board.size());
        let caption = capitalized(format!("{} from {from}{rest}", self.noun()));
        Scene {
            piece: Piece::named_with(&self.moves),
            position: self.position.as_ref(),
            ..Scene::new(Backdrop::of_board(&self.board), self.from, caption)
        }
    }
}

struct FenReader;

impl Reader for FenReader {
    type Value = Position;

    fn expected(&self) -> String {
        r#"a FEN, such as "8/8/8/3q4/8/8/8/N7 w""#.into()
    }

    fn text<E: de::Error>(self, fen: &str, at: &JsonPath<'_>) -> Result<Position, E> {
        fen.parse()
            .map_err(|error| at.fail(Code::InvalidFen, format!("{at} is not a position: {error}")))
    }

    fn schema(&self) -> Value {
        let pattern = r#"^(\[FEN ")?([1-8KQRBNPkqrbnp]{1,8}/){7}[1-8KQRBNPkqrbnp]{1,8}([ _][wb]([ _].*)?)?("\])?$"#;
        json!({"type": "string", "pattern": pattern})
    }
}
