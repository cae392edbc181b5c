//! The fewest footholds that make a wall easy enough, by 0-1 breadth-first search.
//!
//! **Idea.** Entering a foothold costs 0, and entering air costs 1, for the foothold to add there.
//! A move goes one square sideways, or up to `max_jump` squares along a column. A jump may pass a
//! foothold, since it then stands for two lower jumps.
//!
//! **Why it is right.** Squares are expanded in order of cost. A move's cost depends only on the
//! square that it enters, so the first path to reach a square is a cheapest one.
//!
//! **Cost.** Each square is expanded once, and no part of a column is scanned twice in one
//! direction. So the time is linear in the wall's area, whatever `max_jump` is.

use super::climb::Wall;
use crate::puzzle::error::Error;
use crate::puzzle::grid::bits::{BitSet, Slot};
use crate::puzzle::grid::flat::Layout;
use crate::puzzle::grid::parse::{Alphabet, BitGridBuilder};
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;

/// The work of expanding one square, of scanning one, and of copying one to the new wall.
const SQUARE_WORK: u64 = 25;
const SCAN_WORK: u64 = 3;
const COPY_WORK: u64 = 12;

/// A wall with more footholds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Eased {
    /// The squares of air that became footholds, row by row.
    pub added: Vec<Square>,
    /// The wall that has them.
    pub wall: Wall,
}

impl Wall {
    /// Adds the fewest footholds that bring the difficulty to `max_jump` or less. `None` if no
    /// number does, which is when `max_jump` is 0 and the ends are in different rows.
    ///
    /// ```
    /// use gridhop::puzzle::{Square, Stop, Wall};
    ///
    /// # fn main() -> Result<(), Box<dyn std::error::Error>> {
    /// let wall = Wall::from_rows(["3", "0", "2"])?;
    /// let eased = wall.ease(1, Stop::never())?.ok_or("it cannot be eased")?;
    /// assert_eq!(eased.added, [Square::new(1, 0)]);
    /// # Ok(())
    /// # }
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NoGoal`] and [`Error::Stopped`].
    pub fn ease(&self, max_jump: u32, stop: &Stop) -> Result<Option<Eased>, Error> {
        let goal = self.goal().ok_or(Error::NoGoal)?;
        let Some(mut added) = ZeroOneBfs::new(self, stop)?.air_on_cheapest_route(goal, max_jump)?
        else {
            return Ok(None);
        };
        stop.spend(self.size().area() * COPY_WORK)?;
        added.sort_unstable();
        let too_large = |_| Error::TooLarge(self.size());
        let mut builder =
            BitGridBuilder::read(Alphabet::Wall, self.lines(&added)).map_err(too_large)?;
        // The text cannot show a goal that is on the start.
        builder.goal = Some(goal);
        Ok(Some(Eased { wall: Self::from_builder(builder).map_err(too_large)?, added }))
    }
}

struct ZeroOneBfs<'a> {
    wall: &'a Wall,
    stop: &'a Stop,
    layout: Layout,
    visited: BitSet,
    parent: Vec<Slot>,
    /// The squares that have been tried as the landing of a jump up, and of a jump down.
    scanned: [BitSet; 2],
    /// The squares to expand at the current cost.
    current: Vec<Slot>,
    /// The squares to expand at the current cost plus one.
    next: Vec<Slot>,
}

impl<'a> ZeroOneBfs<'a> {
    fn new(wall: &'a Wall, stop: &'a Stop) -> Result<Self, Error> {
        let layout = Layout::by_row(wall.size())?;
        stop.spend(5 * u64::from(layout.len()))?;
        let empty = BitSet::empty(layout.len());
        Ok(Self {
            wall,
            stop,
            layout,
            visited: empty.clone(),
            parent: vec![0; layout.len() as usize],
            scanned: [empty.clone(), empty],
            current: Vec::new(),
            next: Vec::new(),
        })
    }

    /// The squares of air that a cheapest route to `goal` stands on.
    fn air_on_cheapest_route(
        mut self,
        goal: Square,
        max_jump: u32,
    ) -> Result<Option<Vec<Square>>, Error> {
        let start = self.layout.slot(self.wall.start());
        let end = self.layout.slot(goal);
        self.discover(self.wall.start(), start);
        while !self.visited.contains(end) {
            if self.current.is_empty() {
                std::mem::swap(&mut self.current, &mut self.next);
            }
            let Some(slot) = self.current.pop() else { return Ok(None) };
            self.expand(slot, max_jump)?;
        }
        let back = |&slot: &Slot| (slot != start).then(|| self.parent[slot as usize]);
        let route = std::iter::successors(Some(end), back).map(|slot| self.layout.square(slot));
        Ok(Some(route.filter(|&square| !self.wall.is_foothold(square)).collect()))
    }

    fn expand(&mut self, slot: Slot, max_jump: u32) -> Result<(), Error> {
        self.stop.spend(SQUARE_WORK)?;
        let from = self.layout.square(slot);
        let size = self.wall.size();
        for side in [(0, -1), (0, 1)].map(|step| from.shifted(step)) {
            if size.contains(side) {
                self.discover(side, slot);
            }
        }
        let room = [((-1, 0), from.row), ((1, 0), size.rows() - 1 - from.row)];
        for (index, (direction, rows)) in room.into_iter().enumerate() {
            // Scan from the highest jump to the lowest. If a landing was scanned before, the nearer
            // landings are within a jump of where that scan began, and so are visited already.
            for height in (1..=rows.min(max_jump)).rev() {
                let landing = from.slid(direction, height);
                if self.scanned[index].contains(self.layout.slot(landing)) {
                    break;
                }
                self.stop.spend(SCAN_WORK)?;
                self.scanned[index].insert(self.layout.slot(landing));
                self.discover(landing, slot);
            }
        }
        Ok(())
    }

    fn discover(&mut self, square: Square, from: Slot) {
        let slot = self.layout.slot(square);
        if !self.visited.contains(slot) {
            self.visited.insert(slot);
            self.parent[slot as usize] = from;
            let stack =
                if self.wall.is_foothold(square) { &mut self.current } else { &mut self.next };
            stack.push(slot);
        }
    }
}
