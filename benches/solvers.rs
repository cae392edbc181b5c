//! The solvers' time beside the `pathfinding` crate's, from rows of text to a path.
//!
//! The ratio is the peer's time over gridhop's. The peer takes the quickest of the methods
//! that suit the piece.
//! Growth is gridhop's time over its time on a tenth of the squares.

mod support;

use std::time::Duration;

use gridhop::puzzle::{Maze, Piece, Size, Stop, Wall};
use support::cases::{self, AREA};
use support::filter::wanted;
use support::peer::Method;
use support::puzzle::{Answer, Puzzle};
use support::questions::{self, Solver};
use support::table::{Table, micros, millis, times};
use support::timing::{quickest, timed};

/// The server's allocator, for both sides.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A quick question is repeated for about this long, so that the clock can measure it.
const LEAST_RUN: Duration = Duration::from_millis(10);

/// How many puzzles of each kind are generated.
const SEEDS: u64 = 51;

fn main() {
    report_random();
    report_bad_shapes();
    report_questions();
    report_generators();
}

fn report_random() {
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
}

fn report_bad_shapes() {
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

fn report_questions() {
    let mut table = Table::new([("questions", 42), ("gridhop", 14), ("peer", 14), ("ratio", 8)]);
    for (name, question) in questions::all() {
        let answer = (question.ours)();
        let time = |solve: &Solver| {
            let (once, found) = timed(solve);
            assert_eq!(found, answer, "the solvers disagree on {name}");
            match (LEAST_RUN.as_nanos() / once.as_nanos().max(1)) as u32 {
                0 => once,
                runs => timed(|| (0..runs).map(|_| solve()).max()).0 / runs,
            }
        };
        let [ours, peer] =
            quickest(|| [time(&question.ours), question.peers.iter().map(time).min().unwrap()]);
        table.row([name, &micros(ours), &micros(peer), &times(peer.div_duration_f64(ours))]);
    }
}

fn report_generators() {
    let mut table = Table::new([("new puzzles", 42), ("median", 10), ("slowest", 10)]);
    let mut report = |name: String, generate: &dyn Fn(u64) -> bool| {
        if !wanted(&name) {
            return;
        }
        let mut runs: Vec<_> = (0..SEEDS).map(|seed| timed(|| generate(seed))).collect();
        assert!(runs.iter().all(|&(_, is_found)| is_found), "a seed has no {name}");
        runs.sort_unstable();
        table.row([&name, &millis(runs[runs.len() / 2].0), &millis(runs[runs.len() - 1].0)]);
    };
    for (piece, moves, rows, cols) in [
        (Piece::KNIGHT, 14, 8, 8),
        (Piece::Rook, 14, 8, 8),
        (Piece::King, 16, 8, 8),
        (Piece::Bishop, 10, 8, 8),
        (Piece::Queen, 10, 8, 8),
        (Piece::KNIGHT, 25, 20, 30),
        (Piece::Rook, 30, 30, 30),
    ] {
        let size = Size::new(rows, cols).unwrap();
        report(format!("maze, {piece}, {moves} moves on {size}"), &|seed| {
            Maze::generate(piece, size, moves, seed, Stop::never()).unwrap().is_some()
        });
    }
    let size = Size::new(100, 100).unwrap();
    report(format!("wall, difficulty 25 on {size}"), &|seed| {
        Wall::generate(size, 25, seed, Stop::never()).unwrap().is_some()
    });
}

struct Race {
    answer: Answer,
    ours: Duration,
    peer: Duration,
}

impl Race {
    fn run(name: &str, puzzle: &Puzzle) -> Self {
        let answer = puzzle.solve();
        let time = |solve: &dyn Fn() -> Answer| {
            let (time, found) = timed(solve);
            assert_eq!(found, answer, "the solvers disagree on {name}");
            time
        };
        let [ours, peer] = quickest(|| {
            let ours = time(&|| puzzle.solve());
            let methods = Method::contenders(puzzle.mover).iter();
            let peer = methods.map(|method| time(&|| method.solve(puzzle))).min().unwrap();
            [ours.min(time(&|| puzzle.solve())), peer]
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
