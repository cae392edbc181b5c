//! `/walk/check`: the verdict on a player's walk, and what it costs.

use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::route::{self, RULES, WalkAnswer, WalkOptions, WalkPuzzle};
use super::walker::{TravelFields, WalkerFields};
use crate::api::answer::{FaultyMove, Verdict, caption};
use crate::api::context::Context;
use crate::api::fields::goal::GoalFields;
use crate::api::fields::squares::SquareReader;
use crate::api::notation::{GivenSquares, LocatedSquares};
use crate::api::question::{About, DrawTarget, Drawable, Question};
use crate::api::request::{request, required};
use crate::problem::Problem;
use crate::puzzle::{Cost, Destination, FaultKind, Terrain};

request! {
    pub struct WalkCheckRequest {
        walker: WalkerFields,
        end: GoalFields,
        options: WalkOptions,
        /// The squares to judge, from the start on. With no goal, the last of them is the goal.
        path: GivenSquares = required(SquareReader::ON_BOARD.list().not_empty(), "[[0, 0], [1, 0]]"),
    }
}

/// The verdict on a walk.
#[derive(Debug, Serialize, ToSchema)]
pub struct WalkCheck {
    #[serde(flatten)]
    #[schema(inline)]
    verdict: Verdict,
    /// What the given path costs, if it is legal.
    #[schema(required, value_type = Option<f64>)]
    cost: Option<Cost>,
    /// What `/walk` answers. With no goal it is `null` unless the path is legal.
    #[schema(required)]
    best: Option<WalkAnswer>,
}

impl Question for WalkCheckRequest {
    type Answer = WalkCheck;

    fn about() -> About {
        About {
            tag: "Walks",
            summary: "Whether a walk is legal, and what it costs".into(),
            description: format!(
                "{RULES}\n\nJudges a player's `path`. It is `legal` if every step is allowed and it keeps to any \
                 `max_cost`, `complete` if it also reaches a goal, and `optimal` if no walk there costs less. \
                 `fault` names the first bad square."
            ),
            example: json!({"grid": [".~.", "..."], "costs": {"~": 9}, "from": [0, 0], "path": [[0, 0], [0, 1], [0, 2]]}),
        }
    }

    fn refused_alone() -> Vec<Value> {
        TravelFields::refused_alone()
    }

    fn answer(self, context: &Context<'_>) -> Result<WalkCheck, Problem> {
        Ok(self.judge(context)?.0)
    }
}

impl Drawable for WalkCheckRequest {
    fn draw(self, context: &Context<'_>, target: DrawTarget<'_>) -> Result<(), Problem> {
        let (WalkCheck { verdict, cost, .. }, puzzle, path) = self.judge(context)?;
        let more = cost.map(|cost| format!(", cost {cost}")).unwrap_or_default();
        target.draw(&verdict.scene(puzzle.scene(""), &path.squares, &more))
    }
}

impl WalkCheckRequest {
    fn judge(
        mut self,
        context: &Context<'_>,
    ) -> Result<(WalkCheck, WalkPuzzle, LocatedSquares), Problem> {
        let setup = self.walker.into_setup(context)?;
        let mut destination = route::destination(self.end, self.options.next_to, &setup, context)?;
        let path = self.path.locate(setup.terrain.size());
        let budget = self.options.max_cost.unwrap_or(f64::INFINITY);
        let outcome = setup.walker(context.stop)?.check(&path.squares, budget, context.stop)?;
        let mut verdict = Verdict::new(outcome.err(), &path, setup.from, "terrain", |faulty| {
            explain(faulty, &setup.terrain, budget)
        });

        let last = path.squares.last().copied().filter(|_| verdict.legal);
        if destination.goals().is_empty() {
            // A path that is its own goal ends on its last square, and not beside that square.
            self.options.next_to = false;
            destination = Destination::on(last.as_slice());
        }
        let puzzle = WalkPuzzle { setup, destination, options: self.options };
        let has_goal = !puzzle.destination.goals().is_empty();
        let best = has_goal.then(|| puzzle.solve(false, context)).transpose()?;
        let walker = puzzle.setup.walker(context.stop)?;
        verdict.complete = last.is_some_and(|last| walker.has_arrived(&puzzle.destination, last));
        verdict.optimal =
            verdict.complete && best.as_ref().is_some_and(|best| best.cost == outcome.ok());
        Ok((WalkCheck { verdict, cost: outcome.ok(), best }, puzzle, path))
    }
}

fn explain(faulty: &FaultyMove, terrain: &Terrain, budget: f64) -> String {
    let FaultyMove { from, to, .. } = faulty;
    let reason = match faulty.kind {
        FaultKind::Blocked => return format!("{to} is blocked"),
        FaultKind::Avoided => {
            return format!("{to} is a square to avoid, so no walk may end there");
        }
        FaultKind::OverBudget(cost) => {
            let budget = caption::budget(budget);
            return format!("the walk to {to} costs {cost}, and the budget is {budget}");
        }
        FaultKind::Obstructed(corner) => {
            &format!("it would cut the corner of {}", faulty.name(corner))
        }
        FaultKind::Barred(near, far) if terrain.is_barred(far, near) => {
            &format!("there is a barrier between {} and {}", faulty.name(near), faulty.name(far))
        }
        FaultKind::Barred(near, far) => &format!(
            "a one-way barrier allows only the step from {} to {}",
            faulty.name(far),
            faulty.name(near)
        ),
        FaultKind::AfterCapture => &format!("{from} is occupied, so a walk ends there"),
        _ => "it has no such step",
    };
    faulty.cannot("walker", reason)
}
