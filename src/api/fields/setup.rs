//! The fields that put a piece on a board or in a chess position.

use serde::de;
use serde_json::{Value, json};

use super::board::BoardFields;
use super::piece::PieceChoice;
use super::squares::{SquareField, SquareReader};
use super::values::Flag;
use super::{field, fields};
use crate::api::context::{Context, Failure};
use crate::api::json::{JsonPath, Reader};
use crate::api::notation::GivenSquare;
use crate::api::schema::HasSchema;
use crate::problem::{Code, Problem};
use crate::puzzle::{self, Board, Mover, Moves, Piece, Position, Size, Square};

pub const SQUARE_EXAMPLE: &str = r#""e2" or [6, 4]"#;

field! {
    /// Where the piece starts.
    required "from": Start(GivenSquare) = SquareReader::ON_BOARD, such as SQUARE_EXAMPLE
}

field! {
    /// In place of `size` and `grid`: a chess position. The piece on `from` is lifted, the rest of
    /// its side is blocked, and the other side is occupied.
    optional "fen": Fen(Position) = FenReader
}

field! {
    /// With `fen`: whether to avoid every square that the other side attacks. The default is false.
    optional "avoid_attacked": AvoidAttacked(bool) = Flag
}

fields! {
    pub struct SetupFields<P> { piece: P, board: BoardFields, fen: Fen, avoid_attacked: AvoidAttacked }
}

/// A piece on a square of a board that is not blocked.
#[derive(Debug)]
pub struct Setup {
    pub board: Board,
    pub moves: Moves,
    pub from: Square,
    /// The position that the board was made from, if any.
    pub position: Option<Position>,
    pub avoids_attacks: bool,
}

impl<P: PieceChoice> SetupFields<P> {
    pub fn check(self, start: GivenSquare, context: &Context<'_>) -> Result<Setup, Failure> {
        let field = SquareField::single("from");
        let (position, avoids_attacks) =
            (self.fen.value(), self.avoid_attacked.value() == Some(true));
        let Some(chess) = &position else {
            if avoids_attacks {
                let detail = "avoid_attacked needs fen, as nothing else says what attacks; add one, or list the squares in avoid";
                return Err(Problem::new(Code::ConflictingFields, detail)
                    .at("/avoid_attacked")
                    .into());
            }
            let (moves, board) = (self.piece.into_moves(None)?, self.board.check(None, context)?);
            return Ok(Setup {
                from: field.free(start, &board)?,
                board,
                moves,
                position,
                avoids_attacks,
            });
        };

        let from = start.square(Size::CHESS);
        let board = if avoids_attacks { chess.safe_board_for(from) } else { chess.board_for(from) };
        let board = self.board.check(Some(board), context)?;
        field.free(start, &board)?;
        let standing = chess.at(from);
        let moves =
            self.piece.into_moves(standing.and_then(|man| man.piece)).map_err(|missing| {
                let found = if standing.is_some() {
                    "a pawn, which gridhop does not move"
                } else {
                    "nothing"
                };
                missing.reword(|detail| format!("{detail}. On {start}, fen has {found}"))
            })?;
        Ok(Setup { board, moves, from, position, avoids_attacks })
    }
}

impl Setup {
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
}

struct FenReader;

impl Reader<'_> for FenReader {
    type Value = Position;

    fn expected(&self) -> String {
        r#"a FEN, such as "8/8/8/3q4/8/8/8/N7 w""#.into()
    }

    fn text<E: de::Error>(self, fen: &str, at: &JsonPath<'_>) -> Result<Position, E> {
        fen.parse()
            .map_err(|error| at.fail(Code::InvalidFen, format!("{at} is not a position: {error}")))
    }
}

impl HasSchema for FenReader {
    fn schema(&self) -> Value {
        let pattern = "^([1-8KQRBNPkqrbnp]{1,8}/){7}[1-8KQRBNPkqrbnp]{1,8}( [wb]( .*)?)?$";
        json!({"type": "string", "pattern": pattern})
    }
}
