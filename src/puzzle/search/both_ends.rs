//! A shortest route, by searching from the start and from the goals until the two meet.
//!
//! **Idea.** Always go on with the end that has done less work. Two small searches then replace one
//! large one, and an end that is shut in a pocket runs out at about the cost of that pocket.
//!
//! **Why it is right.** While no square is seen from both ends, every route is longer than their two
//! depths together. So the first layer that overlaps the other end's squares holds the middle of
//! every shortest route. An end that runs out has seen all that it can reach, and the other end was
//! not among it.
//!
//! **Cost.** At most about twice that of the cheaper of the two searches.

use super::explored::{End, Explored};
use super::front::Front;
use super::guided::{self, Guide};
use super::keys::KeyedPatch;
use super::surface::Surface;
use super::trail::Trail;
use crate::puzzle::error::Error;
use crate::puzzle::moves::Moves;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;
use crate::puzzle::tile::Patch;

/// About the work of a search by tiles that ends within a few moves.
const SETUP_WORK: u64 = 6_000;

/// A trail that holds at least one shortest route, or `None` if there is no route.
pub fn some_route(
    surface: &dyn Surface,
    moves: &Moves,
    from: Square,
    goals: &[Square],
    stop: &Stop,
) -> Result<Option<Trail>, Error> {
    let start = || BothEnds::new(surface, moves, from, goals, stop);
    let Some(guide) = Guide::new(surface.tiling().size(), moves, from, goals) else {
        return start()?.finish();
    };
    // Before a long guided search, this one gets a share of the time that that would take at best.
    // That settles an end in a small pocket.
    let mut search = None;
    if guide.least_work() > SETUP_WORK {
        let mut started = start()?;
        if started.run((guide.least_work() / 4).min(stop.limits().squares))? {
            return started.finish();
        }
        search = Some(started);
    }
    match guided::search(surface, &guide, stop)? {
        Some(trail) => Ok(Some(trail)),
        None => search.map_or_else(start, Ok)?.finish(),
    }
}

/// A trail that holds every shortest route, or `None` if there is no route.
pub fn every_route(
    surface: &dyn Surface,
    moves: &Moves,
    from: Square,
    goals: &[Square],
    stop: &Stop,
) -> Result<Option<Trail>, Error> {
    BothEnds::new(surface, moves, from, goals, stop)?.finish()
}

struct BothEnds<'a> {
    surface: &'a dyn Surface,
    moves: &'a Moves,
    stop: &'a Stop,
    explored: Explored,
    from_start: Front,
    from_goal: Front,
    /// The squares that both ends have reached.
    meeting: Vec<Patch>,
}

impl<'a> BothEnds<'a> {
    fn new(
        surface: &'a dyn Surface,
        moves: &'a Moves,
        from: Square,
        goals: &[Square],
        stop: &'a Stop,
    ) -> Result<Self, Error> {
        let mut explored = Explored::with_depths(surface, moves, stop)?;
        let tiling = explored.keys.tiling;
        let start = tiling.patch(from);
        let (goals, meeting) =
            if goals.contains(&from) { (&[][..], vec![start]) } else { (goals, Vec::new()) };
        let goals = goals.iter().map(|&goal| tiling.patch(goal));
        Ok(Self {
            surface,
            moves,
            stop,
            from_start: Front::new(End::Start, moves, [start], &mut explored, surface, stop)?,
            from_goal: Front::new(
                End::Goal,
                &moves.reversed(),
                goals,
                &mut explored,
                surface,
                stop,
            )?,
            explored,
            meeting,
        })
    }

    /// Searches until both ends together have done `work`. Returns whether the search is over.
    fn run(&mut self, work: u64) -> Result<bool, Error> {
        let Self { explored, from_start, from_goal, meeting, .. } = self;
        let keys = explored.keys;
        while meeting.is_empty() && !from_start.is_exhausted() && !from_goal.is_exhausted() {
            if from_start.work + from_goal.work >= work {
                return Ok(false);
            }
            let front =
                if from_start.work <= from_goal.work { &mut *from_start } else { &mut *from_goal };
            if front.advance(explored, self.surface, self.stop)? {
                front.close(explored, self.surface, |patch, seen_from_other_end| {
                    let met = patch.bits & seen_from_other_end;
                    if met != 0 {
                        meeting.push(keys.patch(KeyedPatch { bits: met, ..patch }));
                    }
                    // The two ends share their words for depths, so a square belongs to only one.
                    patch.bits & !met
                });
            }
        }
        Ok(true)
    }

    fn finish(mut self) -> Result<Option<Trail>, Error> {
        self.run(u64::MAX)?;
        Ok((!self.meeting.is_empty()).then(|| Trail {
            explored: self.explored,
            moves: self.moves.clone(),
            meeting: self.meeting,
            moves_before: self.from_start.depth,
            moves_after: self.from_goal.depth,
        }))
    }
}
