//! Test cases for programs that find a wall's difficulty.
//!
//! A fixed list of traps comes first, perhaps mirrored by the seed. Each trap is aimed at a
//! mistake, and catches it mirrored or not. The other cases are random.

use fastrand::Rng;

use super::sketch::Sketch;
use super::wall::{AIR, FOOTHOLD, GOAL, START};
use super::{growing_side, random_square, seeded_rng};
use crate::puzzle::error::Error;
use crate::puzzle::square::{Size, Square};
use crate::puzzle::stop::Stop;
use crate::puzzle::wall::climb::Wall;

/// Walls with a space between their rows.
const TRAPS: [&str; 13] = [
    // No jump; and no route, unless a step crosses air or the edge.
    "213",
    "203",
    // The highest jump that a wall has room for, up and then down.
    "3 0 2",
    "2 0 3",
    // No route, unless a step is diagonal or runs on into the next row.
    "03 20 01",
    // The highest jump is neither the first, the last nor the sum.
    "3 1 0 1 2",
    // The easiest route is not the shortest, and walks both ways.
    "311 001 211",
    // The route leads down first, though the start is in the goal's row.
    "203 101 111",
    // The route passes above the goal, and its highest jump is downward.
    "111 100 103 200",
    // No route, though every column has a foothold.
    "0013 0000 2100",
    // Neither end is on an edge, and the bottom left leads nowhere.
    "00000 01300 00000 01120 10000",
    // Both sides lead to the goal. With the mirror image, either side tried first can be the
    // harder.
    "131 001 101 111 100 101 121",
    // The lowest jump from the start leads to the highest.
    "311 000 001 000 100 101 211",
];

const LARGEST_SIDE: u32 = 50;
const LARGEST: Size = Size::new(LARGEST_SIDE, LARGEST_SIDE).expect("both sides are in range");
const SMALLEST_RANDOM_SIDE: u32 = 4;

/// When there are many cases, each wall is smaller, so that together they have at most about this
/// many squares.
const MAX_SQUARES: u32 = 2_000_000;

/// The work of making one square of a wall.
const SQUARE_WORK: u64 = 20;

impl Wall {
    /// `count` cases of a judge's problem, each with a goal. The small walls that wrong programs fail
    /// come first, and the last is 50×50, which is the largest.
    ///
    /// The same arguments give the same walls on every machine, but a later release may give others.
    /// An item is an error only if `stop` is raised.
    pub fn test_cases(
        count: u32,
        seed: u64,
        stop: &Stop,
    ) -> impl Iterator<Item = Result<Self, Error>> {
        let mut rng = seeded_rng(seed, 0);
        let is_mirrored = rng.u32(..2) == 1;
        let highest_jump = format!("13 {}21", "00 ".repeat(LARGEST_SIDE as usize - 2));
        let mut traps = TRAPS.map(str::to_owned).into_iter().chain([highest_jump]);
        let longest =
            (MAX_SQUARES / count.max(1)).isqrt().clamp(SMALLEST_RANDOM_SIDE, LARGEST_SIDE);
        (1..=count).map(move |number| {
            let wall = if number == count {
                Self::generate(LARGEST, rng.u32(3..=12), seed, stop)?
                    .unwrap_or_else(|| scattered(LARGEST, &mut rng))
            } else if let Some(trap) = traps.next() {
                from_trap(&trap, is_mirrored)
            } else {
                let after_traps = |number| number - TRAPS.len() as u32;
                let mut side = || {
                    let sides = SMALLEST_RANDOM_SIDE..=longest;
                    growing_side(sides, after_traps(number), after_traps(count), &mut rng)
                };
                scattered(Size::new(side(), side()).unwrap_or(LARGEST), &mut rng)
            };
            stop.spend(1000 + SQUARE_WORK * wall.size().area())?;
            Ok(wall)
        })
    }
}

fn from_trap(trap: &str, is_mirrored: bool) -> Wall {
    let row = |row: &str| if is_mirrored { row.chars().rev().collect() } else { row.to_owned() };
    Wall::from_rows(trap.split(' ').map(row)).expect("a trap is a wall")
}

/// Random footholds, with one end in the top half and one in the bottom. Rows of air vary the
/// difficulty.
fn scattered(size: Size, rng: &mut Rng) -> Wall {
    let mut sketch = Sketch::new(size, AIR);
    let percent = rng.u32(35..=65);
    let percent_of_empty_rows = rng.u32(..50);
    for row in 0..size.rows() {
        if rng.u32(..100) >= percent_of_empty_rows {
            for col in (0..size.cols()).filter(|_| rng.u32(..100) < percent) {
                sketch.set(Square::new(row, col), FOOTHOLD);
            }
        }
    }
    let mut in_top_half = || {
        let Square { row, col } = random_square(size, rng);
        Square::new(row % (size.rows() / 2), col)
    };
    let top = in_top_half();
    let bottom = in_top_half();
    let bottom = Square::new(size.rows() - 1 - bottom.row, bottom.col);
    let (start, goal) = if rng.u32(..4) == 0 { (top, bottom) } else { (bottom, top) };
    sketch.set(start, START);
    sketch.set(goal, GOAL);
    Wall::from_rows(sketch.rows()).expect("a sketch is a rectangle with one start and one goal")
}
