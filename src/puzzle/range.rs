//! The squares within so many moves.

use super::error::Error;
use super::search::layers::Layers;
use super::square::Square;
use super::stop::Stop;
use super::tile::{Patch, Tiling};

/// The squares within so many moves, by how many moves they take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Range {
    squares: Vec<Square>,
    /// Where each layer starts in `squares`, and where the last one ends.
    bounds: Vec<u32>,
}

impl Range {
    /// For each number of moves from 0 on, the squares that take exactly so many, row by row.
    /// The layers end at the most moves that were asked for, or with the first that is empty.
    pub fn layers(&self) -> impl ExactSizeIterator<Item = &[Square]> + Clone {
        self.bounds.array_windows().map(|&[start, end]| &self.squares[start as usize..end as usize])
    }

    /// The squares of all the layers, nearest first.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// `None` if there are more than `max_squares`. A piece that cannot move has no `layers`.
    pub(super) fn gather(
        from: Square,
        mut layers: Option<Layers<'_>>,
        tiling: &Tiling,
        (max_moves, max_squares): (u32, u64),
        stop: &Stop,
    ) -> Result<Option<Self>, Error> {
        let mut range = Self { squares: vec![from], bounds: vec![0, 1] };
        let mut patches: Vec<Patch> = Vec::new();
        for _ in 0..max_moves {
            patches.clear();
            if let Some(layers) = &mut layers {
                layers.visit_next(|patch| patches.push(patch))?;
            }
            let known = range.squares.len();
            let found: u64 = patches.iter().map(|patch| u64::from(patch.bits.count_ones())).sum();
            if known as u64 + found > max_squares {
                return Ok(None);
            }
            tiling.list_in_order(&mut patches, &mut range.squares, stop)?;
            range.bounds.push(range.squares.len() as u32);
            if found == 0 {
                break;
            }
        }
        Ok(Some(range))
    }
}
