//! A puzzle as rows of text, which is where gridhop and the peer both start.

use gridhop::puzzle::{Board, Leap, Moves, Piece, Square, Stop, Wall};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mover {
    Knight,
    Bishop,
    Climber,
    Leaper,
    King,
    Rook,
    Queen,
    /// Steps one square right or one down.
    OneWay,
}

impl Mover {
    /// For the three puzzles, the name is also the route.
    pub fn name(self) -> &'static str {
        match self {
            Self::Knight => "knight",
            Self::Bishop => "bishop",
            Self::Climber => "climb",
            Self::Leaper => "[2, 3] leaper",
            Self::King => "king",
            Self::Rook => "rook",
            Self::Queen => "queen",
            Self::OneWay => "one-way",
        }
    }

    /// A climber's are the directions that it walks and jumps in.
    pub fn moves(self) -> Moves {
        match self {
            Self::Knight => Piece::KNIGHT.into(),
            Self::Bishop => Piece::Bishop.into(),
            Self::Leaper => Piece::Leaper(Leap::new(2, 3).unwrap()).into(),
            Self::King => Piece::King.into(),
            Self::Rook | Self::Climber => Piece::Rook.into(),
            Self::Queen => Piece::Queen.into(),
            Self::OneWay => Moves::new([(0, 1), (1, 0)], []).unwrap(),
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

    /// `None` off the board.
    pub fn symbol(&self, square: Square) -> Option<u8> {
        self.rows.get(square.row as usize)?.as_bytes().get(square.col as usize).copied()
    }

    /// gridhop's answer. Reading the rows into its own form is part of the work.
    pub fn solve(&self) -> Answer {
        if self.mover == Mover::Climber { self.climb() } else { self.cross() }
    }

    fn cross(&self) -> Answer {
        let stop = Stop::new();
        let board = Board::from_rows(&self.rows).unwrap();
        let mover = board.place(self.mover.moves(), self.from).unwrap();
        let route = mover.route(&self.to.into(), &stop).unwrap();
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
