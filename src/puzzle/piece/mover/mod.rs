//! A piece that stands on a board, and where it can go from there.

mod check;
mod closest;
mod goal_filter;
mod route;
mod table;
mod visit;

use num_bigint::BigUint;

use super::named::Piece;
use super::range::Range;
use crate::puzzle::bfs::layers::Layers;
use crate::puzzle::bfs::meter::Meter;
use crate::puzzle::bfs::passability::{self, Access, CROSSING_WORK, Passability};
use crate::puzzle::check::Fault;
use crate::puzzle::error::Error;
use crate::puzzle::grid::board::Board;
use crate::puzzle::grid::tile::{Tile, Tiling};
use crate::puzzle::map::Map;
use crate::puzzle::moves::{self, Moves};
use crate::puzzle::route::Route;
use crate::puzzle::square::{Offset, Square};
use crate::puzzle::stop::Stop;

/// The work of looking at one square of a list.
const SQUARE_WORK: u64 = 20;

/// Where one BFS takes turns with many single routes, the BFS does this many times their work.
const BFS_SHARE: u64 = 2;

/// A piece that stands on a [`Board`].
///
/// Its questions fail with [`Error::OffBoard`] or [`Error::Blocked`] for a bad goal, with
/// [`Error::TooLarge`] if a search outgrows
/// [`Size::MAX_SEARCHED`](crate::puzzle::Size::MAX_SEARCHED) squares, and with [`Error::Stopped`].
///
/// A named piece on an open board needs no search. Otherwise a route costs about the squares that
/// lie as near to either end as the ends are to each other, whatever the size of the board.
#[doc(alias("Agent", "Unit", "Pathfinder", "Solver"))]
#[derive(Clone, Debug)]
pub struct Mover<'a> {
    board: &'a Board,
    moves: Moves,
    /// This square holds nothing to capture, even after the piece has left it.
    placed_at: Square,
    at: Square,
}

#[expect(clippy::missing_errors_doc, reason = "the type's documentation lists them once")]
impl<'a> Mover<'a> {
    /// The board that it stands on.
    pub fn board(&self) -> &'a Board {
        self.board
    }

    /// How it moves.
    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    /// Where it stands.
    pub fn square(&self) -> Square {
        self.at
    }

    /// The same piece later in the same game, when it has come to `square`.
    pub fn moved_to(&self, square: Square) -> Result<Self, Error> {
        self.board.require_free(square)?;
        Ok(Self { at: square, ..self.clone() })
    }

    /// The fewest moves to every square.
    pub fn map(&self, stop: &Stop) -> Result<Map, Error> {
        let mut map = Map::new(self.board.size(), stop)?;
        map.record(0, [self.at]);
        let meter = Meter::new(stop);
        let Some(mut layers) = self.layers(&meter)? else { return Ok(map) };
        let tiling = self.board.tiling();
        while let Some(depth) = layers.next_depth() {
            layers.next_layer(|mask| map.record(depth, tiling.squares(mask)))?;
        }
        Ok(map)
    }

    /// The squares within `max_moves`. The cost depends on their number, not on the board's size.
    pub fn range(&self, max_moves: u32, stop: &Stop) -> Result<Range, Error> {
        let range = self.range_up_to(max_moves, stop.limits().squares, stop)?;
        range.ok_or(Error::TooLarge(self.board.size()))
    }

    /// `None` if the range has more than `max_squares`.
    pub(crate) fn range_up_to(
        &self,
        max_moves: u32,
        max_squares: u64,
        stop: &Stop,
    ) -> Result<Option<Range>, Error> {
        let meter = Meter::new(stop);
        let layers = self.layers(&meter)?;
        Range::from_layers(self.at, layers, self.board.tiling(), max_moves, max_squares, stop)
    }

    /// The squares that one move can reach, row by row.
    pub fn legal_moves(&self, stop: &Stop) -> Result<Vec<Square>, Error> {
        Ok(self.range(1, stop)?.squares()[1..].to_vec())
    }

    fn is_capture(&self, square: Square) -> bool {
        square != self.placed_at && self.board.is_occupied(square)
    }

    fn has_captured(&self) -> bool {
        self.is_capture(self.at)
    }

    /// `None` after a capture.
    fn layers<'s>(&'s self, meter: &'s Meter<'s>) -> Result<Option<Layers<'s>>, Error> {
        (!self.has_captured()).then(|| Layers::new(self, &self.moves, self.at, meter)).transpose()
    }
}

/// Turns [`Error::TooLarge`] into `Ok(false)`, so that single routes can take over from a BFS that
/// has outgrown the search limit.
fn is_within_limit(outcome: Result<(), Error>) -> Result<bool, Error> {
    match outcome {
        Err(Error::TooLarge(_)) => Ok(false),
        outcome => outcome.map(|()| true),
    }
}

impl Passability for Mover<'_> {
    fn tiling(&self) -> Tiling {
        *self.board.tiling()
    }

    /// `placed_at` holds nothing to capture. `at` counts as neither occupied nor avoided, which is
    /// safe because a shortest route never returns to its start.
    fn access(&self, tile: Tile) -> Access {
        let contents = self.board.contents(tile);
        let within = |square| self.board.tiling().mask(square).bits_in(tile);
        let at = within(self.at);
        Access {
            landable: !(contents.blocked | contents.avoided) | at,
            crossable: !(contents.blocked | contents.occupied) | within(self.placed_at) | at,
        }
    }

    fn has_captures(&self) -> bool {
        true
    }

    /// Scans the board's listed obstacles instead of the slide's tiles, if the list is the shorter.
    fn first_obstacle(
        &self,
        from: Square,
        to: Square,
        direction: Offset,
        meter: &Meter<'_>,
    ) -> Result<Option<Square>, Error> {
        let tiling = self.board.tiling();
        let distance = |square| moves::chebyshev_length(from.offset_to(square));
        let crossed_tiles = (distance(to) / tiling.height().max(tiling.width())) as usize;
        let listed = (crossed_tiles > 1).then(|| self.board.listed_obstacles()).flatten();
        let Some((_, masks)) = listed.filter(|&(count, _)| count < crossed_tiles) else {
            return passability::first_obstacle_by_tiles(self, from, to, direction, meter);
        };
        let mut first = to;
        for square in masks.flat_map(|mask| tiling.squares(mask)) {
            meter.spend(CROSSING_WORK / 3)?;
            let is_sooner = (1..distance(first)).contains(&distance(square));
            let is_in_line = square == from.slid(direction, distance(square));
            if is_sooner && is_in_line && square != self.placed_at && square != self.at {
                first = square;
            }
        }
        Ok((first != to).then_some(first))
    }
}

/// Placing a piece, and short forms of the commonest questions. They fail as those of a [`Mover`] do.
#[expect(clippy::missing_errors_doc, reason = "the documentation of Mover lists them once")]
impl Board {
    /// Puts a piece on `from`, which must not be blocked. If `from` is occupied, it is free for this
    /// piece. If it is avoided, the piece may start there but not stop there again.
    pub fn place(&self, piece: impl Into<Moves>, from: Square) -> Result<Mover<'_>, Error> {
        self.require_free(from)?;
        Ok(Mover { board: self, moves: piece.into(), placed_at: from, at: from })
    }

    /// A route with the fewest moves, or `None` if there is no route.
    pub fn route(
        &self,
        piece: Piece,
        from: Square,
        to: Square,
        stop: &Stop,
    ) -> Result<Option<Route<'_>>, Error> {
        self.place(piece, from)?.route(&to.into(), stop)
    }

    /// The fewest moves from `from` to every square.
    pub fn map(&self, piece: Piece, from: Square, stop: &Stop) -> Result<Map, Error> {
        self.place(piece, from)?.map(stop)
    }

    /// How many different routes have the fewest moves: 0 if there is no route.
    pub fn count_routes(
        &self,
        piece: Piece,
        from: Square,
        to: Square,
        stop: &Stop,
    ) -> Result<BigUint, Error> {
        let mover = self.place(piece, from)?;
        self.require_free(to)?;
        let counted = mover.counted_route(&[to], stop)?;
        Ok(counted.map(|(_, count)| count).unwrap_or_default())
    }

    /// The first fault in `path` as a game that starts on `from`, or `None` if it is legal.
    pub fn check(
        &self,
        piece: Piece,
        from: Square,
        path: &[Square],
        stop: &Stop,
    ) -> Result<Option<Fault>, Error> {
        self.place(piece, from)?.check(path, stop)
    }
}
