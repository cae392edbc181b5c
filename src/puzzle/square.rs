//! Squares, and the rectangles that hold them.

use std::fmt;
use std::str::FromStr;

/// A change in row and in column.
pub(crate) type Offset = (i32, i32);

/// A square, zero-based from the top left.
///
/// A chessboard's square can be parsed from its name. For other boards, see [`Size::square`].
///
/// ```
/// use gridhop::puzzle::Square;
///
/// assert_eq!("e2".parse(), Ok(Square::new(6, 4)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square {
    /// Rows below the top one.
    pub row: u32,
    /// Columns right of the first one.
    pub col: u32,
}

impl Square {
    /// The square in `row` and `col`.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// Whether the two squares have the same colour on a chessboard.
    pub const fn same_color(self, other: Self) -> bool {
        (self.row ^ self.col ^ other.row ^ other.col) & 1 == 0
    }

    /// The absolute differences in row and in column.
    pub(crate) const fn abs_diff(self, other: Self) -> (u32, u32) {
        (self.row.abs_diff(other.row), self.col.abs_diff(other.col))
    }

    /// The squared Euclidean distance.
    pub(super) const fn squared_distance(self, other: Self) -> u64 {
        let (rows, cols) = self.abs_diff(other);
        (rows as u64).pow(2) + (cols as u64).pow(2)
    }

    /// The Euclidean length of the polyline through `path`. IEEE 754 fixes every bit of a square
    /// root and of a sum, so such lengths compare the same on every platform.
    #[inline]
    pub(super) fn euclidean_length(path: &[Self]) -> f64 {
        let line = |&[from, to]: &[Self; 2]| {
            let (rows, cols) = from.abs_diff(to);
            (f64::from(rows) * f64::from(rows) + f64::from(cols) * f64::from(cols)).sqrt()
        };
        path.array_windows().map(line).sum()
    }

    /// Both squares must be on a board.
    pub(super) const fn offset_to(self, other: Self) -> Offset {
        (
            other.row.wrapping_sub(self.row).cast_signed(),
            other.col.wrapping_sub(self.col).cast_signed(),
        )
    }

    /// The square that lies `count` squares on in `direction`.
    pub(super) const fn slid(self, (rows, cols): Offset, count: u32) -> Self {
        self.shifted((rows * count.cast_signed(), cols * count.cast_signed()))
    }

    /// The square from which `step` lands on this one.
    pub(super) const fn before(self, (rows, cols): Offset) -> Self {
        self.shifted((-rows, -cols))
    }

    pub(super) const fn transposed(self) -> Self {
        Self::new(self.col, self.row)
    }

    /// A step past the top or the left edge wraps to a square that no [`Size`] contains.
    pub(crate) const fn shifted(self, (rows, cols): Offset) -> Self {
        Self::new(self.row.wrapping_add_signed(rows), self.col.wrapping_add_signed(cols))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.row, self.col)
    }
}

impl FromStr for Square {
    type Err = NameError;

    fn from_str(name: &str) -> Result<Self, NameError> {
        Size::CHESS.square(name).ok_or(NameError)
    }
}

/// A text is not the name of a square on a chessboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a square's name is a letter from a to h and a number from 1 to 8, such as e2")]
#[non_exhaustive]
pub struct NameError;

/// Reads `e2`, `E2` or `E 2` as a column and a rank. The rank saturates at `i32::MAX`.
pub(crate) fn split_name(name: &str) -> Option<(u8, i32)> {
    let mut symbols = name.trim().chars();
    let file = symbols.next().filter(char::is_ascii_alphabetic)?;
    let digits = symbols.as_str().trim_start();
    let is_number = !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
    is_number.then(|| (file.to_ascii_lowercase() as u8 - b'a', digits.parse().unwrap_or(i32::MAX)))
}

/// The sides of a board or wall, each from 1 to [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    rows: u32,
    cols: u32,
}

impl Size {
    /// The longest side. Twice this fits an `i32`, which the solvers' arithmetic relies on.
    pub const MAX_SIDE: u32 = 1_000_000_000;

    /// The most squares that a search may touch, and that a map or a grid of rows may have.
    pub const MAX_SEARCHED: u64 = 1_000_000_000;

    /// How many columns can be named by a letter.
    pub(crate) const LETTERS: u32 = 26;

    /// A chessboard's 8×8.
    pub const CHESS: Self = Self { rows: 8, cols: 8 };

    /// `None` if a side is out of range.
    pub const fn new(rows: u32, cols: u32) -> Option<Self> {
        match (rows, cols) {
            (1..=Self::MAX_SIDE, 1..=Self::MAX_SIDE) => Some(Self { rows, cols }),
            _ => None,
        }
    }

    /// [`Size::new`] for integers of any width, as a request gives them.
    #[cfg(feature = "service")]
    pub(crate) fn from_wide<N: TryInto<u32>>(rows: N, cols: N) -> Option<Self> {
        Self::new(rows.try_into().ok()?, cols.try_into().ok()?)
    }

    /// The height.
    pub const fn rows(self) -> u32 {
        self.rows
    }

    /// The width.
    pub const fn cols(self) -> u32 {
        self.cols
    }

    /// Rows times columns.
    pub const fn area(self) -> u64 {
        self.rows as u64 * self.cols as u64
    }

    /// Whether `square` lies inside.
    pub const fn contains(self, square: Square) -> bool {
        square.row < self.rows && square.col < self.cols
    }

    /// Every square, row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Square::new(row, col)))
    }

    /// The square with a name such as `e2` or `B 12`, if this board has it. `a1` is the bottom left.
    pub fn square(self, name: &str) -> Option<Square> {
        let (col, rank) = split_name(name)?;
        Some(Square::new(self.rank(rank.cast_unsigned()), col.into()))
            .filter(|&at| self.contains(at))
    }

    /// The name of a square, such as `e2`, if it is on this board and in one of the first 26 columns.
    pub fn name(self, square: Square) -> Option<String> {
        (self.contains(square) && square.col < Self::LETTERS)
            .then(|| format!("{}{}", Self::file(square.col), self.rank(square.row)))
    }

    /// The row-major index of `square`, which must lie inside.
    pub(crate) const fn index(self, square: Square) -> usize {
        square.row as usize * self.cols as usize + square.col as usize
    }

    /// The square that has this [`Size::index`].
    pub(super) const fn square_at(self, index: u32) -> Square {
        Square::new(index / self.cols, index % self.cols)
    }

    /// Whether some two of its squares lie `offset` apart.
    pub(super) const fn has_room_for(self, (rows, cols): Offset) -> bool {
        rows.unsigned_abs() < self.rows && cols.unsigned_abs() < self.cols
    }

    /// Whether every column has a letter, as on a chessboard.
    #[cfg(feature = "service")]
    pub(crate) const fn is_lettered(self) -> bool {
        self.cols <= Self::LETTERS
    }

    /// The letter of a column below [`Size::LETTERS`].
    pub(crate) const fn file(col: u32) -> char {
        (b'a' + col as u8) as char
    }

    /// A row's number in chess, counted from 1 at the bottom. The function is its own inverse, and
    /// maps a rank that is off the board to a row that is off the board.
    pub(crate) const fn rank(self, row: u32) -> u32 {
        self.rows.wrapping_sub(row)
    }

    pub(super) const fn transposed(self) -> Self {
        Self { rows: self.cols, cols: self.rows }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}
