//! The fields that say how a piece moves.

use serde::Serialize;
use serde::de::{self, MapAccess, SeqAccess};
use serde_json::{Value, json};

use crate::api::fields::offsets::OffsetsReader;
use crate::api::fields::values::{Integer, pair};
use crate::api::json::{self, JsonPath, Reader};
use crate::api::request::{Fields, ObjectReader, Rule, defaulted, optional, request};
use crate::api::schema;
use crate::problem::quoted;
use crate::puzzle::{Leap, Moves, Offset, Piece, Size};

pub const PIECE_EXAMPLE: &str = r#""rook" or {"steps": [[0, 1], [1, 0]]}"#;

/// How an endpoint learns its piece: from its own name, or from a field.
pub trait PieceChoice: Fields {
    /// The piece, as the endpoint's summary calls it.
    const NOUN: &str;

    /// How the piece moves, for the endpoint's description.
    const RULES: &str;

    /// `None` if the piece is to be taken from `fen`.
    fn into_moves(self) -> Option<Moves>;

    /// Adds the piece to an example request.
    fn example(request: Value) -> Value {
        request
    }
}

request! {
    /// The bishop's endpoints have no field for their piece.
    pub struct Bishop {}
}

impl PieceChoice for Bishop {
    const NOUN: &str = "a bishop";
    const RULES: &str = "A bishop slides any distance along a diagonal, as one move. It cannot cross a blocked \
        or an occupied square.";

    fn into_moves(self) -> Option<Moves> {
        Some(Piece::Bishop.into())
    }
}

request! {
    pub struct Knight {
        /// Any leaper's move, not both 0. The default is `[1, 2]`.
        leap: Leap = defaulted(LeapReader, Leap::KNIGHT),
    }
}

impl PieceChoice for Knight {
    const NOUN: &str = "a knight";
    const RULES: &str = "A knight leaps two squares one way and one the other, over anything. `leap` makes it \
        any other leaper.";

    fn into_moves(self) -> Option<Moves> {
        Some(Piece::Leaper(self.leap).into())
    }
}

request! {
    pub struct AnyPiece {
        /// It is required, unless `fen` has a piece other than a pawn on `from`.
        piece: Option<GivenPiece> = optional(PieceReader),
    }
    Rule::AnyOf(&["piece", "fen"], PIECE_EXAMPLE);
}

impl PieceChoice for AnyPiece {
    const NOUN: &str = "any piece";
    const RULES: &str = "`piece` is a chess piece by name, or any mix of steps, which jump over anything, and \
        slides, which stop at an obstacle. Each counts as one move.";

    fn into_moves(self) -> Option<Moves> {
        self.piece.map(|given| given.moves)
    }

    fn example(mut request: Value) -> Value {
        request["piece"] = "rook".into();
        request
    }
}

request! {
    pub struct MovesFields {
        /// Moves of `[rows, cols]` that jump over anything, exactly as given.
        steps: Vec<Offset> = defaulted(OffsetsReader::STEPS, Vec::new()),
        /// The two legs of a leap, which is made in every direction.
        leap: Option<Leap> = optional(LeapReader),
        /// Directions of `[rows, cols]` to go any distance in, exactly as given.
        slides: Vec<Offset> = defaulted(OffsetsReader::SLIDES, Vec::new()),
    }
}

/// A piece, which is written back in the form that it was given in.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct GivenPiece {
    #[serde(skip)]
    pub moves: Moves,
    repr: PieceRepr,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
enum PieceRepr {
    Name(&'static str),
    Moves {
        #[serde(skip_serializing_if = "Vec::is_empty")]
        steps: Vec<Offset>,
        #[serde(skip_serializing_if = "Option::is_none")]
        leap: Option<(u32, u32)>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        slides: Vec<Offset>,
    },
}

pub struct PieceReader;

impl Reader for PieceReader {
    type Value = GivenPiece;

    fn expected(&self) -> String {
        let names = Piece::names().collect::<Vec<_>>().join(", ");
        format!("one of {names}, or an object with steps, leap or slides")
    }

    fn text<E: de::Error>(self, typed: &str, at: &JsonPath<'_>) -> Result<GivenPiece, E> {
        let name = Piece::names().find(|name| name.eq_ignore_ascii_case(typed.trim()));
        if let Some((name, piece)) = name.zip(name.and_then(Piece::from_name)) {
            return Ok(GivenPiece { moves: piece.into(), repr: PieceRepr::Name(name) });
        }
        let guess =
            json::nearest(typed, Piece::names()).map(|name| format!(" (did you mean {name:?}?)"));
        Err(self.refuse(quoted(typed) + &guess.unwrap_or_default(), at))
    }

    fn object<'de, A: MapAccess<'de>>(
        self,
        object: A,
        at: &JsonPath<'_>,
    ) -> Result<GivenPiece, A::Error> {
        let fields = ObjectReader::UNNAMED.object(object, at)?;
        let MovesFields { steps, leap, slides } = fields.map_err(|problem| at.abort(problem))?;
        let all_steps = steps.iter().copied().chain(leap.into_iter().flat_map(Leap::steps));
        let Some(moves) = Moves::new(all_steps, slides.iter().copied()) else {
            let detail =
                format!("{at} has no move; give it steps, leap or slides, as in {PIECE_EXAMPLE}");
            return Err(at.fail(Self::CODE, detail));
        };
        Ok(GivenPiece {
            moves,
            repr: PieceRepr::Moves { steps, leap: leap.map(Leap::legs), slides },
        })
    }

    fn schema(&self) -> Value {
        let name = json!({"type": "string", "enum": Piece::names().collect::<Vec<_>>()});
        let name = schema::named("PieceName", "A chess piece other than the pawn.", name);
        let mut moves = MovesFields::schema();
        moves["minProperties"] = 1.into();
        let about = "The fields add up, and give at least one move.";
        let either = schema::any_of([name, schema::named("PieceMoves", about, moves)]);
        schema::named("Piece", "A piece's name, or its moves.", either)
    }
}

struct LeapReader;

impl Reader for LeapReader {
    type Value = Leap;

    fn expected(&self) -> String {
        "two whole numbers that are not both 0, such as [1, 2]".into()
    }

    fn list<'de, A: SeqAccess<'de>>(self, items: A, at: &JsonPath<'_>) -> Result<Leap, A::Error> {
        let (a, b) = pair(&self, &Integer::between(0, Size::MAX_SIDE), items, at)?;
        Leap::new(a, b).ok_or_else(|| self.refuse("[0, 0]", at))
    }

    fn schema(&self) -> Value {
        schema::offset(&(0..=Size::MAX_SIDE.into()))
    }
}
