//! The solvers' peak heap beside the `pathfinding` crate's, in bytes a square.
//!
//! The figure is the peak less the rows of text and the path. It includes gridhop's own form of the
//! grid, and a growing vector's old and new buffers together. The peer takes the leanest of the
//! methods that suit the piece. Growth is gridhop's bytes over its bytes on a tenth of the squares.
//! For the other questions, the figure is the whole peak.
//!
//! This is a program apart from `solvers` because counting allocations would distort the times.

mod support;

use gridhop::puzzle::Square;
use peak_alloc::PeakAlloc;
use support::cases::{self, AREA};
use support::peer::Method;
use support::puzzle::{Answer, Puzzle};
use support::questions;
use support::table::{Table, times};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn main() {
    report_routes();
    report_questions();
}

fn report_routes() {
    let mut table = Table::new([
        ("bytes a square, of 4,000,000", 30),
        ("gridhop", 8),
        ("peer", 8),
        ("ratio", 8),
        ("a tenth", 8),
        ("growth", 8),
    ]);
    for case in cases::random().chain(cases::bad_shapes()) {
        let (full, tenth) = (case.puzzle(AREA), case.puzzle(AREA / 10));
        let (ours, answer) = peak_bytes(&full, Puzzle::solve);
        let (ours_on_tenth, _) = peak_bytes(&tenth, Puzzle::solve);

        let peer_bytes = |method: &Method| {
            let (bytes, found) = peak_bytes(&full, |puzzle| method.solve(puzzle));
            assert_eq!(found, answer, "the solvers disagree on {}", case.name);
            bytes
        };
        let peer = Method::contenders(full.mover).iter().map(peer_bytes).fold(f64::MAX, f64::min);

        table.row([
            &case.name,
            &per_square(ours, &full),
            &per_square(peer, &full),
            &times(peer / ours),
            &per_square(ours_on_tenth, &tenth),
            &times(ours / ours_on_tenth),
        ]);
    }
}

fn report_questions() {
    let mut table = Table::new([("KiB", 42), ("gridhop", 10), ("peer", 10), ("ratio", 8)]);
    for (name, question) in questions::all() {
        let ours = peak(&question.ours).0;
        let peer = question.peers.iter().map(|solve| peak(solve).0).min().unwrap();
        let kib = |bytes: usize| format!("{:.1}", bytes as f64 / 1024.0);
        table.row([name, &kib(ours), &kib(peer), &times(peer as f64 / ours as f64)]);
    }
}

/// The most bytes that `work` holds at once, and its result.
fn peak<T>(work: impl FnOnce() -> T) -> (usize, T) {
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    let result = work();
    (HEAP.peak_usage() - before, result)
}

fn peak_bytes(puzzle: &Puzzle, solve: impl Fn(&Puzzle) -> Answer) -> (f64, Answer) {
    let (bytes, answer) = peak(|| solve(puzzle));
    let path_bytes = answer.path_squares.unwrap_or(0) * size_of::<Square>();
    ((bytes - path_bytes) as f64, answer)
}

fn per_square(bytes: f64, puzzle: &Puzzle) -> String {
    format!("{:.2}", bytes / puzzle.area() as f64)
}
