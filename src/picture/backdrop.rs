//! What a picture is drawn on. All that differs between a board, a wall and terrain is here, as data.

use crate::puzzle::{Board, Size, Square, Terrain, Wall};

/// What one square is.
#[derive(Clone, Copy, Default)]
#[expect(clippy::struct_excessive_bools, reason = "a square can have several marks")]
pub struct Marks {
    /// An obstacle, or a foothold.
    pub is_solid: bool,
    pub is_avoided: bool,
    pub is_occupied: bool,
    /// A foothold that the wall did not have.
    pub is_added: bool,
    /// Its index in [`Backdrop::shades`], if there are any.
    pub shade: u8,
}

pub struct Backdrop<'a> {
    pub(super) size: Size,
    pub(super) style: &'static Style,
    pub(super) marks: Box<dyn Fn(Square) -> Marks + 'a>,
    /// The kinds of square that are not solid, if they differ in cost.
    pub(super) shades: Vec<Shade>,
}

/// The squares whose costs lie in one span.
#[derive(Clone)]
pub(super) struct Shade {
    pub color: &'static str,
    pub symbol: char,
    pub meaning: String,
}

/// How one kind of ground is shown.
pub(super) struct Style {
    /// Whether it has a chessboard's pattern, and its names for coordinates where they fit.
    pub is_chessboard: bool,
    /// Whether a route's highest jump is marked.
    pub has_crux: bool,
    /// Whether a solid square is in the way. If not, it is where the route stands.
    pub solid_is_obstacle: bool,
    pub solid_symbol: char,
    pub plain: Look,
    /// Under a map, which covers the squares that it reaches.
    pub mapped: Look,
    /// What a map's values are.
    pub value_meaning: &'static str,
}

pub(super) struct Look {
    pub empty: Paint,
    pub solid: Paint,
}

#[derive(Clone, Copy)]
pub(super) struct Paint {
    pub color: &'static str,
    pub meaning: &'static str,
}

/// Stands for [`Values::absence`](super::Values::absence).
pub(super) const NO_VALUE: &str = "";

const fn paint(color: &'static str, meaning: &'static str) -> Paint {
    Paint { color, meaning }
}

const BOARD: Style = Style {
    is_chessboard: true,
    has_crux: false,
    solid_is_obstacle: true,
    solid_symbol: '#',
    plain: Look { empty: paint("#f7f1e3", "free"), solid: paint("#454c56", "blocked") },
    mapped: Look { empty: paint("#e4e7eb", NO_VALUE), solid: paint("#111418", "blocked") },
    value_meaning: "moves",
};

const WALL: Style = Style {
    is_chessboard: false,
    has_crux: true,
    solid_is_obstacle: false,
    solid_symbol: '=',
    plain: Look { empty: paint("#edf5fc", "air"), solid: paint("#b3a99b", "foothold") },
    mapped: Look { empty: paint("#edf5fc", "air"), solid: paint("#b3a99b", NO_VALUE) },
    value_meaning: "difficulty",
};

const TERRAIN: Style = Style {
    is_chessboard: false,
    plain: Look { empty: paint(SHADES[0].0, "free"), ..BOARD.plain },
    mapped: Look { empty: paint(SHADES[0].0, NO_VALUE), ..BOARD.mapped },
    value_meaning: "cost to get there",
    ..BOARD
};

/// From the cheapest ground to the dearest. None of the symbols has another meaning in a picture.
const SHADES: [(&str, char); 6] = [
    ("#f7f1e3", '.'),
    ("#e8d9b5", ','),
    ("#d8bf8f", ':'),
    ("#c4a171", '~'),
    ("#ab815a", '^'),
    ("#8c6248", '%'),
];

impl<'a> Backdrop<'a> {
    /// Each cost has a shade of its own, or if there are too many, each has as many costs.
    pub fn of_terrain(terrain: &'a Terrain) -> Self {
        let mut costs: Vec<_> = terrain.costs().collect();
        costs.sort_unstable_by(f64::total_cmp);
        costs.dedup();
        let count = costs.len().min(SHADES.len());
        let span = |index| {
            (costs[index * costs.len() / count], costs[(index + 1) * costs.len() / count - 1])
        };
        let spans: Vec<_> = (0..count).map(span).collect();
        let shade = |(index, &(least, most)): (usize, &(f64, f64))| {
            // Few shades lie far apart, but short of the darkest.
            let (color, symbol) = SHADES[(index * SHADES.len()).div_ceil(count)];
            let meaning = if least < most {
                format!("costs {least} to {most}")
            } else {
                format!("costs {least}")
            };
            Shade { color, symbol, meaning }
        };
        let shades = spans.iter().enumerate().map(shade).collect();
        let marks = move |square| match terrain.cost(square) {
            None => Marks { is_solid: true, ..Marks::default() },
            Some(cost) => Marks {
                shade: spans.partition_point(|&(_, most)| most < cost) as u8,
                is_avoided: terrain.marks().is_avoided(square),
                is_occupied: terrain.marks().is_occupied(square),
                ..Marks::default()
            },
        };
        Self { size: terrain.size(), style: &TERRAIN, marks: Box::new(marks), shades }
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
        Self { size: board.size(), style: &BOARD, marks: Box::new(marks), shades: Vec::new() }
    }

    pub fn of_wall(wall: &'a Wall) -> Self {
        Self::of_eased_wall(wall, &[])
    }

    /// The `added` footholds come row by row.
    pub fn of_eased_wall(wall: &'a Wall, added: &'a [Square]) -> Self {
        let marks = |square| {
            let is_solid = wall.is_foothold(square);
            let is_added = is_solid && added.binary_search(&square).is_ok();
            Marks { is_solid, is_added, ..Marks::default() }
        };
        Self { size: wall.size(), style: &WALL, marks: Box::new(marks), shades: Vec::new() }
    }
}
