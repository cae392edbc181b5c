//! Breadth-first search from one end, a layer at a time. Maps, ranges and tables are built on it.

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
    passability: &'a dyn Passability,
    meter: &'a Meter<'a>,
    explored: Explored,
    frontier: Frontier,
}

impl<'a> Layers<'a> {
    /// Layer 0 is `from`.
    pub fn new(
        passability: &'a dyn Passability,
        moves: &Moves,
        from: Square,
        meter: &'a Meter<'a>,
    ) -> Result<Self, Error> {
        Self::from_end(End::Start, passability, moves, &[passability.tiling().mask(from)], meter)
    }

    /// For [`End::Goal`], `moves` must be the piece's moves reversed.
    pub fn from_end(
        end: End,
        passability: &'a dyn Passability,
        moves: &Moves,
        origins: &[TileMask],
        meter: &'a Meter<'a>,
    ) -> Result<Self, Error> {
        let mut explored = Explored::new(passability, moves, meter)?;
        let frontier =
            Frontier::new(end, moves, origins.iter().copied(), &mut explored, passability, meter)?;
        Ok(Self { passability, meter, explored, frontier })
    }

    /// The depth of the next layer, or `None` if it is sure to be empty.
    pub fn next_depth(&self) -> Option<u32> {
        (!self.frontier.is_exhausted()).then_some(self.frontier.depth + 1)
    }

    /// Builds the next layer, and calls `on_reached` with each of its masks, in no order.
    pub fn next_layer(&mut self, mut on_reached: impl FnMut(TileMask)) -> Result<(), Error> {
        self.next_layer_filtered(|mask| {
            on_reached(mask);
            mask.bits
        })
    }

    /// Builds the next layer from only the squares that `keep` returns.
    pub fn next_layer_filtered(
        &mut self,
        mut keep: impl FnMut(TileMask) -> u64,
    ) -> Result<(), Error> {
        let ids = self.explored.ids;
        while !self.frontier.advance(&mut self.explored, self.passability, self.meter)? {}
        self.frontier.finish_layer(&mut self.explored, self.passability, |mask, _| {
            keep(ids.tile_mask(mask))
        });
        Ok(())
    }

    /// The work so far.
    pub fn work(&self) -> u64 {
        self.frontier.work
    }

    /// Does a little of the next layer's work. If that finishes the layer, `on_reached` gets its
    /// masks.
    pub fn advance(&mut self, mut on_reached: impl FnMut(TileMask)) -> Result<(), Error> {
        let ids = self.explored.ids;
        self.advance_numbered(|mask, _| on_reached(ids.tile_mask(mask)))
    }

    /// Sets the squares that [`Self::advance_to_targets`] reports. The start must not be among
    /// them.
    ///
    /// The targets are stored as layer 0 of a backward search that never runs. Finishing a layer
    /// reads the backward search's visited squares anyway, so testing for targets costs nothing
    /// more.
    pub fn mark_targets(&mut self, moves: &Moves, targets: &[Square]) -> Result<(), Error> {
        let tiling = self.explored.ids.tiling;
        let masks = targets.iter().map(|&target| tiling.mask(target));
        Frontier::new(End::Goal, moves, masks, &mut self.explored, self.passability, self.meter)
            .map(drop)
    }

    /// As [`Self::advance`], but `on_reached` gets only the targets.
    pub fn advance_to_targets(&mut self, mut on_reached: impl FnMut(Square)) -> Result<(), Error> {
        let ids = self.explored.ids;
        self.advance_numbered(|mask, targets| {
            let reached = NumberedMask { bits: mask.bits & targets, ..mask };
            if reached.bits != 0 {
                ids.tiling.squares(ids.tile_mask(reached)).for_each(&mut on_reached);
            }
        })
    }

    fn advance_numbered(
        &mut self,
        mut on_reached: impl FnMut(NumberedMask, u64),
    ) -> Result<(), Error> {
        if self.frontier.advance(&mut self.explored, self.passability, self.meter)? {
            self.frontier.finish_layer(&mut self.explored, self.passability, |mask, targets| {
                on_reached(mask, targets);
                mask.bits
            });
        }
        Ok(())
    }
}
