//! The rules of a walk, written plainly, and Dijkstra's search on floats.

use std::collections::{BTreeMap, BTreeSet};

use gridhop::puzzle::HexLayout;

use crate::naive::At;

#[derive(Clone, Debug)]
pub enum Steps {
    Four,
    /// What a diagonal costs, and how many of its sides may be blocked.
    Eight(f64, usize),
    Given(Vec<At>),
    Hex(HexLayout),
}

#[derive(Clone, Debug)]
pub struct Land {
    /// Each square's cell, and each cell's cost.
    pub cells: Vec<Vec<u8>>,
    pub costs: Vec<Option<f64>>,
    pub blocked: BTreeSet<At>,
    pub avoid: BTreeSet<At>,
    pub occupied: BTreeSet<At>,
    /// The steps that are barred, each as its start and its end.
    pub barred: BTreeSet<(At, At)>,
    pub steps: Steps,
}

pub fn rounded(cost: f64) -> f64 {
    (cost * 1e6).round() / 1e6
}

impl Land {
    pub fn squares(&self) -> Vec<At> {
        let rows = (0..).zip(&self.cells);
        rows.flat_map(|(row, cells)| (0..).zip(cells).map(move |(col, _)| (row, col))).collect()
    }

    fn cell(&self, (row, col): At) -> Option<u8> {
        self.cells.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?).copied()
    }

    pub fn cost(&self, at: At) -> Option<f64> {
        self.costs[usize::from(self.cell(at)?)].filter(|_| !self.blocked.contains(&at))
    }

    pub fn offsets(&self) -> Vec<At> {
        let around = (-1..=1).flat_map(|rows| (-1..=1).map(move |cols| (rows, cols)));
        match &self.steps {
            Steps::Four => {
                around.filter(|(rows, cols): &At| rows.abs() + cols.abs() == 1).collect()
            }
            Steps::Eight(..) | Steps::Hex(_) => around.filter(|&offset| offset != (0, 0)).collect(),
            Steps::Given(steps) => steps.clone(),
        }
    }

    /// What the step costs a walker who began on `start`, if it is allowed.
    pub fn step(&self, start: At, from: At, to: At) -> Option<f64> {
        if !self.is_next_to(from, to) || from != start && self.occupied.contains(&from) {
            return None;
        }
        match self.steps {
            Steps::Eight(diagonal, _) if from.0 != to.0 && from.1 != to.1 => {
                self.cost(to).map(|cost| cost * diagonal)
            }
            _ => self.cost(to),
        }
    }

    /// Four times the squared distance between the centres of two squares.
    pub fn gap(&self, first: At, second: At) -> i64 {
        let height = 3_f64.sqrt() / 2.0;
        let half_if = |is_shifted: bool| if is_shifted { 0.5 } else { 0.0 };
        let [(x1, y1), (x2, y2)] = [first, second].map(|(row, col)| {
            let (r, c) = (row as f64, col as f64);
            match self.steps {
                Steps::Hex(HexLayout::OddR) => (c + half_if(row % 2 != 0), r * height),
                Steps::Hex(HexLayout::EvenR) => (c + half_if(row % 2 == 0), r * height),
                Steps::Hex(HexLayout::OddQ) => (c * height, r + half_if(col % 2 != 0)),
                Steps::Hex(HexLayout::EvenQ) => (c * height, r + half_if(col % 2 == 0)),
                Steps::Hex(HexLayout::Axial) => (c + r / 2.0, r * height),
                _ => (c, r),
            }
        });
        (4.0 * (x1 - x2).hypot(y1 - y2).powi(2)).round() as i64
    }

    pub fn share_a_side(&self, first: At, second: At) -> bool {
        self.gap(first, second) == 4
    }

    /// Whether there is a step between the two, whatever the two themselves are.
    pub fn is_next_to(&self, from: At, to: At) -> bool {
        let is_barred = |from, to| self.barred.contains(&(from, to));
        if !self.offsets().contains(&(to.0 - from.0, to.1 - from.1)) || is_barred(from, to) {
            return false;
        }
        match self.steps {
            Steps::Hex(_) => self.share_a_side(from, to),
            Steps::Eight(_, most) if from.0 != to.0 && from.1 != to.1 => {
                let sides = [(from.0, to.1), (to.0, from.1)];
                let (barred, others): (Vec<At>, _) = sides
                    .into_iter()
                    .partition(|&side| is_barred(from, side) || is_barred(side, to));
                let blocked = others.into_iter().filter(|&side| self.cost(side).is_none());
                barred.len() < 2 && barred.len() + blocked.count() <= most
            }
            _ => true,
        }
    }

    /// The least cost to each square where a walk from `start` can end.
    pub fn least(&self, start: At) -> BTreeMap<At, f64> {
        let mut least = BTreeMap::new();
        // Floats from 0 on are in the order of their bits.
        let mut open = BTreeSet::from_iter(self.cost(start).map(|_| (0, start)));
        while let Some((bits, at)) = open.pop_first() {
            if least.contains_key(&at) {
                continue;
            }
            least.insert(at, f64::from_bits(bits));
            for to in self.offsets().into_iter().map(|(rows, cols)| (at.0 + rows, at.1 + cols)) {
                open.extend(
                    self.step(start, at, to).map(|cost| ((least[&at] + cost).to_bits(), to)),
                );
            }
        }
        least.retain(|at, _| *at == start || !self.avoid.contains(at));
        least
    }

    pub fn can_stand(&self, start: At, at: At) -> bool {
        at == start || !self.avoid.contains(&at) && !self.occupied.contains(&at)
    }

    /// What `path` costs, or the index and the code of its first fault.
    pub fn judge(&self, start: At, path: &[At], budget: f64) -> Result<f64, (usize, &'static str)> {
        if path[0] != start {
            return Err((0, "wrong_start"));
        }
        let mut total = 0.0;
        for (index, &[from, to]) in (1..).zip(path.array_windows()) {
            self.cell(to).ok_or((index, "off_board"))?;
            self.cost(to).ok_or((index, "blocked_square"))?;
            total += self.step(start, from, to).ok_or((index, "illegal_move"))?;
            if rounded(total) > rounded(budget) {
                return Err((index, "over_budget"));
            }
        }
        let last = path.len() - 1;
        if path[last] != start && self.avoid.contains(&path[last]) {
            Err((last, "avoided_square"))
        } else {
            Ok(total)
        }
    }
}
