//! A climber's moves, written plainly.

use std::collections::BTreeMap;

use crate::naive::{At, Kind, Rules, along};

/// Its blocked squares are the air.
pub type Puzzle = crate::naive::Puzzle<Climber>;

#[derive(Clone, Debug)]
pub struct Climber {
    pub max_jump: i64,
}

impl Rules for Climber {
    fn for_each_move(&self, from: At, kind: impl Fn(At) -> Kind, mut visit: impl FnMut(At)) {
        for (walk, jump) in [((0, -1), (-1, 0)), ((0, 1), (1, 0))] {
            visit(along(from, walk, 1));
            let mut landings = (1..=self.max_jump).map(|height| along(from, jump, height));
            landings.find(|&at| kind(at).free).into_iter().for_each(&mut visit);
        }
    }

    fn unlimited(&self, rows: i64) -> Self {
        Self { max_jump: rows }
    }
}

impl Puzzle {
    /// The least difficulty to each foothold, by trying every height in turn.
    pub fn difficulties(&self, from: At) -> BTreeMap<At, u32> {
        let all = self.with_rule(Climber { max_jump: self.rows }).search(from).len();
        let mut least = BTreeMap::new();
        for max_jump in 0.. {
            for at in self.with_rule(Climber { max_jump }).search(from).into_keys() {
                least.entry(at).or_insert(u32::try_from(max_jump).unwrap());
            }
            if least.len() == all {
                break;
            }
        }
        least
    }
}
