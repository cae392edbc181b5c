//! The peer: each puzzle solved the plain way with the `pathfinding` crate.

use std::iter::successors;
use std::ops::Add;

use gridhop::puzzle::Square;
use pathfinding::num_traits::Zero;
use pathfinding::prelude::{astar, bfs, dijkstra};

use super::puzzle::{Answer, Mover, Puzzle};

/// A change in row and in column.
pub type Step = (i32, i32);

pub const KNIGHT_STEPS: [Step; 8] =
    [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];
pub const DIAGONAL_STEPS: [Step; 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
pub const STRAIGHT_STEPS: [Step; 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

/// A step past the top or the left edge wraps to a square that is on no board.
pub fn shifted(square: Square, (rows, cols): Step) -> Square {
    Square::new(square.row.wrapping_add_signed(rows), square.col.wrapping_add_signed(cols))
}

/// BFS, which on a wall follows a minimax Dijkstra for the difficulty.
pub fn breadth_first(puzzle: &Puzzle) -> Answer {
    let is_goal = |square: &Square| *square == puzzle.to;
    let path = match puzzle.mover {
        Mover::Knight => bfs(&puzzle.from, |&from| knight_moves(puzzle, from), is_goal),
        Mover::Bishop => bfs(&puzzle.from, |&from| bishop_moves(puzzle, from), is_goal),
        Mover::Climber => return climb(puzzle),
    };
    Answer { difficulty: None, path_squares: path.map(|path| path.len()) }
}

/// A*, for the knight only.
pub fn a_star(puzzle: &Puzzle) -> Answer {
    let fewest_moves_left = |square: &Square| {
        let (rows, cols) = (square.row.abs_diff(puzzle.to.row), square.col.abs_diff(puzzle.to.col));
        rows.max(cols).div_ceil(2).max((rows + cols).div_ceil(3))
    };
    let moves = |from: &Square| knight_moves(puzzle, *from).map(|to| (to, 1));
    let found = astar(&puzzle.from, moves, fewest_moves_left, |square| *square == puzzle.to);
    Answer { difficulty: None, path_squares: found.map(|(path, _)| path.len()) }
}

fn climb(wall: &Puzzle) -> Answer {
    let is_goal = |square: &Square| *square == wall.to;
    let easiest = dijkstra(&wall.from, |&from| climber_moves(wall, from), is_goal);
    let difficulty = easiest.map(|(_, highest)| highest);
    let path = difficulty.filter(|_| wall.include_path).and_then(|limit| {
        let moves = |from: &Square| {
            climber_moves(wall, *from).filter_map(move |(to, jump)| (jump <= limit).then_some(to))
        };
        bfs(&wall.from, moves, is_goal)
    });
    Answer {
        difficulty: difficulty.map(|HighestJump(height)| height),
        path_squares: path.map(|path| path.len()),
    }
}

/// A cost whose sum is the maximum, which turns Dijkstra's search into a minimax one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct HighestJump(u32);

impl Add for HighestJump {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.max(other)
    }
}

impl Zero for HighestJump {
    fn zero() -> Self {
        Self(0)
    }

    fn is_zero(&self) -> bool {
        self.0 == 0
    }
}

fn knight_moves(board: &Puzzle, from: Square) -> impl Iterator<Item = Square> {
    let landings = KNIGHT_STEPS.into_iter().map(move |step| shifted(from, step));
    landings.filter(|&to| cell(board, to) == Some(b'.'))
}

fn bishop_moves(board: &Puzzle, from: Square) -> impl Iterator<Item = Square> {
    let slide = move |step| ray(from, step).take_while(|&to| cell(board, to) == Some(b'.'));
    DIAGONAL_STEPS.into_iter().flat_map(slide)
}

fn climber_moves(wall: &Puzzle, from: Square) -> impl Iterator<Item = (Square, HighestJump)> {
    STRAIGHT_STEPS.into_iter().filter_map(move |step| {
        let is_walk = step.0 == 0;
        let to = ray(from, step).find(|&to| is_walk || cell(wall, to) != Some(b'0'))?;
        (cell(wall, to)? != b'0').then(|| (to, HighestJump(from.row.abs_diff(to.row))))
    })
}

fn ray(from: Square, step: Step) -> impl Iterator<Item = Square> {
    successors(Some(shifted(from, step)), move |&square| Some(shifted(square, step)))
}

fn cell(puzzle: &Puzzle, square: Square) -> Option<u8> {
    puzzle.rows.get(square.row as usize)?.as_bytes().get(square.col as usize).copied()
}
