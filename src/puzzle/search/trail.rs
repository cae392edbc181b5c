//! What a search that has found a route leaves behind, and the way back along it.
//!
//! **Idea.** No square has a parent. To go back, look among the squares one move away for one whose
//! depth is one less.
//!
//! **Cost.** Slides are followed a tile at a time in all directions at once, so a move costs
//! about eight times its length at most. The slides of a shortest route never overlap in one direction, which
//! makes the whole linear in the board's area.

use super::explored::{End, Explored};
use crate::puzzle::error::Error;
use crate::puzzle::moves::Moves;
use crate::puzzle::route::Route;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;
use crate::puzzle::tile::Patch;

/// The work of looking at the squares around one square.
const LOOK_WORK: u64 = 50;

#[derive(Debug)]
pub struct Trail {
    pub(super) explored: Explored,
    pub(super) moves: Moves,
    /// Squares that shortest routes pass. There is at least one.
    pub(super) meeting: Vec<Patch>,
    /// The moves from the start to those squares, and from there to a goal.
    pub(super) moves_before: u32,
    pub(super) moves_after: u32,
}

impl Trail {
    pub fn into_route(self) -> Route<'static> {
        Route::new((self.moves_before + self.moves_after).into(), move |stop| self.path(stop))
    }

    fn path(&self, stop: &Stop) -> Result<Vec<Square>, Error> {
        let mut path = Vec::with_capacity((self.moves_before + self.moves_after) as usize + 1);
        let tiling = &self.explored.keys.tiling;
        path.extend(self.meeting.iter().flat_map(|&patch| tiling.squares(patch)).take(1));
        self.retrace(&mut path, End::Start, &self.moves.reversed(), self.moves_before, stop)?;
        path.reverse();
        self.retrace(&mut path, End::Goal, &self.moves, self.moves_after, stop)?;
        Ok(path)
    }

    /// Continues `path`, whose last square is `depth` of these `moves` from `end`, to that end.
    fn retrace(
        &self,
        path: &mut Vec<Square>,
        end: End,
        moves: &Moves,
        depth: u32,
        stop: &Stop,
    ) -> Result<(), Error> {
        let explored = &self.explored;
        let tiling = &self.explored.keys.tiling;
        let mut rays = Vec::new();
        for depth in (0..depth).rev() {
            let Some(&at) = path.last() else { break };
            stop.spend(LOOK_WORK)?;
            let mut steps = moves.steps().iter().map(|&step| at.shifted(step));
            let mut nearer =
                steps.find(|&square| explored.at_depth(tiling.patch(square), end, depth) != 0);
            // Each ray goes across one tile in its turn.
            rays.clear();
            rays.extend(moves.slides().iter().map(|&way| (at.shifted(way), way)));
            let mut turn = 0;
            while nearer.is_none()
                && let Some((square, way)) = rays.get_mut(turn)
            {
                let Patch { tile, mut bits } = tiling.patch(*square);
                let wanted = explored.at_depth(Patch { tile, bits: u64::MAX }, end, depth);
                let crossable = explored.crossable(tile);
                while bits & crossable & !wanted != 0 {
                    *square = square.shifted(*way);
                    bits = tiling.patch(*square).within(tile);
                }
                if bits & wanted != 0 {
                    nearer = Some(*square);
                } else if bits == 0 {
                    stop.spend(LOOK_WORK)?;
                    turn += 1;
                } else {
                    rays.swap_remove(turn);
                }
                if turn == rays.len() {
                    turn = 0;
                }
            }
            path.extend(nearer);
        }
        Ok(())
    }
}
