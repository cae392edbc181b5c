//! A grid as the puzzles state it, and the plainest searches for a piece or a climber on it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fmt::Debug;

use gridhop::puzzle::{BigUint, Fault, FaultKind, Map};

use crate::square;

pub type At = (i64, i64);

/// How a piece or a climber moves.
pub trait Rules: Clone + Debug {
    /// Shows `visit` each square that a move from `from` comes to, whether or not it can stop there.
    fn for_each_move(&self, from: At, kind: impl Fn(At) -> Kind, visit: impl FnMut(At));

    /// The same rules with no limit on a jump, on a grid of `rows`.
    fn unlimited(&self, _rows: i64) -> Self {
        self.clone()
    }
}

pub fn along(from: At, (down, right): At, distance: i64) -> At {
    (from.0 + down * distance, from.1 + right * distance)
}

#[derive(Clone, Debug)]
pub struct Puzzle<R> {
    pub rows: i64,
    pub cols: i64,
    pub blocked: BTreeSet<At>,
    pub avoided: BTreeSet<At>,
    /// The square where the piece starts must not be among these.
    pub occupied: BTreeSet<At>,
    pub rule: R,
}

/// What a square is. One that is off the board is not free.
#[derive(Clone, Copy, Default)]
pub struct Kind {
    pub free: bool,
    avoided: bool,
    pub occupied: bool,
}

/// The fewest moves to each square that can be reached, and how many routes take that many.
pub type Found = BTreeMap<At, (u32, BigUint)>;

impl<R: Rules> Puzzle<R> {
    pub fn open(rows: i64, cols: i64, rule: R) -> Self {
        let [blocked, avoided, occupied] = Default::default();
        Self { rows, cols, blocked, avoided, occupied, rule }
    }

    pub fn with_rule(&self, rule: R) -> Self {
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

    fn kind(&self, at: At) -> Kind {
        let has = |set: &BTreeSet<At>| !set.is_empty() && set.contains(&at);
        let free = self.inside(at) && !has(&self.blocked);
        Kind { free, avoided: has(&self.avoided), occupied: has(&self.occupied) }
    }

    /// The place of a square that is inside, among [`Puzzle::squares`].
    fn index(&self, (row, col): At) -> usize {
        (row * self.cols + col).try_into().unwrap()
    }

    /// The squares one move away.
    pub fn moves(&self, from: At) -> BTreeSet<At> {
        let mut moves = BTreeSet::new();
        self.rule.for_each_move(
            from,
            |at| self.kind(at),
            |to| {
                moves.extend((self.free(to) && !self.avoided.contains(&to)).then_some(to));
            },
        );
        moves
    }

    fn comes_to(&self, rule: &R, from: At, to: At) -> bool {
        let mut is_found = false;
        rule.for_each_move(from, |at| self.kind(at), |at| is_found |= at == to);
        is_found
    }

    pub fn search(&self, from: At) -> Found {
        // Looking a square up in the sets would take most of the time.
        let squares = self.squares();
        let mut kinds = vec![Kind { free: true, ..Kind::default() }; squares.len()];
        self.blocked.iter().for_each(|&at| kinds[self.index(at)].free = false);
        self.avoided.iter().for_each(|&at| kinds[self.index(at)].avoided = true);
        self.occupied.iter().for_each(|&at| kinds[self.index(at)].occupied = true);
        let kind = |at| if self.inside(at) { kinds[self.index(at)] } else { Kind::default() };

        let mut found = vec![None; squares.len()];
        found[self.index(from)] = Some((0, BigUint::from(1_u8)));
        // Two moves from one square to another are one route.
        let mut last_reached_from = vec![None; squares.len()];
        let mut queue = VecDeque::from([from]);
        while let Some(at) = queue.pop_front() {
            let (moves, routes) = found[self.index(at)].clone().unwrap();
            self.rule.for_each_move(at, kind, |next| {
                if !matches!(kind(next), Kind { free: true, avoided: false, .. }) {
                    return;
                }
                let index = self.index(next);
                let known = found[index].get_or_insert_with(|| {
                    queue.push_back(next);
                    (moves + 1, BigUint::ZERO)
                });
                if known.0 == moves + 1 && last_reached_from[index].replace(at) != Some(at) {
                    known.1 += &routes;
                }
            });
        }
        squares.into_iter().zip(found).filter_map(|(at, found)| Some((at, found?))).collect()
    }

    /// The square of `found` that is nearest to `goal`, and its moves.
    pub fn closest(&self, found: &Found, goal: At) -> (At, u32) {
        self.closest_to_any(found, &[goal])
    }

    pub fn closest_to_any(&self, found: &Found, goals: &[At]) -> (At, u32) {
        let reached = found.iter().filter(|(at, _)| !self.occupied.contains(at));
        let gap = |at: At| goals.iter().map(|to| (at.0 - to.0).pow(2) + (at.1 - to.1).pow(2)).min();
        let (_, moves, at) = reached.map(|(&at, found)| (gap(at), found.0, at)).min().unwrap();
        (at, moves)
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

    pub fn fault(&self, start: At, path: &[At]) -> Option<(usize, &'static str)> {
        let unlimited = self.rule.unlimited(self.rows);
        path.iter().enumerate().find_map(|(index, &at)| {
            let code = match index {
                0 if at == start => return None,
                0 => "wrong_start",
                _ if !self.inside(at) => "off_board",
                _ if !self.free(at) => "blocked",
                _ if self.avoided.contains(&at) => "avoided",
                _ if self.comes_to(&self.rule, path[index - 1], at) => return None,
                _ if self.comes_to(&unlimited, path[index - 1], at) => "jump_too_high",
                _ => "illegal_move",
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
        let squares = self.squares();
        let mut values = vec![None; squares.len()];
        for (&at, &value) in expected {
            values[self.index(at)] = Some(value);
        }
        for (&at, &value) in squares.iter().zip(&values) {
            assert_eq!(map.get(square(at)), value, "{at:?} on {self:?}");
        }
        let max = *expected.values().max().unwrap();
        let farthest = expected.iter().filter(|(_, value)| **value == max);
        assert_eq!(map.max(), max);
        assert!(map.rows().flatten().eq(values));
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
            FaultKind::Avoided => "avoided",
            FaultKind::IllegalMove | FaultKind::Obstructed(_) | FaultKind::AfterCapture => {
                "illegal_move"
            }
            FaultKind::JumpTooHigh(_) => "jump_too_high",
            other => panic!("the naive rules do not know {other:?}"),
        };
        (fault.index, code)
    })
}
