//! Sparse sets of squares that a clone shares, and can add to without a copy.
//!
//! Adding to shared sets puts a new layer on top of them. Layers of similar size are merged, as the levels
//! of an LSM tree are (O'Neil et al., 1996), so any chain of clones has logarithmic depth.

use std::sync::Arc;

use foldhash::HashMap;

use super::tile::{Tile, TileMask};

/// Each layer has more than this many times the masks of the layer above it, apart from the top one.
const GROWTH: usize = 8;

/// `N` sets, each known by its index.
#[derive(Clone, Debug, Default)]
pub struct SquareSets<const N: usize>(Option<Arc<Layer<N>>>);

#[derive(Clone, Debug)]
struct Layer<const N: usize> {
    /// For each set, a bitboard by [`Tile::key`].
    sets: [HashMap<u64, u64>; N],
    below: SquareSets<N>,
}

impl<const N: usize> SquareSets<N> {
    pub fn insert(&mut self, set: usize, TileMask { tile, bits }: TileMask) {
        if self.0.as_ref().is_none_or(|top| Arc::strong_count(top) > 1) {
            self.add_layer();
        }
        if let Some(top) = &mut self.0 {
            *Arc::make_mut(top).sets[set].entry(tile.key()).or_default() |= bits;
        }
    }

    /// The squares of `set` that lie in `tile`.
    #[inline]
    pub fn bits_in(&self, set: usize, tile: Tile) -> u64 {
        self.maps(set).fold(0, |bits, map| bits | map.get(&tile.key()).unwrap_or(&0))
    }

    #[inline]
    pub fn contains(&self, set: usize, mask: TileMask) -> bool {
        self.bits_in(set, mask.tile) & mask.bits != 0
    }

    /// How many masks hold `set`.
    pub fn len(&self, set: usize) -> usize {
        self.maps(set).map(HashMap::len).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// Masks that together hold `set`, in no order.
    pub fn masks(&self, set: usize) -> impl Iterator<Item = TileMask> {
        self.maps(set).flatten().map(|(&key, &bits)| TileMask { tile: Tile::from_key(key), bits })
    }

    /// The same for the rectangle of tiles from `first` to `last`. It goes through the set or through the
    /// rectangle, whichever is quicker.
    pub fn masks_between(
        &self,
        set: usize,
        first: Tile,
        last: Tile,
        mut visit: impl FnMut(TileMask),
    ) {
        let (rows, cols) = (first.row..=last.row, first.col..=last.col);
        if self.len(set) <= 2 * rows.clone().count() * cols.clone().count() {
            let is_inside =
                |it: &TileMask| rows.contains(&it.tile.row) && cols.contains(&it.tile.col);
            return self.masks(set).filter(is_inside).for_each(visit);
        }
        for tile in rows.flat_map(|row| cols.clone().map(move |col| Tile { row, col })) {
            visit(TileMask { tile, bits: self.bits_in(set, tile) });
        }
    }

    /// A hash map keeps an eighth of its room free, and a byte beside each entry.
    #[cfg(feature = "service")]
    pub fn heap_bytes(&self) -> usize {
        let entries: usize = (0..N).flat_map(|set| self.maps(set)).map(HashMap::capacity).sum();
        entries * (size_of::<(u64, u64)>() + 1) * 8 / 7
    }

    #[inline]
    fn maps(&self, set: usize) -> impl Iterator<Item = &HashMap<u64, u64>> {
        let layers = std::iter::successors(self.0.as_deref(), |layer| layer.below.0.as_deref());
        layers.map(move |layer| &layer.sets[set]).filter(|map| !map.is_empty())
    }

    #[cold]
    fn add_layer(&mut self) {
        let size = |layer: &Layer<N>| layer.sets.iter().map(HashMap::len).sum::<usize>();
        while let Some(upper) = &self.0
            && let Some(lower) = &upper.below.0
            && size(lower) <= GROWTH * size(upper)
        {
            let mut merged = Layer::clone(lower);
            for (into, from) in merged.sets.iter_mut().zip(&upper.sets) {
                for (&key, bits) in from {
                    *into.entry(key).or_default() |= bits;
                }
            }
            self.0 = Some(merged.into());
        }
        let sets = std::array::from_fn(|_| HashMap::default());
        self.0 = Some(Layer { sets, below: Self(self.0.take()) }.into());
    }
}
