//! The format of the Moving AI benchmark's maps: four lines of header, and then the rows.

use crate::puzzle::{Size, Terrain, TerrainError};

const COSTS: [(char, Option<f64>); 6] =
    [('G', Some(1.0)), ('S', Some(1.0)), ('@', None), ('O', None), ('T', None), ('W', None)];

#[derive(Default)]
pub struct Header {
    height: Option<u64>,
    width: Option<u64>,
    pub is_complete: bool,
}

impl Header {
    /// `None` unless `line` is the first of a header.
    pub fn opened_by(line: &str) -> Option<Self> {
        line.split_whitespace().eq(["type", "octile"]).then(Self::default)
    }

    /// Reads one more of its lines, or says what that should have been.
    pub fn read(&mut self, line: &str) -> Result<(), &'static str> {
        let words: Vec<_> = line.split_whitespace().take(3).collect();
        match (&words[..], self.height, self.width) {
            ([], ..) => {}
            (["height", number], None, _) if let Ok(height) = number.parse() => {
                self.height = Some(height);
            }
            (["width", number], _, None) if let Ok(width) = number.parse() => {
                self.width = Some(width);
            }
            (["map"], Some(_), Some(_)) => self.is_complete = true,
            (_, None, _) => return Err("its height, such as \"height 49\""),
            (_, _, None) => return Err("its width, such as \"width 49\""),
            _ => return Err("the word \"map\""),
        }
        Ok(())
    }

    /// Says how the map's `size` differs from this, if it does.
    pub fn mismatch(&self, size: Size) -> Option<String> {
        let (height, width) = self.height.zip(self.width)?;
        ((height, width) != (size.rows().into(), size.cols().into())).then(|| {
            format!(
                "the header has height {height} and width {width}, but the map is {size}; make them agree, or if the file was cut short send all of it"
            )
        })
    }
}

pub fn set_costs(terrain: &mut Terrain) -> Result<(), TerrainError> {
    COSTS.into_iter().try_for_each(|(symbol, cost)| terrain.set_cost(symbol, cost))
}
