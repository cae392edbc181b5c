//! The solvers' time beside the `pathfinding` crate's, from rows of text to a path.
//!
//! The ratio is the peer's time over gridhop's. A knight's peer is the quicker of BFS and A*.
//! Growth is gridhop's time over its time on a tenth of the squares.

mod support;

use std::time::Duration;

use support::cases::{self, AREA};
use support::peer;
use support::puzzle::{Answer, Mover, Puzzle};
use support::table::{Table, millis, times};
use support::timing::{quickest, timed};

/// The server's allocator, for both sides.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() {
    let mut table = Table::new([
        ("random, 2000×2000", 30),
        ("moves", 8),
        ("gridhop", 10),
        ("peer", 11),
        ("ratio", 8),
    ]);
    for case in cases::random() {
        let race = Race::run(&case.name, &case.puzzle(AREA));
        table.row([
            &case.name,
            &race.moves(),
            &millis(race.ours),
            &millis(race.peer),
            &race.ratio(),
        ]);
    }

    let mut table = Table::new([
        ("bad shapes, 4,000,000 squares", 30),
        ("moves", 8),
        ("gridhop", 10),
        ("peer", 11),
        ("ratio", 8),
        ("a tenth", 10),
        ("ratio", 8),
        ("growth", 8),
    ]);
    for case in cases::bad_shapes() {
        let [full, tenth] = [AREA, AREA / 10].map(|area| Race::run(&case.name, &case.puzzle(area)));
        let [full_path, tenth_path] = [&full, &tenth].map(|race| race.answer.path_squares);
        assert_eq!(full_path.is_some(), tenth_path.is_some(), "only one size has a route");
        table.row([
            &case.name,
            &full.moves(),
            &millis(full.ours),
            &millis(full.peer),
            &full.ratio(),
            &millis(tenth.ours),
            &tenth.ratio(),
            &times(full.ours.div_duration_f64(tenth.ours)),
        ]);
    }
}

struct Race {
    answer: Answer,
    ours: Duration,
    peer: Duration,
}

impl Race {
    fn run(name: &str, puzzle: &Puzzle) -> Self {
        let answer = puzzle.solve();
        let time = |solve: fn(&Puzzle) -> Answer| {
            let (time, found) = timed(|| solve(puzzle));
            assert_eq!(found, answer, "the solvers disagree on {name}");
            time
        };
        let [ours, peer] = quickest(|| {
            let (ours, bfs) = (time(Puzzle::solve), time(peer::breadth_first));
            let peer =
                if puzzle.mover == Mover::Knight { bfs.min(time(peer::a_star)) } else { bfs };
            [ours.min(time(Puzzle::solve)), peer]
        });
        Self { answer, ours, peer }
    }

    fn moves(&self) -> String {
        self.answer.path_squares.map_or_else(|| "-".into(), |squares| (squares - 1).to_string())
    }

    fn ratio(&self) -> String {
        times(self.peer.div_duration_f64(self.ours))
    }
}
