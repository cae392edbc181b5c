//! The two ways to write a square: `[row, col]`, and a name such as `e2`.

use std::fmt;

use crate::puzzle::{Size, Square, split_name};

/// A square as a client gave it. It may be off the board.
///
/// A number beyond `i32` is saturated, which leaves it off every board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GivenSquare {
    Pair { row: i32, col: i32 },
    Name { file: u8, rank: i32 },
}

impl GivenSquare {
    pub fn pair(row: i64, col: i64) -> Self {
        let fit = |number: i64| number.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
        Self::Pair { row: fit(row), col: fit(col) }
    }

    /// Reads `e2`, `E2` or `E 2`.
    pub fn name(text: &str) -> Option<Self> {
        split_name(text).map(|(file, rank)| Self::Name { file, rank })
    }

    /// `square` by name if `named` and it has one, and otherwise as a pair.
    pub fn of(square: Square, size: Size, named: bool) -> Self {
        if named && square.col < Size::LETTERS {
            Self::Name { file: square.col as u8, rank: size.rank(square.row).cast_signed() }
        } else {
            Self::pair(square.row.into(), square.col.into())
        }
    }

    /// `square` as a picture's coordinates give it.
    pub fn label(square: Square, size: Size) -> Self {
        Self::of(square, size, size.is_lettered())
    }

    pub fn is_name(self) -> bool {
        matches!(self, Self::Name { .. })
    }

    /// The square that this means on a board of `size`, inside it or not.
    pub fn square(self, size: Size) -> Square {
        match self {
            Self::Pair { row, col } => Square::new(row.cast_unsigned(), col.cast_unsigned()),
            Self::Name { file, rank } => Square::new(size.rank(rank.cast_unsigned()), file.into()),
        }
    }

    /// The square, or the range that it should have been in, such as
    /// "the rows of this 8×8 board run from 0 to 7".
    pub fn on(self, size: Size, surface: &str) -> Result<Square, String> {
        let square = self.square(size);
        let (lines, range) = match (self.is_name(), square.col < size.cols()) {
            _ if size.contains(square) => return Ok(square),
            (true, true) => ("ranks", format!("1 to {}", size.rows())),
            (true, false) => ("files", format!("a to {}", Size::file(size.cols() - 1))),
            _ if square.row >= size.rows() => ("rows", format!("0 to {}", size.rows() - 1)),
            _ => ("columns", format!("0 to {}", size.cols() - 1)),
        };
        Err(format!("the {lines} of this {size} {surface} run from {range}"))
    }

    /// The square, or a sentence that says why it is off the board, with `name` as the subject.
    pub fn on_board(self, size: Size, name: impl fmt::Display) -> Result<Square, String> {
        self.on(size, "board").map_err(|range| format!("{name} is {self}, but {range}"))
    }
}

impl fmt::Display for GivenSquare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let exact = |number: i32| {
            fmt::from_fn(move |f| match number {
                i32::MAX => write!(f, "{number} or more"),
                i32::MIN => write!(f, "{number} or less"),
                _ => number.fmt(f),
            })
        };
        match *self {
            Self::Pair { row, col } => write!(f, "[{}, {}]", exact(row), exact(col)),
            Self::Name { file, rank } => write!(f, "{}{}", Size::file(file.into()), exact(rank)),
        }
    }
}

/// A list of squares as a client gave them. There can be millions, so each takes only nine bytes,
/// and [`Self::locate`] converts them in place.
#[derive(Debug, Default)]
pub struct GivenSquares {
    /// A name has its rank in place of a row.
    squares: Vec<Square>,
    are_names: Vec<bool>,
}

impl GivenSquares {
    pub fn push(&mut self, given: GivenSquare) {
        let (row, col) = match given {
            GivenSquare::Pair { row, col } => (row, col),
            GivenSquare::Name { file, rank } => (rank, file.into()),
        };
        self.squares.push(Square::new(row.cast_unsigned(), col.cast_unsigned()));
        self.are_names.push(given.is_name());
    }

    pub fn len(&self) -> usize {
        self.squares.len()
    }

    /// Resolves the names for a board of `size`. A square may still be off the board.
    pub fn locate(mut self, size: Size) -> LocatedSquares {
        for (square, _) in self.squares.iter_mut().zip(&self.are_names).filter(|pair| *pair.1) {
            square.row = size.rank(square.row);
        }
        LocatedSquares { squares: self.squares, are_names: self.are_names, size }
    }
}

/// [`GivenSquares`] on a board of known size.
#[derive(Debug)]
pub struct LocatedSquares {
    pub squares: Vec<Square>,
    are_names: Vec<bool>,
    pub size: Size,
}

impl LocatedSquares {
    /// The square at `index`, as the client wrote it.
    pub fn as_given(&self, index: usize) -> GivenSquare {
        let Square { row, col } = self.squares[index];
        if self.are_names[index] {
            GivenSquare::Name { file: col as u8, rank: self.size.rank(row).cast_signed() }
        } else {
            GivenSquare::Pair { row: row.cast_signed(), col: col.cast_signed() }
        }
    }
}
