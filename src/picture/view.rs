//! What both formats show of a scene, worked out once.

use std::cmp::Reverse;
use std::ops::Range;

use foldhash::HashSet;

use super::{Overlay, Scene, Terrain};
use crate::puzzle::{Chessman, Jump, Map, Piece, Position, Side, Square};

/// Of a player's path, the last squares are drawn: as many as the board has, and at least this many.
const LEAST_PLAYED_SQUARES: u64 = 1000;

/// How a square is painted.
#[derive(Clone, Copy, Default)]
pub struct Ground {
    /// An obstacle, or a foothold.
    pub is_solid: bool,
    pub is_avoided: bool,
    pub is_occupied: bool,
}

/// Every square in it is on the board, but for the fault.
pub struct View<'a> {
    pub terrain: Terrain<'a>,
    pub start: Square,
    /// The chess piece on the start.
    pub mover: Option<Chessman>,
    /// The others.
    pub chessmen: Vec<(Square, Chessman)>,
    pub goals: HashSet<Square>,
    /// Row by row.
    pub stars: Vec<Square>,
    /// The legal moves that are drawn.
    pub path: &'a [Square],
    /// The moves before those.
    pub skipped_moves: u32,
    pub is_played: bool,
    /// Where the move after `path` tries to go.
    pub fault: Option<Square>,
    /// Where a route ends that cannot reach its goal.
    pub closest: Option<Square>,
    pub crux: Option<Jump>,
    pub map: Option<&'a Map>,
    /// The kinds of ground that some square has.
    pub anywhere: Ground,
    /// Without the characters that would break a line, a terminal or XML.
    pub caption: String,
}

impl<'a> View<'a> {
    pub fn of(scene: &Scene<'a>) -> Self {
        let mut view = Self::of_puzzle(scene);
        match scene.overlay {
            Overlay::Nothing => {}
            Overlay::Route(path) => {
                view.path = path;
                view.crux =
                    matches!(scene.terrain, Terrain::Wall(_)).then(|| Jump::crux(path)).flatten();
            }
            Overlay::Closest(path) => (view.path, view.closest) = (path, path.last().copied()),
            Overlay::Played { path, fault } => {
                let legal = fault.and_then(|index| path.get(..index)).unwrap_or(path);
                let most = scene.terrain.size().area().max(LEAST_PLAYED_SQUARES);
                let skipped = (legal.len() as u64).saturating_sub(most) as usize;
                (view.path, view.skipped_moves) = (&legal[skipped..], skipped as u32);
                (view.is_played, view.fault) = (true, path.get(legal.len()).copied());
            }
            Overlay::Map(map) => view.map = Some(map),
        }
        view.anywhere = view.survey();
        view
    }

    fn of_puzzle(scene: &Scene<'a>) -> Self {
        let &Scene { terrain, start, position, .. } = scene;
        let on_board = |square: &Square| terrain.size().contains(*square);
        let mut stars: Vec<_> = scene.stars.iter().copied().filter(on_board).collect();
        stars.sort_unstable();
        stars.dedup();
        let side = position.map_or(Side::White, |position| position.side_of(start));
        let piece = scene.piece.filter(|piece| Piece::named_with(&(*piece).into()).is_some());
        let chessmen = position.into_iter().flat_map(Position::chessmen);
        let unprintable = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
        Self {
            terrain,
            start,
            mover: piece.map(|piece| Chessman { side, piece: Some(piece) }),
            chessmen: chessmen.filter(|(square, _)| *square != start).collect(),
            goals: scene.goals.iter().copied().filter(on_board).collect(),
            stars,
            path: &[],
            skipped_moves: 0,
            is_played: false,
            fault: None,
            closest: None,
            crux: None,
            map: None,
            anywhere: Ground::default(),
            caption: scene.caption.replace(unprintable, " ").trim().to_owned(),
        }
    }

    fn survey(&self) -> Ground {
        match self.terrain {
            Terrain::Wall(_) => Ground { is_solid: true, ..Ground::default() },
            Terrain::Board(board) if board.is_open() => Ground::default(),
            Terrain::Board(board) => {
                let grounds = board.size().squares().map(|square| self.ground(square));
                grounds.fold(Ground::default(), |seen, ground| Ground {
                    is_solid: seen.is_solid || ground.is_solid,
                    is_avoided: seen.is_avoided || ground.is_avoided,
                    is_occupied: seen.is_occupied || ground.is_occupied,
                })
            }
        }
    }

    /// A chessman shows that its square is taken, so that is not painted too.
    pub fn ground(&self, square: Square) -> Ground {
        match self.terrain {
            Terrain::Board(board) if board.is_free(square) => Ground {
                is_solid: false,
                is_avoided: board.is_avoided(square),
                is_occupied: board.is_occupied(square)
                    && square != self.start
                    && self.chessman(square).is_none(),
            },
            _ => Ground { is_solid: self.is_solid(square), ..Ground::default() },
        }
    }

    pub fn is_solid(&self, square: Square) -> bool {
        match self.terrain {
            Terrain::Board(board) => !board.is_free(square) && self.chessman(square).is_none(),
            Terrain::Wall(wall) => wall.is_foothold(square),
        }
    }

    pub fn chessman(&self, square: Square) -> Option<Chessman> {
        self.chessmen.iter().find(|(at, _)| *at == square).map(|(_, chessman)| *chessman)
    }

    pub fn is_goal(&self, square: Square) -> bool {
        self.goals.contains(&square)
    }

    pub fn lone_goal(&self) -> Option<Square> {
        self.goals.iter().next().copied().filter(|_| self.goals.len() == 1)
    }

    /// The goal that a path with no fault ends on.
    pub fn reached_goal(&self) -> Option<Square> {
        self.path.last().copied().filter(|&last| self.fault.is_none() && self.is_goal(last))
    }

    /// The legal moves, drawn or not.
    pub fn moves(&self) -> u32 {
        self.skipped_moves + self.path.len().saturating_sub(1) as u32
    }

    /// The moves whose numbers go on their squares. The key has the last, where one mark stands for it.
    pub fn numbers(&self) -> Range<u32> {
        let is_marked =
            self.closest.is_some() || self.lone_goal().and(self.reached_goal()).is_some();
        self.skipped_moves + 1..self.moves() + u32::from(!is_marked)
    }

    /// Where one of the [`View::numbers`] ends.
    pub fn square_of(&self, number: u32) -> Square {
        self.path[(number - self.skipped_moves) as usize]
    }

    /// The latest of the [`View::numbers`] on each square, row by row.
    pub fn latest_numbers(&self) -> Vec<u32> {
        let mut numbers: Vec<_> = self.numbers().collect();
        numbers.sort_unstable_by_key(|&number| (self.square_of(number), Reverse(number)));
        numbers.dedup_by_key(|number| self.square_of(*number));
        numbers
    }
}
