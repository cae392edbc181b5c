//! A path of at most three moves between two sets of squares, found by intersecting lines.
//!
//! **Idea.** Two slides cover a whole board, so a breadth-first search for a slider is costly even
//! at depth 2. But a path of two moves can turn on only a few squares: one step from either end, or
//! the intersection of a line from the source with a line to the target. For three moves, lengthen
//! the first or the last move a square at a time, and try two moves for the rest.
//!
//! **Why it is right.** Every path of one move is tried before any of two, and every path of two
//! before any of three. So a path that is found has the fewest moves. Finding none proves nothing.
//!
//! **Cost.** A fixed amount for each pair of squares that is tried, up to the probe's budget.

use std::collections::VecDeque;

use crate::puzzle::bfs::meter::Meter;
use crate::puzzle::bfs::passability::Passability;
use crate::puzzle::error::Error;
use crate::puzzle::moves::{Moves, negated};
use crate::puzzle::square::{Offset, Size, Square};

/// The work of working out one square to turn on, and of looking one up on the board.
const TURN_WORK: u64 = 6;
const LOOKUP_WORK: u64 = 30;

/// About the work of trying two moves between one pair of squares.
pub fn pair_work(moves: &Moves) -> u64 {
    LOOKUP_WORK + TURN_WORK * (4 * moves.steps().len() + moves.slides().len().pow(2)) as u64
}

/// The first or the last of three moves. It joins `end`, a source or a target, to `tip`.
struct OuterMove {
    is_first: bool,
    end: Square,
    tip: Square,
    /// The direction in which a slide is lengthened. `None` for a step.
    direction: Option<Offset>,
}

/// Looks for a path with the fewest moves from one of `sources` to one of `targets`. Among the
/// paths that it finds, it returns the one of least Euclidean length.
///
/// No square may be in both lists, and a move must be able to end on each of `targets`.
pub struct ShortPathProbe<'a> {
    passability: &'a dyn Passability,
    size: Size,
    moves: &'a Moves,
    meter: &'a Meter<'a>,
    /// The meter's reading when the budget is spent.
    work_limit: u64,
    best: Option<Vec<Square>>,
    best_length: f64,
}

impl<'a> ShortPathProbe<'a> {
    /// The probe gives up after about `budget` of work.
    pub fn new(
        passability: &'a dyn Passability,
        moves: &'a Moves,
        budget: u64,
        meter: &'a Meter<'a>,
    ) -> Self {
        let size = passability.tiling().size();
        let work_limit = meter.work() + budget;
        Self { passability, size, moves, meter, work_limit, best: None, best_length: f64::INFINITY }
    }

    pub fn within_two_moves(
        mut self,
        sources: &[Square],
        targets: &[Square],
    ) -> Result<Option<Vec<Square>>, Error> {
        self.offer_one_or_two_moves(sources, targets)?;
        Ok(self.best)
    }

    pub fn within_three_moves(
        mut self,
        sources: &[Square],
        targets: &[Square],
    ) -> Result<Option<Vec<Square>>, Error> {
        self.offer_one_or_two_moves(sources, targets)?;
        if self.best.is_none() {
            self.offer_three_moves(sources, targets)?;
        }
        Ok(self.best)
    }

    /// Once true, this stays true. So no path is tried after a path of fewer moves has been
    /// skipped.
    fn is_out_of_work(&self) -> bool {
        self.meter.work() > self.work_limit
    }

    fn offer_one_or_two_moves(
        &mut self,
        sources: &[Square],
        targets: &[Square],
    ) -> Result<(), Error> {
        let pairs =
            sources.iter().flat_map(|&source| targets.iter().map(move |&target| (source, target)));
        for (source, target) in pairs.clone() {
            if self.is_out_of_work() {
                break;
            }
            self.meter.spend(TURN_WORK)?;
            self.offer(&[source, target])?;
        }
        if self.best.is_some() {
            return Ok(());
        }
        for (source, target) in pairs {
            if self.is_out_of_work() {
                break;
            }
            self.offer_turns(source, target, |turn| [source, turn, target])?;
        }
        Ok(())
    }

    fn offer_three_moves(&mut self, sources: &[Square], targets: &[Square]) -> Result<(), Error> {
        let moves = self.moves;
        let outer_moves = |is_first: bool| {
            let outwards = move |&offset| if is_first { offset } else { negated(offset) };
            let steps = moves.steps().iter().map(outwards).map(|step| (step, None));
            let slides =
                moves.slides().iter().map(outwards).map(|direction| (direction, Some(direction)));
            let ends = if is_first { sources } else { targets };
            steps.chain(slides).flat_map(move |(offset, direction)| {
                let outer = move |&end: &Square| OuterMove {
                    is_first,
                    end,
                    tip: end.shifted(offset),
                    direction,
                };
                ends.iter().map(outer)
            })
        };
        let mut unstarted = outer_moves(true).chain(outer_moves(false));
        let mut growing = VecDeque::new();
        while !self.is_out_of_work()
            && let Some(outer) = unstarted.next().or_else(|| growing.pop_front())
        {
            let others = if outer.is_first { targets } else { sources };
            if self.offer_outer_move(&outer, others)?
                && let Some(direction) = outer.direction
            {
                growing.push_back(OuterMove { tip: outer.tip.shifted(direction), ..outer });
            }
        }
        Ok(())
    }

    /// Tries two moves between `outer.tip` and each of `others`. Returns whether lengthening
    /// `outer` could still beat the best path: no such path is shorter than `end → tip → other`.
    fn offer_outer_move(&mut self, outer: &OuterMove, others: &[Square]) -> Result<bool, Error> {
        let &OuterMove { is_first, end, tip, .. } = outer;
        self.meter.spend(LOOKUP_WORK + TURN_WORK * others.len() as u64)?;
        if !self.size.contains(tip) || !self.passability.can_cross(tip) {
            return Ok(false);
        }
        let mut could_improve = false;
        for &other in others {
            if Square::euclidean_length(&[end, tip, other]) >= self.best_length {
                continue;
            }
            could_improve = true;
            if is_first {
                self.offer_turns(tip, other, |turn| [end, tip, turn, other])?;
            } else {
                self.offer_turns(other, tip, |turn| [other, turn, tip, end])?;
            }
        }
        Ok(could_improve)
    }

    /// Offers the path `through` each square where two moves from `from` to `to` might turn. Two
    /// slides along one line are not tried, as one slide would do.
    fn offer_turns<const SQUARES: usize>(
        &mut self,
        from: Square,
        to: Square,
        through: impl Fn(Square) -> [Square; SQUARES],
    ) -> Result<(), Error> {
        let Self { moves, size, .. } = *self;
        self.meter.spend(pair_work(moves))?;
        let stepped =
            moves.steps().iter().flat_map(|&step| [from.shifted(step), to.shifted(negated(step))]);
        let intersections = moves.slides().iter().flat_map(|&out| {
            moves.slides().iter().filter_map(move |&back| intersection(from, out, back, to))
        });
        let mut turns = stepped.chain(intersections).filter(|&turn| size.contains(turn));
        turns.try_for_each(|turn| self.offer(&through(turn)))
    }

    /// Keeps `path` if it is legal and the shortest so far. Its squares must be on the board.
    fn offer(&mut self, path: &[Square]) -> Result<(), Error> {
        let Self { passability, moves, meter, .. } = *self;
        let slide = |from: Square, to| moves.slide_along(from.offset_to(to));
        let is_move =
            |&[from, to]: &[Square; 2]| slide(from, to).is_some() || moves.has_step(from, to);
        if !path.array_windows().all(is_move) || Square::euclidean_length(path) >= self.best_length
        {
            return Ok(());
        }
        meter.spend(LOOKUP_WORK * path.len() as u64)?;
        if !path[1..path.len() - 1].iter().all(|&turn| passability.can_turn_on(turn)) {
            return Ok(());
        }
        for &[from, to] in path.array_windows() {
            if let Some(direction) = slide(from, to)
                && !moves.has_step(from, to)
                && passability.first_obstacle(from, to, direction, meter)?.is_some()
            {
                return Ok(());
            }
        }
        self.best = Some(path.to_vec());
        self.best_length = Square::euclidean_length(path);
        Ok(())
    }
}

/// Where a slide from `from` in direction `first` can turn in direction `second` and come to `to`.
fn intersection(from: Square, first: Offset, second: Offset, to: Square) -> Option<Square> {
    let cross =
        |a: Offset, b: Offset| i64::from(a.0) * i64::from(b.1) - i64::from(a.1) * i64::from(b.0);
    let scaled = cross(from.offset_to(to), second);
    let count = match cross(first, second) {
        determinant @ (-1 | 1) => scaled * determinant,
        determinant @ (-2 | 2) if scaled % 2 == 0 => scaled / 2 * determinant.signum(),
        _ => return None,
    };
    let count = u32::try_from(count).ok()?;
    (1..Size::MAX_SIDE).contains(&count).then(|| from.slid(first, count))
}
