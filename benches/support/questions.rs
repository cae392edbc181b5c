//! Questions other than a route across a whole board, each with gridhop's solver and the peer's.

use std::collections::VecDeque;
use std::iter::repeat_with;
use std::rc::Rc;

use fastrand::Rng;
use foldhash::HashSet;
use gridhop::puzzle::{Board, Goal, Piece, Size, Square, Stop};
use pathfinding::prelude::{bfs, dijkstra_reach};

use super::filter::wanted;
use super::peer::{self, Method, Rules, Step, shifted};
use super::puzzle::{Mover, Puzzle};
use super::shapes;

/// Returns a number that all solvers must agree on, or `None` if there is no route.
pub type Solver = Box<dyn Fn() -> Option<usize>>;

pub struct Question {
    pub ours: Solver,
    /// One for each method that may be the best.
    pub peers: Vec<Solver>,
}

/// The questions that the command line asks for.
pub fn all() -> impl Iterator<Item = (&'static str, Question)> {
    type Named = (&'static str, fn() -> Question);
    let questions: [Named; 9] = [
        ("near knight, 4000×4000", || near(Mover::Knight, 4000, (15, 9))),
        ("near knight, 10^9 a side", || near(Mover::Knight, Size::MAX_SIDE, (15, 9))),
        ("near [2, 3] leaper, 10^9 a side", || near(Mover::Leaper, Size::MAX_SIDE, (30, 17))),
        ("near bishop, 4000×4000", || near(Mover::Bishop, 4000, (300, -900))),
        ("walled-in goal, 4096×4096", walled_in_goal),
        ("range of 20 knight's moves, 10^9 a side", range),
        ("nearest of 100 goals, 500×500", nearest_goal),
        ("table of 40×40 knights, 500×500", table),
        ("16 squares to visit, 8×8", visits),
    ];
    questions.into_iter().filter(|(name, _)| wanted(name)).map(|(name, make)| (name, make()))
}

/// The board of the questions that have many ends.
pub fn knights_board() -> Puzzle {
    shapes::random(Mover::Knight, 500, 500, 0.75)
}

/// Random free squares of `board`, at least 20 from its edges.
pub fn free_squares(board: &Puzzle) -> impl Iterator<Item = Square> {
    let (mut rng, inner) = (Rng::with_seed(2), 20..board.rows.len() as u32 - 20);
    repeat_with(move || Square::new(rng.u32(inner.clone()), rng.u32(inner.clone())))
        .filter(|&square| board.symbol(square) == Some(b'.'))
}

/// A square board whose obstacles are a list. Reading that is part of each solver's work.
struct Listed {
    mover: Mover,
    size: Size,
    blocked: Vec<Square>,
    from: Square,
    to: Square,
}

impl Listed {
    /// From the middle, among 40 obstacles.
    fn cluttered(mover: Mover, side: u32, gap: Step) -> Rc<Self> {
        let (mut rng, from) = (Rng::with_seed(1), Square::new(side / 2, side / 2));
        let to = shifted(from, gap);
        let clutter = repeat_with(|| shifted(from, (rng.i32(-3..20), rng.i32(-3..20))));
        let blocked = clutter.filter(|square| ![from, to].contains(square)).take(40).collect();
        Rc::new(Self { mover, size: Size::new(side, side).unwrap(), blocked, from, to })
    }

    fn board(&self) -> Board {
        let mut board = Board::open(self.size);
        self.blocked.iter().for_each(|&square| board.block(square).unwrap());
        board
    }

    fn rules(&self) -> Rules<impl Fn(Square) -> bool> {
        let blocked: HashSet<Square> = self.blocked.iter().copied().collect();
        let is_free = move |square| self.size.contains(square) && !blocked.contains(&square);
        Rules { moves: self.mover.moves(), is_free }
    }

    fn path_len(&self) -> Option<usize> {
        path_len(&self.board(), self.mover, self.from, &self.to.into())
    }
}

fn path_len(board: &Board, mover: Mover, from: Square, goal: &Goal) -> Option<usize> {
    let route = board.place(mover.moves(), from).unwrap().route(goal, Stop::never()).unwrap()?;
    Some(route.into_path(Stop::never()).unwrap().len())
}

/// A solver that has its own handle on `input`.
fn solver<T: 'static>(input: &Rc<T>, solve: impl Fn(&T) -> Option<usize> + 'static) -> Solver {
    let input = Rc::clone(input);
    Box::new(move || solve(&input))
}

fn near(mover: Mover, side: u32, gap: Step) -> Question {
    let trip = Listed::cluttered(mover, side, gap);
    let by = |method| {
        solver(&trip, move |trip| Some(trip.rules().path(method, trip.from, trip.to)?.len()))
    };
    let mut peers = vec![by(Method::BothEnds)];
    peers.extend(mover.moves().slides().is_empty().then(|| by(Method::AStar)));
    Question { ours: solver(&trip, Listed::path_len), peers }
}

/// The peer is told to start from the end that is shut in.
fn walled_in_goal() -> Question {
    let trip = Rc::new(Listed {
        mover: Mover::Knight,
        size: Size::new(4096, 4096).unwrap(),
        blocked: vec![Square::new(1, 2), Square::new(2, 1)],
        from: Square::new(4095, 4095),
        to: Square::new(0, 0),
    });
    let backwards = solver(&trip, |trip| {
        Some(trip.rules().path(Method::BreadthFirst, trip.to, trip.from)?.len())
    });
    Question { ours: solver(&trip, Listed::path_len), peers: vec![backwards] }
}

fn range() -> Question {
    const MOVES: u32 = 20;
    let trip = Listed::cluttered(Mover::Knight, Size::MAX_SIDE, (0, 0));
    let ours = solver(&trip, |trip| {
        let board = trip.board();
        let knight = board.place(Piece::KNIGHT, trip.from).unwrap();
        Some(knight.range(MOVES, Stop::never()).unwrap().squares().len())
    });
    let peer = solver(&trip, |trip| {
        let rules = trip.rules();
        let reached = dijkstra_reach(&trip.from, |&from| rules.next(from).map(|to| (to, 1)));
        Some(reached.take_while(|square| square.total_cost <= MOVES).count())
    });
    Question { ours, peers: vec![peer] }
}

/// From a corner to the far half of the board.
fn nearest_goal() -> Question {
    let board = knights_board();
    let goals: Vec<_> = free_squares(&board).filter(|goal| goal.row >= 250).take(100).collect();
    let input = Rc::new((board, goals));
    let ours = solver(&input, |(board, goals)| {
        let goal = Goal::Any(goals.clone());
        path_len(&Board::from_rows(&board.rows).unwrap(), board.mover, board.from, &goal)
    });
    let peer = solver(&input, |(board, goals)| {
        let (rules, goals) = (peer::rules(board), goals.iter().collect::<HashSet<_>>());
        Some(bfs(&board.from, |&from| rules.next(from), |square| goals.contains(square))?.len())
    });
    Question { ours, peers: vec![peer] }
}

/// The answer is the sum of the entries. The peer has a flat queue, which is quicker than the crate.
fn table() -> Question {
    let board = knights_board();
    let ends: Vec<_> = free_squares(&board).take(80).collect();
    let input = Rc::new((board, ends));
    let ours = solver(&input, |(board, ends)| {
        let (board, (sources, targets)) =
            (Board::from_rows(&board.rows).unwrap(), ends.split_at(40));
        let table = board.table(Piece::KNIGHT, sources, targets, Stop::never()).unwrap();
        Some(table.into_iter().flatten().sum::<u32>() as usize)
    });
    let peer = solver(&input, |(board, ends)| {
        let (sources, targets) = ends.split_at(40);
        let row = |&source: &Square| flat_distances(board, source, targets);
        Some(sources.iter().flat_map(row).flatten().sum::<u32>() as usize)
    });
    Question { ours, peers: vec![peer] }
}

fn flat_distances(board: &Puzzle, source: Square, targets: &[Square]) -> Vec<Option<u32>> {
    let (rules, cols) = (peer::rules(board), board.rows[0].len());
    let index = |square: Square| square.row as usize * cols + square.col as usize;
    let mut depths = vec![None; board.area()];
    depths[index(source)] = Some(0);
    let mut queue = VecDeque::from([(source, 0)]);
    while let Some((from, depth)) = queue.pop_front() {
        rules.next(from).for_each(|to| {
            depths[index(to)].get_or_insert_with(|| {
                queue.push_back((to, depth + 1));
                depth + 1
            });
        });
    }
    targets.iter().map(|&target| depths[index(target)]).collect()
}

/// The peer searches over a square and the set that is left to visit.
fn visits() -> Question {
    let from = Square::new(0, 0);
    let stars = Rc::new(Size::CHESS.squares().skip(3).step_by(3).take(16).collect::<Vec<_>>());
    let ours = solver(&stars, move |stars| {
        let goal = Goal::Visit { squares: stars.clone(), end: None };
        path_len(&Board::open(Size::CHESS), Mover::Knight, from, &goal)
    });
    let peer = solver(&stars, move |stars| {
        let rules = Rules { moves: Piece::KNIGHT.into(), is_free: |at| Size::CHESS.contains(at) };
        let bit = |square| stars.iter().position(|&star| star == square).map_or(0, |at| 1 << at);
        let next =
            |&(at, left): &(Square, u16)| rules.next(at).map(move |to| (to, left & !bit(to)));
        Some(bfs(&(from, u16::MAX), next, |&(_, left)| left == 0)?.len())
    });
    Question { ours, peers: vec![peer] }
}
