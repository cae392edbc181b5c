//! Random pieces on random boards, in both the naive form and the library's.

use fastrand::Rng;
use gridhop::puzzle::{Board, Moves, Size};

use super::naive::{NAMES, Puzzle, Rule};
use crate::naive::At;
use crate::square;

/// A named piece, a leaper, or a few steps and slides that are most likely one-way.
pub fn any_rule(random: &mut Rng) -> Rule {
    match random.u8(..10) {
        0..3 => Rule::named(NAMES[random.usize(..NAMES.len())]),
        3 => Rule::leap(random.i64(0..=5), random.i64(1..=11)),
        kind => {
            let reach = [1, 2, 3, 20][random.usize(..4)];
            let (step_count, slide_count) = (random.usize(1..=7), random.usize(..=3));
            let mut offsets = |count, reach: i64| -> Vec<At> {
                let offset = || (random.i64(-reach..=reach), random.i64(-reach..=reach));
                std::iter::repeat_with(offset).filter(|&at| at != (0, 0)).take(count).collect()
            };
            let (mut steps, mut slides) = (offsets(step_count, reach), offsets(slide_count, 1));
            if kind == 4 {
                for list in [&mut steps, &mut slides] {
                    list.extend(list.clone().into_iter().map(|(rows, cols)| (-rows, -cols)));
                }
            }
            Rule { steps, slides }
        }
    }
}

pub fn moves(rule: &Rule) -> Moves {
    let Rule { steps, slides } = rule;
    let narrow = |&(rows, cols): &At| (rows.try_into().unwrap(), cols.try_into().unwrap());
    Moves::new(steps.iter().map(narrow), slides.iter().map(narrow)).unwrap()
}

/// Its obstacles come from rows of text, and the other kinds of square from lists.
pub fn board(puzzle: &Puzzle) -> Board {
    let rows = puzzle.text(|at| if puzzle.free(at) { '.' } else { '#' });
    with_lists(Board::from_rows(rows).unwrap(), puzzle, (0, 0))
}

/// The puzzle's squares, moved by `origin`, on an otherwise open board.
pub fn listed_board(puzzle: &Puzzle, size: Size, origin: At) -> Board {
    let mut board = Board::open(size);
    for at in &puzzle.blocked {
        board.block(square((at.0 + origin.0, at.1 + origin.1))).unwrap();
    }
    with_lists(board, puzzle, origin)
}

fn with_lists(mut board: Board, puzzle: &Puzzle, origin: At) -> Board {
    let moved = |at: &At| square((at.0 + origin.0, at.1 + origin.1));
    puzzle.avoided.iter().for_each(|at| board.avoid(moved(at)).unwrap());
    puzzle.occupied.iter().for_each(|at| board.occupy(moved(at)).unwrap());
    board
}

pub struct Scenario {
    pub puzzle: Puzzle,
    /// The same board, though `from` may be occupied on it.
    pub board: Board,
    pub from: At,
    pub random: Rng,
}

impl Scenario {
    pub fn new((rows, cols): (i64, i64), seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let mut puzzle = Puzzle::open(rows, cols, any_rule(&mut random));
        let from = (random.i64(0..rows), random.i64(0..cols));
        [puzzle.blocked, puzzle.avoided, puzzle.occupied] = [0.5, 0.3, 0.2].map(|most| {
            let share = if random.u8(..3) == 0 { 0.0 } else { most * random.f64() };
            puzzle.squares().into_iter().filter(|_| random.f64() < share).collect()
        });
        puzzle.blocked.remove(&from);
        let board = board(&puzzle);
        puzzle.occupied.remove(&from);
        Self { puzzle, board, from, random }
    }

    /// Squares that are not blocked, perhaps with repeats.
    pub fn pick(&mut self, count: usize) -> Vec<At> {
        let Self { puzzle, random, .. } = self;
        let any = || (random.i64(0..puzzle.rows), random.i64(0..puzzle.cols));
        std::iter::repeat_with(any).filter(|&at| puzzle.free(at)).take(count).collect()
    }
}
