//! The peer: each puzzle solved the plain way with the `pathfinding` crate.

use std::iter::successors;
use std::ops::Add;

use gridhop::puzzle::{Moves, Square};
use pathfinding::num_traits::Zero;
use pathfinding::prelude::{astar, bfs, bfs_bidirectional, dijkstra};

use super::puzzle::{Answer, Mover, Puzzle};

/// A change in row and in column.
pub type Step = (i32, i32);

const STRAIGHT_STEPS: [Step; 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

/// A step past the top or the left edge wraps to a square that is on no board.
pub fn shifted(square: Square, (rows, cols): Step) -> Square {
    Square::new(square.row.wrapping_add_signed(rows), square.col.wrapping_add_signed(cols))
}

#[derive(Clone, Copy)]
pub enum Method {
    /// On a wall it follows a minimax Dijkstra for the difficulty.
    BreadthFirst,
    /// For a piece without slides.
    AStar,
    /// For a piece whose every move can be undone.
    BothEnds,
}

impl Method {
    /// Those that can be the quickest across a large board.
    pub fn contenders(mover: Mover) -> &'static [Self] {
        match mover {
            Mover::Knight | Mover::OneWay => &[Self::BreadthFirst, Self::AStar],
            Mover::Bishop | Mover::Climber => &[Self::BreadthFirst],
            Mover::Leaper | Mover::King => &[Self::AStar, Self::BothEnds],
            Mover::Rook | Mover::Queen => &[Self::BothEnds],
        }
    }

    pub fn solve(self, puzzle: &Puzzle) -> Answer {
        if puzzle.mover == Mover::Climber {
            return climb(puzzle);
        }
        let path = rules(puzzle).path(self, puzzle.from, puzzle.to);
        Answer { difficulty: None, path_squares: path.map(|path| path.len()) }
    }
}

/// A piece, and the squares that it may use.
pub struct Rules<F> {
    pub moves: Moves,
    pub is_free: F,
}

pub fn rules(board: &Puzzle) -> Rules<impl Fn(Square) -> bool> {
    Rules { moves: board.mover.moves(), is_free: |square| board.symbol(square) == Some(b'.') }
}

impl<F: Fn(Square) -> bool> Rules<F> {
    /// The squares one move from `from`.
    pub fn next(&self, from: Square) -> impl Iterator<Item = Square> {
        let is_free = |&to: &Square| (self.is_free)(to);
        let steps = self.moves.steps().iter().map(move |&step| shifted(from, step));
        let slide = move |&step: &Step| ray(from, step).take_while(is_free);
        steps.filter(is_free).chain(self.moves.slides().iter().flat_map(slide))
    }

    pub fn path(&self, method: Method, from: Square, to: Square) -> Option<Vec<Square>> {
        let next = |&square: &Square| self.next(square);
        match method {
            Method::BreadthFirst => bfs(&from, next, |&square| square == to),
            Method::AStar => self.a_star(from, to),
            Method::BothEnds => bfs_bidirectional(&from, &to, next, next),
        }
    }

    fn a_star(&self, from: Square, to: Square) -> Option<Vec<Square>> {
        let lengths = self
            .moves
            .steps()
            .iter()
            .map(|(rows, cols)| (rows.unsigned_abs(), cols.unsigned_abs()));
        let longest = lengths.clone().map(|(rows, cols)| rows.max(cols)).max()?;
        let widest = lengths.map(|(rows, cols)| rows + cols).max()?;
        let fewest_moves_left = |square: &Square| {
            let (rows, cols) = (square.row.abs_diff(to.row), square.col.abs_diff(to.col));
            rows.max(cols).div_ceil(longest).max((rows + cols).div_ceil(widest))
        };
        let next = |&square: &Square| self.next(square).map(|next| (next, 1));
        astar(&from, next, fewest_moves_left, |&square| square == to).map(|(path, _)| path)
    }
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

fn climber_moves(wall: &Puzzle, from: Square) -> impl Iterator<Item = (Square, HighestJump)> {
    STRAIGHT_STEPS.into_iter().filter_map(move |step| {
        let is_walk = step.0 == 0;
        let to = ray(from, step).find(|&to| is_walk || wall.symbol(to) != Some(b'0'))?;
        (wall.symbol(to)? != b'0').then(|| (to, HighestJump(from.row.abs_diff(to.row))))
    })
}

fn ray(from: Square, step: Step) -> impl Iterator<Item = Square> {
    successors(Some(shifted(from, step)), move |&square| Some(shifted(square, step)))
}
