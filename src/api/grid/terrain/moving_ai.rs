//! The format of the Moving AI benchmark's maps: four lines of header, and then the rows.

use crate::problem::quoted;
use crate::puzzle::Terrain;

const COSTS: [(char, Option<f64>); 6] =
    [('G', Some(1.0)), ('S', Some(1.0)), ('@', None), ('O', None), ('T', None), ('W', None)];

#[derive(Default)]
pub struct Header {
    height: Option<u32>,
    width: Option<u32>,
    pub is_complete: bool,
}

impl Header {
    /// `None` unless `line` is the first of a header.
    pub fn from_first_line(line: &str) -> Option<Self> {
        line.trim()
            .strip_prefix("type")
            .filter(|it| it.trim_start() == "octile")
            .map(|_| Self::default())
    }

    /// Reads one of the header's lines, or says what is wrong with that line.
    pub fn read(&mut self, line: &str) -> Result<(), String> {
        let words: Vec<_> = line.split_whitespace().take(3).collect();
        match (&words[..], self.height, self.width) {
            ([] | ["type", "octile"], ..) => {}
            (["height", number], None, _) if let Ok(height) = number.parse() => {
                self.height = Some(height);
            }
            (["width", number], _, None) if let Ok(width) = number.parse() => {
                self.width = Some(width);
            }
            (["map"], Some(_), Some(_)) => self.is_complete = true,
            _ => return Err(self.error(&format!("has {}", quoted(line)))),
        }
        Ok(())
    }

    /// Checks the size of `terrain` against this header, and gives it the format's costs.
    pub fn apply(&self, terrain: Result<Terrain, String>) -> Result<Terrain, String> {
        let Self { height: Some(height), width: Some(width), is_complete: true } = *self else {
            return Err(self.error("ends"));
        };
        let mut terrain = terrain?;
        let size = terrain.size();
        if (height, width) != (size.rows(), size.cols()) {
            return Err(format!(
                "the header has height {height} and width {width}, but the map is {size}; make them agree, or if the file was cut short send all of it"
            ));
        }
        let priced =
            COSTS.into_iter().try_for_each(|(symbol, cost)| terrain.set_cost(symbol, cost));
        priced.map(|()| terrain).map_err(|error| error.to_string())
    }

    fn error(&self, predicate: &str) -> String {
        let due = match (self.height, self.width) {
            (None, _) => "its height, such as \"height 49\"",
            (_, None) => "its width, such as \"width 49\"",
            _ => "the word \"map\"",
        };
        format!("the map's header {predicate} where it must have {due}")
    }
}
