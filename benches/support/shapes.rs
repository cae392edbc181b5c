//! Seeded boards and walls: random ones, and the shapes that make a careless search slow.

use fastrand::Rng;
use gridhop::puzzle::Square;

use super::peer::{Step, shifted};
use super::puzzle::{Mover, Puzzle};

const SEED: u64 = 1;
/// The side of the patch kept free at each end of a random board.
const CLEARING: u32 = 4;

/// Corner to corner, with a share of `free` squares. A wall has a full floor and a full top.
pub fn random(mover: Mover, rows: u32, cols: u32, free: f64) -> Puzzle {
    Draft::random(mover, rows, cols, free).finish()
}

/// A random square board or wall with no route, where a search must visit nearly everything. A
/// board is split in two, as it is searched from both ends. A wall's goal is cut off.
pub fn unreachable(mover: Mover, side: u32, free: f64) -> Puzzle {
    let mut draft = Draft::random(mover, side, side, free);
    for along in 0..side {
        if mover == Mover::Climber {
            let square = if along == 0 {
                shifted(draft.to, (0, -1))
            } else {
                Square::new(along, draft.to.col)
            };
            draft.set(square, false);
        } else {
            (side / 2..side / 2 + 3).for_each(|row| draft.set(Square::new(row, along), false));
        }
    }
    draft.finish()
}

/// For the one-way piece: a random narrow board whose top row and last column are free.
pub fn one_way_strip(rows: u32, cols: u32) -> Puzzle {
    let mut rng = Rng::with_seed(SEED);
    let is_free = |Square { row, col }| row == 0 || col == cols - 1 || rng.f64() < 0.9;
    Draft::filled(Mover::OneWay, rows, cols, is_free).finish()
}

/// One winding path that never touches itself: the longest branch of a depth-first maze.
pub fn corridor(mover: Mover, side: u32) -> Puzzle {
    let (mut rng, piece) = (Rng::with_seed(SEED), mover.moves());
    let steps = [piece.steps(), piece.slides()].concat();
    let mut maze = Draft::filled(mover, side, side, |_| false);
    let mut branch = vec![maze.from];
    let mut parents = vec![maze.from; maze.free.len()];
    let mut deepest = (0, maze.from);
    maze.set(maze.from, true);
    while let Some(&tip) = branch.last() {
        let extends_only_tip = |&next: &Square| {
            maze.get(next) == Some(false)
                && neighbors(&steps, next)
                    .all(|other| other == tip || maze.get(other) != Some(true))
        };
        let choices: Vec<_> = neighbors(&steps, tip).filter(extends_only_tip).collect();
        if let Some(next) = rng.choice(choices) {
            maze.set(next, true);
            parents[maze.index(next).unwrap()] = tip;
            branch.push(next);
            deepest = deepest.max((branch.len(), next));
        } else {
            branch.pop();
        }
    }

    let (length, goal) = deepest;
    maze.free.fill(false);
    maze.to = goal;
    let mut square = goal;
    for _ in 0..length {
        maze.set(square, true);
        square = parents[maze.index(square).unwrap()];
    }
    maze.finish()
}

/// A random lower half under a shelf. Above it every other column has one foothold, each a row
/// higher than the last, and the highest is the goal: `side / 2` different jumps.
pub fn many_heights(side: u32) -> Puzzle {
    let mut rng = Rng::with_seed(SEED);
    let shelf = side / 2;
    let mut draft = Draft::filled(Mover::Climber, side, side, |Square { row, col }| {
        if row < shelf {
            col == 2 * (shelf - 1 - row)
        } else {
            row == shelf || row == side - 1 || rng.bool()
        }
    });
    (draft.from, draft.to) = (Square::new(side - 1, 0), Square::new(0, 2 * (shelf - 1)));
    draft.finish()
}

fn neighbors(steps: &[Step], square: Square) -> impl Iterator<Item = Square> {
    steps.iter().map(move |&step| shifted(square, step))
}

/// A puzzle whose squares can still be changed.
struct Draft {
    mover: Mover,
    rows: u32,
    cols: u32,
    free: Vec<bool>,
    from: Square,
    to: Square,
}

impl Draft {
    fn filled(mover: Mover, rows: u32, cols: u32, is_free: impl FnMut(Square) -> bool) -> Self {
        let squares = (0..rows).flat_map(|row| (0..cols).map(move |col| Square::new(row, col)));
        let (from, to) = (Square::new(0, 0), Square::new(rows - 1, cols - 1));
        Self { mover, rows, cols, free: squares.map(is_free).collect(), from, to }
    }

    fn random(mover: Mover, rows: u32, cols: u32, free: f64) -> Self {
        let mut rng = Rng::with_seed(SEED);
        let always_free = |Square { row, col }| match mover {
            Mover::Climber => row == 0 || row == rows - 1,
            _ => row.max(col) < CLEARING || (rows - row).max(cols - col) <= CLEARING,
        };
        let mut draft = Self::filled(mover, rows, cols, |at| always_free(at) || rng.f64() < free);
        if mover == Mover::Climber {
            (draft.from, draft.to) = (Square::new(rows - 1, 0), Square::new(0, cols - 1));
        }
        draft
    }

    fn index(&self, Square { row, col }: Square) -> Option<usize> {
        (row < self.rows && col < self.cols).then(|| (row * self.cols + col) as usize)
    }

    fn get(&self, square: Square) -> Option<bool> {
        self.index(square).map(|index| self.free[index])
    }

    /// Ignores a square that is off the board.
    fn set(&mut self, square: Square, free: bool) {
        if let Some(index) = self.index(square) {
            self.free[index] = free;
        }
    }

    fn finish(self) -> Puzzle {
        let symbol = |square| match (self.mover, self.get(square) == Some(true)) {
            (Mover::Climber, _) if square == self.from => '2',
            (Mover::Climber, _) if square == self.to => '3',
            (Mover::Climber, true) => '1',
            (Mover::Climber, false) => '0',
            (_, true) => '.',
            (_, false) => '#',
        };
        let text = |row| (0..self.cols).map(|col| symbol(Square::new(row, col))).collect();
        let rows = (0..self.rows).map(text).collect();
        Puzzle { mover: self.mover, rows, from: self.from, to: self.to, include_path: true }
    }
}
