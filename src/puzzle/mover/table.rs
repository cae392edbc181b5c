//! The fewest moves between many squares.

use crate::puzzle::board::Board;
use crate::puzzle::error::Error;
use crate::puzzle::moves::Moves;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;

/// The work of looking at one square of a list.
const SQUARE_WORK: u64 = 20;

impl Board {
    /// The fewest moves from each of `sources` to each of `targets`, with a row for each source.
    /// An entry is `None` if there is no route, or if either of its squares is blocked.
    ///
    /// # Errors
    ///
    /// As the questions of a [`Mover`](super::Mover).
    pub fn table(
        &self,
        piece: impl Into<Moves>,
        sources: &[Square],
        targets: &[Square],
        stop: &Stop,
    ) -> Result<Vec<Option<u32>>, Error> {
        let moves = piece.into();
        for &square in sources.iter().chain(targets) {
            stop.spend(SQUARE_WORK)?;
            self.require_on_board(square)?;
        }
        let width = targets.len();
        let mut table = Vec::with_capacity(sources.len() * width);
        for _ in sources {
            stop.spend(size_of_val(targets) as u64)?;
            table.resize(table.len() + width, None);
        }
        if table.is_empty() {
            return Ok(table);
        }
        // A route played backwards is one of the reversed piece, so the shorter list can be the one
        // that searches set out from. Only an avoided square tells the two ends apart: a route can
        // start there, but not end.
        let is_by_column = width < sources.len();
        if is_by_column {
            let backwards = moves.reversed();
            for (index, &target) in targets.iter().enumerate() {
                if self.is_free(target) && !self.is_avoided(target) {
                    let column = self.place(backwards.clone(), target)?.distances(sources, stop)?;
                    for (row, distance) in table.chunks_mut(width).zip(column) {
                        row[index] = distance;
                    }
                }
            }
        }
        for (row, &source) in table.chunks_mut(width).zip(sources) {
            stop.spend(SQUARE_WORK)?;
            if self.is_free(source) && (!is_by_column || self.is_avoided(source)) {
                row.copy_from_slice(&self.place(moves.clone(), source)?.distances(targets, stop)?);
            }
        }
        Ok(table)
    }
}
