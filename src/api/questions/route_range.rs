//! `/route/range`: the squares within so many moves.

use serde::{Serialize, Serializer};
use serde_json::json;
use utoipa::ToSchema;

use crate::api::answer::{Listed, Pair};
use crate::api::context::Context;
use crate::api::fields::piece::AnyPiece;
use crate::api::fields::setup::SetupFields;
use crate::api::fields::values::Whole;
use crate::api::question::{About, Question};
use crate::api::request::{request, required};
use crate::problem::Problem;
use crate::puzzle::Range;

request! {
    pub struct RouteRangeRequest {
        setup: SetupFields<AnyPiece>,
        /// The most moves to look ahead. With 1, `layers[1]` is the piece's legal moves.
        max_moves: u32 = required(Whole::between(0, 1_000_000_000), "1"),
    }
}

/// The squares within `max_moves`.
#[derive(Debug, Serialize, ToSchema)]
pub struct RangeAnswer {
    /// For each number of moves from 0 on, the squares that take exactly so many, row by row. It
    /// ends at `max_moves`, or with the first layer that is empty.
    #[schema(value_type = Vec<Vec<Pair>>)]
    #[serde(serialize_with = "write_layers")]
    layers: Range,
}

fn write_layers<S: Serializer>(range: &Range, serializer: S) -> Result<S::Ok, S::Error> {
    serializer
        .collect_seq(range.layers().map(|layer| Listed(layer.iter().copied().map(Pair::from))))
}

impl Question for RouteRangeRequest {
    type Answer = RangeAnswer;

    fn about() -> About {
        About {
            tag: "Ranges and tables",
            summary: "The squares within so many moves".into(),
            description: "Lists where a piece can get to within `max_moves`. `layers[n]` has the squares that \
                take exactly n moves, row by row, so `layers[1]` is its legal moves. It costs the squares that \
                it lists, however large the board is."
                .into(),
            example: json!({"piece": "knight", "from": "a1", "max_moves": 1}),
        }
    }

    fn answer(self, context: &Context<'_>) -> Result<RangeAnswer, Problem> {
        let setup = self.setup.into_setup(context)?;
        let layers = context.quota.claim_growing("the range", "max_moves", |most| {
            let range = setup.mover()?.range_up_to(self.max_moves, most, context.stop)?;
            Ok(range.map(|range| (range.squares().len() as u64, range)))
        })?;
        Ok(RangeAnswer { layers })
    }
}
