//! The fields that bar steps between neighbouring squares.

use serde::de::SeqAccess;
use serde_json::Value;

use crate::api::fields::squares::SquareReader;
use crate::api::fields::values::pair;
use crate::api::json::{JsonPath, Reader};
use crate::api::notation::{GivenSquare, GivenSquares};
use crate::api::request::{optional, request};
use crate::api::schema;
use crate::problem::{Code, Problem};
use crate::puzzle::{self, HexLayout, Square, Stop, Terrain};

/// The work of reading one pair, and of adding one to a terrain.
const READING_WORK: u64 = 100;
const ADDING_WORK: u64 = 400;

const PAIR_EXAMPLE: &str = "[[0, 0], [0, 1]]";

request! {
    pub struct BarrierFields {
        /// Pairs of squares that share a side and have no step between them, as at a fence or a shut door.
        barriers: Option<GivenSquares> = optional(PairsReader),
        /// Pairs `[a, b]` of squares that share a side and have no step from `b` to `a`, as at a ledge.
        one_way: Option<GivenSquares> = optional(PairsReader),
    }
}

type Add = fn(&mut Terrain, Square, Square) -> Result<(), puzzle::Error>;

impl BarrierFields {
    pub fn apply_to(
        self,
        terrain: &mut Terrain,
        hex: Option<HexLayout>,
        stop: &Stop,
    ) -> Result<(), Problem> {
        let lists: [(_, _, Add); 2] = [
            ("barriers", self.barriers, Terrain::add_barrier),
            ("one_way", self.one_way, Terrain::add_one_way),
        ];
        let size = terrain.size();
        for (key, list, add) in lists {
            let Some(list) = list.map(|list| list.locate(size)) else { continue };
            for index in 0..list.squares.len() / 2 {
                stop.spend(ADDING_WORK)?;
                let given = [0, 1].map(|end| list.as_given(2 * index + end));
                let locate = |end: usize| {
                    let square = given[end].on_board(size, format_args!("{key}[{index}][{end}]"));
                    square.map_err(|detail| {
                        Problem::new(Code::OffBoard, detail).at(&format!("/{key}/{index}/{end}"))
                    })
                };
                let (first, second) = (locate(0)?, locate(1)?);
                let share_a_side = match hex {
                    Some(layout) => layout.are_neighbors(first, second),
                    None => matches!(first.abs_diff(second), (0, 1) | (1, 0)),
                };
                if !share_a_side {
                    let [first, second] = given;
                    let shape = if hex.is_some() { "hexes in this layout" } else { "squares" };
                    let detail = format!(
                        "{key}[{index}] has {first} and {second}, but those {shape} share no side; give a pair of \
                         neighbours for each side of a longer wall"
                    );
                    return Err(
                        Problem::new(Code::InvalidValue, detail).at(&format!("/{key}/{index}"))
                    );
                }
                add(terrain, first, second)?;
            }
        }
        Ok(())
    }
}

/// Reads a list of pairs into one list of their squares.
struct PairsReader;

impl Reader for PairsReader {
    type Value = GivenSquares;

    fn expected(&self) -> String {
        format!("a list of pairs of squares, such as [{PAIR_EXAMPLE}]")
    }

    fn schema(&self) -> Value {
        schema::list(&schema::pair(&SquareReader::ON_BOARD.schema()))
    }

    fn list<'de, A: SeqAccess<'de>>(
        self,
        mut items: A,
        at: &JsonPath<'_>,
    ) -> Result<GivenSquares, A::Error> {
        let mut squares = GivenSquares::default();
        while let Some((first, second)) =
            items.next_element_seed(PairReader.at(&at.index(squares.len() / 2)))?
        {
            at.spend(READING_WORK)?;
            squares.push(first);
            squares.push(second);
        }
        Ok(squares)
    }
}

struct PairReader;

impl Reader for PairReader {
    type Value = (GivenSquare, GivenSquare);

    fn expected(&self) -> String {
        format!("a pair of squares, such as {PAIR_EXAMPLE}")
    }

    fn list<'de, A: SeqAccess<'de>>(
        self,
        items: A,
        at: &JsonPath<'_>,
    ) -> Result<Self::Value, A::Error> {
        pair(&self, &SquareReader::IN_PAIR, items, at)
    }
}
