//! Reads `grid` straight into bits, so that it never takes more memory than its body did.

use serde::de::{self, SeqAccess};

use crate::api::json::{Place, Reader};
use crate::problem::Code;
use crate::puzzle::{Alphabet, GridError, Rows, Stop};

/// How many bytes of a row are read between looks at the stop flag.
const STRETCH: usize = 1 << 16;

/// Libraries disagree on whether 0 or 1 is the obstacle, so neither is guessed.
const NO_MATRIX: &str = "a board is one string a row, such as \"..#.\", with . for a free square \
    and # for a blocked one; 0 and 1 are not taken, as either could mean blocked";

pub struct GridReader<'a>(pub Alphabet, pub &'a Stop);

impl<'de> Reader<'de> for GridReader<'_> {
    type Value = Rows;

    fn expected(&self) -> String {
        match self.0 {
            Alphabet::Board => "a list of rows, such as [\"..#\", \"...\"]",
            Alphabet::Wall => "a list of rows, such as [\"013\", \"210\"]",
        }
        .into()
    }

    fn list<A: SeqAccess<'de>>(self, mut items: A, at: &Place<'_>) -> Result<Rows, A::Error> {
        let Self(alphabet, stop) = self;
        let (mut rows, mut digits) = (Rows::new(alphabet), String::new());
        for index in 0.. {
            let place = at.index(index);
            let row = RowReader { rows: &mut rows, digits: &mut digits, stop };
            if items.next_element_seed(row.at(&place))?.is_none() {
                break;
            }
            rows.end_row().map_err(|error| place.fail(Code::InvalidGrid, error.to_string()))?;
        }
        Ok(rows)
    }
}

struct RowReader<'a> {
    rows: &'a mut Rows,
    /// Numbers are gathered here as text, which [`Rows`] takes 64 cells at a time.
    digits: &'a mut String,
    stop: &'a Stop,
}

impl RowReader<'_> {
    fn push_digits<E: de::Error>(&mut self, at: &Place<'_>) -> Result<(), E> {
        self.stop.spend(self.digits.len() as u64).map_err(|stopped| at.halt(stopped))?;
        self.rows.push_text(self.digits).map_err(|error| {
            let cell = error.square().map(|square| at.index(square.col as usize));
            cell.unwrap_or(*at).fail(Code::InvalidGrid, error.to_string())
        })?;
        self.digits.clear();
        Ok(())
    }
}

impl<'de> Reader<'de> for RowReader<'_> {
    type Value = ();

    const CODE: Code = Code::InvalidGrid;

    fn expected(&self) -> String {
        match self.rows.alphabet() {
            Alphabet::Board => format!("a string: {NO_MATRIX}"),
            Alphabet::Wall => "a row: a string of digits, or a list of numbers".into(),
        }
    }

    fn text<E: de::Error>(self, text: &str, at: &Place<'_>) -> Result<(), E> {
        let mut text = Rows::without_line_end(text);
        while !text.is_empty() {
            self.stop.spend(text.len().min(STRETCH) as u64).map_err(|stopped| at.halt(stopped))?;
            let (stretch, rest) = text.split_at(text.floor_char_boundary(STRETCH));
            self.rows.push_text(stretch).map_err(|error| match error {
                GridError::BadSquare(_, '0' | '1') => {
                    at.fail(Self::CODE, format!("{at} is written in digits, but {NO_MATRIX}"))
                }
                GridError::BadSquare(_, symbol) | GridError::BadCell(_, symbol)
                    if Rows::LINE_ENDS.contains(&symbol) =>
                {
                    at.fail(
                        Self::CODE,
                        format!(
                            "{at} has a line break inside it; give each row a string of its own"
                        ),
                    )
                }
                _ => at.fail(Self::CODE, error.to_string()),
            })?;
            text = rest;
        }
        Ok(())
    }

    fn list<A: SeqAccess<'de>>(mut self, mut cells: A, at: &Place<'_>) -> Result<(), A::Error> {
        if self.rows.alphabet() == Alphabet::Board {
            return Err(self.refuse("a list", at));
        }
        let mut index = 0;
        while let Some(digit) = cells.next_element_seed(CellReader.at(&at.index(index)))? {
            self.digits.push(digit);
            index += 1;
            if self.digits.len() == STRETCH {
                self.push_digits(at)?;
            }
        }
        self.push_digits(at)
    }
}

struct CellReader;

impl Reader<'_> for CellReader {
    type Value = char;

    const CODE: Code = Code::InvalidGrid;

    fn expected(&self) -> String {
        format!("the number {}", Alphabet::WALL_CELLS)
    }

    fn integer<E: de::Error>(self, value: i64, at: &Place<'_>) -> Result<char, E> {
        match u8::try_from(value) {
            Ok(cell @ 0..=3) => Ok(char::from(b'0' + cell)),
            _ => Err(self.refuse_integer(value, at)),
        }
    }
}
