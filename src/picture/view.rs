//! What both formats show of a scene, worked out once.

use std::cmp::Reverse;
use std::ops::Range;

use super::backdrop::{Fills, Marks, Shade, Style};
use super::{Overlay, Scene, Values};
use crate::puzzle::{
    self, COMPASS, Chessman, HexLayout, Jump, Piece, Position, Side, Size, Square, Stop,
};

/// The work of finding a square's marks, and of each later visit to the square.
const SCAN_WORK: u64 = 45;
const VISIT_WORK: u64 = 12;

/// The work of sorting and drawing one square of a path.
const MOVE_WORK: u64 = 100;

/// Only the last `max(area, MIN_PLAYED_SQUARES)` squares of a player's path are drawn.
const MIN_PLAYED_SQUARES: u64 = 1000;

/// What lies between two neighbours. If it is one way, the step from `from` to `to` is the one allowed.
#[derive(Clone, Copy)]
pub struct Barrier {
    pub from: Square,
    pub to: Square,
    pub is_one_way: bool,
}

/// Every square in a view is on the board, except possibly `fault`.
pub struct View<'a> {
    pub size: Size,
    pub hex: Option<HexLayout>,
    pub style: &'static Style,
    /// Row by row. A square with a chessman is not also marked solid or occupied.
    marks: Vec<Marks>,
    stop: &'a Stop,
    pub start: Option<Square>,
    /// The chess piece on the start.
    pub start_piece: Option<Chessman>,
    /// The other chessmen.
    pub chessmen: Vec<(Square, Chessman)>,
    /// Row by row.
    pub goals: Vec<Square>,
    is_goal: Vec<bool>,
    /// Row by row.
    pub stars: Vec<Square>,
    /// The legal moves that are drawn.
    pub path: &'a [Square],
    /// The number of moves before `path`, which are not drawn.
    pub skipped_moves: u32,
    pub is_played: bool,
    /// Where the move after `path` tries to go.
    pub fault: Option<Square>,
    /// The end of a route that cannot reach its goal.
    pub closest: Option<Square>,
    pub crux: Option<Jump>,
    pub turn_end: Option<Square>,
    pub map: Option<&'a Values>,
    pub shades: Vec<Shade>,
    /// The union of all squares' marks.
    pub marks_present: Marks,
    /// Whether some barrier is both ways, and whether some is one way.
    pub has_barrier: bool,
    pub has_one_way: bool,
    /// Without the characters that would break a line, a terminal or XML.
    pub caption: String,
}

impl<'a> View<'a> {
    pub fn of(scene: &Scene<'a>, stop: &'a Stop) -> Result<Self, puzzle::Error> {
        let mut view = Self::of_puzzle(scene, stop);
        match scene.overlay {
            Overlay::Nothing => {}
            Overlay::Route(path) => {
                view.path = path;
                view.crux = view.style.has_crux.then(|| Jump::crux(path)).flatten();
            }
            Overlay::Closest(path) => (view.path, view.closest) = (path, path.last().copied()),
            Overlay::Played { path, fault } => {
                let legal = fault.and_then(|index| path.get(..index)).unwrap_or(path);
                let most = view.size.area().max(MIN_PLAYED_SQUARES);
                let skipped = (legal.len() as u64).saturating_sub(most) as usize;
                (view.path, view.skipped_moves) = (&legal[skipped..], skipped as u32);
                (view.is_played, view.fault) = (true, path.get(legal.len()).copied());
            }
            Overlay::Values(map) => view.map = Some(map),
        }
        stop.spend((view.path.len() + scene.goals.len() + scene.starts.len()) as u64 * MOVE_WORK)?;
        view.scan_squares(scene)?;
        Ok(view)
    }

    fn of_puzzle(scene: &Scene<'a>, stop: &'a Stop) -> Self {
        let &Scene { start, position, .. } = scene;
        let size = scene.backdrop.size;
        let own_side =
            position.zip(start).map_or(Side::White, |(position, start)| position.side_of(start));
        let piece = scene.piece.filter(|piece| Piece::named_with(&(*piece).into()).is_some());
        let chessmen = position.into_iter().flat_map(Position::chessmen);
        let unprintable = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
        Self {
            size,
            hex: scene.backdrop.hex,
            style: scene.backdrop.style,
            marks: Vec::new(),
            stop,
            start,
            start_piece: piece.map(|piece| Chessman { side: own_side, piece: Some(piece) }),
            chessmen: chessmen.filter(|(square, _)| Some(*square) != start).collect(),
            goals: Vec::new(),
            is_goal: Vec::new(),
            stars: distinct(scene.stars, size),
            path: &[],
            skipped_moves: 0,
            is_played: false,
            fault: None,
            closest: None,
            crux: None,
            turn_end: scene.turn_end,
            map: None,
            shades: scene.backdrop.shades.clone(),
            marks_present: Marks::default(),
            has_barrier: false,
            has_one_way: false,
            caption: scene.caption.replace(unprintable, " ").trim().to_owned(),
        }
    }

    fn scan_squares(&mut self, scene: &Scene<'_>) -> Result<(), puzzle::Error> {
        self.marks.reserve_exact(self.size.area() as usize);
        for square in self.size.squares() {
            self.stop.spend(SCAN_WORK)?;
            let mut marks = (scene.backdrop.marks)(square);
            let has_chessman = self.chessman(square).is_some();
            marks.is_solid &= !has_chessman;
            marks.is_occupied &= !has_chessman && Some(square) != self.start;
            self.marks_present.is_solid |= marks.is_solid;
            self.marks_present.is_avoided |= marks.is_avoided;
            self.marks_present.is_occupied |= marks.is_occupied;
            self.marks_present.is_added |= marks.is_added;
            self.marks_present.barred |= marks.barred;
            self.marks.push(marks);
        }
        for &start in scene.starts {
            let marks = &mut self.marks[self.size.index(start)];
            (marks.is_start, marks.is_occupied) = (!marks.is_solid, false);
            self.marks_present.is_start |= marks.is_start;
        }
        if self.marks_present.barred != 0 {
            let (mut has_barrier, mut has_one_way) = (false, false);
            for barrier in self.squares().flat_map(|square| self.barriers_after(square)) {
                has_barrier |= !barrier.is_one_way;
                has_one_way |= barrier.is_one_way;
            }
            (self.has_barrier, self.has_one_way) = (has_barrier, has_one_way);
        }
        self.goals = distinct(scene.goals, self.size);
        self.is_goal = vec![false; self.marks.len()];
        for &goal in &self.goals {
            self.is_goal[self.size.index(goal)] = true;
        }
        Ok(())
    }

    /// The squares in these rows and columns, row by row. Every pass over the grid uses this
    /// iterator, which reports the work and ends when the job is stopped.
    pub fn squares_in(
        &self,
        rows: Range<u32>,
        cols: Range<u32>,
    ) -> impl Iterator<Item = Square> + use<'a> {
        let stop = self.stop;
        let squares = rows.flat_map(move |row| cols.clone().map(move |col| Square::new(row, col)));
        squares.take_while(move |_| stop.spend(VISIT_WORK).is_ok())
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + use<'a> {
        self.squares_in(0..self.size.rows(), 0..self.size.cols())
    }

    pub fn rows(&self) -> impl Iterator<Item = u32> + use<'a> {
        self.squares_in(0..self.size.rows(), 0..1).map(|square| square.row)
    }

    pub fn marks(&self, square: Square) -> Marks {
        self.marks[self.size.index(square)]
    }

    /// The barriers between `square` and those of its neighbours that come later, row by row.
    pub fn barriers_after(&self, square: Square) -> impl Iterator<Item = Barrier> {
        (0..).zip(COMPASS).filter(|&(_, offset)| offset > (0, 0)).filter_map(
            move |(step, offset): (u8, _)| {
                let other = Some(square.shifted(offset)).filter(|&it| self.size.contains(it))?;
                let out = self.marks(square).barred >> step & 1 == 1;
                let back = self.marks(other).barred >> (step ^ 2) & 1 == 1;
                let (from, to) = if out { (other, square) } else { (square, other) };
                (out || back).then_some(Barrier { from, to, is_one_way: out != back })
            },
        )
    }

    pub fn fills(&self) -> &'static Fills {
        if self.map.is_some() { &self.style.under_map } else { &self.style.plain }
    }

    pub fn chessman(&self, square: Square) -> Option<Chessman> {
        self.chessmen.iter().find(|(at, _)| *at == square).map(|(_, chessman)| *chessman)
    }

    pub fn is_goal(&self, square: Square) -> bool {
        self.size.contains(square) && self.is_goal[self.size.index(square)]
    }

    pub fn lone_goal(&self) -> Option<Square> {
        self.goals.first().copied().filter(|_| self.goals.len() == 1)
    }

    /// The goal that a path with no fault ends on.
    pub fn reached_goal(&self) -> Option<Square> {
        self.path.last().copied().filter(|&last| self.fault.is_none() && self.is_goal(last))
    }

    /// The legal moves, drawn or not.
    pub fn moves(&self) -> u32 {
        self.skipped_moves + self.path.len().saturating_sub(1) as u32
    }

    /// The moves that are numbered on their squares. If the last move ends under the lone goal's or
    /// the closest square's mark, its number is in the legend instead.
    pub fn numbers(&self) -> Range<u32> {
        let is_marked =
            self.closest.is_some() || self.lone_goal().and(self.reached_goal()).is_some();
        self.skipped_moves + 1..self.moves() + u32::from(!is_marked)
    }

    /// The square that move `number` ends on.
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

/// Those of `squares` that lie inside `size`, row by row and without repeats.
fn distinct(squares: &[Square], size: Size) -> Vec<Square> {
    let mut squares: Vec<_> = squares.iter().copied().filter(|&at| size.contains(at)).collect();
    squares.sort_unstable();
    squares.dedup();
    squares
}
