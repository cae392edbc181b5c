//! A bishop among obstacles.
//!
//! **Idea.** The obstacles cut each diagonal into runs, and the squares of a run are all one move
//! from each other. So a search walks a run once, and not once for each square on it.
//!
//! **Why it is right.** A breadth-first search meets a run first at one of its nearest squares.
//! Walking it from there reaches all the others at once, and a later walk could only be longer.
//!
//! **Cost.** Every square lies on two runs, so a search takes two steps and two bits a square.

use std::iter::successors;

use super::Mover;
use crate::puzzle::bits::{Bits, Cell};
use crate::puzzle::cells::Cells;
use crate::puzzle::check::FaultKind;
use crate::puzzle::grid::Grid;
use crate::puzzle::square::Square;

pub struct Bishop<'a>(pub(in crate::puzzle) &'a Grid);

impl Bishop<'_> {
    /// Judges a slide between two free squares. An open board has no `obstacles`.
    pub(in crate::puzzle) fn judge_move(
        obstacles: Option<&Grid>,
        from: Square,
        to: Square,
    ) -> Result<(), FaultKind> {
        let (rows, cols) = from.gap(to);
        if rows != cols || from == to {
            return Err(FaultKind::IllegalMove);
        }
        let step = (to.row.cmp(&from.row) as i32, to.col.cmp(&from.col) as i32);
        let passed = successors(Some(from), |at| Some(at.shifted(step)));
        let obstacle = obstacles
            .and_then(|grid| passed.take(rows as usize).find(|&square| !grid.is_free(square)));
        obstacle.map_or(Ok(()), |square| Err(FaultKind::Obstructed(square)))
    }

    /// The step from a cell to the next one down the falling diagonal, and down the rising one.
    fn diagonals(&self) -> [Cell; 2] {
        let stride = self.0.layout.stride();
        [stride + 1, stride - 1]
    }

    /// Calls `visit` with the other cells of the run through `from`.
    fn run(&self, from: Cell, diagonal: Cell, mut visit: impl FnMut(Cell)) {
        for step in both_ways(diagonal) {
            let mut cell = from.wrapping_add(step);
            while self.0.free.contains(cell) {
                visit(cell);
                cell = cell.wrapping_add(step);
            }
        }
    }
}

fn both_ways(step: Cell) -> [Cell; 2] {
    [step, step.wrapping_neg()]
}

impl Mover for Bishop<'_> {
    fn grid(&self) -> &Grid {
        self.0
    }

    fn moves(&self, from: Cell, mut visit: impl FnMut(Cell)) {
        for diagonal in self.diagonals() {
            self.run(from, diagonal, &mut visit);
        }
    }

    fn discoverer(&self, _start: Cell) -> impl FnMut(&[Cell], &mut Cells) {
        let diagonals = self.diagonals();
        // For each diagonal, the free cells whose run along it has not been walked.
        let [mut falling, mut rising] = [self.0.free.clone(), self.0.free.clone()];
        let mut rays = [Cells::default(), Cells::default()];
        move |reached, found| {
            let mut walk = |diagonal: Cell, along: &mut Bits, across: &Bits| {
                for &from in reached {
                    let unwalked = along.take(from);
                    for rays in &mut rays {
                        rays.push_if(from, unwalked);
                    }
                }
                // All rays advance together, so no branch depends on where one of them ends.
                for (rays, step) in rays.iter_mut().zip(both_ways(diagonal)) {
                    while !rays.is_empty() {
                        rays.advance(step, |cell| {
                            let free = along.take(cell);
                            // A cell is new unless the walk of its other run found it already.
                            found.push_if(cell, free & across.contains(cell));
                            free
                        });
                    }
                }
            };
            walk(diagonals[0], &mut falling, &rising);
            walk(diagonals[1], &mut rising, &falling);
        }
    }

    fn move_groups<E>(
        &self,
        sources: &[Cell],
        mut visit: impl FnMut(&[Cell], &[Cell]) -> Result<(), E>,
    ) -> Result<(), E> {
        let (mut group, mut targets) = (Vec::new(), Vec::new());
        for diagonal in self.diagonals() {
            let mut grouped = vec![false; sources.len()];
            for (index, &from) in sources.iter().enumerate() {
                if grouped[index] {
                    continue;
                }
                group.clear();
                targets.clear();
                group.push(from);
                self.run(from, diagonal, |cell| match sources.binary_search(&cell) {
                    Ok(other) => {
                        grouped[other] = true;
                        group.push(cell);
                    }
                    Err(_) => targets.push(cell),
                });
                visit(&group, &targets)?;
            }
        }
        Ok(())
    }
}
