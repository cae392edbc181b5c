//! The grid that a picture is drawn on. Every difference between a board, a wall and a terrain is
//! data in this file.

use crate::puzzle::{Board, COMPASS, HexLayout, Size, Square, Terrain, Wall};

/// The properties of one square.
#[derive(Clone, Copy, Default)]
#[expect(clippy::struct_excessive_bools, reason = "a square can have several marks")]
pub struct Marks {
    /// An obstacle, or a foothold.
    pub is_solid: bool,
    pub is_avoided: bool,
    pub is_occupied: bool,
    /// A foothold that the wall did not have.
    pub is_added: bool,
    /// An index into [`Backdrop::shades`], if there are any shades.
    pub shade: u8,
    /// One of several starts.
    pub is_start: bool,
    /// A bit for each step of the [`COMPASS`] that is barred from this square.
    pub barred: u8,
}

pub struct Backdrop<'a> {
    pub(super) size: Size,
    pub(super) hex: Option<HexLayout>,
    pub(super) style: &'static Style,
    pub(super) marks: Box<dyn Fn(Square) -> Marks + 'a>,
    /// For a terrain: the shades of its passable squares, by rising cost.
    pub(super) shades: Vec<Shade>,
}

/// The squares whose costs lie in one span.
#[derive(Clone)]
pub(super) struct Shade {
    pub color: &'static str,
    pub symbol: char,
    pub meaning: String,
}

/// How one kind of backdrop is drawn.
pub(super) struct Style {
    /// Whether the grid is chequered, and has chess coordinates where they fit.
    pub is_chessboard: bool,
    /// Whether a route's highest jump is marked.
    pub has_crux: bool,
    /// True if a solid square is an obstacle, and false if it is a foothold.
    pub solid_is_obstacle: bool,
    pub solid_symbol: char,
    pub plain: Fills,
    /// The fills when a map is shown. The map's colours cover the squares that it reaches.
    pub under_map: Fills,
    /// What a map's values are.
    pub value_meaning: &'static str,
}

pub(super) struct Fills {
    pub empty: Fill,
    pub solid: Fill,
}

#[derive(Clone, Copy)]
pub(super) struct Fill {
    pub color: &'static str,
    pub meaning: &'static str,
}

/// A placeholder for [`Values::no_value_meaning`](super::Values::no_value_meaning).
pub(super) const NO_VALUE: &str = "";

const fn fill(color: &'static str, meaning: &'static str) -> Fill {
    Fill { color, meaning }
}

const BOARD: Style = Style {
    is_chessboard: true,
    has_crux: false,
    solid_is_obstacle: true,
    solid_symbol: '#',
    plain: Fills { empty: fill("#f7f1e3", "free"), solid: fill("#454c56", "blocked") },
    under_map: Fills { empty: fill("#e4e7eb", NO_VALUE), solid: fill("#111418", "blocked") },
    value_meaning: "moves",
};

const WALL: Style = Style {
    is_chessboard: false,
    has_crux: true,
    solid_is_obstacle: false,
    solid_symbol: '=',
    plain: Fills { empty: fill("#edf5fc", "air"), solid: fill("#b3a99b", "foothold") },
    under_map: Fills { empty: fill("#edf5fc", "air"), solid: fill("#b3a99b", NO_VALUE) },
    value_meaning: "difficulty",
};

const TERRAIN: Style = Style {
    is_chessboard: false,
    plain: Fills { empty: fill(SHADES[0].0, "free"), ..BOARD.plain },
    under_map: Fills { empty: fill(SHADES[0].0, NO_VALUE), ..BOARD.under_map },
    value_meaning: "cost to get there",
    ..BOARD
};

/// From the lowest cost to the highest. None of the symbols has another meaning in a picture.
const SHADES: [(&str, char); 6] = [
    ("#f7f1e3", '.'),
    ("#e8d9b5", ','),
    ("#d8bf8f", ':'),
    ("#c4a171", '~'),
    ("#ab815a", '&'),
    ("#8c6248", '%'),
];

impl<'a> Backdrop<'a> {
    /// Gives each distinct cost a shade. If costs outnumber shades, they are split into equal
    /// groups.
    pub fn of_terrain(terrain: &'a Terrain, hex: Option<HexLayout>) -> Self {
        let mut costs: Vec<_> = terrain.costs().collect();
        costs.sort_unstable_by(f64::total_cmp);
        costs.dedup();
        let count = costs.len().min(SHADES.len());
        let span = |index| {
            (costs[index * costs.len() / count], costs[(index + 1) * costs.len() / count - 1])
        };
        let spans: Vec<_> = (0..count).map(span).collect();
        let shade = |(index, &(least, most)): (usize, &(f64, f64))| {
            // A few shades are spread across the palette, but stop short of the darkest.
            let (color, symbol) = SHADES[(index * SHADES.len()).div_ceil(count)];
            let meaning = if least < most {
                format!("costs {least} to {most}")
            } else {
                format!("costs {least}")
            };
            Shade { color, symbol, meaning }
        };
        let shades = spans.iter().enumerate().map(shade).collect();
        let barred = |from: Square| {
            let bit = |(step, &offset): (u8, _)| {
                u8::from(terrain.is_barred(from, from.shifted(offset))) << step
            };
            (0..).zip(&COMPASS).map(bit).sum()
        };
        let marks = move |square| match terrain.cost(square) {
            None => Marks { is_solid: true, barred: barred(square), ..Marks::default() },
            Some(cost) => Marks {
                shade: spans.partition_point(|&(_, most)| most < cost) as u8,
                is_avoided: terrain.marks().is_avoided(square),
                is_occupied: terrain.marks().is_occupied(square),
                barred: barred(square),
                ..Marks::default()
            },
        };
        Self { size: terrain.size(), hex, style: &TERRAIN, marks: Box::new(marks), shades }
    }

    pub fn of_board(board: &'a Board) -> Self {
        let is_open = board.is_open();
        let marks = move |square| match square {
            _ if is_open => Marks::default(),
            _ if !board.is_free(square) => Marks { is_solid: true, ..Marks::default() },
            _ => Marks {
                is_avoided: board.is_avoided(square),
                is_occupied: board.is_occupied(square),
                ..Marks::default()
            },
        };
        Self {
            size: board.size(),
            hex: None,
            style: &BOARD,
            marks: Box::new(marks),
            shades: Vec::new(),
        }
    }

    pub fn of_wall(wall: &'a Wall) -> Self {
        Self::of_eased_wall(wall, &[])
    }

    /// `added` must be sorted in row-major order.
    pub fn of_eased_wall(wall: &'a Wall, added: &'a [Square]) -> Self {
        let marks = |square| {
            let is_solid = wall.is_foothold(square);
            let is_added = is_solid && added.binary_search(&square).is_ok();
            Marks { is_solid, is_added, ..Marks::default() }
        };
        Self {
            size: wall.size(),
            hex: None,
            style: &WALL,
            marks: Box::new(marks),
            shades: Vec::new(),
        }
    }
}
