//! Which of the equally short routes is the answer.

use std::collections::BTreeMap;

use gridhop::puzzle::{Board, Goal, Piece, Size, Square};
use proptest::prelude::*;

use super::naive::{NAMES, Puzzle, Rule};
use super::scenario::{self, Scenario};
use crate::naive::At;
use crate::{NEVER, positions, seeded, shapes, square, squares};

fn line(from: At, to: At) -> f64 {
    ((to.0 - from.0) as f64).hypot((to.1 - from.1) as f64)
}

/// For each square, the least length as the crow flies of a route with the fewest moves.
fn straightest(puzzle: &Puzzle, from: At) -> BTreeMap<At, f64> {
    let mut lengths = BTreeMap::new();
    let mut layer = BTreeMap::from([(from, 0.0)]);
    while !layer.is_empty() {
        lengths.extend(layer.clone());
        let mut next = BTreeMap::new();
        for (at, length) in layer {
            for to in puzzle.moves(at).into_iter().filter(|to| !lengths.contains_key(to)) {
                let least = next.entry(to).or_insert(f64::INFINITY);
                *least = least.min(length + line(at, to));
            }
        }
        layer = next;
    }
    lengths
}

fn path(board: &Board, name: &str, from: At, goal: &Goal) -> Option<Vec<At>> {
    let mover = board.place(Piece::from_name(name).unwrap(), square(from)).unwrap();
    Some(positions(&mover.route(goal, &NEVER).unwrap()?.into_path(&NEVER).unwrap()))
}

#[test]
fn routes_are_within_a_twentieth_of_the_straightest() {
    let mut random = fastrand::Rng::with_seed(3);
    let side = 30;
    for name in ["queen", "king", "rook"] {
        for (share, goal_count) in [(0.05, 1), (0.1, 1), (0.15, 1), (0.2, 1), (0.25, 1), (0.1, 3)] {
            let mut found = 0.0;
            let mut least = 0.0;
            for _ in 0..80 {
                let mut puzzle = Puzzle::open(side, side, Rule::named(name));
                let from = (random.i64(0..side), random.i64(0..side));
                let clutter = puzzle.squares().into_iter().filter(|_| random.f64() < share);
                puzzle.blocked = clutter.filter(|&at| at != from).collect();
                let board = scenario::board(&puzzle);
                let lengths = straightest(&puzzle, from);
                let reached: Vec<At> = lengths.keys().copied().collect();
                for _ in 0..30 {
                    let goals =
                        (0..goal_count).map(|_| square(reached[random.usize(..reached.len())]));
                    let path = path(&board, name, from, &Goal::Any(goals.collect())).unwrap();
                    found += path.array_windows().map(|&[a, b]| line(a, b)).sum::<f64>();
                    least += lengths[path.last().unwrap()];
                }
            }
            println!("{name}, {share} blocked, {goal_count} goals: {:.3}", found / least);
            assert!(found < 1.05 * least, "{name} among {share}: {found} against {least}");
        }
    }
}

#[test]
fn a_knight_keeps_near_the_line_on_an_open_board() {
    let board = Board::open(Size::new(101, 101).unwrap());
    for col in 1..=100 {
        let path = path(&board, "knight", (50, 0), &square((50, col)).into()).unwrap();
        assert!(path.iter().all(|at| (47..=53).contains(&at.0)), "{path:?}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn what_is_off_the_open_route_changes_nothing(shape in shapes(), count in 1..4_usize, seed: u64) {
        let mut scenario = Scenario::new(shape, seed);
        let goals = squares(&scenario.pick(count));
        let Scenario { mut puzzle, from, mut random, .. } = scenario;
        let name = NAMES[random.usize(..NAMES.len())];
        let open = Board::open(scenario.board.size());
        let Some(expected) = path(&open, name, from, &Goal::Any(goals.clone())) else { return Ok(()) };
        let is_on_route = |at: &At| {
            let is_slide = !["knight", "king"].contains(&name);
            let crosses = |&[a, b]: &[At; 2]| line(a, *at) + line(*at, b) < line(a, b) + 1e-6;
            expected.contains(at) || is_slide && expected.array_windows().any(crosses)
        };
        for kind in [&mut puzzle.blocked, &mut puzzle.avoided, &mut puzzle.occupied] {
            kind.retain(|at| !is_on_route(at));
        }
        let board = scenario::board(&puzzle);
        prop_assert_eq!(&path(&board, name, from, &Goal::Any(goals.clone())).unwrap(), &expected);
        let mover = board.place(Piece::from_name(name).unwrap(), square(from)).unwrap();
        let (counted, _) = mover.counted_route(&goals, &NEVER).unwrap().unwrap();
        prop_assert_eq!(positions(&counted.into_path(&NEVER).unwrap()), expected);
    }

    #[test]
    fn goals_that_are_repeated_or_blocked_change_nothing(shape in shapes(), count in 1..4_usize, seed: u64) {
        let mut scenario = Scenario::new(shape, seed);
        let goals = scenario.pick(count);
        let Scenario { puzzle, board, from, mut random } = scenario;
        let mut more = goals.repeat(2);
        more.extend(puzzle.blocked.first());
        random.shuffle(&mut more);
        let mover = board.place(scenario::moves(&puzzle.rule), square(from)).unwrap();
        let path = |goals: &[At]| -> Option<Vec<Square>> {
            mover.route(&Goal::Any(squares(goals)), &NEVER).unwrap()?.into_path(&NEVER).ok()
        };
        prop_assert_eq!(path(&more), path(&goals));
    }
}
