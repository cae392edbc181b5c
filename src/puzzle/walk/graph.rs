//! The rules of a walk: a terrain and a gait as a graph, and one trip across that graph.

use super::cost_view::CostView;
use super::destination::Destination;
use super::gait::{CutCorners, Gait, StepIndex};
use crate::puzzle::check::FaultKind;
use crate::puzzle::cost::Price;
use crate::puzzle::error::Error;
use crate::puzzle::square::Square;

/// The nodes are the squares that are not blocked, and the edges are the gait's steps.
///
/// A walker's own `start` is neither avoided nor occupied for that walker.
#[derive(Clone, Copy, Debug)]
pub struct Graph<'a> {
    pub costs: CostView<'a>,
    pub gait: &'a Gait,
}

impl Graph<'_> {
    /// What forbids a step, apart from the two squares that it joins. Both must be on the terrain.
    #[inline]
    pub fn obstruction(&self, from: Square, step: StepIndex) -> Option<FaultKind> {
        if self.gait.hex_layout().is_some_and(|layout| layout.steps_from(from) >> step & 1 == 0) {
            return Some(FaultKind::IllegalMove);
        }
        let (rows, cols) = self.gait.offset(step);
        let sides =
            self.gait.is_diagonal(step).then(|| [from.shifted((rows, 0)), from.shifted((0, cols))]);
        if let Some(sides) = sides.filter(|_| self.gait.cut_corners != CutCorners::Always) {
            let [first, second] = sides.map(|side| self.costs.price(side).is_some());
            if !self.gait.cut_corners.allows(first, second) {
                return Some(FaultKind::Obstructed(sides[usize::from(first)]));
            }
        }
        self.costs
            .barriers
            .is_near(from)
            .then(|| self.barrier(from, from.shifted((rows, cols)), sides))?
    }

    /// A barrier across a step, or across those `sides` of a diagonal step that the step needs.
    #[inline(never)]
    fn barrier(&self, from: Square, to: Square, sides: Option<[Square; 2]>) -> Option<FaultKind> {
        let barred = |from, to| {
            self.costs.barriers.contains(from, to).then_some(FaultKind::Barred(from, to))
        };
        barred(from, to).or_else(|| {
            let sides = sides?;
            let faults = sides.map(|side| barred(from, side).or_else(|| barred(side, to)));
            let is_clear =
                |index: usize| faults[index].is_none() && self.costs.price(sides[index]).is_some();
            let may_pass =
                self.gait.cut_corners.allows(is_clear(0), is_clear(1)) && faults.contains(&None);
            faults[0].or(faults[1]).filter(|_| !may_pass)
        })
    }

    /// The price of a step, or `None` if the step is obstructed or lands on no node.
    #[inline]
    pub fn edge_price(&self, from: Square, step: StepIndex) -> Option<Price> {
        let price = self.costs.price(from.shifted(self.gait.offset(step)))?;
        self.obstruction(from, step).is_none().then(|| self.gait.step_price(step, price))
    }

    pub fn ensure_inside(&self, squares: &[Square]) -> Result<(), Error> {
        let outside = squares.iter().find(|&&square| !self.costs.size.contains(square));
        outside.map_or(Ok(()), |&square| Err(Error::OffBoard(square)))
    }

    #[inline]
    pub fn can_leave(&self, start: Square, square: Square) -> bool {
        square == start || !self.costs.is_occupied(square)
    }

    pub fn can_end_on(&self, start: Square, square: Square) -> bool {
        self.costs.price(square).is_some()
            && (square == start || !self.costs.marks.is_avoided(square))
    }

    /// Whether the walker can end a turn on `square`, and go on from there in the next.
    pub fn can_stand_on(&self, start: Square, square: Square) -> bool {
        self.can_end_on(start, square) && self.can_leave(start, square)
    }
}

/// One walk to be found.
#[derive(Clone, Copy)]
pub struct Trip<'a> {
    pub graph: Graph<'a>,
    pub start: Square,
    pub destination: &'a Destination,
}

impl Trip<'_> {
    /// Whether the walk may end on `square`.
    pub fn is_end(&self, square: Square) -> bool {
        let Self { graph, start, destination } = *self;
        let is_goal = |square| destination.goals().binary_search(&square).is_ok();
        if !destination.is_beside {
            return is_goal(square) && graph.can_end_on(start, square);
        }
        let leads_to_goal = |(step, &offset)| {
            is_goal(square.shifted(offset)) && graph.obstruction(square, step).is_none()
        };
        graph.can_stand_on(start, square) && (0..).zip(graph.gait.steps()).any(leads_to_goal)
    }

    /// For each goal, every square from which it might be reached, with `None` for those that are no
    /// end after all. A square comes once for each goal that it serves.
    pub fn candidate_ends(&self) -> impl Iterator<Item = Option<Square>> {
        let Self { graph, start, destination } = *self;
        let end = move |goal: Square, step: StepIndex| {
            if !destination.is_beside {
                return graph.can_end_on(start, goal).then_some(goal);
            }
            let square = goal.before(graph.gait.offset(step));
            (graph.can_stand_on(start, square) && graph.obstruction(square, step).is_none())
                .then_some(square)
        };
        let steps = 0..self.candidates_per_goal() as StepIndex;
        destination.goals().iter().flat_map(move |&goal| steps.clone().map(move |it| end(goal, it)))
    }

    pub fn candidates_per_goal(&self) -> usize {
        if self.destination.is_beside { self.graph.gait.steps().len() } else { 1 }
    }

    /// How far an end can lie from its goal along either axis of [`Gait::project`].
    pub fn margin(&self) -> u32 {
        let longest =
            if self.graph.gait.hex_layout().is_some() { 2 } else { self.graph.gait.longest() };
        if self.destination.is_beside { longest } else { 0 }
    }
}
