//! Breadth-first search for any piece, 64 squares at a time.
//!
//! **Idea.** Layer 0 is the squares that the search sets out from. Each next layer is the squares
//! one move from the last that are in no layer yet. A layer is a list of patches, and a move is a
//! few shifts of each. From the goal, the search takes the piece's moves backwards.
//!
//! **Why it is right.** By induction, layer `d` holds exactly the squares whose shortest route has
//! `d` moves. A slide may end early at a square of an earlier layer, since that square makes the
//! same slide itself, no later.
//!
//! **Cost.** Each square is in one layer, and is crossed about once in each direction. A layer is
//! made a little at a time, as one slide alone can cross a billion squares.

use std::mem;
use std::ops::Range;

use super::explored::{End, Explored, Slot};
use super::list::{Appender, List};
use super::shifts::{Slide, Steps};
use super::terrain::Terrain;
use crate::puzzle::error::Error;
use crate::puzzle::moves::Moves;
use crate::puzzle::stop::Stop;
use crate::puzzle::tile::{Patch, Tile, Tiling};

/// How many patches move between two reports of work.
const STRETCH: usize = 32;

/// The work of a slide across one tile, and of closing one patch of a layer.
const SLIDE_WORK: u64 = 12;
const CLOSING_WORK: u64 = 10;

/// A piece's moves, ready for the tiles of one board.
#[derive(Debug)]
pub struct TileMoves {
    steps: Steps,
    slides: Vec<Slide>,
}

impl TileMoves {
    pub fn new(tiling: &Tiling, moves: &Moves) -> Self {
        let slides = moves.slides().iter().map(|&direction| Slide::new(tiling, direction));
        Self { steps: Steps::new(tiling, moves), slides: slides.collect() }
    }
}

/// The edge of a search from one end.
#[derive(Debug)]
pub struct Front {
    end: End,
    /// The depth of the last finished layer.
    pub depth: u32,
    /// The work done so far.
    pub work: u64,
    /// The squares of that layer that can be left, and how many of its patches have moved.
    layer: List<Patch>,
    moved: usize,
    /// For each direction, the squares where slides that are under way enter their next tile.
    rays: Vec<List<Patch>>,
    is_sliding: bool,
    /// The tiles that have pending squares.
    next: List<(Tile, Slot)>,
    scratch: List<Patch>,
}

impl Front {
    /// Layer 0 is `origins`, which must not be seen from the other end.
    pub fn new(
        end: End,
        origins: impl IntoIterator<Item = Patch>,
        explored: &mut Explored,
        terrain: &dyn Terrain,
        stop: &Stop,
    ) -> Result<Self, Error> {
        let (mut next, mut work) = (List::default(), 0);
        for Patch { tile, bits } in origins {
            let slot = explored.touch(tile, terrain);
            next.append(1, |next| arrive(explored, end, (tile, slot), bits, next));
            work += explored.spend(CLOSING_WORK, stop)?;
        }
        let mut layer = List::default();
        layer.append(next.len(), |layer| {
            for &(tile, slot) in next.iter() {
                let bits = mem::take(&mut explored.state(slot).marks(end).pending);
                explored.record(slot, bits, end, 0);
                layer.push_if(Patch { tile, bits }, true);
            }
        });
        next.clear();
        let (rays, scratch) = (Vec::new(), List::default());
        Ok(Self { end, depth: 0, work, layer, moved: 0, rays, is_sliding: false, next, scratch })
    }

    /// Whether the search has nowhere left to go.
    pub fn is_exhausted(&self) -> bool {
        self.layer.is_empty()
    }

    /// How many squares the search goes on from.
    pub fn layer_len(&self) -> usize {
        self.layer.iter().map(|patch| patch.bits.count_ones() as usize).sum()
    }

    /// Does a little of the next layer's work, and tells whether that layer is ready to be closed.
    #[inline]
    pub fn advance(
        &mut self,
        moves: &TileMoves,
        explored: &mut Explored,
        terrain: &dyn Terrain,
        stop: &Stop,
    ) -> Result<bool, Error> {
        let mut work = 0;
        if self.is_sliding {
            work += self.slide_on(moves, explored, terrain);
        } else {
            let stretch = self.moved..self.layer.len().min(self.moved + STRETCH);
            self.moved = stretch.end;
            work += stretch.len() as u64 * CLOSING_WORK;
            work += self.step(stretch.clone(), moves, explored, terrain);
            work += self.start_slides(stretch, moves, explored, terrain);
        }
        self.work += explored.spend(work, stop)?;
        Ok(!self.is_sliding && self.moved == self.layer.len())
    }

    #[inline]
    fn step(
        &mut self,
        stretch: Range<usize>,
        TileMoves { steps, .. }: &TileMoves,
        explored: &mut Explored,
        terrain: &dyn Terrain,
    ) -> u64 {
        let (patches, arrivals, end) = (&self.layer[stretch], &mut self.scratch, self.end);
        if steps.fan_out() == 0 {
            return 0;
        }
        arrivals.clear();
        arrivals.append(patches.len() * steps.fan_out(), |arrivals| steps.apply(patches, arrivals));
        self.next.append(arrivals.len(), |next| {
            for &Patch { tile, bits } in arrivals.iter() {
                let slot = explored.touch(tile, terrain);
                arrive(explored, end, (tile, slot), bits, next);
            }
        });
        patches.len() as u64 * steps.work()
    }

    #[inline]
    fn start_slides(
        &mut self,
        stretch: Range<usize>,
        TileMoves { slides, .. }: &TileMoves,
        explored: &mut Explored,
        terrain: &dyn Terrain,
    ) -> u64 {
        let (patches, end) = (&self.layer[stretch], self.end);
        self.rays.resize_with(slides.len(), List::default);
        for (slide, rays) in slides.iter().zip(&mut self.rays) {
            rays.append(patches.len() * Slide::FAN_OUT, |rays| {
                self.next.append(patches.len(), |next| {
                    for &patch in patches {
                        let slot = explored.touch(patch.tile, terrain);
                        let reached = slide.apply(patch, clear(explored, end, slot), rays);
                        arrive(explored, end, (patch.tile, slot), reached, next);
                    }
                });
            });
            self.is_sliding |= !rays.is_empty();
        }
        (patches.len() * slides.len()) as u64 * SLIDE_WORK
    }

    /// Takes every slide that is under way across one more tile.
    #[inline]
    fn slide_on(
        &mut self,
        TileMoves { slides, .. }: &TileMoves,
        explored: &mut Explored,
        terrain: &dyn Terrain,
    ) -> u64 {
        let (end, mut crossings) = (self.end, 0);
        self.is_sliding = false;
        for (slide, rays) in slides.iter().zip(&mut self.rays).filter(|(_, rays)| !rays.is_empty())
        {
            mem::swap(rays, &mut self.scratch);
            let entering = &self.scratch;
            rays.clear();
            rays.append(entering.len() * Slide::FAN_OUT, |rays| {
                self.next.append(entering.len(), |next| {
                    for &Patch { tile, bits } in entering.iter() {
                        let slot = explored.touch(tile, terrain);
                        let clear = clear(explored, end, slot);
                        let reached = slide.apply(Patch { tile, bits: bits & clear }, clear, rays);
                        arrive(explored, end, (tile, slot), bits | reached, next);
                    }
                });
            });
            crossings += entering.len() as u64;
            self.is_sliding |= !rays.is_empty();
        }
        crossings * SLIDE_WORK
    }

    /// Closes the next layer. `keep` is shown each of its patches, with the squares of that tile
    /// that the other end has seen, and returns the squares that belong in the layer.
    #[inline]
    pub fn close(&mut self, explored: &mut Explored, mut keep: impl FnMut(Patch, u64) -> u64) {
        let end = self.end;
        (self.depth, self.moved) = (self.depth + 1, 0);
        self.layer.clear();
        self.layer.append(self.next.len(), |layer| {
            for &(tile, slot) in self.next.iter() {
                let leavable = explored.leavable(slot);
                let state = explored.state(slot);
                // A capture ends a route. So the search from the start reaches such a square and goes
                // no further, and the search from the goal cannot reach it at all.
                let usable = if end == End::Start { u64::MAX } else { leavable };
                let bits = mem::take(&mut state.marks(end).pending) & usable;
                let bits = keep(Patch { tile, bits }, state.seen(end.other()));
                explored.record(slot, bits, end, self.depth);
                layer.push_if(Patch { tile, bits: bits & leavable }, bits & leavable != 0);
            }
        });
        self.next.clear();
    }
}

/// The squares of a tile that a slide has reason to cross.
#[inline]
fn clear(explored: &mut Explored, end: End, slot: Slot) -> u64 {
    let state = explored.state(slot);
    state.access.pass & !state.seen(end)
}

/// Adds to the next layer those of `bits` that are new and where a move can end.
#[inline]
fn arrive(
    explored: &mut Explored,
    end: End,
    (tile, slot): (Tile, Slot),
    bits: u64,
    next: &mut Appender<'_, (Tile, Slot)>,
) {
    let state = explored.state(slot);
    let stop = state.access.stop;
    let marks = state.marks(end);
    let new = bits & stop & !marks.seen;
    next.push_if((tile, slot), (marks.pending == 0) & (new != 0));
    marks.pending |= new;
}
