//! Reads a board or a wall row by row, straight into bits.

use super::bits::{BitSet, Slot};
use super::flat::{BitGrid, Layout};
use crate::puzzle::square::{Size, Square};

/// Why some rows are not a board or a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// There is no row, or the first row has no cell.
    #[error("the grid is empty, but it needs at least one row with one cell")]
    Empty,
    /// A row's length differs from the first row's.
    #[error(
        "row {row} is {len} long, but row 0 is {expected}; every row needs the same number of cells"
    )]
    Ragged {
        /// The row at fault.
        row: u32,
        /// Its length.
        len: u32,
        /// The first row's length.
        expected: u32,
    },
    /// A board's row holds something other than `.` and `#`.
    #[error("square {0} is {1:?}, but it must be {cells}", cells = Alphabet::Board.cells())]
    BadSquare(Square, char),
    /// A wall's row holds something other than the digits 0 to 3.
    #[error("cell {0} is {1:?}, but it must be {cells}", cells = Alphabet::Wall.cells())]
    BadCell(Square, char),
    /// A wall has no start.
    #[error("the wall has no start; mark one foothold with 2")]
    NoStart,
    /// A wall has a start on the first square, and another on the second.
    #[error("the wall has a start (2) at {0} and another at {1}; keep exactly one")]
    SecondStart(Square, Square),
    /// A wall has a goal on the first square, and another on the second.
    #[error("the wall has a goal (3) at {0} and another at {1}; keep exactly one")]
    SecondGoal(Square, Square),
    /// There are more than [`Size::MAX_SEARCHED`] cells.
    #[error("the grid has more than {} cells", Size::MAX_SEARCHED)]
    TooLarge,
}

/// Which characters the rows are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    Board,
    Wall,
}

impl Alphabet {
    /// What a cell may be, in words.
    pub const fn cells(self) -> &'static str {
        match self {
            Self::Board => "'.' (free) or '#' (blocked)",
            Self::Wall => "0 (air), 1 (foothold), 2 (the start) or 3 (the goal)",
        }
    }

    /// The characters for a square where a piece cannot stand, and for one where it can.
    const fn plain_symbols(self) -> (u8, u8) {
        match self {
            Self::Board => (b'#', b'.'),
            Self::Wall => (b'0', b'1'),
        }
    }
}

/// A grid that is still being read.
#[derive(Debug)]
pub struct BitGridBuilder {
    alphabet: Alphabet,
    free: BitSet,
    /// The next square to be read, and the slot that it goes to.
    next: Square,
    slot: Slot,
    /// The length of the first row, once that has ended.
    cols: u32,
    pub(crate) start: Option<Square>,
    pub(crate) goal: Option<Square>,
}

impl BitGridBuilder {
    /// Inside a row these are errors, as they mean several rows that would be misread as one.
    const LINE_ENDS: [char; 2] = ['\r', '\n'];

    /// Strips the line ending that splitting a file into lines may leave on a row.
    pub fn without_line_end(row: &str) -> &str {
        row.trim_end_matches(Self::LINE_ENDS)
    }

    pub fn new(alphabet: Alphabet) -> Self {
        let next = Square::new(0, 0);
        Self { alphabet, free: BitSet::default(), next, slot: 0, cols: 0, start: None, goal: None }
    }

    pub(crate) fn read(
        alphabet: Alphabet,
        lines: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, GridError> {
        let mut builder = Self::new(alphabet);
        for line in lines {
            builder.push_text(Self::without_line_end(line.as_ref()))?;
            builder.end_row()?;
        }
        Ok(builder)
    }

    #[cfg(feature = "service")]
    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// Where the next cell goes.
    #[cfg(feature = "service")]
    pub fn next_square(&self) -> Square {
        self.next
    }

    /// Adds the cells in `text` to the current row.
    pub fn push_text(&mut self, mut text: &str) -> Result<(), GridError> {
        let (off, on) = self.alphabet.plain_symbols();
        loop {
            while let Some(bits) = text.as_bytes().first_chunk().and_then(|it| pack(it, off, on)) {
                self.push_bits(bits, 64)?;
                text = &text[64..];
            }
            if text.is_empty() {
                return Ok(());
            }
            let (chunk, rest) = text.split_at(text.floor_char_boundary(64));
            // A chunk of 64 has just failed to pack, and under 3 cells do not repay the cost of
            // `pack`.
            let bits = (3..64).contains(&chunk.len()).then(|| {
                let mut padded = [off; 64];
                padded[..chunk.len()].copy_from_slice(chunk.as_bytes());
                pack(&padded, off, on)
            });
            match bits.flatten() {
                Some(bits) => self.push_bits(bits, chunk.len() as u32)?,
                None => chunk.chars().try_for_each(|symbol| self.push_symbol(symbol))?,
            }
            text = rest;
        }
    }

    /// Adds one cell to the current row, or nothing for white space that cannot mean a cell.
    fn push_symbol(&mut self, symbol: char) -> Result<(), GridError> {
        let here = self.next;
        let free = match (self.alphabet, symbol) {
            (Alphabet::Wall, '0' | '1') => symbol == '1',
            (Alphabet::Wall, '2') => match self.start.replace(here) {
                Some(first) => return Err(GridError::SecondStart(first, here)),
                None => true,
            },
            (Alphabet::Wall, '3') => match self.goal.replace(here) {
                Some(first) => return Err(GridError::SecondGoal(first, here)),
                None => true,
            },
            (Alphabet::Wall, _) if symbol.is_whitespace() && !Self::LINE_ENDS.contains(&symbol) => {
                return Ok(());
            }
            (Alphabet::Wall, _) => return Err(GridError::BadCell(here, symbol)),
            (Alphabet::Board, '.' | '#') => symbol == '.',
            // A space is not skipped here: many mazes use it for a free square.
            (Alphabet::Board, _) => return Err(GridError::BadSquare(here, symbol)),
        };
        self.push_bits(u64::from(free), 1)
    }

    #[inline]
    fn push_bits(&mut self, bits: u64, len: u32) -> Result<(), GridError> {
        // Each finished row took one slot more than it has squares.
        if u64::from(self.slot - self.next.row + len) > Size::MAX_SEARCHED {
            return Err(GridError::TooLarge);
        }
        self.free.write(self.slot, bits);
        self.slot += len;
        self.next.col += len;
        Ok(())
    }

    pub fn end_row(&mut self) -> Result<(), GridError> {
        let Square { row, col: len } = self.next;
        match row {
            0 if len == 0 => return Err(GridError::Empty),
            0 => self.cols = len,
            _ if len != self.cols => {
                return Err(GridError::Ragged { row, len, expected: self.cols });
            }
            _ => {}
        }
        self.next = Square::new(row + 1, 0);
        self.slot += 1;
        Ok(())
    }

    /// The size of the rows that have ended.
    pub fn size(&self) -> Result<Size, GridError> {
        Size::new(self.next.row, self.cols).ok_or(GridError::Empty)
    }

    pub(crate) fn into_grid(self) -> Result<BitGrid, GridError> {
        let layout = Layout::by_row(self.size()?).map_err(|_| GridError::TooLarge)?;
        Ok(BitGrid { layout, free: self.free })
    }
}

/// A bit for each of 64 characters, set where it is `on`. `None` if any is neither `off` nor `on`.
/// There is no early exit, so that the compiler vectorises the comparisons.
#[inline]
fn pack(chunk: &[u8; 64], off: u8, on: u8) -> Option<u64> {
    // Multiplying by this gathers the low bits of eight bytes in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;

    let flags = chunk.map(|byte| u8::from(byte == on));
    let plain_count: u8 =
        chunk.iter().map(|&byte| u8::from(byte == on) | u8::from(byte == off)).sum();
    let (octets, _) = flags.as_chunks::<8>();
    let bytes = std::array::from_fn(|index| {
        (u64::from_le_bytes(octets[index]).wrapping_mul(GATHER) >> 56) as u8
    });
    (plain_count == 64).then(|| u64::from_le_bytes(bytes))
}
