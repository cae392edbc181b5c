//! Reads squares and lists of them, and finds them on a board.

use std::fmt::{self, Display};

use serde::de::{self, SeqAccess};
use serde_json::{Value, json};

use super::values::pair;
use crate::api::json::{JsonPath, Reader, spell_integer};
use crate::api::notation::{GivenSquare, GivenSquares};
use crate::api::schema;
use crate::problem::{Code, Problem, quoted};
use crate::puzzle::{Board, Size, Square, Stop};

pub const SQUARE_EXAMPLE: &str = r#""e2" or [6, 4]"#;

/// The work of reading one square of a list, or of finding it on a board.
const SQUARE_WORK: u64 = 40;

#[derive(Clone, Copy)]
pub struct SquareReader {
    takes_names: bool,
    /// What to add to the message if this square looks like a list of squares.
    hint_for_list: &'static str,
    /// The same if it looks like one coordinate of a square.
    hint_for_number: &'static str,
}

impl SquareReader {
    pub const ON_BOARD: Self = Self { takes_names: true, hint_for_list: "", hint_for_number: "" };
    pub const ON_WALL: Self = Self { takes_names: false, ..Self::ON_BOARD };
    pub const ONE_GOAL: Self = Self {
        hint_for_list: "; for the nearest of several squares, use to_any",
        ..Self::ON_BOARD
    };
    pub const IN_PAIR: Self = Self {
        hint_for_number: "; even one pair goes in a list, as in [[[0, 0], [0, 1]]]",
        ..Self::ON_BOARD
    };

    /// Any number of these squares.
    pub const fn list(self) -> SquaresReader {
        SquaresReader { square: self, can_be_empty: true, most: usize::MAX }
    }
}

impl Reader for SquareReader {
    type Value = GivenSquare;

    fn expected(&self) -> String {
        if self.takes_names { "[row, col], or a name such as \"e2\"" } else { "[row, col]" }.into()
    }

    fn integer<E: de::Error>(self, value: i64, at: &JsonPath<'_>) -> Result<GivenSquare, E> {
        Err(self.refuse_with_hint(spell_integer(value), self.hint_for_number, at))
    }

    fn text<E: de::Error>(self, text: &str, at: &JsonPath<'_>) -> Result<GivenSquare, E> {
        let name = GivenSquare::name(text).filter(|_| self.takes_names);
        name.ok_or_else(|| self.refuse_text(text, at))
    }

    fn list<'de, A: SeqAccess<'de>>(
        self,
        items: A,
        at: &JsonPath<'_>,
    ) -> Result<GivenSquare, A::Error> {
        let (row, col) = pair(&self, &Coordinate(self.hint_for_list), items, at)?;
        Ok(GivenSquare::pair(row, col))
    }

    fn schema(&self) -> Value {
        let coordinate = json!({"type": "integer"});
        let mut pair = schema::pair(&coordinate);
        // This is what makes it a tuple in TypeScript.
        pair["prefixItems"] = json!([coordinate, coordinate]);
        let pair = schema::named("Square", "`[row, col]`, zero-based from the top left.", pair);
        if !self.takes_names {
            return pair;
        }
        let name = json!({"type": "string", "pattern": "^ *[A-Za-z] *[0-9]+ *$"});
        let about = "`[row, col]`, or a name such as `e2`; `a1` is the bottom left.";
        schema::named("SquareOrName", about, schema::any_of([pair, name]))
    }
}

/// Reads a row or a column. Holds the hint for an error that finds a whole square in its place.
#[derive(Clone)]
struct Coordinate(&'static str);

impl Reader for Coordinate {
    type Value = i64;

    fn expected(&self) -> String {
        "a whole number".into()
    }

    fn text<E: de::Error>(self, text: &str, at: &JsonPath<'_>) -> Result<i64, E> {
        Err(match GivenSquare::name(text) {
            Some(_) => {
                self.refuse_with_hint(format_args!("the string {}", quoted(text)), self.0, at)
            }
            None => self.refuse_text(text, at),
        })
    }

    fn list<'de, A: SeqAccess<'de>>(self, _: A, at: &JsonPath<'_>) -> Result<i64, A::Error> {
        Err(self.refuse_with_hint("a list", self.0, at))
    }

    fn integer<E: de::Error>(self, value: i64, _: &JsonPath<'_>) -> Result<i64, E> {
        Ok(value)
    }
}

#[derive(Clone, Copy)]
pub struct SquaresReader {
    square: SquareReader,
    can_be_empty: bool,
    most: usize,
}

impl SquaresReader {
    pub const fn not_empty(self) -> Self {
        Self { can_be_empty: false, ..self }
    }

    pub const fn at_most(self, most: usize) -> Self {
        Self { most, ..self }
    }
}

impl Reader for SquaresReader {
    type Value = GivenSquares;

    fn expected(&self) -> String {
        let count = match (self.can_be_empty, self.most) {
            (true, _) => String::new(),
            (false, usize::MAX) => "one or more ".into(),
            (false, most) => format!("1 to {most} "),
        };
        format!("a list of {count}squares, each {}", self.square.expected())
    }

    fn list<'de, A: SeqAccess<'de>>(
        self,
        mut items: A,
        at: &JsonPath<'_>,
    ) -> Result<GivenSquares, A::Error> {
        let mut squares = GivenSquares::default();
        while let Some(square) =
            items.next_element_seed(self.square.at(&at.index(squares.len())))?
        {
            at.spend(SQUARE_WORK)?;
            if squares.len() == self.most {
                return Err(self.refuse(format_args!("a list of more than {}", self.most), at));
            }
            squares.push(square);
        }
        if squares.len() == 0 && !self.can_be_empty {
            return Err(self.refuse("empty", at));
        }
        Ok(squares)
    }

    fn schema(&self) -> Value {
        let list = if self.can_be_empty { schema::list } else { schema::non_empty_list };
        let mut schema = list(&self.square.schema());
        if self.most < usize::MAX {
            schema["maxItems"] = self.most.into();
        }
        schema
    }
}

/// A field that holds a square, or one item of a field that holds a list.
#[derive(Clone, Copy)]
pub struct SquareField {
    key: &'static str,
    index: Option<usize>,
}

impl SquareField {
    pub const fn single(key: &'static str) -> Self {
        Self { key, index: None }
    }

    pub fn on_board(self, given: GivenSquare, size: Size) -> Result<Square, Problem> {
        given.on_board(size, self).map_err(|detail| self.refuse(Code::OffBoard, detail))
    }

    /// The square, which must be on the board and not blocked.
    pub fn free(self, given: GivenSquare, board: &Board) -> Result<Square, Problem> {
        let square = self.on_board(given, board.size())?;
        if board.is_free(square) { Ok(square) } else { Err(self.unusable(given, "blocked")) }
    }

    /// The piece cannot stand on the square, because it is `kind`.
    pub fn unusable(self, given: GivenSquare, kind: &str) -> Problem {
        let detail = format!("{self} is {given}, which is {kind}; choose another square");
        self.refuse(Code::BlockedSquare, detail)
    }

    fn refuse(self, code: Code, detail: String) -> Problem {
        let index = self.index.map(|index| format!("/{index}")).unwrap_or_default();
        Problem::new(code, detail).at(&format!("/{}{index}", self.key))
    }
}

impl Display for SquareField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key)?;
        self.index.map_or(Ok(()), |index| write!(f, "[{index}]"))
    }
}

/// Resolves the list under `key` to squares of a board of `size`. `accept` may refuse a square.
pub fn locate_each<T>(
    key: &'static str,
    given: GivenSquares,
    size: Size,
    stop: &Stop,
    mut accept: impl FnMut(SquareField, GivenSquare) -> Result<T, Problem>,
) -> Result<Vec<Square>, Problem> {
    let located = given.locate(size);
    for index in 0..located.squares.len() {
        stop.spend(SQUARE_WORK)?;
        accept(SquareField { key, index: Some(index) }, located.as_given(index))?;
    }
    Ok(located.squares)
}
