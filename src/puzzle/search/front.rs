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

use super::explored::{End, Explored, State};
use super::keys::{Key, KeyedPatch, Keys};
use super::list::{Appender, List};
use super::shifts::{Slide, Source, Steps};
use super::terrain::Terrain;
use crate::puzzle::error::Error;
use crate::puzzle::moves::Moves;
use crate::puzzle::stop::Stop;
use crate::puzzle::tile::Patch;

/// How many patches move between two reports of work.
const STRETCH: usize = 128;

/// The work of a slide across one tile, and of a stretch before its patches are counted.
const SLIDE_WORK: u64 = 8;
const STRETCH_WORK: u64 = 40;

/// A piece's moves, ready for the tiles of one board.
#[derive(Debug)]
pub struct TileMoves {
    steps: Steps,
    slides: Vec<Slide>,
}

impl TileMoves {
    pub fn new(keys: &Keys, moves: &Moves) -> Self {
        let slides = moves.slides().iter().map(|&direction| Slide::new(keys, direction));
        Self { steps: Steps::new(keys, moves), slides: slides.collect() }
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
    layer: List<Source>,
    moved: usize,
    /// For each direction, the squares where slides that are under way have entered a tile.
    rays: Vec<List<Source>>,
    is_sliding: bool,
    /// The tiles that have pending squares.
    next: List<Key>,
    /// Where moves have just come to: those that end there, and slides that may go on.
    arrivals: List<KeyedPatch>,
    exits: List<KeyedPatch>,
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
        let mut front = Self {
            end,
            depth: 0,
            work: 0,
            layer: List::default(),
            moved: 0,
            rays: Vec::new(),
            is_sliding: false,
            next: List::default(),
            arrivals: List::default(),
            exits: List::default(),
        };
        for origin in origins {
            let origin = explored.keys.keyed(origin);
            arrive(origin.as_slice(), end, &mut front.next, explored, terrain);
            explored.spend(0, terrain, stop)?;
        }
        // A route can end with a capture, so a goal is an origin even if it cannot be left.
        front.gather(explored, terrain, u64::MAX, |patch, _| patch.bits);
        Ok(front)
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
    pub fn advance(
        &mut self,
        TileMoves { steps, slides }: &TileMoves,
        explored: &mut Explored,
        terrain: &dyn Terrain,
        stop: &Stop,
    ) -> Result<bool, Error> {
        let Self { end, layer, moved, rays, is_sliding, next, arrivals, exits, .. } = self;
        // More of the layer moves only when the slides of the last stretch have ended.
        let count = if mem::take(is_sliding) { 0 } else { STRETCH.min(layer.len() - *moved) };
        let stretch = &layer[*moved..][..count];
        *moved += count;

        let mut work = STRETCH_WORK + count as u64 * steps.work();
        arrivals.clear();
        arrivals.append(count * steps.fan_out(), |arrivals| steps.apply(stretch, arrivals));

        rays.resize_with(slides.len(), List::default);
        for (slide, rays) in slides.iter().zip(rays) {
            let sources = if count == 0 { &**rays } else { stretch };
            if sources.is_empty() {
                continue;
            }
            work += sources.len() as u64 * SLIDE_WORK;
            exits.clear();
            exits.append(sources.len() * Slide::FAN_OUT, |exits| {
                arrivals.append(sources.len(), |arrivals| slide.apply(sources, arrivals, exits));
            });
            rays.clear();
            enter(exits, *end, next, rays, explored, terrain);
            *is_sliding |= !rays.is_empty();
        }

        arrive(arrivals, *end, next, explored, terrain);
        self.work += explored.spend(work, terrain, stop)?;
        Ok(!self.is_sliding && self.moved == self.layer.len())
    }

    /// Closes the next layer. `keep` is shown each of its patches, with the squares of that tile
    /// that the other end has seen, and returns the squares that belong in the layer.
    #[inline]
    pub fn close(
        &mut self,
        explored: &mut Explored,
        terrain: &dyn Terrain,
        keep: impl FnMut(Patch, u64) -> u64,
    ) {
        self.gather(explored, terrain, explored.always_leavable, keep);
        (self.depth, self.moved) = (self.depth + 1, 0);
        let patches = self.layer.iter().map(|&Source { key, bits, .. }| KeyedPatch { key, bits });
        explored.record(patches, self.depth);
    }

    /// Makes a layer of the pending squares.
    #[inline]
    fn gather(
        &mut self,
        explored: &mut Explored,
        terrain: &dyn Terrain,
        always_leavable: u64,
        mut keep: impl FnMut(Patch, u64) -> u64,
    ) {
        let (end, keys) = (self.end, explored.keys);
        // A capture ends a route. So the search from the start reaches such a square and goes no
        // further, and the search from the goal cannot reach it at all.
        let always_reachable = if end == End::Start { u64::MAX } else { always_leavable };
        self.layer.clear();
        self.layer.append(self.next.len(), |layer| {
            let close_tile = |key, state: &mut State| {
                let pass = state.access.pass;
                let bits = mem::take(&mut state.marks(end).pending) & (pass | always_reachable);
                let bits = keep(Patch { tile: keys.tile(key), bits }, state.seen(end.other()));
                state.marks(end).unseen &= !bits;
                let bits = bits & (pass | always_leavable);
                layer.push_if(Source { key, bits, clear: clear(state, end) }, bits != 0);
            };
            explored.touch_each(&self.next, |key| key, terrain, close_tile);
        });
        self.next.clear();
    }
}

/// Adds to the next layer those of `arrivals` that are new and where a move can end.
fn arrive(
    arrivals: &[KeyedPatch],
    end: End,
    next: &mut List<Key>,
    explored: &mut Explored,
    terrain: &dyn Terrain,
) {
    next.append(arrivals.len(), |next| {
        let visit = |patch, state: &mut State| add_pending(patch, state, end, next);
        explored.touch_each(arrivals, |patch| patch.key, terrain, visit);
    });
}

/// The same for slides that enter a tile. Those that can go on are added to `rays`.
fn enter(
    arrivals: &[KeyedPatch],
    end: End,
    next: &mut List<Key>,
    rays: &mut List<Source>,
    explored: &mut Explored,
    terrain: &dyn Terrain,
) {
    next.append(arrivals.len(), |next| {
        rays.append(arrivals.len(), |rays| {
            let visit = |patch: KeyedPatch, state: &mut State| {
                let clear = clear(state, end);
                let bits = patch.bits & clear;
                add_pending(patch, state, end, next);
                rays.push_if(Source { key: patch.key, bits, clear }, bits != 0);
            };
            explored.touch_each(arrivals, |patch| patch.key, terrain, visit);
        });
    });
}

#[inline]
fn add_pending(patch: KeyedPatch, state: &mut State, end: End, next: &mut Appender<'_, Key>) {
    let marks = state.marks(end);
    let (was_empty, new) = (marks.pending == 0, patch.bits & marks.unseen);
    marks.pending |= new;
    next.push_if(patch.key, was_empty & (new != 0));
}

/// The squares of a tile that a slide has reason to cross.
#[inline]
fn clear(state: &State, end: End) -> u64 {
    state.access.pass & !state.seen(end)
}
