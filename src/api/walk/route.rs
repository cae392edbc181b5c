//! `/walk`: the cheapest way over terrain with costs.

use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::walker::{TravelFields, WalkerFields, WalkerSetup};
use crate::api::answer::{Pair, Path, Reason, caption};
use crate::api::context::Context;
use crate::api::fields::goal::{GoalFields, SORTING_WORK};
use crate::api::fields::values::{Flag, Number};
use crate::api::question::{About, DrawTarget, Drawable, Question};
use crate::api::request::{Rule, defaulted, optional, request};
use crate::picture::Scene;
use crate::problem::Problem;
use crate::puzzle::{Cost, Destination, Walk};

pub const RULES: &str = "A walker pays for each square that it steps onto, by that square's cell in `costs`. It \
    steps in 4 or 8 `directions`, by its own `steps`, or between hexes with `hex`. No step crosses one of the `barriers`, \
    or goes against a `one_way` pair. It can cross a square in `avoid` but not end there, and \
    end on one in `occupied` but not cross it.";

request! {
    pub struct WalkRequest {
        walker: WalkerFields,
        end: GoalFields,
        options: WalkOptions,
        /// Whether to fill `closest` when there is no route. The default is false.
        include_closest: bool = defaulted(Flag, false),
    }
    Rule::AnyOf(&["to", "to_any"], "[0, 2]");
}

request! {
    pub struct WalkOptions {
        /// Whether to end beside a goal and not on it, as for an attack. The default is false.
        next_to: bool = defaulted(Flag, false),
        /// Whether to return the walk itself. The default is true.
        include_path: bool = defaulted(Flag, true),
        /// What the walker may spend this turn.
        max_cost: Option<f64> = optional(Number::BUDGET),
    }
}

/// A cheapest walk.
#[derive(Debug, Serialize, ToSchema)]
pub struct WalkAnswer {
    /// Whether there is a route.
    reachable: bool,
    /// The least cost, to six decimals.
    #[schema(required, value_type = Option<f64>)]
    pub cost: Option<Cost>,
    /// The steps of `path`.
    #[schema(required)]
    moves: Option<u32>,
    /// Every square of a walk of that cost, both ends included.
    #[schema(required, value_type = Option<Vec<Pair>>)]
    path: Option<Path>,
    #[schema(required)]
    reason: Option<Reason>,
    #[schema(required)]
    closest: Option<WalkClosest>,
    #[schema(required)]
    stop: Option<TurnEnd>,
}

/// With `include_closest` and no route: a cheapest walk to the reachable square nearest a goal.
#[derive(Debug, Serialize, ToSchema)]
pub struct WalkClosest {
    #[schema(value_type = f64)]
    cost: Cost,
    moves: u32,
    #[schema(value_type = Vec<Pair>)]
    path: Path,
}

/// With `max_cost`: how far the walker gets this turn along `path`, or else along `closest`.
#[derive(Debug, Serialize, ToSchema)]
pub struct TurnEnd {
    /// The last square within the budget that is neither avoided nor occupied.
    square: Pair,
    moves: u32,
    #[schema(value_type = f64)]
    cost: Cost,
}

impl Question for WalkRequest {
    type Answer = WalkAnswer;

    fn about() -> About {
        About {
            tag: "Walks",
            summary: "The cheapest walk over terrain with costs".into(),
            description: format!(
                "{RULES}\n\n`cost` is the least of any walk to a goal, and `path` is such a walk that looks direct. \
                 With `next_to` it ends beside the goal. With `max_cost`, `stop` says how far the walker gets \
                 this turn. With no route, `reachable` is false, and `include_closest` gives the next best thing."
            ),
            example: json!({"grid": [".~.", "..."], "costs": {"~": 9}, "from": [0, 0], "to": [0, 2]}),
        }
    }

    fn refused_alone() -> Vec<Value> {
        TravelFields::refused_alone()
    }

    fn answer(self, context: &Context<'_>) -> Result<WalkAnswer, Problem> {
        let include_closest = self.include_closest;
        self.into_puzzle(context)?.solve(include_closest, context)
    }
}

impl Drawable for WalkRequest {
    const CAN_HIDE_ANSWER: bool = true;

    fn draw(self, context: &Context<'_>, target: DrawTarget<'_>) -> Result<(), Problem> {
        let include_closest = self.include_closest;
        let puzzle = self.into_puzzle(context)?;
        if target.hides_answer {
            return target.draw(&puzzle.scene(""));
        }
        let answer = puzzle.solve(include_closest, context)?;
        let cost = answer.cost.map(|cost| format!("cost {cost}, ")).unwrap_or_default();
        let outcome = caption::outcome(answer.moves.map(u64::from), None, answer.reason);
        target.draw(&Scene {
            overlay: Path::overlay(
                answer.path.as_ref(),
                answer.closest.as_ref().map(|it| &it.path),
            ),
            turn_end: answer.stop.as_ref().map(|stop| stop.square.into()),
            ..puzzle.scene(&format!(": {cost}{outcome}"))
        })
    }
}

impl WalkRequest {
    fn into_puzzle(self, context: &Context<'_>) -> Result<WalkPuzzle, Problem> {
        let setup = self.walker.into_setup(context)?;
        let destination = destination(self.end, self.options.next_to, &setup, context)?;
        Ok(WalkPuzzle { setup, destination, options: self.options })
    }
}

/// The destination, which is empty if no goal is given. A blocked goal is not an error.
pub fn destination(
    end: GoalFields,
    next_to: bool,
    setup: &WalkerSetup,
    context: &Context<'_>,
) -> Result<Destination, Problem> {
    let size = setup.terrain.size();
    let goals = end.into_squares(size, context.stop, |field, given| field.on_board(given, size))?;
    context.stop.spend(goals.len() as u64 * SORTING_WORK)?;
    Ok(if next_to { Destination::next_to(goals) } else { Destination::on(goals) })
}

/// A walker with somewhere to go.
pub struct WalkPuzzle {
    pub setup: WalkerSetup,
    pub destination: Destination,
    pub options: WalkOptions,
}

impl WalkPuzzle {
    pub fn solve(
        &self,
        include_closest: bool,
        context: &Context<'_>,
    ) -> Result<WalkAnswer, Problem> {
        let walker = self.setup.walker(context.stop)?;
        let walk = walker.walk(&self.destination, context.stop)?;
        let mut nearest = None;
        if include_closest && walk.is_none() {
            nearest = Some(walker.closest(self.destination.goals(), context.stop)?);
        }
        let turn_end = walk.as_ref().or(nearest.as_ref()).zip(self.options.max_cost);
        let turn_end = turn_end.map(|(walk, budget)| walk.turn_end(budget));
        let trace = |walk: Walk<'_>| Path::trace(walk.into_route(), context);
        let closest = |walk: Walk<'_>| {
            trace(walk.clone()).map(|path| WalkClosest {
                cost: walk.cost(),
                moves: walk.moves(),
                path,
            })
        };
        Ok(WalkAnswer {
            reachable: walk.is_some(),
            cost: walk.as_ref().map(Walk::cost),
            moves: walk.as_ref().map(Walk::moves),
            reason: walk.is_none().then_some(Reason::NoRoute),
            path: walk
                .filter(|_| self.options.include_path || context.is_drawn)
                .map(trace)
                .transpose()?,
            closest: nearest.map(closest).transpose()?,
            stop: turn_end.map(|end| TurnEnd {
                square: end.square.into(),
                moves: end.moves,
                cost: end.cost,
            }),
        })
    }

    /// The terrain and its goals, under a caption that ends with `outcome`.
    pub fn scene(&self, outcome: &str) -> Scene<'_> {
        let goals = self.destination.goals();
        let to = if self.options.next_to { "to a square beside" } else { "to" };
        let goal = if let [goal] = goals { goal.to_string() } else { "the cheapest goal".into() };
        Scene { goals, ..self.setup.scene(&format!(" {to} {goal}{outcome}")) }
    }
}
