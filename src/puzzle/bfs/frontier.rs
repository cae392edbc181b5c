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

use super::branchless_vec::{Appender, BranchlessVec};
use super::explored::{End, Explored, State};
use super::meter::Meter;
use super::passability::Passability;
use super::shifts::{Shifts, Source};
use super::tile_id::{NumberedMask, TileId};
use crate::puzzle::error::Error;
use crate::puzzle::grid::tile::TileMask;
use crate::puzzle::moves::Moves;

/// How many patches move between two reports of work.
const STRETCH: usize = 128;

/// The work of a stretch, before its patches are counted.
const STRETCH_WORK: u64 = 40;

/// The work of making a front, and of working out the shifts of one of its moves.
const FRONT_WORK: u64 = 300;
const MOVE_WORK: u64 = 80;

/// The edge of a search from one end.
#[derive(Debug)]
pub struct Frontier {
    end: End,
    steps: Shifts,
    slides: Vec<Slide>,
    /// The depth of the last finished layer.
    pub depth: u32,
    /// The work done so far.
    pub work: u64,
    /// The squares of that layer that can be left, and how many of its patches have moved.
    layer: BranchlessVec<Source>,
    moved: usize,
    is_sliding: bool,
    /// The tiles that have pending squares.
    next: BranchlessVec<TileId>,
    /// The squares of other tiles that some moves have just come to.
    exits: BranchlessVec<NumberedMask>,
}

#[derive(Debug)]
struct Slide {
    shifts: Shifts,
    /// The squares where slides in this direction that are under way have entered a tile.
    rays: BranchlessVec<Source>,
}

impl Frontier {
    /// Layer 0 is `origins`, which must not be seen from the other end. From the goal, `moves` must
    /// be the piece's moves backwards.
    pub fn new(
        end: End,
        moves: &Moves,
        origins: impl IntoIterator<Item = TileMask>,
        explored: &mut Explored,
        surface: &dyn Passability,
        meter: &Meter<'_>,
    ) -> Result<Self, Error> {
        meter
            .spend(FRONT_WORK + MOVE_WORK * (moves.steps().len() + moves.slides().len()) as u64)?;
        let keys = explored.keys;
        let slide =
            |&way| Slide { shifts: Shifts::slide(&keys, way), rays: BranchlessVec::default() };
        let mut front = Self {
            end,
            steps: Shifts::steps(&keys, moves.steps()),
            slides: moves.slides().iter().map(slide).collect(),
            depth: 0,
            work: 0,
            layer: BranchlessVec::default(),
            moved: 0,
            is_sliding: false,
            next: BranchlessVec::default(),
            exits: BranchlessVec::default(),
        };
        for origin in origins {
            arrive(keys.keyed(origin).into_iter(), end, &mut front.next, explored, surface);
            explored.spend(0, surface, meter)?;
        }
        // A route can end with a capture, so a goal is an origin even if it cannot be left.
        front.gather(explored, surface, u64::MAX, |patch, _| patch.bits);
        Ok(front)
    }

    /// Whether the search has nowhere left to go.
    pub fn is_exhausted(&self) -> bool {
        self.layer.is_empty()
    }

    /// The squares that the search goes on from.
    pub fn layer(&self) -> impl ExactSizeIterator<Item = NumberedMask> + Clone {
        self.layer.iter().map(|&Source { key, bits, .. }| NumberedMask { key, bits })
    }

    pub fn layer_len(&self) -> u64 {
        self.layer().map(|patch| u64::from(patch.bits.count_ones())).sum()
    }

    /// Does a little of the next layer's work, and tells whether that layer is ready to be closed.
    pub fn advance(
        &mut self,
        explored: &mut Explored,
        surface: &dyn Passability,
        meter: &Meter<'_>,
    ) -> Result<bool, Error> {
        let Self { end, steps, slides, layer, moved, is_sliding, next, exits, .. } = self;
        let mut work = STRETCH_WORK;
        if mem::take(is_sliding) {
            for Slide { shifts, rays } in slides.iter_mut().filter(|slide| !slide.rays.is_empty()) {
                work += rays.len() as u64 * shifts.work();
                shifts.apply(rays, exits);
                arrive(rays.iter().map(reached), *end, next, explored, surface);
                *is_sliding |= enter(exits, *end, next, rays, explored, surface);
            }
        } else {
            let count = STRETCH.min(layer.len() - *moved);
            let stretch = &mut layer[*moved..][..count];
            *moved += count;
            if !steps.is_empty() {
                work += count as u64 * steps.work();
                steps.apply(stretch, exits);
                arrive(exits.iter().copied(), *end, next, explored, surface);
            }
            for Slide { shifts, rays } in slides {
                work += count as u64 * shifts.work();
                shifts.apply(stretch, exits);
                *is_sliding |= enter(exits, *end, next, rays, explored, surface);
            }
            arrive(stretch.iter().map(reached), *end, next, explored, surface);
        }
        self.work += explored.spend(work, surface, meter)?;
        Ok(!self.is_sliding && self.moved == self.layer.len())
    }

    /// Closes the next layer. `keep` is shown each of its patches, with the squares of that tile
    /// that the other end has seen, and returns the squares that belong in the layer.
    #[inline]
    pub fn close(
        &mut self,
        explored: &mut Explored,
        surface: &dyn Passability,
        keep: impl FnMut(NumberedMask, u64) -> u64,
    ) {
        self.depth += 1;
        self.moved = 0;
        self.gather(explored, surface, explored.always_leavable, keep);
        explored.record(&self.layer(), self.depth);
    }

    /// Makes a layer of the pending squares.
    #[inline]
    fn gather(
        &mut self,
        explored: &mut Explored,
        surface: &dyn Passability,
        always_leavable: u64,
        mut keep: impl FnMut(NumberedMask, u64) -> u64,
    ) {
        let end = self.end;
        let depth = self.depth;
        // A capture ends a route. So the search from the start reaches such a square and goes no
        // further, and the search from the goal cannot reach it at all.
        let always_reachable = if end == End::Start { u64::MAX } else { always_leavable };
        self.layer.clear();
        self.layer.append(self.next.len(), |layer| {
            explored.touch_each(
                self.next.iter().copied(),
                |&key| key,
                surface,
                #[inline(always)]
                |key, state| {
                    let pass = state.access.pass;
                    let bits = mem::take(&mut state.sight(end).pending) & (pass | always_reachable);
                    let bits = keep(NumberedMask { key, bits }, state.seen(end.other()));
                    state.see(bits, end, depth);
                    let bits = bits & (pass | always_leavable);
                    layer.push_if(
                        Source { key, bits, clear: clear(state, end), reached: 0 },
                        bits != 0,
                    );
                },
            );
        });
        self.next.clear();
    }
}

fn reached(source: &Source) -> NumberedMask {
    NumberedMask { key: source.key, bits: source.reached }
}

/// Adds to the next layer those of `arrivals` that are new and where a move can end.
fn arrive(
    arrivals: impl ExactSizeIterator<Item = NumberedMask>,
    end: End,
    next: &mut BranchlessVec<TileId>,
    explored: &mut Explored,
    surface: &dyn Passability,
) {
    next.append(arrivals.len(), |next| {
        let visit = |patch, state: &mut State| add_pending(patch, state, end, next);
        explored.touch_each(arrivals, |patch| patch.key, surface, visit);
    });
}

/// The same for slides that enter a tile. Those that can go on replace `rays`, and it tells whether
/// there are any.
#[inline]
fn enter(
    arrivals: &[NumberedMask],
    end: End,
    next: &mut BranchlessVec<TileId>,
    rays: &mut BranchlessVec<Source>,
    explored: &mut Explored,
    surface: &dyn Passability,
) -> bool {
    rays.clear();
    if arrivals.is_empty() {
        return false;
    }
    next.append(arrivals.len(), |next| {
        rays.append(arrivals.len(), |rays| {
            explored.touch_each(
                arrivals.iter().copied(),
                |patch| patch.key,
                surface,
                #[inline(always)]
                |patch, state| {
                    let clear = clear(state, end);
                    let bits = patch.bits & clear;
                    add_pending(patch, state, end, next);
                    rays.push_if(Source { key: patch.key, bits, clear, reached: 0 }, bits != 0);
                },
            );
        });
    });
    !rays.is_empty()
}

#[inline]
fn add_pending(patch: NumberedMask, state: &mut State, end: End, next: &mut Appender<'_, TileId>) {
    let sight = state.sight(end);
    let before = sight.pending;
    sight.pending |= patch.bits & sight.unseen;
    // One comparison finds the tile's first squares: the word only grows, and only 0 wraps.
    next.push_if(patch.key, before.wrapping_sub(1) > sight.pending.wrapping_sub(1));
}

/// The squares of a tile that a slide has reason to cross.
#[inline]
fn clear(state: &State, end: End) -> u64 {
    state.access.pass & !state.seen(end)
}
