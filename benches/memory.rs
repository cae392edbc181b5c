//! The solvers' peak heap beside the `pathfinding` crate's, in bytes a square.
//!
//! The figure is the peak less the rows of text and the path. It includes gridhop's own form of the
//! grid, and a growing vector's old and new buffers together. A knight's peer is the leaner of BFS
//! and A*. Growth is gridhop's bytes over its bytes on a tenth of the squares.
//!
//! This is a program apart from `solvers` because counting allocations would distort the times.

mod support;

use gridhop::puzzle::Square;
use peak_alloc::PeakAlloc;
use support::cases::{self, AREA};
use support::peer;
use support::puzzle::{Answer, Mover, Puzzle};
use support::table::{Table, times};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn main() {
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

        let peer_bytes = |solve| {
            let (bytes, found) = peak_bytes(&full, solve);
            assert_eq!(found, answer, "the solvers disagree on {}", case.name);
            bytes
        };
        let bfs = peer_bytes(peer::breadth_first);
        let peer =
            if full.mover == Mover::Knight { bfs.min(peer_bytes(peer::a_star)) } else { bfs };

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

fn peak_bytes(puzzle: &Puzzle, solve: fn(&Puzzle) -> Answer) -> (f64, Answer) {
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    let answer = solve(puzzle);
    let path_bytes = answer.path_squares.unwrap_or(0) * size_of::<Square>();
    ((HEAP.peak_usage() - before - path_bytes) as f64, answer)
}

fn per_square(bytes: f64, puzzle: &Puzzle) -> String {
    format!("{:.2}", bytes / puzzle.area() as f64)
}
