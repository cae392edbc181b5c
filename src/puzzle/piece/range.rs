//! The squares within so many moves.

use crate::puzzle::bfs::layers::Layers;
use crate::puzzle::error::Error;
use crate::puzzle::grid::tile::Tiling;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;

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

    /// `None` if there are more than `max_squares`, which is known before any square is listed.
    /// `layers` is `None` for a piece that cannot move.
    pub(crate) fn from_layers(
        from: Square,
        mut layers: Option<Layers<'_>>,
        tiling: &Tiling,
        max_moves: u32,
        max_squares: u64,
        stop: &Stop,
    ) -> Result<Option<Self>, Error> {
        let mut masks = vec![tiling.mask(from)];
        let mut bounds = vec![0, 1];
        let mut count = 1;
        for _ in 0..max_moves {
            let known = masks.len();
            if let Some(layers) = &mut layers {
                layers.next_layer(|mask| {
                    masks.extend((mask.bits != 0).then_some(mask));
                    count += u64::from(mask.bits.count_ones());
                })?;
            }
            stop.spend(size_of_val(&masks[known..]) as u64)?;
            bounds.push(masks.len() as u32);
            if masks.len() == known || count > max_squares {
                break;
            }
        }
        if count > max_squares {
            return Ok(None);
        }
        // `bounds` has indexed `masks` so far, and is rewritten to index `squares`.
        let mut squares = Vec::with_capacity(count as usize);
        let mut start = 0;
        for bound in &mut bounds[1..] {
            let end = *bound as usize;
            tiling.list_row_major(&mut masks[start..end], &mut squares, stop)?;
            start = end;
            *bound = squares.len() as u32;
        }
        Ok(Some(Self { squares, bounds }))
    }
}
