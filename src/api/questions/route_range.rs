//! `/route/range`: the squares within so many moves.

use serde::{Serialize, Serializer};
use serde_json::json;
use utoipa::ToSchema;

use super::{About, Question};
use crate::api::answer::{OutputQuota, Pair, Pairs};
use crate::api::context::{Context, Failure};
use crate::api::fields::piece::AnyPiece;
use crate::api::fields::setup::{Setup, SetupFields, Start};
use crate::api::fields::values::Count;
use crate::api::fields::{field, fields};
use crate::puzzle::Range;

const REMEDY: &str = "lower max_moves";

field! {
    /// The most moves to look ahead. With 1, `layers[1]` is the piece's legal moves.
    required "max_moves": MaxMoves(u32) = Count(0..=1_000_000_000), such as "1"
}

fields! {
    pub struct RouteRangeFields { from: Start, max_moves: MaxMoves, setup: SetupFields<AnyPiece> }
}

pub struct RouteRange {
    setup: Setup,
    max_moves: u32,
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
    serializer.collect_seq(range.layers().map(Pairs))
}

impl Question for RouteRange {
    type Fields = RouteRangeFields;
    type Answer = RangeAnswer;

    fn about() -> About {
        About {
            tag: "Ranges and tables",
            summary: "The squares within so many moves".into(),
            example: json!({"piece": "knight", "from": "a1", "max_moves": 1}),
        }
    }

    fn check(fields: RouteRangeFields, context: &Context<'_>) -> Result<Self, Failure> {
        let (from, max_moves) = (fields.from.value()?, fields.max_moves.value()?);
        Ok(Self { setup: fields.setup.check(from, context)?, max_moves })
    }

    fn answer(
        &self,
        quota: &mut OutputQuota,
        context: &Context<'_>,
    ) -> Result<RangeAnswer, Failure> {
        let max = context.max_output_cells;
        let Some(layers) = self.setup.mover()?.range_up_to(self.max_moves, max, context.stop)?
        else {
            let detail = format!(
                "the range has more than the {max} squares that a response holds; {REMEDY}"
            );
            return Err(quota.refuse(detail, None).at("/max_moves").into());
        };
        quota.claim(layers.squares().len() as u64, "the range", REMEDY)?;
        Ok(RangeAnswer { layers })
    }
}
