//! A picture as lines of text.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::fmt::{self, Write as _};
use std::io::{self, Write};

use super::backdrop::Marks;
use super::coordinates::Coordinates;
use super::values::Label;
use super::view::Barrier;
use super::{Values, View, digits, nice_step, wrap};
use crate::puzzle::{Chessman, HexLayout, Jump, Side, Square};

/// Columns widen to hold names of this length. Longer names are thinned out instead.
const WIDEST_FOR_A_NAME: u32 = 2;
/// The characters in a line of the legend, with the two spaces after its last entry.
const LEGEND_WIDTH: f64 = 82.0;

pub fn draw(view: &View<'_>, out: &mut dyn Write) -> io::Result<()> {
    let coordinates = Coordinates::of(view);
    let number_len =
        view.map.map_or(digits(view.numbers().end.saturating_sub(1)), Values::label_len);
    let least_len = number_len.max(coordinates.col_name_len().min(WIDEST_FOR_A_NAME));
    let mut grid = TextGrid { view, coordinates, numbers: view.latest_numbers(), width: 0, gap: 0 };
    let longest = grid.cells().map(|cell| cell.len()).fold(least_len, u32::max);
    grid.width = 1 + longest;
    // A row of hexes is shifted by half a column, and a barrier lies halfway between two rows.
    if view.hex.is_some_and(|layout| !layout.has_columns()) {
        grid.width =
            grid.width.next_multiple_of(if view.marks_present.barred == 0 { 2 } else { 4 });
    }
    grid.gap = grid.width - longest;

    writeln!(out, "{}\n", view.caption)?;
    if coordinates.chess {
        grid.write_rows(out)?;
        grid.write_col_names(out)?;
    } else {
        grid.write_col_names(out)?;
        grid.write_rows(out)?;
    }
    writeln!(out)?;
    if let Some(jump @ Jump { from, to }) = view.crux {
        writeln!(out, "Crux: height {}, from {from} to {to}", jump.height())?;
    }
    let lines = wrap(grid.legend(), LEGEND_WIDTH, |entry| entry.len() as f64 + 2.0);
    lines.iter().try_for_each(|line| writeln!(out, "{}", line.join("  ")))
}

/// Writes `text` into `line` so that it ends before the column `end`.
fn put(line: &mut Vec<u8>, end: usize, text: &[u8]) {
    line.resize(line.len().max(end), b' ');
    line[end - text.len()..end].copy_from_slice(text);
}

/// The text of one square. Symbols stand side by side, as in `Gq` for a goal under a black queen.
struct Cell {
    symbols: [Option<char>; 7],
    number: Option<Label>,
}

impl Cell {
    fn len(&self) -> u32 {
        self.symbols.iter().flatten().count() as u32 + self.number.map_or(0, Label::len)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbols.iter().flatten().try_for_each(|&symbol| f.write_char(symbol))?;
        self.number.map_or(Ok(()), |number| write!(f, "{number}"))
    }
}

/// Every cell is aligned right, so that no line ends in a space.
struct TextGrid<'a> {
    view: &'a View<'a>,
    coordinates: Coordinates,
    /// Move numbers, sorted by square so that they merge with the rows and need no lookup table.
    numbers: Vec<u32>,
    /// The characters in a column, with the space before it.
    width: u32,
    /// The spaces before the longest cell.
    gap: u32,
}

impl TextGrid<'_> {
    fn write_col_names(&self, out: &mut dyn Write) -> io::Result<()> {
        let room = self.coordinates.col_name_len() + 1;
        let step = nice_step(f64::from(room) / f64::from(self.width));
        let first_width = self.coordinates.row_name_len() + 1 + self.width;
        for col in self.coordinates.cols_every(step) {
            let width = if col == 0 { first_width } else { step * self.width } as usize;
            write!(out, "{:>width$}", self.coordinates.col_name(col))?;
        }
        writeln!(out)
    }

    /// Each row of squares has four lines of text, of which only those that its layout uses are written.
    /// A fifth line takes what reaches into the next row.
    fn write_rows(&self, out: &mut dyn Write) -> io::Result<()> {
        let view = self.view;
        let (has_columns, has_barriers) =
            (view.hex.is_some_and(HexLayout::has_columns), view.marks_present.barred != 0);
        let is_used = [
            true,
            has_columns && has_barriers,
            has_columns || has_barriers,
            has_columns && has_barriers,
        ];
        let name_width = self.coordinates.row_name_len() as usize;
        let (mut cells, mut text) = (self.cells(), Vec::new());
        let mut lines: [Vec<u8>; 5] = Default::default();
        for row in view.rows() {
            for (col, cell) in (0..).zip(cells.by_ref().take(view.size.cols() as usize)) {
                let square = Square::new(row, col);
                text.clear();
                write!(text, "{cell}")?;
                let (line, end) = self.place([square; 2], row);
                put(&mut lines[line], end, &text);
                for barrier in
                    has_barriers.then(|| view.barriers_after(square)).into_iter().flatten()
                {
                    let (its_line, midway) = self.place([barrier.from, barrier.to], row);
                    // Within a line, a barrier stands in the gap after this square's cell.
                    let its_end =
                        if its_line == line { end + self.gap.div_ceil(2) as usize } else { midway };
                    put(&mut lines[its_line], its_end, &[self.barrier_symbol(barrier)]);
                }
            }
            for (index, line) in
                lines.iter().enumerate().take(4).filter(|&(index, _)| is_used[index])
            {
                let name = if index == 0 {
                    self.coordinates.row_name(row).to_string()
                } else {
                    String::new()
                };
                match (line.is_empty(), index) {
                    (false, _) => {
                        write!(out, "{name:>name_width$} ").and_then(|()| out.write_all(line))?;
                    }
                    (true, 0) => write!(out, "{name:>name_width$}")?,
                    (true, _) if row + 1 == view.size.rows() => continue,
                    (true, _) => {}
                }
                writeln!(out)?;
            }
            lines.swap(0, 4);
            lines[1..].iter_mut().for_each(Vec::clear);
        }
        Ok(())
    }

    /// A square's centre in half rows and half columns.
    fn center(&self, square: Square) -> (u64, u64) {
        let (y, x) = (2 * u64::from(square.row), 2 * u64::from(square.col));
        match self.view.hex {
            Some(layout) if layout.has_columns() => (y + u64::from(layout.shift(square)), x),
            Some(layout) => (y, x + u64::from(layout.shift(square))),
            None => (y, x),
        }
    }

    /// Midway between two squares: the line among those of `row`, and the column where a cell there ends.
    fn place(&self, squares: [Square; 2], row: u32) -> (usize, usize) {
        let [(y1, x1), (y2, x2)] = squares.map(|square| self.center(square));
        let width = u64::from(self.width);
        ((y1 + y2 - 4 * u64::from(row)) as usize, ((x1 + x2) * width / 4 + width) as usize)
    }

    fn barrier_symbol(&self, barrier: Barrier) -> u8 {
        let ((y1, x1), (y2, x2)) = (self.center(barrier.from), self.center(barrier.to));
        match (barrier.is_one_way, y1.cmp(&y2), x1.cmp(&x2)) {
            (true, Equal, Less) => b'>',
            (true, Equal, _) => b'<',
            (true, Less, _) => b'v',
            (true, Greater, _) => b'^',
            (false, Equal, _) => b'|',
            (false, _, Equal) => b'-',
            (false, down, across) if down == across => b'/',
            (false, ..) => b'\\',
        }
    }

    /// Row by row.
    fn cells(&self) -> impl Iterator<Item = Cell> {
        let mut numbers = self.numbers.iter().copied().peekable();
        self.view.squares().map(move |square| {
            self.cell(square, numbers.next_if(|&number| self.view.square_of(number) == square))
        })
    }

    fn cell(&self, square: Square, number: Option<u32>) -> Cell {
        let view = self.view;
        let marks = view.marks(square);
        let end = match (Some(square) == view.start || marks.is_start, view.is_goal(square)) {
            (true, true) => Some('*'),
            (true, false) => Some('S'),
            (false, true) => Some('G'),
            (false, false) => None,
        };
        let is_blocked = marks.is_solid && view.style.solid_is_obstacle;
        let occupant = (view.chessman(square).map(Chessman::letter))
            .or(marks.is_occupied.then_some('o'))
            .or(is_blocked.then_some(view.style.solid_symbol));
        let symbols = [
            (view.fault == Some(square)).then_some('!'),
            end,
            (view.closest == Some(square)).then_some('C'),
            (view.turn_end == Some(square)).then_some('T'),
            (marks.is_added || view.stars.contains(&square)).then_some('+'),
            marks.is_avoided.then_some('x'),
            occupant,
        ];
        let value = || Some(view.map?.label(view.map?.get(square).filter(|_| end.is_none())?));
        let number = number.map(|number| Label::new(number.into(), 0)).or_else(value);
        let mut cell = Cell { symbols, number };
        if cell.len() == 0 {
            cell.symbols[0] = Some(self.background(square, marks));
        }
        cell
    }

    /// The symbol of a square that has nothing on it.
    fn background(&self, square: Square, marks: Marks) -> char {
        let passes = |Jump { from, to }| {
            square.col == from.col && (from.min(to)..from.max(to)).contains(&square)
        };
        if marks.is_solid {
            self.view.style.solid_symbol
        } else if self.view.crux.is_some_and(passes) {
            '|'
        } else {
            self.view.shades.get(usize::from(marks.shade)).map_or('.', |shade| shade.symbol)
        }
    }

    fn legend(&self) -> Vec<String> {
        let view = self.view;
        let (present, fills) = (view.marks_present, view.fills());
        let mut legend = Vec::new();
        let mut explain = |is_shown: bool, symbol: &str, meaning: &str| {
            legend.extend(is_shown.then(|| format!("{symbol} {meaning}").trim_start().to_owned()));
        };
        let starts_on_goal = view.start.is_some_and(|start| view.is_goal(start));
        let has_other_goals = view.goals.len() > usize::from(starts_on_goal);
        let is_round_trip = starts_on_goal && !has_other_goals && view.moves() > 0;
        let home = if is_round_trip { view.goal_meaning() } else { "goal".to_owned() };
        explain(view.start.is_some() && !starts_on_goal || present.is_start, "S", "start");
        explain(starts_on_goal, "*", &format!("start and {home}"));
        explain(has_other_goals, "G", &view.goal_meaning());
        explain(!view.stars.is_empty(), "+", View::STAR_MEANING);
        explain(present.is_added, "+", View::ADDED_MEANING);
        explain(view.turn_end.is_some(), "T", View::TURN_END_MEANING);
        explain(view.closest.is_some(), "C", &view.closest_meaning());
        if let Some(square) = view.fault {
            let symbol = if view.size.contains(square) { "!" } else { "" };
            explain(true, symbol, &view.fault_meaning(square));
        }
        let (least, greatest) = match view.map {
            Some(map) => ("0".to_owned(), map.label(map.max).to_string()),
            None => {
                (view.numbers().start.to_string(), view.numbers().end.saturating_sub(1).to_string())
            }
        };
        let span = if least == greatest { least } else { format!("{least}-{greatest}") };
        let has_repeats = self.numbers.len() < view.numbers().len();
        let latest = if has_repeats { " (the latest on each square)" } else { "" };
        explain(
            view.map.is_some() || !view.numbers().is_empty(),
            &span,
            &format!("{}{latest}", view.number_meaning()),
        );
        explain(view.crux.is_some_and(|jump| jump.height() > 1), "|", "crux");
        for letter in "KQRBNPkqrbnp".chars() {
            if let Some((_, found)) = view.chessmen.iter().find(|(_, it)| it.letter() == letter) {
                let side = if found.side == Side::White { "white" } else { "black" };
                explain(true, &letter.to_string(), &format!("{side} {found}"));
            }
        }
        explain(view.has_barrier, if view.hex.is_some() { r"|-/\" } else { "|-" }, "barrier");
        explain(view.has_one_way, "<>^v", "one way (between squares)");
        explain(present.is_avoided, "x", view.avoided_meaning());
        explain(present.is_occupied, "o", View::OCCUPIED_MEANING);
        explain(
            present.is_solid,
            &view.style.solid_symbol.to_string(),
            view.fill_meaning(fills.solid),
        );
        explain(view.shades.is_empty(), ".", view.fill_meaning(fills.empty));
        for shade in &view.shades {
            explain(true, &shade.symbol.to_string(), &shade.meaning);
        }
        legend
    }
}
