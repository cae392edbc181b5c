//! Test cases for programs that move a bishop or a knight.
//!
//! A fixed list of traps comes first, rotated or mirrored by the seed. Each trap is aimed at a
//! mistake, and catches it under all eight symmetries of the board. The other cases are random.

use std::collections::HashSet;

use fastrand::Rng;

use super::{growing_side, random_square, seeded_rng};
use crate::puzzle::square::{Size, Square};

/// A board's side, and the row and column of the start and of the goal.
type Trap = (u32, [u32; 2], [u32; 2]);

const BISHOP_TRAPS: [Trap; 19] = [
    // No move, and no route.
    (8, [4, 3], [4, 3]),
    (8, [3, 3], [3, 4]),
    // One move in each direction, from one square long to seven.
    (8, [4, 2], [3, 3]),
    (8, [0, 0], [7, 7]),
    (8, [0, 7], [7, 0]),
    (8, [5, 6], [2, 3]),
    // Of the two turning squares one is off the board: beyond each edge, each way.
    (8, [7, 0], [5, 0]),
    (8, [2, 0], [4, 0]),
    (8, [0, 1], [0, 3]),
    (8, [0, 6], [0, 4]),
    (8, [1, 7], [3, 7]),
    (8, [7, 7], [5, 7]),
    (8, [7, 5], [7, 3]),
    (8, [7, 2], [7, 4]),
    // Both turning squares are on an edge.
    (8, [7, 2], [0, 5]),
    (8, [5, 0], [2, 7]),
    // No route, where the difference is negative or lies in the other coordinate.
    (8, [6, 5], [6, 2]),
    (8, [1, 4], [6, 4]),
    (8, [0, 0], [0, 0]),
];

const KNIGHT_TRAPS: [Trap; 14] = [
    (4, [1, 2], [1, 2]),
    (4, [0, 1], [2, 2]),
    // Beside a corner, a step off the board would save two moves.
    (4, [0, 0], [1, 1]),
    (5, [3, 3], [4, 4]),
    // Each needs two of the eight leaps, and has no other route as short.
    (4, [0, 0], [3, 3]),
    (4, [3, 3], [0, 0]),
    (4, [0, 3], [3, 0]),
    (4, [3, 0], [0, 3]),
    // Five moves, where any larger board takes three.
    (4, [0, 0], [0, 3]),
    // The near squares, on which a formula or a greedy walk goes wrong.
    (5, [2, 2], [2, 3]),
    (6, [2, 2], [3, 3]),
    (7, [2, 2], [4, 4]),
    (8, [0, 0], [0, 7]),
    (8, [7, 0], [0, 7]),
];

const SMALLEST_KNIGHT_SIDE: u32 = 4;
const LARGEST_KNIGHT_SIDE: u32 = 300;

/// A case of a judge's problem: a piece's two ends on an open, square board.
///
/// The small cases that wrong programs fail come first. The same arguments give the same cases on
/// every machine, but a later release may give others.
///
/// ```
/// use gridhop::puzzle::PieceCase;
///
/// let cases: Vec<_> = PieceCase::for_knight(20, 7).collect();
/// assert_eq!(cases[0].from, cases[0].to);
/// assert_eq!(cases[19].size.rows(), 300);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PieceCase {
    /// The board.
    pub size: Size,
    /// Where the piece starts.
    pub from: Square,
    /// Where it has to go.
    pub to: Square,
}

impl PieceCase {
    /// How many different cases a chessboard has.
    pub const MAX_FOR_BISHOP: u32 = 64 * 64;

    /// `count` different cases on a chessboard, or all of them if `count` is more.
    pub fn for_bishop(count: u32, seed: u64) -> impl Iterator<Item = Self> {
        let mut rng = seeded_rng(seed, 0);
        let mut traps = transformed(&BISHOP_TRAPS, &mut rng);
        let mut seen = HashSet::new();
        std::iter::repeat_with(move || traps.next().unwrap_or_else(|| Self::random(8, &mut rng)))
            .filter(move |&case| seen.insert((case.from, case.to)))
            .take(count.min(Self::MAX_FOR_BISHOP) as usize)
    }

    /// `count` cases on boards that grow from 4×4. The last crosses one of 300×300.
    pub fn for_knight(count: u32, seed: u64) -> impl Iterator<Item = Self> {
        let mut rng = seeded_rng(seed, 0);
        let mut traps = transformed(&KNIGHT_TRAPS, &mut rng);
        (1..=count).map(move |number| {
            if number == count {
                let last = LARGEST_KNIGHT_SIDE - 1;
                let goal = [last, last - rng.u32(..20)];
                return Self::of((LARGEST_KNIGHT_SIDE, [0, 0], goal), rng.u32(..8));
            }
            traps.next().unwrap_or_else(|| {
                let sides = SMALLEST_KNIGHT_SIDE..=LARGEST_KNIGHT_SIDE;
                let after_traps = |number| number - KNIGHT_TRAPS.len() as u32;
                let side = growing_side(sides, after_traps(number), after_traps(count), &mut rng);
                Self::random(side, &mut rng)
            })
        })
    }

    fn random(side: u32, rng: &mut Rng) -> Self {
        let size = board(side);
        Self { size, from: random_square(size, rng), to: random_square(size, rng) }
    }

    /// The three bits of `symmetry` flip the rows, flip the columns, and swap the two.
    fn of((side, from, to): Trap, symmetry: u32) -> Self {
        let place = |[row, col]: [u32; 2]| {
            let flip = |line, bit: u32| if symmetry & bit == 0 { line } else { side - 1 - line };
            let square = Square::new(flip(row, 1), flip(col, 2));
            if symmetry & 4 == 0 { square } else { square.transposed() }
        };
        Self { size: board(side), from: place(from), to: place(to) }
    }
}

fn board(side: u32) -> Size {
    Size::new(side, side).expect("a case's side is from 4 to 300")
}

fn transformed(traps: &'static [Trap], rng: &mut Rng) -> impl Iterator<Item = PieceCase> + use<> {
    let symmetry = rng.u32(..8);
    traps.iter().map(move |&trap| PieceCase::of(trap, symmetry))
}
