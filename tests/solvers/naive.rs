//! The rules as the puzzles state them, and the plainest searches that follow them.

use std::collections::{BTreeMap, BTreeSet};

use gridhop::puzzle::{Fault, FaultKind, Map};
use num_bigint::BigUint;

use crate::square;

pub type At = (i64, i64);

#[derive(Clone, Copy, Debug)]
pub enum Rule {
    Bishop,
    Leap(i64, i64),
    Climb { max_jump: i64 },
}

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub rows: i64,
    pub cols: i64,
    pub blocked: BTreeSet<At>,
    pub rule: Rule,
}

impl Puzzle {
    pub fn open(rows: i64, cols: i64, rule: Rule) -> Self {
        Self { rows, cols, blocked: BTreeSet::new(), rule }
    }

    pub fn with_rule(&self, rule: Rule) -> Self {
        Self { rule, ..self.clone() }
    }

    pub fn squares(&self) -> Vec<At> {
        (0..self.rows).flat_map(|row| (0..self.cols).map(move |col| (row, col))).collect()
    }

    pub fn inside(&self, (row, col): At) -> bool {
        (0..self.rows).contains(&row) && (0..self.cols).contains(&col)
    }

    pub fn free(&self, at: At) -> bool {
        self.inside(at) && !self.blocked.contains(&at)
    }

    pub fn text(&self, symbol: impl Fn(At) -> char) -> Vec<String> {
        (0..self.rows).map(|row| (0..self.cols).map(|col| symbol((row, col))).collect()).collect()
    }

    pub fn moves(&self, (row, col): At) -> BTreeSet<At> {
        let ray = |(down, right): At| (1..).map(move |k| (row + down * k, col + right * k));
        let signs = [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter();
        let candidates: Vec<At> = match self.rule {
            Rule::Bishop => {
                signs.flat_map(|way| ray(way).take_while(|&at| self.free(at))).collect()
            }
            Rule::Leap(a, b) => signs
                .flat_map(|(y, x)| [(row + y * a, col + x * b), (row + y * b, col + x * a)])
                .collect(),
            Rule::Climb { max_jump } => [(1, 0), (-1, 0)]
                .into_iter()
                .filter_map(|way| ray(way).find(|&at| self.free(at) || !self.inside(at)))
                .filter(|at| (at.0 - row).abs() <= max_jump)
                .chain([(row, col - 1), (row, col + 1)])
                .collect(),
        };
        candidates.into_iter().filter(|&at| self.free(at)).collect()
    }

    /// The fewest moves to each square that can be reached, and how many routes take that many.
    pub fn search(&self, from: At) -> BTreeMap<At, (u32, BigUint)> {
        let mut found = BTreeMap::from([(from, (0, BigUint::from(1_u8)))]);
        let mut queue = std::collections::VecDeque::from([from]);
        while let Some(at) = queue.pop_front() {
            let (moves, routes) = found[&at].clone();
            for next in self.moves(at) {
                let known = found.entry(next).or_insert_with(|| {
                    queue.push_back(next);
                    (moves + 1, BigUint::ZERO)
                });
                if known.0 == moves + 1 {
                    known.1 += &routes;
                }
            }
        }
        found
    }

    /// Every route of exactly `moves` moves, found by trying them all.
    pub fn list_routes(&self, from: At, to: At, moves: u32) -> Vec<Vec<At>> {
        let mut routes = vec![vec![from]];
        for _ in 0..moves {
            let extend = |route: Vec<At>| {
                let options = self.moves(*route.last().unwrap());
                options.into_iter().map(move |next| [route.as_slice(), &[next]].concat())
            };
            routes = routes.into_iter().flat_map(extend).collect();
        }
        routes.retain(|route| route.last() == Some(&to));
        routes
    }

    /// The least difficulty to each foothold, by trying every height in turn.
    pub fn difficulties(&self, from: At) -> BTreeMap<At, u32> {
        let all = self.with_rule(Rule::Climb { max_jump: self.rows }).search(from).len();
        let mut least = BTreeMap::new();
        for max_jump in 0.. {
            for at in self.with_rule(Rule::Climb { max_jump }).search(from).into_keys() {
                least.entry(at).or_insert(u32::try_from(max_jump).unwrap());
            }
            if least.len() == all {
                break;
            }
        }
        least
    }

    pub fn fault(&self, start: At, path: &[At]) -> Option<(usize, &'static str)> {
        let unlimited = match self.rule {
            Rule::Climb { .. } => self.with_rule(Rule::Climb { max_jump: self.rows }),
            _ => self.clone(),
        };
        path.iter().enumerate().find_map(|(index, &at)| {
            let code = match index {
                0 if at == start => return None,
                0 => "wrong_start",
                _ if !self.inside(at) => "off_board",
                _ if !self.free(at) => "blocked",
                _ if !unlimited.moves(path[index - 1]).contains(&at) => "illegal_move",
                _ if !self.moves(path[index - 1]).contains(&at) => "jump_too_high",
                _ => return None,
            };
            Some((index, code))
        })
    }

    /// Replays `path` move by move.
    pub fn assert_route(&self, path: &[At], from: At, to: At, moves: u32) {
        assert_eq!(self.fault(from, path), None, "{path:?} on {self:?}");
        assert_eq!((path.last(), path.len()), (Some(&to), moves as usize + 1), "{self:?}");
    }

    pub fn assert_map(&self, map: &Map, expected: &BTreeMap<At, u32>) {
        for at in self.squares() {
            assert_eq!(map.get(square(at)), expected.get(&at).copied(), "{at:?} on {self:?}");
        }
        let max = *expected.values().max().unwrap();
        let farthest = expected.iter().filter(|(_, value)| **value == max);
        assert_eq!(map.max(), max);
        assert!(map.farthest().eq(farthest.map(|(&at, _)| square(at))));
    }
}

/// A solver's fault in the words of [`Puzzle::fault`].
pub fn named(fault: Option<Fault>) -> Option<(usize, &'static str)> {
    fault.map(|fault| {
        let code = match fault.kind {
            FaultKind::WrongStart => "wrong_start",
            FaultKind::OffBoard => "off_board",
            FaultKind::Blocked => "blocked",
            FaultKind::IllegalMove | FaultKind::Obstructed(_) => "illegal_move",
            FaultKind::JumpTooHigh(_) => "jump_too_high",
            other => panic!("the naive rules do not know {other:?}"),
        };
        (fault.index, code)
    })
}
