//! A piece's moves, written plainly.

use std::collections::BTreeSet;

use crate::naive::{At, Kind, Rules, along};

pub const NAMES: [&str; 5] = ["king", "queen", "rook", "bishop", "knight"];

pub type Puzzle = crate::naive::Puzzle<Rule>;

#[derive(Clone, Debug)]
pub struct Rule {
    pub steps: Vec<At>,
    pub slides: Vec<At>,
}

impl Rule {
    pub fn leap(a: i64, b: i64) -> Self {
        let signs = [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter();
        let steps = signs.flat_map(|(y, x)| [(y * a, x * b), (y * b, x * a)]).collect();
        Self { steps, slides: Vec::new() }
    }

    pub fn named(name: &str) -> Self {
        let straight = vec![(0, 1), (1, 0), (0, -1), (-1, 0)];
        let diagonal = vec![(1, 1), (1, -1), (-1, 1), (-1, -1)];
        let (steps, slides) = match name {
            "king" => ([straight, diagonal].concat(), vec![]),
            "queen" => (vec![], [straight, diagonal].concat()),
            "rook" => (vec![], straight),
            "bishop" => (vec![], diagonal),
            "knight" => return Self::leap(1, 2),
            _ => panic!("there is no {name}"),
        };
        Self { steps, slides }
    }
}

impl Rules for Rule {
    fn for_each_move(&self, from: At, kind: impl Fn(At) -> Kind, mut visit: impl FnMut(At)) {
        if kind(from).occupied {
            return;
        }
        for &step in &self.steps {
            visit(along(from, step, 1));
        }
        for &way in &self.slides {
            for distance in 1.. {
                let to = along(from, way, distance);
                visit(to);
                let Kind { free, occupied, .. } = kind(to);
                if !free || occupied {
                    break;
                }
            }
        }
    }
}

impl Puzzle {
    /// The fewest moves that stop on all of `visit`, by a search over a square and a set.
    pub fn visit(&self, from: At, visit: &[At], end: Option<At>) -> Option<u32> {
        let left_after =
            |left: &[At], at: At| left.iter().copied().filter(|&to| to != at).collect();
        let mut layer: BTreeSet<(At, Vec<At>)> = [(from, left_after(visit, from))].into();
        let (mut seen, mut moves) = (layer.clone(), 0);
        while !layer.iter().any(|(at, left)| left.is_empty() && end.is_none_or(|end| end == *at)) {
            let next = layer.iter().flat_map(|(at, left)| {
                self.moves(*at).into_iter().map(|to| (to, left_after(left, to)))
            });
            layer = next.filter(|state| seen.insert(state.clone())).collect();
            moves += 1;
            layer.first()?;
        }
        Some(moves)
    }
}
