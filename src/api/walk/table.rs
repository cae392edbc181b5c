//! `/walk/table`: the cost of a walk from each of some squares to each of others.

use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::route::RULES;
use super::walker::TravelFields;
use crate::api::answer::Table;
use crate::api::context::Context;
use crate::api::fields::table::TableFields;
use crate::api::question::{About, Question};
use crate::api::request::request;
use crate::problem::Problem;
use crate::puzzle::Cost;

request! {
    pub struct WalkTableRequest {
        ends: TableFields,
        travel: TravelFields,
    }
}

/// The least cost from each source to each target.
#[derive(Debug, Serialize, ToSchema)]
pub struct WalkTableAnswer {
    /// A row for each source and a column for each target; `null` with no route.
    #[schema(value_type = Vec<Vec<Option<f64>>>)]
    table: Table<Cost>,
}

impl Question for WalkTableRequest {
    type Answer = WalkTableAnswer;

    fn about() -> About {
        About {
            tag: "Walks",
            summary: "The least cost from each of some squares to each of others".into(),
            description: format!(
                "{RULES}\n\n`table` has a row for each of `sources` and a column for each of `targets`. An entry is \
                 the `cost` that `/walk` gives for those two squares, and `null` if there is no route or either \
                 is blocked."
            ),
            example: json!({"grid": [".~.", "..#"], "costs": {"~": 9}, "sources": [[0, 0], [1, 1]], "targets": [[0, 2], [1, 2]]}),
        }
    }

    fn refused_alone() -> Vec<Value> {
        TravelFields::refused_alone()
    }

    fn answer(self, context: &Context<'_>) -> Result<WalkTableAnswer, Problem> {
        let (terrain, gait) = self.travel.into_parts(context)?;
        let table = self.ends.fill(terrain.size(), context, |sources, targets| {
            Ok(terrain.table(&gait, sources, targets, context.stop)?)
        })?;
        Ok(WalkTableAnswer { table })
    }
}
