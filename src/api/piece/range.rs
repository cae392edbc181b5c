//! `/route/range`: the squares within so many moves.

use serde::{Serialize, Serializer};
use serde_json::json;
use utoipa::ToSchema;

use super::moves::{AnyPiece, PieceChoice};
use super::setup::{PieceFields, PieceSetup};
use crate::api::answer::{Pair, SerializeIter, caption};
use crate::api::context::Context;
use crate::api::fields::values::Integer;
use crate::api::question::{About, DrawTarget, Drawable, Question};
use crate::api::request::{request, required};
use crate::picture::{Overlay, Scene, Values};
use crate::problem::Problem;
use crate::puzzle::Range;

request! {
    pub struct RouteRangeRequest {
        setup: PieceFields<AnyPiece>,
        /// The most moves to look ahead. With 1, `layers[1]` is the piece's legal moves.
        max_moves: u32 = required(Integer::between(0, 1_000_000_000), "1"),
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
    serializer.collect_seq(
        range.layers().map(|layer| SerializeIter(layer.iter().copied().map(Pair::from))),
    )
}

impl Question for RouteRangeRequest {
    type Answer = RangeAnswer;

    fn about() -> About {
        About {
            tag: "Ranges and tables",
            summary: "The squares within so many moves".into(),
            description: format!(
                "{}\n\n\
                 Lists where a piece can get to within `max_moves`. `layers[n]` has the squares that \
                 take exactly n moves, row by row, so `layers[1]` is its legal moves. It costs the squares that \
                 it lists, however large the board is.",
                AnyPiece::RULES
            ),
            example: json!({"piece": "knight", "from": "a1", "max_moves": 1}),
        }
    }

    fn answer(self, context: &Context<'_>) -> Result<RangeAnswer, Problem> {
        Ok(RangeAnswer { layers: self.solve(context)?.1 })
    }
}

impl Drawable for RouteRangeRequest {
    fn draw(self, context: &Context<'_>, target: DrawTarget<'_>) -> Result<(), Problem> {
        let within = caption::counted(self.max_moves.into(), "move");
        let (setup, range) = self.solve(context)?;
        let layers = range.layers().zip(0_u32..);
        let moves =
            layers.flat_map(|(layer, moves)| layer.iter().map(move |&square| (square, moves)));
        let values = Values::of_range(setup.board.size(), moves);
        let squares = caption::counted(range.squares().len() as u64, "square");
        target.draw(&Scene {
            overlay: Overlay::Values(&values),
            ..setup.scene(&format!(": {squares} within {within}"))
        })
    }
}

impl RouteRangeRequest {
    fn solve(self, context: &Context<'_>) -> Result<(PieceSetup, Range), Problem> {
        let setup = self.setup.into_setup(context)?;
        let range = context.quota.claim_growing("the range", "max_moves", |most| {
            let range = setup.mover()?.range_up_to(self.max_moves, most, context.stop)?;
            Ok(range.map(|range| (range.squares().len() as u64, range)))
        })?;
        Ok((setup, range))
    }
}
