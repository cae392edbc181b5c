//! `/walk/range`: where a budget leads.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::origins::{Origins, StartFields};
use super::route::RULES;
use super::walker::TravelFields;
use crate::api::answer::{Pair, SerializeIter, caption};
use crate::api::context::Context;
use crate::api::fields::values::{Flag, Number};
use crate::api::question::{About, DrawTarget, Drawable, Question};
use crate::api::request::{Rule, defaulted, request, required};
use crate::picture::{Overlay, Scene, Values};
use crate::problem::Problem;
use crate::puzzle::{Cost, Square, WalkRange};

request! {
    pub struct WalkRangeRequest {
        starts: StartFields,
        travel: TravelFields,
        /// What the walker may spend.
        max_cost: f64 = required(Number::BUDGET, "5"),
        /// Whether to fill `paths`. The default is false.
        include_paths: bool = defaulted(Flag, false),
    }
    Rule::AnyOf(&["from", "from_any"], "[0, 0]");
}

/// Where a walker can stand for `max_cost`.
#[derive(Debug, Serialize, ToSchema)]
pub struct WalkRangeAnswer {
    /// The cheapest first, and then row by row.
    #[schema(value_type = Vec<Reached>)]
    #[serde(serialize_with = "write_squares")]
    squares: Vec<(Square, Cost)>,
    /// With `include_paths`: a cheapest walk to each of `squares`, in the same order.
    #[schema(required, value_type = Option<Vec<Vec<Pair>>>)]
    paths: Option<Paths>,
}

/// A square, and the least that it costs to get there.
#[derive(Serialize, ToSchema)]
pub struct Reached {
    square: Pair,
    #[schema(value_type = f64)]
    cost: Cost,
}

fn write_squares<S: Serializer>(
    squares: &[(Square, Cost)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer
        .collect_seq(squares.iter().map(|&(square, cost)| Reached { square: square.into(), cost }))
}

/// All the walks, concatenated, and how many squares each has.
#[derive(Debug, Default)]
struct Paths {
    squares: Vec<Square>,
    lens: Vec<u32>,
}

impl Serialize for Paths {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut rest = &self.squares[..];
        let paths = self.lens.iter().filter_map(|&len| rest.split_off(..len as usize));
        serializer
            .collect_seq(paths.map(|path| SerializeIter(path.iter().copied().map(Pair::from))))
    }
}

impl Question for WalkRangeRequest {
    type Answer = WalkRangeAnswer;

    fn about() -> About {
        About {
            tag: "Walks",
            summary: "Where a walker can get to for a budget".into(),
            description: format!(
                "{RULES}\n\n`squares` lists where it can stand for at most `max_cost`, each with its cost, so \
                 avoided and occupied squares are left out. With `include_paths` a walk to each comes too, and a \
                 preview under the pointer needs no further request. With `from_any` it is all that any of those \
                 starts can reach."
            ),
            example: json!({"grid": [".~.", "..."], "costs": {"~": 9}, "from": [0, 0], "max_cost": 2}),
        }
    }

    fn refused_alone() -> Vec<Value> {
        TravelFields::refused_alone()
    }

    fn answer(self, context: &Context<'_>) -> Result<WalkRangeAnswer, Problem> {
        let origins = Origins::new(self.starts, None, self.travel, context)?;
        let range = find(&origins, self.max_cost, context)?;
        let paths = self.include_paths.then(|| trace(&range, context)).transpose()?;
        Ok(WalkRangeAnswer { squares: range.into_squares(), paths })
    }
}

impl Drawable for WalkRangeRequest {
    fn draw(self, context: &Context<'_>, target: DrawTarget<'_>) -> Result<(), Problem> {
        let origins = Origins::new(self.starts, None, self.travel, context)?;
        let squares = find(&origins, self.max_cost, context)?.into_squares();
        let count = caption::counted(squares.len() as u64, "square");
        let values = Values::of_range(origins.terrain.size(), squares.into_iter());
        let scene = origins
            .scene(&format!(": {count} within a cost of {}", caption::budget(self.max_cost)));
        target.draw(&Scene { overlay: Overlay::Values(&values), ..scene })
    }
}

fn find<'a>(
    origins: &'a Origins,
    budget: f64,
    context: &Context<'_>,
) -> Result<WalkRange<'a>, Problem> {
    context.quota.claim_growing("the range", "max_cost", |most| {
        let range = origins.terrain.range_up_to(
            &origins.gait,
            &origins.starts,
            budget,
            most,
            context.stop,
        )?;
        Ok(range.map(|range| (range.squares().len() as u64, range)))
    })
}

fn trace(range: &WalkRange<'_>, context: &Context<'_>) -> Result<Paths, Problem> {
    context.quota.claim_growing("the range with its paths", "max_cost", |most| {
        let mut paths = Paths::default();
        for walk in range.walks(context.stop) {
            let walk = walk?;
            if paths.squares.len() as u64 + u64::from(walk.moves()) >= most {
                return Ok(None);
            }
            paths.squares.extend(walk.squares());
            paths.lens.push(walk.moves() + 1);
        }
        Ok(Some((paths.squares.len() as u64, paths)))
    })
}
