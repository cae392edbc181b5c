//! `/walk/map`: the cost of a walk to or from every square.

use serde_json::{Value, json};

use super::origins::{Origins, StartFields};
use super::route::RULES;
use super::walker::TravelFields;
use crate::api::answer::{WalkMap, WalkMapAnswer};
use crate::api::context::Context;
use crate::api::fields::goal::GoalFields;
use crate::api::fields::values::Flag;
use crate::api::question::{About, DrawTarget, Drawable, Question};
use crate::api::request::{Rule, defaulted, request};
use crate::picture::{Overlay, Scene, Values};
use crate::problem::Problem;

const ONE_DIRECTION: &str = "a map leads either from starts or to goals";
const NEXT_CONFLICT: &str = "next leads to a goal, which needs to or to_any in place of the start";

request! {
    pub struct WalkMapRequest {
        starts: StartFields,
        goals: GoalFields,
        travel: TravelFields,
        /// With `to` or `to_any`: whether to fill `next`. The default is false.
        include_next: bool = defaulted(Flag, false),
    }
    Rule::AnyOf(&["from", "from_any", "to", "to_any"], "[0, 0], or for a flow field give to in its place");
    Rule::NotBoth("to", "from", ONE_DIRECTION);
    Rule::NotBoth("to", "from_any", ONE_DIRECTION);
    Rule::NotBoth("to_any", "from", ONE_DIRECTION);
    Rule::NotBoth("to_any", "from_any", ONE_DIRECTION);
    Rule::NotBoth("include_next", "from", NEXT_CONFLICT);
    Rule::NotBoth("include_next", "from_any", NEXT_CONFLICT);
}

impl WalkMapRequest {
    fn solve(self, context: &Context<'_>) -> Result<(Origins, WalkMap), Problem> {
        let origins = Origins::new(self.starts, Some(self.goals), self.travel, context)?;
        let Origins { terrain, gait, starts, goals } = &origins;
        context.claim_map(terrain.size(), "/grid")?;
        let include_next = self.include_next && !context.is_drawn;
        if include_next {
            let claim = context.quota.claim(
                terrain.size().area(),
                "the map with next",
                "leave include_next out, or use a smaller grid",
            );
            claim.map_err(|problem| problem.at("/include_next"))?;
        }
        let map = if goals.is_empty() {
            WalkMap::Costs(terrain.map_from_any(gait, starts, context.stop)?)
        } else {
            let field = terrain.flow_field(gait, goals, context.stop)?;
            if include_next { WalkMap::WithNext(field) } else { WalkMap::Costs(field.into_costs()) }
        };
        Ok((origins, map))
    }
}

impl Question for WalkMapRequest {
    type Answer = WalkMapAnswer;

    fn about() -> About {
        About {
            tag: "Walks",
            summary: "The least cost to or from every square".into(),
            description: format!(
                "{RULES}\n\n`map` has the `cost` that `/walk` gives from `from` to each square, row by row, and \
                 `null` where there is no route. `farthest` lists the squares that cost the most. With \
                 `from_any` an entry is the least from any of those starts. With `to` or `to_any` it is the cost from \
                 that square to a goal, and `include_next` makes the map a flow field."
            ),
            example: json!({"grid": [".~.", "..#"], "costs": {"~": 9}, "from": [0, 0]}),
        }
    }

    fn refused_alone() -> Vec<Value> {
        TravelFields::refused_alone()
    }

    fn answer(self, context: &Context<'_>) -> Result<WalkMapAnswer, Problem> {
        Ok(self.solve(context)?.1.into())
    }
}

impl Drawable for WalkMapRequest {
    fn draw(self, context: &Context<'_>, target: DrawTarget<'_>) -> Result<(), Problem> {
        let (origins, map) = self.solve(context)?;
        let values = Values::from(map.into_costs());
        let (rest, values) = if origins.goals.is_empty() {
            (": least cost to each square", values)
        } else {
            (": least cost from each square", values.meaning("cost from there"))
        };
        target.draw(&Scene { overlay: Overlay::Values(&values), ..origins.scene(rest) })
    }
}
