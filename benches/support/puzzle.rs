//! A puzzle as rows of text, which is where gridhop and the peer both start.

use gridhop::puzzle::{Board, Piece, Square, Stop, Wall};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mover {
    Knight,
    Bishop,
    Climber,
}

impl Mover {
    /// The puzzle's name, which is also its route.
    pub fn name(self) -> &'static str {
        match self {
            Self::Knight => "knight",
            Self::Bishop => "bishop",
            Self::Climber => "climb",
        }
    }
}

pub struct Puzzle {
    pub mover: Mover,
    pub rows: Vec<String>,
    pub from: Square,
    pub to: Square,
    /// If false, a climb ends with its difficulty.
    pub include_path: bool,
}

/// What two solvers must agree on. Their paths may differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    pub difficulty: Option<u32>,
    pub path_squares: Option<usize>,
}

impl Puzzle {
    pub fn area(&self) -> usize {
        self.rows.len() * self.rows[0].len()
    }

    /// gridhop's answer. Reading the rows into its own form is part of the work.
    pub fn solve(&self) -> Answer {
        match self.mover {
            Mover::Knight => self.cross(Piece::KNIGHT),
            Mover::Bishop => self.cross(Piece::Bishop),
            Mover::Climber => self.climb(),
        }
    }

    fn cross(&self, piece: Piece) -> Answer {
        let stop = Stop::new();
        let board = Board::from_rows(&self.rows).unwrap();
        let route = board.route(piece, self.from, self.to, &stop).unwrap();
        let path = route.map(|route| route.into_path(&stop).unwrap());
        Answer { difficulty: None, path_squares: path.map(|path| path.len()) }
    }

    fn climb(&self) -> Answer {
        let stop = Stop::new();
        let wall = Wall::from_rows(&self.rows).unwrap();
        let difficulty = wall.difficulty(&stop).unwrap();
        let max_jump = difficulty.filter(|_| self.include_path);
        let route = max_jump.and_then(|max_jump| wall.route(max_jump, &stop).unwrap());
        let path = route.map(|route| route.into_path(&stop).unwrap());
        Answer { difficulty, path_squares: path.map(|path| path.len()) }
    }
}
