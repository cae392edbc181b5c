//! What a picture is drawn on. All that differs between a board and a wall is here, as data.

use crate::puzzle::{Board, Size, Square, Wall};

/// What one square is.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    /// An obstacle, or a foothold.
    pub is_solid: bool,
    pub is_avoided: bool,
    pub is_occupied: bool,
}

pub struct Ground<'a> {
    pub(super) size: Size,
    pub(super) style: &'static Style,
    pub(super) marks: Box<dyn Fn(Square) -> Marks + 'a>,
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

const fn paint(color: &'static str, meaning: &'static str) -> Paint {
    Paint { color, meaning }
}

const BOARD: Style = Style {
    is_chessboard: true,
    has_crux: false,
    solid_is_obstacle: true,
    solid_symbol: '#',
    plain: Look { empty: paint("#f7f1e3", "free"), solid: paint("#454c56", "blocked") },
    mapped: Look { empty: paint("#e4e7eb", "unreachable"), solid: paint("#111418", "blocked") },
    value_meaning: "moves",
};

const WALL: Style = Style {
    is_chessboard: false,
    has_crux: true,
    solid_is_obstacle: false,
    solid_symbol: '=',
    plain: Look { empty: paint("#edf5fc", "air"), solid: paint("#b3a99b", "foothold") },
    mapped: Look { empty: paint("#edf5fc", "air"), solid: paint("#b3a99b", "unreachable") },
    value_meaning: "difficulty",
};

impl<'a> Ground<'a> {
    pub fn of_board(board: &'a Board) -> Self {
        let is_open = board.is_open();
        let marks = move |square| match square {
            _ if is_open => Marks::default(),
            _ if !board.is_free(square) => Marks { is_solid: true, ..Marks::default() },
            _ => Marks {
                is_solid: false,
                is_avoided: board.is_avoided(square),
                is_occupied: board.is_occupied(square),
            },
        };
        Self { size: board.size(), style: &BOARD, marks: Box::new(marks) }
    }

    pub fn of_wall(wall: &'a Wall) -> Self {
        let marks = |square| Marks { is_solid: wall.is_foothold(square), ..Marks::default() };
        Self { size: wall.size(), style: &WALL, marks: Box::new(marks) }
    }
}
