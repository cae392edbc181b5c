//! The search from one end, a layer at a time: what maps, ranges and tables are made of.

use foldhash::HashMap;

use super::explored::{End, Explored};
use super::front::Front;
use super::keys::KeyedPatch;
use super::surface::Surface;
use crate::puzzle::error::Error;
use crate::puzzle::moves::Moves;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;
use crate::puzzle::tile::Patch;

pub struct Layers<'a> {
    surface: &'a dyn Surface,
    stop: &'a Stop,
    explored: Explored,
    front: Front,
}

impl<'a> Layers<'a> {
    /// Layer 0 is `from`.
    pub fn new(
        surface: &'a dyn Surface,
        moves: &Moves,
        from: Square,
        stop: &'a Stop,
    ) -> Result<Self, Error> {
        Self::from_end(End::Start, surface, moves, &[surface.tiling().patch(from)], stop)
    }

    /// From the goal's end, `moves` must be the piece's moves backwards.
    pub(super) fn from_end(
        end: End,
        surface: &'a dyn Surface,
        moves: &Moves,
        origins: &[Patch],
        stop: &'a Stop,
    ) -> Result<Self, Error> {
        let mut explored = Explored::new(surface, moves, stop)?;
        let front = Front::new(end, moves, origins.iter().copied(), &mut explored, surface, stop)?;
        Ok(Self { surface, stop, explored, front })
    }

    /// The depth of the next layer, or `None` if it is sure to be empty.
    pub fn next_depth(&self) -> Option<u32> {
        (!self.front.is_exhausted()).then_some(self.front.depth + 1)
    }

    /// Shows `visit` the patches of the next layer, in no order.
    pub fn visit_next(&mut self, mut visit: impl FnMut(Patch)) -> Result<(), Error> {
        self.filter_next(|patch| {
            visit(patch);
            patch.bits
        })
    }

    /// Makes the next layer of the squares that `keep` returns.
    pub(super) fn filter_next(&mut self, mut keep: impl FnMut(Patch) -> u64) -> Result<(), Error> {
        let keys = self.explored.keys;
        self.close_next(|patch, _| keep(keys.patch(patch)))
    }

    fn close_next(&mut self, keep: impl FnMut(KeyedPatch, u64) -> u64) -> Result<(), Error> {
        while !self.front.advance(&mut self.explored, self.surface, self.stop)? {}
        self.front.close(&mut self.explored, self.surface, keep);
        Ok(())
    }
}

/// The fewest moves from `from` to each of `targets` that has a route. The search ends with the last
/// of them.
pub fn distances(
    surface: &dyn Surface,
    moves: &Moves,
    from: Square,
    targets: &[Square],
    stop: &Stop,
) -> Result<HashMap<Square, u32>, Error> {
    let tiling = surface.tiling();
    let mut layers = Layers::new(surface, moves, from, stop)?;
    // The targets are marked as the first layer of the other end, which closing a layer shows for free.
    let patches =
        targets.iter().filter(|&&target| target != from).map(|&target| tiling.patch(target));
    let wanted =
        Front::new(End::Goal, moves, patches, &mut layers.explored, surface, stop)?.layer_len();
    let keys = layers.explored.keys;
    let mut found = HashMap::default();
    while found.len() < wanted
        && let Some(depth) = layers.next_depth()
    {
        layers.close_next(|patch, targets| {
            let reached = KeyedPatch { bits: patch.bits & targets, ..patch };
            if reached.bits != 0 {
                found.extend(tiling.squares(keys.patch(reached)).map(|target| (target, depth)));
            }
            patch.bits
        })?;
    }
    found.insert(from, 0);
    Ok(found)
}
