//! The search from one end, a layer at a time: what maps, ranges and tables are made of.

use super::explored::{End, Explored};
use super::frontier::Frontier;
use super::meter::Meter;
use super::passability::Passability;
use super::tile_id::NumberedMask;
use crate::puzzle::error::Error;
use crate::puzzle::grid::tile::TileMask;
use crate::puzzle::moves::Moves;
use crate::puzzle::square::Square;

pub struct Layers<'a> {
    surface: &'a dyn Passability,
    meter: &'a Meter<'a>,
    explored: Explored,
    front: Frontier,
}

impl<'a> Layers<'a> {
    /// Layer 0 is `from`.
    pub fn new(
        surface: &'a dyn Passability,
        moves: &Moves,
        from: Square,
        meter: &'a Meter<'a>,
    ) -> Result<Self, Error> {
        Self::from_end(End::Start, surface, moves, &[surface.tiling().patch(from)], meter)
    }

    /// From the goal's end, `moves` must be the piece's moves backwards.
    pub fn from_end(
        end: End,
        surface: &'a dyn Passability,
        moves: &Moves,
        origins: &[TileMask],
        meter: &'a Meter<'a>,
    ) -> Result<Self, Error> {
        let mut explored = Explored::new(surface, moves, meter)?;
        let front =
            Frontier::new(end, moves, origins.iter().copied(), &mut explored, surface, meter)?;
        Ok(Self { surface, meter, explored, front })
    }

    /// The depth of the next layer, or `None` if it is sure to be empty.
    pub fn next_depth(&self) -> Option<u32> {
        (!self.front.is_exhausted()).then_some(self.front.depth + 1)
    }

    /// Shows `visit` the patches of the next layer, in no order.
    pub fn visit_next(&mut self, mut visit: impl FnMut(TileMask)) -> Result<(), Error> {
        self.filter_next(|patch| {
            visit(patch);
            patch.bits
        })
    }

    /// Makes the next layer of the squares that `keep` returns.
    pub fn filter_next(&mut self, mut keep: impl FnMut(TileMask) -> u64) -> Result<(), Error> {
        let keys = self.explored.keys;
        while !self.front.advance(&mut self.explored, self.surface, self.meter)? {}
        self.front.close(&mut self.explored, self.surface, |patch, _| keep(keys.patch(patch)));
        Ok(())
    }

    /// The work so far.
    pub fn work(&self) -> u64 {
        self.front.work
    }

    /// Does a little of the next layer's work. If that finishes it, `visit` is shown its patches.
    pub fn advance(&mut self, mut visit: impl FnMut(TileMask)) -> Result<(), Error> {
        let keys = self.explored.keys;
        self.advance_keyed(|patch, _| visit(keys.patch(patch)))
    }

    /// Marks the squares that [`Self::advance_to_targets`] shows. They become the first layer of
    /// the other end, which closing a layer looks at anyway. The start must not be among them.
    pub fn mark_targets(&mut self, moves: &Moves, targets: &[Square]) -> Result<(), Error> {
        let tiling = self.explored.keys.tiling;
        let patches = targets.iter().map(|&target| tiling.patch(target));
        Frontier::new(End::Goal, moves, patches, &mut self.explored, self.surface, self.meter)
            .map(drop)
    }

    /// As [`Self::advance`], but `visit` is shown only the targets.
    pub fn advance_to_targets(&mut self, mut visit: impl FnMut(Square)) -> Result<(), Error> {
        let keys = self.explored.keys;
        self.advance_keyed(|patch, targets| {
            let reached = NumberedMask { bits: patch.bits & targets, ..patch };
            if reached.bits != 0 {
                keys.tiling.squares(keys.patch(reached)).for_each(&mut visit);
            }
        })
    }

    fn advance_keyed(&mut self, mut visit: impl FnMut(NumberedMask, u64)) -> Result<(), Error> {
        if self.front.advance(&mut self.explored, self.surface, self.meter)? {
            self.front.close(&mut self.explored, self.surface, |patch, targets| {
                visit(patch, targets);
                patch.bits
            });
        }
        Ok(())
    }
}
