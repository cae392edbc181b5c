//! `/route`, `/bishop` and `/knight`: a piece's fewest moves to its goal.

use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::moves::PieceChoice;
use super::setup::{PieceFields, PieceSetup};
use crate::api::answer::{Names, Pair, Path, Reason, caption};
use crate::api::context::Context;
use crate::api::fields::Includes;
use crate::api::fields::goal::{GoalFields, SORTING_WORK};
use crate::api::fields::squares::{SQUARE_EXAMPLE, SquareField, SquareReader, locate_each};
use crate::api::fields::values::Flag;
use crate::api::notation::{GivenSquare, GivenSquares};
use crate::api::question::{About, DrawTarget, Drawable, Question};
use crate::api::request::{Rule, defaulted, optional, request};
use crate::picture::Scene;
use crate::problem::Problem;
use crate::puzzle::{Goal, Mover, Route, Square, Stop};

request! {
    pub struct RouteRequest<P> {
        puzzle: PiecePuzzleFields<P>,
        /// Whether to fill `closest` when there is no route. The default is false.
        include_closest: bool = defaulted(Flag, false),
    }
    Rule::NotBoth("include_closest", "visit", "a route that visits squares has no closest one");
}

request! {
    pub struct PiecePuzzleFields<P> {
        setup: PieceFields<P>,
        end: GoalFields,
        /// Squares that the route must stop on, in any order. With it, `to` may be left out.
        visit: Option<GivenSquares> = optional(SquareReader::ON_BOARD.list().not_empty().at_most(Goal::MAX_VISITS)),
        includes: Includes,
    }
    Rule::AnyOf(&["to", "to_any", "visit"], SQUARE_EXAMPLE);
    Rule::NotBoth("to_any", "visit", "a route has only one kind of goal");
    Rule::NotBoth("visit", "count_routes", "routes that visit squares are not counted");
}

/// A piece's shortest route.
#[derive(Debug, Serialize, ToSchema)]
pub struct BoardAnswer {
    /// Whether there is a route.
    reachable: bool,
    /// The fewest moves.
    #[schema(required)]
    pub moves: Option<u64>,
    /// Every square where the piece stands, both ends included.
    #[schema(required, value_type = Option<Vec<Pair>>)]
    path: Option<Path>,
    /// `path` as lower-case names, on a board of at most 26 columns.
    #[schema(required, value_type = Option<Vec<String>>)]
    squares: Option<Names>,
    /// With `count_routes`: how many shortest routes there are, in decimal.
    #[schema(required, pattern = "^[0-9]+$")]
    route_count: Option<String>,
    #[schema(required)]
    reason: Option<Reason>,
    #[schema(required)]
    closest: Option<BoardClosest>,
}

/// With `include_closest` and no route: a shortest route to the reachable square nearest a goal.
#[derive(Debug, Serialize, ToSchema)]
pub struct BoardClosest {
    moves: u32,
    #[schema(value_type = Vec<Pair>)]
    path: Path,
    /// `path` as lower-case names, on a board of at most 26 columns.
    #[schema(required, value_type = Option<Vec<String>>)]
    squares: Option<Names>,
}

impl<P: PieceChoice> Question for RouteRequest<P> {
    type Answer = BoardAnswer;

    fn about() -> About {
        About {
            tag: "Solve",
            summary: format!("The fewest moves of {}, and a route", P::NOUN),
            description: format!(
                "{}\n\n`moves` is the fewest that reach the goal, and `path` is such a route that looks direct. \
                 With no route, `reachable` is false, `reason` says why, and `include_closest` gives the next \
                 best thing. The board is 8×8 and empty unless `size`, `grid` or `fen` says otherwise.",
                P::RULES
            ),
            example: P::example(
                json!({"from": "f1", "to": "e8", "blocked": ["f8"], "count_routes": true}),
            ),
        }
    }

    fn answer(self, context: &Context<'_>) -> Result<BoardAnswer, Problem> {
        self.puzzle.into_puzzle(self.include_closest, context)?.solve(context)
    }
}

impl<P: PieceChoice> Drawable for RouteRequest<P> {
    const CAN_HIDE_ANSWER: bool = true;

    fn draw(self, context: &Context<'_>, target: DrawTarget<'_>) -> Result<(), Problem> {
        let puzzle = self.puzzle.into_puzzle(self.include_closest, context)?;
        if target.hides_answer {
            return target.draw(&puzzle.scene(""));
        }
        let answer = puzzle.solve(context)?;
        let outcome = caption::outcome(answer.moves, answer.route_count.as_deref(), answer.reason);
        let overlay =
            Path::overlay(answer.path.as_ref(), answer.closest.as_ref().map(|it| &it.path));
        target.draw(&Scene { overlay, ..puzzle.scene(&format!(": {outcome}")) })
    }
}

/// A piece, its goal, and the optional parts of the answer.
pub struct PiecePuzzle {
    pub setup: PieceSetup,
    pub goal: Goal,
    pub includes: Includes,
    pub include_closest: bool,
}

impl<P: PieceChoice> PiecePuzzleFields<P> {
    pub fn into_puzzle(
        self,
        include_closest: bool,
        context: &Context<'_>,
    ) -> Result<PiecePuzzle, Problem> {
        let setup = self.setup.into_setup(context)?;
        let size = setup.board.size();
        let stars = locate_each(
            "visit",
            self.visit.unwrap_or_default(),
            size,
            context.stop,
            |field, given| {
                let square = setup.free(field, given)?;
                // An occupied square that is also avoided cannot be captured, so it has no route.
                if square != setup.from
                    && setup.board.is_occupied(square)
                    && !setup.board.is_avoided(square)
                {
                    return Err(field.unusable(given, "occupied, and a capture ends the route"));
                }
                Ok(())
            },
        )?;
        let may_be_blocked = include_closest || self.end.to_any.is_some();
        let accept_end = |field: SquareField, given| {
            if may_be_blocked { field.on_board(given, size) } else { setup.free(field, given) }
        };
        let is_list = self.end.to_any.is_some();
        let ends =
            sorted_unique(self.end.into_squares(size, context.stop, accept_end)?, context.stop)?;
        let goal = match ends.first().copied() {
            Some(_) if stars.is_empty() && is_list => Goal::Any(ends),
            Some(end) if stars.is_empty() => Goal::To(end),
            end => Goal::Visit { squares: sorted_unique(stars, context.stop)?, end },
        };
        Ok(PiecePuzzle { setup, goal, includes: self.includes, include_closest })
    }
}

impl PiecePuzzle {
    pub fn solve(&self, context: &Context<'_>) -> Result<BoardAnswer, Problem> {
        self.solve_from(&self.setup.mover()?, &self.goal, context)
    }

    /// The answer from wherever `mover` stands, to the part of the `goal` that is left.
    pub fn solve_from(
        &self,
        mover: &Mover<'_>,
        goal: &Goal,
        context: &Context<'_>,
    ) -> Result<BoardAnswer, Problem> {
        let size = mover.board().size();
        let ends = goal.ends().unwrap_or_default();
        let (route, count) = match *goal {
            // Only a request for the closest square may have a blocked goal.
            Goal::To(to) if !mover.board().is_free(to) => (None, None),
            _ if self.includes.count_routes => mover.counted_route(ends, context.stop)?.unzip(),
            _ => (mover.route(goal, context.stop)?, None),
        };
        let moves = route.as_ref().map(Route::moves);
        let route = route.filter(|_| self.includes.include_path || context.is_drawn);
        let path = route.map(|route| Path::trace(route, context)).transpose()?;
        let mut closest = None;
        if self.include_closest && moves.is_none() {
            let path = Path::trace(mover.closest_to_any(ends, context.stop)?, context)?;
            closest = Some(BoardClosest { moves: path.moves(), squares: path.names(size), path });
        }
        let reason = || {
            if mover.is_parted_by_color(goal) { Reason::OppositeColors } else { Reason::NoRoute }
        };
        Ok(BoardAnswer {
            reachable: moves.is_some(),
            moves,
            squares: path.as_ref().and_then(|path| path.names(size)),
            path,
            route_count: self.includes.count_routes.then(|| count.unwrap_or_default().to_string()),
            reason: moves.is_none().then(reason),
            closest,
        })
    }

    /// The board and its goals, under a caption that ends with `outcome`.
    pub fn scene(&self, outcome: &str) -> Scene<'_> {
        let goals = self.goal.ends().unwrap_or_default();
        let stars = self.goal.visits();
        let by = match stars.len() {
            0 => String::new(),
            count => format!(", collecting {}", caption::counted(count as u64, "star")),
        };
        let to = match *goals {
            [] => String::new(),
            [goal] => format!(" to {}", GivenSquare::label(goal, self.setup.board.size())),
            _ => " to the nearest goal".into(),
        };
        Scene { goals, stars, ..self.setup.scene(&format!("{to}{by}{outcome}")) }
    }
}

/// Sorts in row-major order, and frees the memory of the duplicates.
fn sorted_unique(mut squares: Vec<Square>, stop: &Stop) -> Result<Vec<Square>, Problem> {
    stop.spend(squares.len() as u64 * SORTING_WORK)?;
    squares.sort_unstable();
    squares.dedup();
    squares.shrink_to_fit();
    Ok(squares)
}
