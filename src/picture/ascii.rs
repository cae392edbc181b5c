//! A picture as lines of text.

use std::io::{self, Write};

use super::coordinates::Coordinates;
use super::{Scene, Terrain, digits, round_step};
use crate::puzzle::{Jump, Map, Square};

/// Columns widen to hold names of this length. Longer names are thinned out instead.
const WIDEST_FOR_A_NAME: u32 = 2;

pub fn draw(scene: &Scene<'_>, out: &mut impl Write) -> io::Result<()> {
    let coordinates = Coordinates::of(scene.terrain);
    let greatest = scene.map().map_or(scene.moves().saturating_sub(1), Map::max);
    let width = 1 + digits(greatest).max(coordinates.col_name_len().min(WIDEST_FOR_A_NAME));
    let table = Table { scene, coordinates, crux: scene.crux(), width };

    writeln!(out, "{}\n", scene.printable_caption())?;
    if coordinates.chess {
        table.write_rows(out)?;
        table.write_col_names(out)?;
    } else {
        table.write_col_names(out)?;
        table.write_rows(out)?;
    }
    writeln!(out)?;
    if let Some(jump @ Jump { from, to }) = table.crux {
        writeln!(out, "Crux: height {}, from {from} to {to}", jump.height())?;
    }
    writeln!(out, "{}", table.key(greatest).join("  "))
}

/// Every entry is aligned right, so that no line ends in a space.
struct Table<'a> {
    scene: &'a Scene<'a>,
    coordinates: Coordinates,
    crux: Option<Jump>,
    /// The characters in a column, with the space before it.
    width: u32,
}

impl Table<'_> {
    fn write_col_names(&self, out: &mut impl Write) -> io::Result<()> {
        let room = self.coordinates.col_name_len() + 1;
        let step = round_step(f64::from(room) / f64::from(self.width));
        let first_width = self.coordinates.row_name_len() + 1 + self.width;
        for col in self.coordinates.cols_every(step) {
            let width = if col == 0 { first_width } else { step * self.width } as usize;
            write!(out, "{:>width$}", self.coordinates.col_name(col))?;
        }
        writeln!(out)
    }

    fn write_rows(&self, out: &mut impl Write) -> io::Result<()> {
        let (size, path) = (self.scene.terrain.size(), self.scene.path());
        let (name_width, width) = (self.coordinates.row_name_len() as usize, self.width as usize);

        // In reading order, the moves merge with the rows and need no table of the whole board.
        let mut moves: Vec<u32> = (1..self.scene.moves()).collect();
        moves.sort_unstable_by_key(|&number| path[number as usize]);
        moves.dedup_by_key(|number| path[*number as usize]);
        let mut moves = moves.into_iter().peekable();

        for row in 0..size.rows() {
            write!(out, "{:>name_width$} ", self.coordinates.row_name(row))?;
            for square in (0..size.cols()).map(|col| Square::new(row, col)) {
                let number = moves
                    .next_if(|&number| path[number as usize] == square)
                    .or_else(|| self.scene.map()?.get(square));
                match (self.end_symbol(square), number) {
                    (Some(symbol), _) => write!(out, "{symbol:>width$}")?,
                    (None, Some(number)) => write!(out, "{number:>width$}")?,
                    (None, None) => write!(out, "{:>width$}", self.terrain_symbol(square))?,
                }
            }
            writeln!(out)?;
        }
        Ok(())
    }

    fn end_symbol(&self, square: Square) -> Option<char> {
        match (square == self.scene.start, Some(square) == self.scene.goal()) {
            (true, true) => Some('*'),
            (true, false) => Some('S'),
            (false, true) => Some('G'),
            (false, false) => None,
        }
    }

    fn terrain_symbol(&self, square: Square) -> char {
        let passes = |Jump { from, to }| {
            square.col == from.col && (from.min(to)..from.max(to)).contains(&square)
        };
        if self.scene.terrain.is_solid(square) {
            self.solid_symbol()
        } else if self.crux.is_some_and(passes) {
            '|'
        } else {
            '.'
        }
    }

    fn solid_symbol(&self) -> char {
        match self.scene.terrain {
            Terrain::Board(_) => '#',
            Terrain::Wall(_) => '=',
        }
    }

    fn key(&self, greatest: u32) -> Vec<String> {
        let scene = self.scene;
        let mut key = match scene.goal() {
            None => vec!["S start".to_owned()],
            Some(goal) if goal == scene.start => vec!["* start and goal".to_owned()],
            Some(goal) => vec!["S start".to_owned(), format!("G {}", scene.goal_meaning(goal))],
        };
        let least = u32::from(scene.map().is_none());
        if least < greatest {
            key.push(format!("{least}-{greatest} {}", scene.number_meaning()));
        } else if least == greatest {
            key.push(format!("{least} {}", scene.number_meaning()));
        }
        if self.crux.is_some_and(|jump| jump.height() > 1) {
            key.push("| crux".to_owned());
        }
        if !scene.terrain.is_bare() {
            key.push(format!("{} {}", self.solid_symbol(), scene.solid_meaning()));
        }
        key.push(format!(". {}", scene.empty_meaning()));
        key
    }
}
