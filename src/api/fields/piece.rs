//! The fields that say how a piece moves.

use serde::Serialize;
use serde::de::{self, MapAccess, SeqAccess};
use serde_json::{Value, json};

use super::values::{Whole, pair};
use super::{Fields, ObjectReader, field, fields, missing, object_schema};
use crate::api::json::{self, JsonPath, Reader};
use crate::api::schema::{self, HasSchema};
use crate::problem::{Problem, quoted};
use crate::puzzle::{Leap, Moves, Offset, Piece, Size};

const LONGEST: i64 = Size::MAX_SIDE as i64;

pub const PIECE_EXAMPLE: &str = r#""rook" or {"steps": [[0, 1], [1, 0]]}"#;

/// How a route learns its piece: from its own name, or from a field.
pub trait PieceChoice: Fields {
    /// The piece, as the route's summary calls it.
    const NOUN: &str;

    /// `standing` is the piece that a `fen` has on `from`.
    fn into_moves(self, standing: Option<Piece>) -> Result<Moves, Problem>;

    /// Adds the piece to an example request.
    fn example(request: Value) -> Value {
        request
    }
}

/// The bishop's routes have no field for their piece.
#[derive(Default)]
pub struct Bishop;

impl Fields for Bishop {
    fn keys() -> impl Iterator<Item = &'static str> + Clone {
        std::iter::empty()
    }

    fn read_member<'de, A: MapAccess<'de>>(
        &mut self,
        _: &str,
        _: &mut A,
        _: &JsonPath<'_>,
    ) -> Result<bool, A::Error> {
        Ok(false)
    }

    fn describe(_: &mut Value) {}
}

impl PieceChoice for Bishop {
    const NOUN: &str = "a bishop";

    fn into_moves(self, _: Option<Piece>) -> Result<Moves, Problem> {
        Ok(Piece::Bishop.into())
    }
}

field! {
    /// Any leaper's move, not both 0. The default is `[1, 2]`.
    optional "leap": Knight(Leap) = LeapReader
}

impl PieceChoice for Knight {
    const NOUN: &str = "a knight";

    fn into_moves(self, _: Option<Piece>) -> Result<Moves, Problem> {
        Ok(Piece::Leaper(self.value().unwrap_or(Leap::KNIGHT)).into())
    }
}

field! {
    /// It is required, unless `fen` has a piece other than a pawn on `from`.
    optional "piece": AnyPiece(GivenPiece) = PieceReader
}

impl PieceChoice for AnyPiece {
    const NOUN: &str = "any piece";

    fn into_moves(self, standing: Option<Piece>) -> Result<Moves, Problem> {
        let moves = self.value().map(|given| given.moves).or(standing.map(Moves::from));
        moves.ok_or_else(|| missing("piece", PIECE_EXAMPLE))
    }

    fn example(mut request: Value) -> Value {
        request["piece"] = "rook".into();
        request
    }
}

field! {
    /// A piece's name, or its moves.
    required "piece": RequiredPiece(GivenPiece) = PieceReader, such as PIECE_EXAMPLE
}

field! {
    /// Moves of `[rows, cols]` that jump over anything, exactly as given.
    optional "steps": Steps(Vec<Offset>) = OffsetsReader { longest: LONGEST, most: 64 }
}

field! {
    /// The two legs of a leap, which is made in every direction.
    optional "leap": LeapSteps(Leap) = LeapReader
}

field! {
    /// Directions of `[rows, cols]` to go any distance in, exactly as given.
    optional "slides": Slides(Vec<Offset>) = OffsetsReader { longest: 1, most: usize::MAX }
}

fields! {
    pub struct MovesFields { steps: Steps, leap: LeapSteps, slides: Slides }
}

/// A piece, which is written back in the form that it was given in.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct GivenPiece {
    #[serde(skip)]
    pub moves: Moves,
    form: Form,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
enum Form {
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

impl<'de> Reader<'de> for PieceReader {
    type Value = GivenPiece;

    fn expected(&self) -> String {
        let names = Piece::names().collect::<Vec<_>>().join(", ");
        format!("one of {names}, or an object with steps, leap or slides")
    }

    fn text<E: de::Error>(self, typed: &str, at: &JsonPath<'_>) -> Result<GivenPiece, E> {
        let name = Piece::names().find(|name| name.eq_ignore_ascii_case(typed.trim()));
        if let Some((name, piece)) = name.zip(name.and_then(Piece::from_name)) {
            return Ok(GivenPiece { moves: piece.into(), form: Form::Name(name) });
        }
        let guess =
            json::nearest(typed, Piece::names()).map(|name| format!(" (did you mean {name:?}?)"));
        Err(self.refuse(quoted(typed) + &guess.unwrap_or_default(), at))
    }

    fn object<A: MapAccess<'de>>(
        self,
        object: A,
        at: &JsonPath<'_>,
    ) -> Result<GivenPiece, A::Error> {
        let MovesFields { steps, leap, slides } = ObjectReader::new().object(object, at)?;
        let (steps, slides) =
            (steps.value().unwrap_or_default(), slides.value().unwrap_or_default());
        let leap = leap.value();
        let all_steps = steps.iter().copied().chain(leap.into_iter().flat_map(Leap::steps));
        let Some(moves) = Moves::new(all_steps, slides.iter().copied()) else {
            let detail =
                format!("{at} has no move; give it steps, leap or slides, as in {PIECE_EXAMPLE}");
            return Err(at.fail(Self::CODE, detail));
        };
        Ok(GivenPiece { moves, form: Form::Moves { steps, leap: leap.map(Leap::legs), slides } })
    }
}

impl HasSchema for PieceReader {
    fn schema(&self) -> Value {
        let name = json!({"type": "string", "enum": Piece::names().collect::<Vec<_>>()});
        let name = schema::named("PieceName", "A chess piece other than the pawn.", name);
        let mut moves = object_schema::<MovesFields>();
        moves["minProperties"] = 1.into();
        let about = "The fields add up, and give at least one move.";
        let either = schema::any_of([name, schema::named("PieceMoves", about, moves)]);
        schema::named("Piece", "A piece's name, or its moves.", either)
    }
}

struct LeapReader;

impl<'de> Reader<'de> for LeapReader {
    type Value = Leap;

    fn expected(&self) -> String {
        "two whole numbers that are not both 0, such as [1, 2]".into()
    }

    fn list<A: SeqAccess<'de>>(self, items: A, at: &JsonPath<'_>) -> Result<Leap, A::Error> {
        let (a, b) = pair(&self, &Whole(0..=LONGEST), items, at)?;
        let leap = || Leap::new(a.try_into().ok()?, b.try_into().ok()?);
        leap().ok_or_else(|| self.refuse("[0, 0]", at))
    }
}

impl HasSchema for LeapReader {
    fn schema(&self) -> Value {
        schema::offset(&(0..=LONGEST))
    }
}

/// A list of offsets, without its repeats.
struct OffsetsReader {
    longest: i64,
    most: usize,
}

impl<'de> Reader<'de> for OffsetsReader {
    type Value = Vec<Offset>;

    fn expected(&self) -> String {
        let limit =
            if self.most < usize::MAX { format!("up to {} ", self.most) } else { String::new() };
        format!("a list of {limit}[rows, cols], such as [[0, 1], [-1, 1]]")
    }

    fn list<A: SeqAccess<'de>>(
        self,
        mut items: A,
        at: &JsonPath<'_>,
    ) -> Result<Vec<Offset>, A::Error> {
        let (mut offsets, mut count) = (Vec::new(), 0);
        while let Some(offset) =
            items.next_element_seed(OffsetReader(self.longest).at(&at.index(count)))?
        {
            at.spend(offsets.len() as u64)?;
            if count == self.most {
                return Err(self.refuse(format_args!("a list of more than {count}"), at));
            }
            count += 1;
            offsets.extend((!offsets.contains(&offset)).then_some(offset));
        }
        Ok(offsets)
    }
}

impl HasSchema for OffsetsReader {
    fn schema(&self) -> Value {
        let mut schema = schema::list(&schema::offset(&(-self.longest..=self.longest)));
        if self.most < usize::MAX {
            schema["maxItems"] = self.most.into();
        }
        schema
    }
}

/// One offset, whose parts are at most this far from 0.
struct OffsetReader(i64);

impl<'de> Reader<'de> for OffsetReader {
    type Value = Offset;

    fn expected(&self) -> String {
        "[rows, cols], not both 0".into()
    }

    fn list<A: SeqAccess<'de>>(self, items: A, at: &JsonPath<'_>) -> Result<Offset, A::Error> {
        match pair(&self, &Whole(-self.0..=self.0), items, at)? {
            (0, 0) => Err(self.refuse("[0, 0]", at)),
            (rows, cols) => Ok((rows as i32, cols as i32)),
        }
    }
}
