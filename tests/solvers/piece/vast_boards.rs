//! Boards of a billion squares a side, where a search must cost only what it touches.

use gridhop::puzzle::{Board, Error, FaultKind, Goal, Moves, Piece, Size, Square};
use proptest::prelude::*;

use super::naive::{NAMES, Puzzle, Rule};
use super::scenario::{self, Scenario};
use crate::naive::At;
use crate::{NEVER, moves_of, positions, seeded, square, squares};

const SIDE: u32 = Size::MAX_SIDE;

fn vast() -> Size {
    Size::new(SIDE, SIDE).unwrap()
}

#[test]
fn either_end_shut_in_a_room_has_no_route() {
    let mut board = Board::open(vast());
    let in_wall = |at: &Square| at.row.max(at.col) >= 20;
    for at in Size::new(22, 22).unwrap().squares().filter(in_wall) {
        board.block(at).unwrap();
    }
    let (inside, outside) = (Square::new(3, 3), Square::new(SIDE / 2, SIDE / 2));
    for piece in NAMES.map(|name| Piece::from_name(name).unwrap()) {
        for (from, to) in [(inside, outside), (outside, inside)] {
            assert!(board.route(piece, from, to, &NEVER).unwrap().is_none(), "{piece}");
        }
    }
}

#[test]
fn two_slides_turn_on_whichever_corner_is_clear() {
    let at = |row, col| Square::new(SIDE / 2 + row, SIDE / 2 + col);
    for (obstacle, corner) in [(at(0, 5), at(70, 0)), (at(5, 0), at(0, 90))] {
        let mut board = Board::open(vast());
        board.block(obstacle).unwrap();
        let route = board.route(Piece::Rook, at(0, 0), at(70, 90), &NEVER).unwrap().unwrap();
        assert_eq!(route.into_path(&NEVER).unwrap(), [at(0, 0), corner, at(70, 90)]);
    }
}

#[test]
fn the_longest_steps_stay_on_the_board() {
    let far = SIDE.cast_signed() - 1;
    let moves = Moves::new([(far, far), (-far, 0), (0, -far - 1), (far + 1, far + 1)], []).unwrap();
    let board = Board::open(vast());
    let range = board.place(moves, Square::new(0, 0)).unwrap().range(9, &NEVER).unwrap();
    let corners = [(0, 0), (SIDE - 1, SIDE - 1), (0, SIDE - 1)];
    assert_eq!(range.squares(), corners.map(|(row, col)| Square::new(row, col)));
}

#[test]
fn a_slider_gets_round_an_obstacle_however_far_away() {
    let at = |row, col| Square::new(SIDE / 4 + row, SIDE / 4 + col);
    for gap in [4, 70_000, SIDE / 2] {
        for (piece, rows, moves) in
            [(Piece::Rook, 0, 3), (Piece::Queen, 0, 2), (Piece::Bishop, 1, 3)]
        {
            let mut board = Board::open(vast());
            board.block(at(rows * gap / 2, gap / 2)).unwrap();
            let route = board.route(piece, at(0, 0), at(rows * gap, gap), &NEVER).unwrap().unwrap();
            let path = route.into_path(&NEVER).unwrap();
            assert_eq!((path.len() - 1, path.last()), (moves, Some(&at(rows * gap, gap))));
            assert_eq!(board.check(piece, at(0, 0), &path, &NEVER), Ok(None));
        }
    }
}

#[test]
fn the_moves_out_of_a_room_come_on_top_of_three_slides() {
    let room = ["#####", "#...#", "#.#.#", "#.#.#", "###.#"];
    let mut board = Board::open(vast());
    for at in Size::new(5, 5).unwrap().squares() {
        if room[at.row as usize].as_bytes()[at.col as usize] == b'#' {
            board.block(Square::new(1000 + at.row, 1000 + at.col)).unwrap();
        }
    }
    let (inside, outside) = (Square::new(1003, 1001), Square::new(500, 700));
    for (from, to) in [(inside, outside), (outside, inside)] {
        let route = board.route(Piece::Rook, from, to, &NEVER).unwrap().unwrap();
        let path = route.into_path(&NEVER).unwrap();
        assert_eq!((path.len() - 1, path.last()), (5, Some(&to)));
        assert_eq!(board.check(Piece::Rook, from, &path, &NEVER), Ok(None));
    }
}

/// A board large enough that its edges do not matter to questions about its middle.
const WINDOW: i64 = 61;
const ORIGIN: At = (499_999_997, 500_000_003);

fn in_window(path: &[Square]) -> Vec<At> {
    positions(path).iter().map(|at| (at.0 - ORIGIN.0, at.1 - ORIGIN.1)).collect()
}

fn on_vast(at: At) -> Square {
    square((at.0 + ORIGIN.0, at.1 + ORIGIN.1))
}

#[test]
fn a_goal_in_a_rock_has_a_closest_square() {
    let rules = NAMES.map(Rule::named).into_iter().chain([
        Rule::leap(1, 3),
        Rule::leap(0, 3),
        Rule::leap(2, 4),
    ]);
    for (rule, radius) in rules.flat_map(|rule| [0, 1, 2].map(|radius| (rule.clone(), radius))) {
        let mut puzzle = Puzzle::open(WINDOW, WINDOW, rule);
        let goals = [(30, 35), (24, 22)];
        let is_rock =
            |at: &At| goals.iter().any(|to| (at.0 - to.0).abs().max((at.1 - to.1).abs()) <= radius);
        puzzle.blocked = puzzle.squares().into_iter().filter(is_rock).collect();
        let board = scenario::listed_board(&puzzle, vast(), ORIGIN);
        for from in [(30, 25), (27, 27), (35, 31)] {
            let found = puzzle.search(from);
            let mover = board.place(scenario::moves(&puzzle.rule), on_vast(from)).unwrap();
            for count in [1, 2] {
                let route = mover.closest_to_any(&goals.map(on_vast)[..count], &NEVER).unwrap();
                let (closest, moves) = puzzle.closest_to_any(&found, &goals[..count]);
                puzzle.assert_route(
                    &in_window(&route.into_path(&NEVER).unwrap()),
                    from,
                    closest,
                    moves,
                );
            }
        }
    }
}

#[test]
fn a_map_is_refused() {
    let map = Board::open(vast()).map(Piece::Bishop, Square::new(0, 0), &NEVER);
    assert_eq!(map.err(), Some(Error::TooLarge(vast())));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_piece_makes_three_moves_in_the_open(seed: u64, count in 1..4_usize) {
        let mut random = fastrand::Rng::with_seed(seed);
        let is_short = |rule: &Rule| rule.steps.iter().all(|step| step.0.abs().max(step.1.abs()) <= 3);
        let rule = std::iter::repeat_with(|| scenario::any_rule(&mut random)).find(is_short).unwrap();
        let mut puzzle = Puzzle::open(WINDOW, WINDOW, rule);
        let mut near = || (random.i64(27..34), random.i64(27..34));
        let from = near();
        [puzzle.blocked, puzzle.avoided, puzzle.occupied] =
            [8, 3, 3].map(|count| (0..count).map(|_| near()).filter(|&at| at != from).collect());
        let board = scenario::listed_board(&puzzle, vast(), ORIGIN);
        let mover = board.place(scenario::moves(&puzzle.rule), on_vast(from)).unwrap();
        let found = puzzle.search(from);
        for _ in 0..20 {
            let goals: Vec<At> = (0..count).map(|_| near()).collect();
            let fewest = goals.iter().filter_map(|to| Some(found.get(to)?.0)).min();
            let Some(fewest @ ..=3) = fewest else { continue };
            let goal = Goal::Any(goals.iter().copied().map(on_vast).collect());
            let path = mover.route(&goal, &NEVER).unwrap().unwrap().into_path(&NEVER).unwrap();
            prop_assert!(goal.is_met_by(&path));
            let path = in_window(&path);
            puzzle.assert_route(&path, from, *path.last().unwrap(), fewest);
        }
    }

    /// A wall as thick as the piece's longest step stands where the small board had its edge.
    #[test]
    fn a_small_board_is_the_same_wherever_it_is_put(shape in (1..=12_i64, 1..=12_i64), seed: u64) {
        let mut scenario = Scenario::new(shape, seed);
        let goals = scenario.pick(3);
        let Scenario { puzzle, from, .. } = scenario;
        let steps = &puzzle.rule.steps;
        let thickness = steps.iter().map(|step| step.0.abs().max(step.1.abs())).max().unwrap_or(1);
        let expected = puzzle.search(from);

        let (bottom, right) = (i64::from(SIDE) - shape.0, i64::from(SIDE) - shape.1);
        for origin in [(0, 0), (0, right), (bottom, 0), (bottom, right), (499_999_997, 500_000_003)] {
            let moved = |at: At| square((at.0 + origin.0, at.1 + origin.1));
            let mut board = scenario::listed_board(&puzzle, vast(), origin);
            for row in -thickness..shape.0 + thickness {
                for at in (-thickness..shape.1 + thickness).map(|col| (row, col)) {
                    if !puzzle.inside(at) && vast().contains(moved(at)) {
                        board.block(moved(at)).unwrap();
                    }
                }
            }
            let mover = board.place(scenario::moves(&puzzle.rule), moved(from)).unwrap();
            prop_assert_eq!(mover.range(u32::MAX, &NEVER).unwrap().squares().len(), expected.len());
            for &to in &goals {
                let counted = mover.counted_route(&[moved(to)], &NEVER).unwrap();
                let counted = counted.map(|(route, count)| (moves_of(&route), count));
                prop_assert_eq!(counted.as_ref(), expected.get(&to));
                let Some(route) = mover.route(&Goal::To(moved(to)), &NEVER).unwrap() else {
                    prop_assert!(counted.is_none());
                    continue;
                };
                let path = positions(&route.into_path(&NEVER).unwrap());
                prop_assert_eq!(mover.check(&squares(&path), &NEVER), Ok(None));
                let path: Vec<_> = path.iter().map(|at| (at.0 - origin.0, at.1 - origin.1)).collect();
                puzzle.assert_route(&path, from, to, expected[&to].0);
            }
        }
    }
}

#[test]
fn a_check_finds_the_first_obstacle_on_a_slide_of_any_length() {
    let mut board = Board::open(vast());
    let (start, end) = (Square::new(0, 0), Square::new(SIDE - 1, SIDE - 1));
    board.occupy(start).unwrap();
    board.block(Square::new(5, 6)).unwrap();
    let fault = |board: &Board| board.check(Piece::Bishop, start, &[start, end, start], &NEVER);
    assert_eq!(fault(&board), Ok(None));
    for place in [SIDE - 2, SIDE / 2, 1] {
        board.block(Square::new(place, place)).unwrap();
        let kind = fault(&board).unwrap().unwrap().kind;
        assert_eq!(kind, FaultKind::Obstructed(Square::new(place, place)));
    }
}

#[test]
fn a_count_is_exact_along_a_very_long_route() {
    const COLS: u32 = 70_000;
    let mut board = Board::open(Size::new(2, COLS).unwrap());
    board.block(Square::new(1, 5)).unwrap();
    let king = board.place(Piece::King, Square::new(0, 0)).unwrap();
    let counted = king.counted_route(&[Square::new(0, COLS - 1)], &NEVER).unwrap();
    // Each column between the ends offers both rows, except the one with the obstacle.
    assert!(counted.unwrap().1 == num_bigint::BigUint::from(1_u8) << (COLS - 3));
}
