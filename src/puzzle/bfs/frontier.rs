//! Breadth-first search (Moore 1959) on bitboards: any piece, 64 squares at a time.
//!
//! **Idea.** Layer 0 is the origins. Layer `d + 1` is the unvisited squares one move from layer
//! `d`. A layer is a list of tile masks, and a move is a few [shifts](super::shifts) of each mask.
//! The backward search uses the piece's moves reversed.
//!
//! **Why it is right.** By induction, layer `d` holds exactly the squares whose shortest route has
//! `d` moves. A slide may stop early at a visited square, since the same slide from that square
//! reaches everything beyond it in no more moves.
//!
//! **Cost.** Each square is in one layer, and is crossed about once in each direction. A layer is
//! built in small pieces, so that it can be stopped: one slide alone can cross a billion squares.

use std::mem;

use super::branchless_vec::{Appender, BranchlessVec};
use super::explored::{End, Explored, TileState};
use super::meter::Meter;
use super::passability::Passability;
use super::shifts::{Shifts, Source};
use super::tile_id::{NumberedMask, TileId};
use crate::puzzle::error::Error;
use crate::puzzle::grid::tile::TileMask;
use crate::puzzle::moves::Moves;

/// How many masks are expanded between two reports of work.
const CHUNK_LEN: usize = 128;

/// The fixed work of a chunk, apart from its masks.
const CHUNK_WORK: u64 = 40;

/// The work of making a frontier, and of working out the shifts of one move.
const FRONTIER_WORK: u64 = 300;
const MOVE_WORK: u64 = 80;

/// The last finished layer of the search from one end, and the progress on the next layer.
#[derive(Debug)]
pub struct Frontier {
    end: End,
    steps: Shifts,
    slides: Vec<Slide>,
    /// The depth of the last finished layer.
    pub depth: u32,
    /// The work done so far.
    pub work: u64,
    /// The squares of the last finished layer that a move can start from.
    layer: BranchlessVec<Source>,
    /// How many masks of `layer` have been expanded.
    expanded: usize,
    /// Whether any slide has `rays` left to follow.
    is_sliding: bool,
    /// The tiles that have pending squares.
    pending_tiles: BranchlessVec<TileId>,
    /// Scratch space for the squares of other tiles that the latest shifts reached.
    exits: BranchlessVec<NumberedMask>,
}

#[derive(Debug)]
struct Slide {
    shifts: Shifts,
    /// The unfinished slides in this direction, each at the square where it has entered a tile.
    rays: BranchlessVec<Source>,
}

impl Frontier {
    /// Layer 0 is `origins`, which the opposite search must not have visited. For [`End::Goal`],
    /// `moves` must be the piece's moves reversed.
    pub fn new(
        end: End,
        moves: &Moves,
        origins: impl IntoIterator<Item = TileMask>,
        explored: &mut Explored,
        passability: &dyn Passability,
        meter: &Meter<'_>,
    ) -> Result<Self, Error> {
        meter.spend(
            FRONTIER_WORK + MOVE_WORK * (moves.steps().len() + moves.slides().len()) as u64,
        )?;
        let ids = explored.ids;
        let slide = |&direction| Slide {
            shifts: Shifts::slide(&ids, direction),
            rays: BranchlessVec::default(),
        };
        let mut frontier = Self {
            end,
            steps: Shifts::steps(&ids, moves.steps()),
            slides: moves.slides().iter().map(slide).collect(),
            depth: 0,
            work: 0,
            layer: BranchlessVec::default(),
            expanded: 0,
            is_sliding: false,
            pending_tiles: BranchlessVec::default(),
            exits: BranchlessVec::default(),
        };
        for origin in origins {
            add_arrivals(
                ids.numbered_mask(origin).into_iter(),
                end,
                &mut frontier.pending_tiles,
                explored,
                passability,
            );
            explored.spend(0, passability, meter)?;
        }
        // A route can end with a capture, so a goal is an origin even if it cannot be left.
        frontier.collect_layer(explored, passability, u64::MAX, |mask, _| mask.bits);
        Ok(frontier)
    }

    /// Whether the search has nowhere left to go.
    pub fn is_exhausted(&self) -> bool {
        self.layer.is_empty()
    }

    /// The squares that the search goes on from.
    pub fn layer(&self) -> impl ExactSizeIterator<Item = NumberedMask> + Clone {
        self.layer.iter().map(|&Source { id, bits, .. }| NumberedMask { id, bits })
    }

    pub fn square_count(&self) -> u64 {
        self.layer().map(|mask| u64::from(mask.bits.count_ones())).sum()
    }

    /// Expands one chunk of the layer, or takes every unfinished slide across one more tile.
    /// Returns whether the next layer is ready for [`Self::finish_layer`].
    pub fn advance(
        &mut self,
        explored: &mut Explored,
        passability: &dyn Passability,
        meter: &Meter<'_>,
    ) -> Result<bool, Error> {
        let Self { end, steps, slides, layer, expanded, is_sliding, pending_tiles, exits, .. } =
            self;
        let mut work = CHUNK_WORK;
        if mem::take(is_sliding) {
            for Slide { shifts, rays } in slides.iter_mut().filter(|slide| !slide.rays.is_empty()) {
                work += rays.len() as u64 * shifts.work();
                shifts.apply(rays, exits);
                add_arrivals(rays.iter().map(reached), *end, pending_tiles, explored, passability);
                *is_sliding |= enter_tiles(exits, *end, pending_tiles, rays, explored, passability);
            }
        } else {
            let count = CHUNK_LEN.min(layer.len() - *expanded);
            let chunk = &mut layer[*expanded..][..count];
            *expanded += count;
            if !steps.is_empty() {
                work += count as u64 * steps.work();
                steps.apply(chunk, exits);
                add_arrivals(exits.iter().copied(), *end, pending_tiles, explored, passability);
            }
            for Slide { shifts, rays } in slides {
                work += count as u64 * shifts.work();
                shifts.apply(chunk, exits);
                *is_sliding |= enter_tiles(exits, *end, pending_tiles, rays, explored, passability);
            }
            add_arrivals(chunk.iter().map(reached), *end, pending_tiles, explored, passability);
        }
        self.work += explored.spend(work, passability, meter)?;
        Ok(!self.is_sliding && self.expanded == self.layer.len())
    }

    /// Makes the next layer the current one. `keep` receives each of its masks, with the squares of
    /// that tile that the opposite search has visited, and returns the squares that stay in the
    /// layer.
    #[inline]
    pub fn finish_layer(
        &mut self,
        explored: &mut Explored,
        passability: &dyn Passability,
        keep: impl FnMut(NumberedMask, u64) -> u64,
    ) {
        self.depth += 1;
        self.expanded = 0;
        self.collect_layer(explored, passability, explored.always_leavable, keep);
        explored.record_high_planes(&self.layer(), self.depth);
    }

    /// Marks the pending squares as visited, and replaces `layer` with those that can be left.
    #[inline]
    fn collect_layer(
        &mut self,
        explored: &mut Explored,
        passability: &dyn Passability,
        always_leavable: u64,
        mut keep: impl FnMut(NumberedMask, u64) -> u64,
    ) {
        let end = self.end;
        let depth = self.depth;
        // A capture ends a route. So the forward search reaches an occupied square and goes no
        // further, and the backward search cannot reach one at all.
        let always_reachable = if end == End::Start { u64::MAX } else { always_leavable };
        self.layer.clear();
        self.layer.append(self.pending_tiles.len(), |layer| {
            explored.touch_each(
                self.pending_tiles.iter().copied(),
                |&id| id,
                passability,
                #[inline(always)]
                |id, state| {
                    let crossable = state.access.crossable;
                    let bits =
                        mem::take(&mut state.visits(end).pending) & (crossable | always_reachable);
                    let bits = keep(NumberedMask { id, bits }, state.visited(end.other()));
                    state.mark_visited(bits, end, depth);
                    let bits = bits & (crossable | always_leavable);
                    layer.push_if(
                        Source { id, bits, propagator: propagator(state, end), reached: 0 },
                        bits != 0,
                    );
                },
            );
        });
        self.pending_tiles.clear();
    }
}

fn reached(source: &Source) -> NumberedMask {
    NumberedMask { id: source.id, bits: source.reached }
}

/// Marks the unvisited, landable squares of `arrivals` as pending.
fn add_arrivals(
    arrivals: impl ExactSizeIterator<Item = NumberedMask>,
    end: End,
    pending_tiles: &mut BranchlessVec<TileId>,
    explored: &mut Explored,
    passability: &dyn Passability,
) {
    pending_tiles.append(arrivals.len(), |pending_tiles| {
        let on_item = |mask, state: &mut TileState| add_pending(mask, state, end, pending_tiles);
        explored.touch_each(arrivals, |mask| mask.id, passability, on_item);
    });
}

/// [`add_arrivals`] for slides that enter a tile. The slides that can go on replace `rays`. Returns
/// whether there are any.
#[inline]
fn enter_tiles(
    arrivals: &[NumberedMask],
    end: End,
    pending_tiles: &mut BranchlessVec<TileId>,
    rays: &mut BranchlessVec<Source>,
    explored: &mut Explored,
    passability: &dyn Passability,
) -> bool {
    rays.clear();
    if arrivals.is_empty() {
        return false;
    }
    pending_tiles.append(arrivals.len(), |pending_tiles| {
        rays.append(arrivals.len(), |rays| {
            explored.touch_each(
                arrivals.iter().copied(),
                |mask| mask.id,
                passability,
                #[inline(always)]
                |mask, state| {
                    let propagator = propagator(state, end);
                    let bits = mask.bits & propagator;
                    add_pending(mask, state, end, pending_tiles);
                    rays.push_if(Source { id: mask.id, bits, propagator, reached: 0 }, bits != 0);
                },
            );
        });
    });
    !rays.is_empty()
}

#[inline]
fn add_pending(
    mask: NumberedMask,
    state: &mut TileState,
    end: End,
    pending_tiles: &mut Appender<'_, TileId>,
) {
    let visits = state.visits(end);
    let before = visits.pending;
    visits.pending |= mask.bits & visits.unvisited;
    // This is `before == 0 && pending != 0` in one comparison: `pending >= before`, and only 0
    // wraps.
    pending_tiles.push_if(mask.id, before.wrapping_sub(1) > visits.pending.wrapping_sub(1));
}

/// The squares of a tile that a slide goes on through: crossable, and not yet visited.
#[inline]
fn propagator(state: &TileState, end: End) -> u64 {
    state.access.crossable & !state.visited(end)
}
