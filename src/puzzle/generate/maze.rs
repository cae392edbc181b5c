//! A board on which a piece needs a given number of moves, by one shortest route only. It is found
//! by hill climbing with random restarts.
//!
//! **Idea.** Mutate a random board, and keep the mutation unless the farthest square comes nearer.
//! Once a square is far enough, pick one shortest route to it, and block every *rival*: a square
//! off the route, at depth `d - 1`, with a move to the route's square at depth `d`.
//!
//! **Why it is right.** Blocking never shortens a route. So with the rivals blocked, each square of
//! the route has only one predecessor at the depth before. But a rival may lie under one of the
//! route's slides, so the solver verifies every maze.
//!
//! **Cost.** One map for each mutation.

use std::iter::successors;

use fastrand::Rng;

use super::sketch::Sketch;
use super::{WorkBudget, choose, random_square, seeded_rng};
use crate::puzzle::error::Error;
use crate::puzzle::grid::board::Board;
use crate::puzzle::map::Map;
use crate::puzzle::moves::{Moves, chebyshev_length};
use crate::puzzle::square::{Size, Square};
use crate::puzzle::stop::Stop;

const FREE: u8 = b'.';
const BLOCKED: u8 = b'#';

/// Hill climbing restarts after this many mutations in a row without a longer route.
const PATIENCE: u32 = 1500;

/// A puzzle for one piece, which has exactly one shortest route.
///
/// At least half of its board is free. At least half of the route's moves are made from a square
/// that also has a move to a square off the route.
///
/// ```
/// use gridhop::puzzle::{Board, Maze, Piece, Size, Stop};
///
/// # fn main() -> Result<(), Box<dyn std::error::Error>> {
/// let maze = Maze::generate(Piece::Rook, Size::CHESS, 9, 7, Stop::never())?.ok_or("none found")?;
/// let board = Board::from_rows(&maze.rows)?;
/// let route = board.route(Piece::Rook, maze.from, maze.to, Stop::never())?;
/// assert_eq!(route.map(|route| route.moves()), Some(9));
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Maze {
    /// The board, as [`Board::from_rows`] reads it: `.` is free and `#` is blocked.
    pub rows: Vec<String>,
    /// Where the piece starts.
    pub from: Square,
    /// Where it has to go.
    pub to: Square,
}

impl Maze {
    /// The longest side of a generated board or wall.
    pub const MAX_SIDE: u32 = 100;

    /// A maze that takes `piece` exactly `moves` moves, or `None` if a fixed amount of work finds none.
    ///
    /// The same arguments give the same maze on every machine, but a later release may give another.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] for a side over [`Maze::MAX_SIDE`], and [`Error::Stopped`].
    pub fn generate(
        piece: impl Into<Moves>,
        size: Size,
        moves: u32,
        seed: u64,
        stop: &Stop,
    ) -> Result<Option<Self>, Error> {
        let budget = WorkBudget::new(size, stop)?;
        if !(1..size.area()).contains(&moves.into()) {
            return Ok(None);
        }
        let piece = piece.into();
        Builder {
            reversed_piece: piece.reversed(),
            piece,
            size,
            moves,
            rng: seeded_rng(seed, moves),
        }
        .build(budget)
    }
}

/// A board and a start, which is free.
#[derive(Clone)]
struct Draft {
    sketch: Sketch,
    from: Square,
}

impl Draft {
    fn is_half_free(&self) -> bool {
        self.sketch.marked() * 2 <= self.sketch.size.area()
    }

    fn board(&self) -> Board {
        Board::from_rows(self.sketch.rows()).expect("a sketch is a rectangle of . and #")
    }

    /// Where one of `moves` leads from `square`. A square may come twice.
    fn neighbours(&self, square: Square, moves: &Moves) -> impl Iterator<Item = Square> {
        let free = |square: Square| (self.sketch.get(square) == Some(FREE)).then_some(square);
        let stepped = moves.steps().iter().filter_map(move |&step| free(square.shifted(step)));
        stepped.chain(moves.slides().iter().flat_map(move |&direction| {
            successors(free(square.shifted(direction)), move |last| free(last.shifted(direction)))
        }))
    }
}

/// One shortest route, from its last square back to its first, and its rivals.
#[derive(Default)]
struct Trace {
    route: Vec<Square>,
    rivals: Vec<Square>,
}

struct Builder {
    piece: Moves,
    reversed_piece: Moves,
    size: Size,
    moves: u32,
    rng: Rng,
}

impl Builder {
    fn build(mut self, mut budget: WorkBudget<'_>) -> Result<Option<Maze>, Error> {
        let mut current = self.random_draft();
        let mut route = Vec::new();
        let mut patience = PATIENCE;
        loop {
            if patience == 0 {
                (current, route, patience) = (self.random_draft(), Vec::new(), PATIENCE);
            }
            patience -= 1;
            let draft = self.mutate(current.clone(), &route);
            let map = draft.board().place(self.piece.clone(), draft.from)?.map(Stop::never())?;
            let depth = map.max().min(self.moves);
            // A board that is deep enough may be searched again, to count its routes.
            let searches = if depth == self.moves { 3 } else { 1 };
            if !budget.spend(searches * self.work_of(&map))? {
                return Ok(None);
            }
            if (depth as usize + 1) < route.len() {
                continue;
            }
            let trace = self.trace(&draft, &map, depth);
            if depth == self.moves
                && let Some(maze) = self.finish(draft.clone(), &trace)?
            {
                return Ok(Some(maze));
            }
            if trace.route.len() > route.len() {
                patience = PATIENCE;
            }
            (current, route) = (draft, trace.route);
        }
    }

    /// About the work of making `map`. The longer a step, the fewer squares share each of its
    /// shifts.
    fn work_of(&self, map: &Map) -> u64 {
        let layers = u64::from(map.max()) + 1;
        let reached = map.rows().flatten().flatten().count();
        let offsets = self.piece.steps().iter().chain(self.piece.slides());
        let of_offset = |&offset| {
            100 * layers + reached as u64 * 4 * u64::from(chebyshev_length(offset).min(8) + 1)
        };
        let of_board = 3000 + 50 * u64::from(self.size.rows()) + 10 * self.size.area();
        of_board + offsets.map(of_offset).sum::<u64>()
    }

    fn random_draft(&mut self) -> Draft {
        let mut sketch = Sketch::new(self.size, FREE);
        let percent = self.rng.u32(25..=40);
        for square in self.size.squares().filter(|_| self.rng.u32(..100) < percent) {
            sketch.set(square, BLOCKED);
        }
        Draft { sketch, from: random_square(self.size, &mut self.rng) }
    }

    /// Moves the start, cuts the `route`, or blocks or frees up to a fiftieth of the board.
    fn mutate(&mut self, mut draft: Draft, route: &[Square]) -> Draft {
        let size = self.size;
        let rng = &mut self.rng;
        for _ in 0..rng.u32(1..=2) {
            let anywhere = random_square(size, rng);
            match rng.u32(..16) {
                0 => draft.from = anywhere,
                1 => draft.from = route.first().copied().unwrap_or(anywhere),
                2..6 => draft.sketch.set(choose(route, rng).unwrap_or(anywhere), BLOCKED),
                draw => {
                    let symbol = if draw < 11 { BLOCKED } else { FREE };
                    for _ in 0..=rng.u32(..=size.area() as u32 / 50) {
                        draft.sketch.set(random_square(size, rng), symbol);
                    }
                }
            }
        }
        draft.sketch.set(draft.from, FREE);
        while !draft.is_half_free() {
            draft.sketch.set(random_square(size, rng), FREE);
        }
        draft
    }

    /// Backtracks to the start from a random square that takes `depth` moves.
    fn trace(&mut self, draft: &Draft, map: &Map, depth: u32) -> Trace {
        let ends: Vec<_> = self.size.squares().filter(|&end| map.get(end) == Some(depth)).collect();
        let mut trace = Trace::default();
        let mut chosen = choose(&ends, &mut self.rng);
        while let Some(square) = chosen {
            trace.route.push(square);
            let Some(earlier) = depth.checked_sub(trace.route.len() as u32) else { break };
            let mut predecessors: Vec<_> = draft.neighbours(square, &self.reversed_piece).collect();
            predecessors.retain(|&before| map.get(before) == Some(earlier));
            chosen = choose(&predecessors, &mut self.rng);
            trace.rivals.extend(predecessors.into_iter().filter(|&before| Some(before) != chosen));
        }
        trace
    }

    /// Blocks the rivals, and returns the maze if it meets every guarantee of [`Maze`].
    fn finish(&self, mut draft: Draft, trace: &Trace) -> Result<Option<Maze>, Error> {
        for &rival in &trace.rivals {
            draft.sketch.set(rival, BLOCKED);
        }
        if !draft.is_half_free() {
            return Ok(None);
        }
        let board = draft.board();
        let from = draft.from;
        let to = trace.route[0];
        let counted = board.place(self.piece.clone(), from)?.counted_route(&[to], Stop::never())?;
        let Some((route, count)) = counted else { return Ok(None) };
        if route.moves() != u64::from(self.moves) || count != 1_u8.into() {
            return Ok(None);
        }
        let path = route.into_path(Stop::never())?;
        let is_fork = |&&square: &&Square| {
            draft.neighbours(square, &self.piece).any(|next| !path.contains(&next))
        };
        let forks = path.iter().take(self.moves as usize).filter(is_fork).count();
        let rows = draft.sketch.rows().map(str::to_owned).collect();
        Ok((forks * 2 >= self.moves as usize).then_some(Maze { rows, from, to }))
    }
}
