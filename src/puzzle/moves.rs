//! A piece as data. Routes, maps, counts, checks, colours and attacks all follow from it.

use std::borrow::Cow;

use super::square::{Offset, Size, Square};

/// How a piece moves: its steps, which jump over anything, and its slides, which go any distance
/// until something stops them.
///
/// Each is an offset of `(rows, cols)`, taken exactly as given, so a piece can be one-way. Every
/// [`Piece`](super::Piece) converts into this.
///
/// ```
/// use gridhop::puzzle::{Moves, Piece};
///
/// let right_or_down = Moves::new([(0, 1), (1, 0)], []).unwrap();
/// assert!(!right_or_down.is_reversible());
/// assert_eq!(Moves::new([], [(0, 1), (1, 0), (0, -1), (-1, 0)]), Some(Piece::Rook.into()));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Moves {
    // Both lists are sorted and have no repeats, so equal pieces compare equal.
    steps: Cow<'static, [Offset]>,
    slides: Cow<'static, [Offset]>,
}

impl Moves {
    /// `None` if there is no move, an offset is `(0, 0)`, a step is longer than
    /// [`Size::MAX_SIDE`], or a part of a slide is not -1, 0 or 1. Repeats are ignored.
    pub fn new(
        steps: impl IntoIterator<Item = (i32, i32)>,
        slides: impl IntoIterator<Item = (i32, i32)>,
    ) -> Option<Self> {
        let moves = Self::from_valid(steps, slides);
        let are_within = |offsets: &[Offset], longest: u32| {
            offsets.iter().all(|&offset| (1..=longest).contains(&chebyshev_length(offset)))
        };
        let is_valid = are_within(&moves.steps, Size::MAX_SIDE) && are_within(&moves.slides, 1);
        (is_valid && moves.offsets().next().is_some()).then_some(moves)
    }

    pub(super) fn from_valid(
        steps: impl IntoIterator<Item = Offset>,
        slides: impl IntoIterator<Item = Offset>,
    ) -> Self {
        let slides = sorted(slides);
        let steps = sorted(steps.into_iter().filter(|step| !slides.contains(step)));
        Self { steps: steps.into(), slides: slides.into() }
    }

    /// Both lists must be sorted.
    pub(super) const fn from_sorted(steps: &'static [Offset], slides: &'static [Offset]) -> Self {
        Self { steps: Cow::Borrowed(steps), slides: Cow::Borrowed(slides) }
    }

    /// The steps, in order, without those that are the first square of a slide.
    pub fn steps(&self) -> &[(i32, i32)] {
        &self.steps
    }

    /// The directions of the slides, in order.
    pub fn slides(&self) -> &[(i32, i32)] {
        &self.slides
    }

    /// Whether every move can be made backwards too.
    pub fn is_reversible(&self) -> bool {
        // Negating a sorted list reverses its order.
        let is_symmetric =
            |list: &[Offset]| list.iter().rev().copied().map(negated).eq(list.iter().copied());
        is_symmetric(&self.steps) && is_symmetric(&self.slides)
    }

    /// Whether every move ends on the colour that it started from.
    pub fn keeps_color(&self) -> bool {
        self.offsets().all(|(rows, cols)| (rows ^ cols) & 1 == 0)
    }

    /// The piece with every move negated, which plays this piece's routes backwards.
    pub(super) fn reversed(&self) -> Self {
        if self.is_reversible() {
            return self.clone();
        }
        Self::from_valid(
            self.steps.iter().copied().map(negated),
            self.slides.iter().copied().map(negated),
        )
    }

    /// Whether `offset` advances in one of the eight compass directions in which no move advances.
    /// No sum of moves can then equal `offset`.
    pub(super) fn cannot_approach(&self, offset: Offset) -> bool {
        let gains =
            |direction: Offset, (rows, cols): Offset| direction.0 * rows + direction.1 * cols > 0;
        let mut directions = (-1..=1).flat_map(|rows| (-1..=1).map(move |cols| (rows, cols)));
        directions.any(|direction| {
            gains(direction, offset) && !self.offsets().any(|own| gains(direction, own))
        })
    }

    pub(super) fn has_step(&self, from: Square, to: Square) -> bool {
        self.steps.binary_search(&from.offset_to(to)).is_ok()
    }

    /// The direction of the slide that covers `offset` on an open board, if there is one.
    pub(super) fn slide_along(&self, (rows, cols): Offset) -> Option<Offset> {
        let is_in_line = rows == 0 || cols == 0 || rows.abs() == cols.abs();
        Some((rows.signum(), cols.signum()))
            .filter(|direction| is_in_line && self.slides.contains(direction))
    }

    pub(super) fn offsets(&self) -> impl Iterator<Item = Offset> {
        self.steps.iter().chain(self.slides.iter()).copied()
    }
}

/// An offset's Chebyshev length: `max(|rows|, |cols|)`.
pub(super) fn chebyshev_length((rows, cols): Offset) -> u32 {
    rows.unsigned_abs().max(cols.unsigned_abs())
}

pub(super) fn negated((rows, cols): Offset) -> Offset {
    (-rows, -cols)
}

fn sorted(offsets: impl IntoIterator<Item = Offset>) -> Vec<Offset> {
    let mut offsets: Vec<_> = offsets.into_iter().collect();
    offsets.sort_unstable();
    offsets.dedup();
    offsets
}
