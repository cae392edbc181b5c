//! A piece that stands on a board, and the questions that can be asked of it.

use num_bigint::BigUint;

use super::board::Board;
use super::check::{self, Fault, FaultKind};
use super::error::Error;
use super::goal::Goal;
use super::map::Map;
use super::moves::{self, Moves};
use super::open::Formula;
use super::piece::Piece;
use super::range::Range;
use super::route::Route;
use super::search::layers::{self, Layers};
use super::search::order::{self, Legs};
use super::search::terrain::{Access, Terrain};
use super::search::trail::Trail;
use super::search::{both_ends, closest, count};
use super::square::Square;
use super::stop::Stop;
use super::tile::{Tile, Tiling};

/// The work of looking at one square of a list.
const SQUARE_WORK: u64 = 20;

/// How far away a goal may be for slides to be tried square by square, before any search.
const DIRECT_SQUARES: u64 = 4096;

/// A piece that stands on a [`Board`].
///
/// Its questions fail with [`Error::OffBoard`] or [`Error::Blocked`] for a bad goal, with
/// [`Error::TooLarge`] if a search outgrows [`Size::MAX_SEARCHED`](super::Size::MAX_SEARCHED)
/// squares, and with [`Error::Stopped`].
///
/// A named piece on an open board needs no search. Otherwise a route costs about the squares that
/// lie as near to either end as the ends are to each other, whatever the size of the board.
#[derive(Clone, Debug)]
pub struct Mover<'a> {
    board: &'a Board,
    moves: Moves,
    /// Where it was placed. That square holds nothing to capture, even after the piece has left.
    home: Square,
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

    /// A route with the fewest moves, or `None` if there is no route.
    pub fn route(&self, goal: &Goal, stop: &Stop) -> Result<Option<Route<'a>>, Error> {
        match goal {
            Goal::Visit { squares, end } => self.visit(squares, *end, stop),
            _ => self.route_to_any(goal.ends().unwrap_or_default(), stop),
        }
    }

    /// A route with the fewest moves to any of `goals`, and how many such routes there are. Both
    /// come from one search, which even an open board needs.
    pub fn counted_route(
        &self,
        goals: &[Square],
        stop: &Stop,
    ) -> Result<Option<(Route<'a>, BigUint)>, Error> {
        let goals = self.candidates(goals, stop)?;
        // A formula's route is kept, so that asking for the count does not change it.
        let by_formula =
            match self.formula().map(|_| self.route_to_any(&goals, stop)).transpose()? {
                Some(None) => return Ok(None),
                route => route.flatten(),
            };
        let trail = both_ends::every_route(self, &self.moves, self.at, &goals, stop)?;
        let counted = trail.map(|trail| count::with_route(trail, self, stop)).transpose()?;
        Ok(counted.map(|(route, count)| (by_formula.unwrap_or(route), count)))
    }

    /// The fewest moves to each of `targets`, or `None` for one with no route, by one search.
    pub fn distances(&self, targets: &[Square], stop: &Stop) -> Result<Vec<Option<u32>>, Error> {
        let candidates = self.candidates(targets, stop)?;
        if let Some(formula) = self.formula() {
            let size = self.board.size();
            return Ok(targets.iter().map(|&to| formula.distance(size, self.at, to)).collect());
        }
        match layers::distances(self, &self.moves, self.at, &candidates, stop) {
            Ok(found) => Ok(targets.iter().map(|target| found.get(target).copied()).collect()),
            // On a vast board, only a search from the target's end can show that it is shut in.
            Err(Error::TooLarge(_)) => (targets.iter())
                .map(|&to| Ok(self.route_to_any(&[to], stop)?.map(|route| route.moves())))
                .collect(),
            Err(error) => Err(error),
        }
    }

    /// A shortest route to the reachable square nearest to `goal` in a straight line, for a goal
    /// that is blocked or has no route. Ties go to fewer moves, and then to the first square row by
    /// row. Captures do not count.
    pub fn closest(&self, goal: Square, stop: &Stop) -> Result<Route<'a>, Error> {
        let size = self.board.size();
        let square = match self.formula() {
            _ if !size.contains(goal) => return Err(Error::OffBoard(goal)),
            _ if self.has_captured() => self.at,
            Some(formula) => formula.closest(size, self.at, goal),
            None => closest::square(self, &self.moves, self.at, goal, stop)?,
        };
        // The square was reached a moment ago, so it has a route.
        self.route_to_any(&[square], stop)?.ok_or(Error::Blocked(square))
    }

    /// The fewest moves to every square.
    pub fn map(&self, stop: &Stop) -> Result<Map, Error> {
        let mut map = Map::new(self.board.size(), stop)?;
        map.record(0, [self.at]);
        let (tiling, Some(mut layers)) = (self.board.tiling(), self.layers(stop)?) else {
            return Ok(map);
        };
        while let Some(depth) = layers.next_depth() {
            layers.visit_next(|patch| map.record(depth, tiling.squares(patch)))?;
        }
        Ok(map)
    }

    /// The squares within `max_moves`. It costs those squares, on a board of any size.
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
        let layers = self.layers(stop)?;
        Range::gather(self.at, layers, self.board.tiling(), (max_moves, max_squares), stop)
    }

    /// The squares that one move can reach, row by row.
    pub fn legal_moves(&self, stop: &Stop) -> Result<Vec<Square>, Error> {
        Ok(self.range(1, stop)?.squares()[1..].to_vec())
    }

    /// The first fault in `path` as a game from here, or `None` if it is legal.
    pub fn check(&self, path: &[Square], stop: &Stop) -> Result<Option<Fault>, Error> {
        let judge_move = |from, to| self.judge_move(from, to, stop);
        check::first_fault(path, self.at, self.board.size(), stop, judge_move)
    }

    /// Whether the piece keeps to one colour, and that alone rules `goal` out.
    pub fn is_parted_by_color(&self, goal: &Goal) -> bool {
        let differs = |square: &Square| !square.same_color(self.at);
        self.moves.keeps_color()
            && (goal.visits().iter().any(differs)
                || goal.ends().is_some_and(|ends| ends.iter().all(differs)))
    }

    fn route_to_any(&self, goals: &[Square], stop: &Stop) -> Result<Option<Route<'a>>, Error> {
        let (size, goals) = (self.board.size(), self.candidates(goals, stop)?);
        let Some(formula) = self.formula() else {
            if let Some(path) = self.direct_slides(&goals, stop)? {
                return Ok(Some(Route::new(path.len() as u64 - 1, |stop| {
                    stop.check().map(|()| path)
                })));
            }
            let trail = both_ends::some_route(self, &self.moves, self.at, &goals, stop)?;
            return Ok(trail.map(Trail::into_route));
        };
        let distances =
            goals.iter().filter_map(|&to| Some((formula.distance(size, self.at, to)?, to)));
        Ok(distances.min().and_then(|(_, nearest)| formula.route(size, self.at, nearest)))
    }

    /// The open board's route to a near goal, if it is one or two slides and nothing is in its way.
    /// No obstacle makes a route shorter, and a search would follow every slide to the board's edge.
    fn direct_slides(&self, goals: &[Square], stop: &Stop) -> Result<Option<Vec<Square>>, Error> {
        let (&[to], Some(formula), [_, ..]) =
            (goals, Formula::of(&self.moves), self.moves.slides())
        else {
            return Ok(None);
        };
        let farthest = DIRECT_SQUARES.min(stop.limits().squares);
        if u64::from(moves::length(self.at.offset_to(to))) > farthest {
            return Ok(None);
        }
        // The route from the goal turns on the other of the two corners.
        for (first, last) in [(self.at, to), (to, self.at)] {
            let route = formula.route(self.board.size(), first, last);
            let Some(route) = route.filter(|route| route.moves() <= 2) else { break };
            let mut path = route.into_path(stop)?;
            if first != self.at {
                path.reverse();
            }
            if self.check(&path, stop)?.is_none() {
                return Ok(Some(path));
            }
        }
        Ok(None)
    }

    fn visit(
        &self,
        squares: &[Square],
        end: Option<Square>,
        stop: &Stop,
    ) -> Result<Option<Route<'a>>, Error> {
        let mut targets = squares.to_vec();
        targets.sort_unstable();
        targets.dedup();
        if targets.len() > Goal::MAX_VISITS {
            return Err(Error::TooManyVisits);
        }
        targets.retain(|&square| square != self.at);
        let ends_route = |&&at: &&Square| self.is_capture(at) && !self.board.is_avoided(at);
        if let Some(&occupied) = targets.iter().find(ends_route) {
            return Err(Error::Blocked(occupied));
        }
        let count = targets.len();
        if count == 0 {
            return self.route_to_any(&[end.unwrap_or(self.at)], stop);
        }
        targets.extend(end);

        let first = self.distances(&targets, stop)?;
        let mut legs =
            Legs { first: first[..count].to_vec(), between: Vec::new(), last: Vec::new() };
        if first.contains(&None) {
            return Ok(None);
        }
        for &from in &targets[..count] {
            let mut distances = self.moved_to(from)?.distances(&targets, stop)?;
            legs.last.push(if end.is_some() { distances.pop().flatten() } else { Some(0) });
            legs.between.push(distances);
        }
        let Some((moves, order)) = order::best(&legs, stop)? else { return Ok(None) };
        let waypoints: Vec<_> = order.into_iter().map(|index| targets[index]).chain(end).collect();
        let piece = self.clone();
        Ok(Some(Route::new(moves, move |stop| piece.path_through(&waypoints, stop))))
    }

    /// Joins the shortest routes from each of `waypoints` to the next, which are known to exist.
    fn path_through(mut self, waypoints: &[Square], stop: &Stop) -> Result<Vec<Square>, Error> {
        let mut path = vec![self.at];
        for &next in waypoints {
            let leg = self.route_to_any(&[next], stop)?.ok_or(Error::Blocked(next))?;
            path.extend(&leg.into_path(stop)?[1..]);
            self.at = next;
        }
        Ok(path)
    }

    /// Checks `goals`, and leaves out those that plainly have no route. A search for one of those
    /// would have to see all that the piece can reach.
    fn candidates(&self, goals: &[Square], stop: &Stop) -> Result<Vec<Square>, Error> {
        let (keeps_color, has_captured) = (self.moves.keeps_color(), self.has_captured());
        let (is_one_way, mut candidates) = (!self.moves.is_reversible(), Vec::new());
        for &goal in goals {
            stop.spend(SQUARE_WORK)?;
            self.board.require_free(goal)?;
            let is_hopeless = has_captured
                || keeps_color && !goal.same_color(self.at)
                || is_one_way && self.moves.never_gains(self.at.offset_to(goal));
            candidates.extend((goal == self.at || !is_hopeless).then_some(goal));
        }
        Ok(candidates)
    }

    fn judge_move(
        &self,
        from: Square,
        to: Square,
        stop: &Stop,
    ) -> Result<Option<FaultKind>, Error> {
        let board = self.board;
        Ok(match self.moves.slide_along(from.offset_to(to)) {
            _ if !board.is_free(to) => Some(FaultKind::Blocked),
            _ if board.is_avoided(to) => Some(FaultKind::Avoided),
            _ if self.is_capture(from) => Some(FaultKind::AfterCapture),
            _ if self.moves.has_step(from, to) => None,
            None => Some(FaultKind::IllegalMove),
            Some(_) if board.is_open() => None,
            Some(_) if u64::from(moves::length(from.offset_to(to))) > stop.limits().squares => {
                return Err(Error::TooLarge(board.size()));
            }
            Some(direction) => {
                let is_obstacle = |square| !board.is_free(square) || self.is_capture(square);
                from.first_between(to, direction, stop, is_obstacle)?.map(FaultKind::Obstructed)
            }
        })
    }

    fn is_capture(&self, square: Square) -> bool {
        square != self.home && self.board.is_occupied(square)
    }

    fn has_captured(&self) -> bool {
        self.is_capture(self.at)
    }

    fn formula(&self) -> Option<Formula> {
        self.board.is_open().then(|| Formula::of(&self.moves))?
    }

    /// `None` after a capture.
    fn layers<'s>(&'s self, stop: &'s Stop) -> Result<Option<Layers<'s>>, Error> {
        (!self.has_captured()).then(|| Layers::new(self, &self.moves, self.at, stop)).transpose()
    }
}

impl Terrain for Mover<'_> {
    fn tiling(&self) -> Tiling {
        *self.board.tiling()
    }

    /// `home` holds nothing to capture. `at` does not count as avoided either, which is safe because
    /// a shortest route never returns to its start.
    fn access(&self, tile: Tile) -> Access {
        let contents = self.board.contents(tile);
        let within = |square| self.board.tiling().patch(square).within(tile);
        let (home, at) = (within(self.home), within(self.at));
        Access {
            land: !(contents.blocked | contents.avoided) | at,
            pass: !(contents.blocked | contents.occupied) | home | at,
        }
    }

    fn has_captures(&self) -> bool {
        true
    }
}

/// Placing a piece, and short forms of the commonest questions. They fail as those of a [`Mover`] do.
#[expect(clippy::missing_errors_doc, reason = "the documentation of Mover lists them once")]
impl Board {
    /// Puts a piece on `from`, which must not be blocked. If `from` is occupied, it is free for this
    /// piece. If it is avoided, the piece may start there but not stop there again.
    pub fn place(&self, piece: impl Into<Moves>, from: Square) -> Result<Mover<'_>, Error> {
        self.require_free(from)?;
        Ok(Mover { board: self, moves: piece.into(), home: from, at: from })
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
        let counted = self.place(piece, from)?.counted_route(&[to], stop)?;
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
