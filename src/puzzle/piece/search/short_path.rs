//! A way of at most three moves between two sets of squares, however long its slides are.
//!
//! **Idea.** Two slides cover a whole board, so a search for a piece that has them cannot spread
//! far. But two moves can turn on only a few squares: a step from either end, or where a line from
//! one end crosses a line to the other. For three moves, make the first or the last one longer a
//! square at a time, and try two moves for the rest.
//!
//! **Why it is right.** Every way of one move is tried before any of two, and every way of two
//! before any of three. So whichever is found has the fewest moves. Finding none proves nothing.
//!
//! **Cost.** A fixed amount for each pair of squares that is tried, and it stops at its allowance.

use std::collections::VecDeque;

use crate::puzzle::bfs::meter::Meter;
use crate::puzzle::bfs::passability::Passability;
use crate::puzzle::error::Error;
use crate::puzzle::moves::{Moves, negated};
use crate::puzzle::square::{Offset, Size, Square};

/// The work of working out one square to turn on, and of looking one up on the board.
const CORNER_WORK: u64 = 6;
const LOOKUP_WORK: u64 = 30;

/// About the work of trying two moves between one pair of squares.
pub fn pair_work(moves: &Moves) -> u64 {
    LOOKUP_WORK + CORNER_WORK * (4 * moves.steps().len() + moves.slides().len().pow(2)) as u64
}

/// A first or a last move, which grows from the square at that end.
struct Arm {
    is_first: bool,
    end: Square,
    tip: Square,
    /// Where the tip goes next. A step cannot grow.
    direction: Option<Offset>,
}

/// Looks for a way with the fewest moves from one of `firsts` to one of `lasts`. Of those that it
/// finds, it gives the shortest as the crow flies.
///
/// No square may be in both lists, and a move must be able to end on each of `lasts`.
pub struct ShortPathProbe<'a> {
    surface: &'a dyn Passability,
    size: Size,
    moves: &'a Moves,
    meter: &'a Meter<'a>,
    /// What the meter shows when the allowance is spent.
    last_work: u64,
    best: Option<Vec<Square>>,
    best_length: f64,
}

impl<'a> ShortPathProbe<'a> {
    /// It gives up after about `allowance` of work.
    pub fn new(
        surface: &'a dyn Passability,
        moves: &'a Moves,
        allowance: u64,
        meter: &'a Meter<'a>,
    ) -> Self {
        let size = surface.tiling().size();
        let last_work = meter.work() + allowance;
        Self { surface, size, moves, meter, last_work, best: None, best_length: f64::INFINITY }
    }

    pub fn within_two_moves(
        mut self,
        firsts: &[Square],
        lasts: &[Square],
    ) -> Result<Option<Vec<Square>>, Error> {
        self.offer_one_or_two_moves(firsts, lasts)?;
        Ok(self.best)
    }

    pub fn within_three_moves(
        mut self,
        firsts: &[Square],
        lasts: &[Square],
    ) -> Result<Option<Vec<Square>>, Error> {
        self.offer_one_or_two_moves(firsts, lasts)?;
        if self.best.is_none() {
            self.offer_three_moves(firsts, lasts)?;
        }
        Ok(self.best)
    }

    /// Once true it stays so. No way is tried after one with fewer moves has been skipped.
    fn is_out_of_work(&self) -> bool {
        self.meter.work() > self.last_work
    }

    fn offer_one_or_two_moves(&mut self, firsts: &[Square], lasts: &[Square]) -> Result<(), Error> {
        let pairs = firsts.iter().flat_map(|&first| lasts.iter().map(move |&last| (first, last)));
        for (first, last) in pairs.clone() {
            if self.is_out_of_work() {
                break;
            }
            self.meter.spend(CORNER_WORK)?;
            self.offer(&[first, last])?;
        }
        if self.best.is_some() {
            return Ok(());
        }
        for (first, last) in pairs {
            if self.is_out_of_work() {
                break;
            }
            self.offer_corners(first, last, |corner| [first, corner, last])?;
        }
        Ok(())
    }

    fn offer_three_moves(&mut self, firsts: &[Square], lasts: &[Square]) -> Result<(), Error> {
        let moves = self.moves;
        let arms_from = |is_first: bool| {
            let outwards = move |&offset| if is_first { offset } else { negated(offset) };
            let steps = moves.steps().iter().map(outwards).map(|step| (step, None));
            let slides = moves.slides().iter().map(outwards).map(|way| (way, Some(way)));
            let ends = if is_first { firsts } else { lasts };
            steps.chain(slides).flat_map(move |(offset, direction)| {
                let arm =
                    move |&end: &Square| Arm { is_first, end, tip: end.shifted(offset), direction };
                ends.iter().map(arm)
            })
        };
        let mut unstarted = arms_from(true).chain(arms_from(false));
        let mut growing = VecDeque::new();
        while !self.is_out_of_work()
            && let Some(arm) = unstarted.next().or_else(|| growing.pop_front())
        {
            let others = if arm.is_first { lasts } else { firsts };
            if self.offer_arm(&arm, others)?
                && let Some(direction) = arm.direction
            {
                growing.push_back(Arm { tip: arm.tip.shifted(direction), ..arm });
            }
        }
        Ok(())
    }

    /// Tries two moves between the arm's tip and each of `others`. Tells whether a longer arm could
    /// still do better: its way is never shorter than the straight line from this tip.
    fn offer_arm(&mut self, arm: &Arm, others: &[Square]) -> Result<bool, Error> {
        let &Arm { is_first, end, tip, .. } = arm;
        self.meter.spend(LOOKUP_WORK + CORNER_WORK * others.len() as u64)?;
        if !self.size.contains(tip) || !self.surface.can_cross(tip) {
            return Ok(false);
        }
        let mut has_promise = false;
        for &other in others {
            if Square::length_of(&[end, tip, other]) >= self.best_length {
                continue;
            }
            has_promise = true;
            if is_first {
                self.offer_corners(tip, other, |corner| [end, tip, corner, other])?;
            } else {
                self.offer_corners(other, tip, |corner| [other, corner, tip, end])?;
            }
        }
        Ok(has_promise)
    }

    /// Offers the way `through` each square where two moves from `from` to `to` might turn. Two
    /// slides along one line need no trying, as one would do.
    fn offer_corners<const SQUARES: usize>(
        &mut self,
        from: Square,
        to: Square,
        through: impl Fn(Square) -> [Square; SQUARES],
    ) -> Result<(), Error> {
        let Self { moves, size, .. } = *self;
        self.meter.spend(pair_work(moves))?;
        let stepped =
            moves.steps().iter().flat_map(|&step| [from.shifted(step), to.shifted(negated(step))]);
        let crossings = moves.slides().iter().flat_map(|&out| {
            moves.slides().iter().filter_map(move |&back| crossing(from, out, back, to))
        });
        let mut corners = stepped.chain(crossings).filter(|&corner| size.contains(corner));
        corners.try_for_each(|corner| self.offer(&through(corner)))
    }

    /// Keeps `way` if it is legal and the shortest so far. Its squares must be on the board.
    fn offer(&mut self, way: &[Square]) -> Result<(), Error> {
        let Self { surface, moves, meter, .. } = *self;
        let slide = |from: Square, to| moves.slide_along(from.offset_to(to));
        let is_move =
            |&[from, to]: &[Square; 2]| slide(from, to).is_some() || moves.has_step(from, to);
        if !way.array_windows().all(is_move) || Square::length_of(way) >= self.best_length {
            return Ok(());
        }
        meter.spend(LOOKUP_WORK * way.len() as u64)?;
        if !way[1..way.len() - 1].iter().all(|&corner| surface.can_turn_on(corner)) {
            return Ok(());
        }
        for &[from, to] in way.array_windows() {
            if let Some(direction) = slide(from, to)
                && !moves.has_step(from, to)
                && surface.first_obstacle(from, to, direction, meter)?.is_some()
            {
                return Ok(());
            }
        }
        self.best = Some(way.to_vec());
        self.best_length = Square::length_of(way);
        Ok(())
    }
}

/// Where a slide from `from` in direction `first` can turn in direction `second` and come to `to`.
fn crossing(from: Square, first: Offset, second: Offset, to: Square) -> Option<Square> {
    let cross =
        |a: Offset, b: Offset| i64::from(a.0) * i64::from(b.1) - i64::from(a.1) * i64::from(b.0);
    let scaled = cross(from.offset_to(to), second);
    let count = match cross(first, second) {
        turn @ (-1 | 1) => scaled * turn,
        turn @ (-2 | 2) if scaled % 2 == 0 => scaled / 2 * turn.signum(),
        _ => return None,
    };
    let count = u32::try_from(count).ok()?;
    (1..Size::MAX_SIDE).contains(&count).then(|| from.slid(first, count))
}
