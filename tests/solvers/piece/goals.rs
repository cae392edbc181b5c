//! The nearest of several goals, and squares to visit.

use gridhop::puzzle::{BigUint, Board, Error, Goal, Piece, Size, Square};
use proptest::prelude::*;

use super::scenario::{self, Scenario};
use crate::naive::Found;
use crate::{NEVER, moves_of, positions, seeded, shapes, square, squares};

#[test]
fn a_list_to_visit_has_a_limit_and_holds_no_capture() {
    let mut board = Board::open(Size::CHESS);
    board.occupy(Square::new(7, 7)).unwrap();
    let king = board.place(Piece::King, Square::new(0, 0)).unwrap();
    let visit = |squares| {
        let route = king.route(&Goal::Visit { squares, end: None }, &NEVER)?;
        Ok(route.map(|route| route.moves()))
    };
    let first = |count| Size::CHESS.squares().take(count).collect::<Vec<_>>();
    assert_eq!(visit(first(16).repeat(2)), Ok(Some(15)));
    assert_eq!(visit(first(17)), Err(Error::TooManyVisits));
    assert_eq!(visit(vec![Square::new(7, 7)]), Err(Error::Blocked(Square::new(7, 7))));
}

#[test]
fn a_visit_can_take_more_moves_than_32_bits_hold() {
    let board = Board::open(Size::new(Size::MAX_SIDE, Size::MAX_SIDE).unwrap());
    let squares =
        (0..16).map(|at| Square::new(at / 4 * 333_333_333, at % 4 * 333_333_333)).collect();
    let king = board.place(Piece::King, Square::new(0, 0)).unwrap();
    let route = king.route(&Goal::Visit { squares, end: None }, &NEVER).unwrap().unwrap();
    assert_eq!(route.moves(), 15 * 333_333_333);
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn the_nearest_of_several_goals(shape in shapes(), count in 1..6_usize, seed: u64) {
        let mut scenario = Scenario::new(shape, seed);
        let goals = scenario.pick(count);
        let Scenario { puzzle, board, from, .. } = scenario;
        let mover = board.place(scenario::moves(&puzzle.rule), square(from)).unwrap();
        let mut reached = puzzle.search(from);
        reached.retain(|at, _| goals.contains(at));
        let fewest = reached.values().map(|found| found.0).min();
        let routes: BigUint = reached.values().filter(|at| Some(at.0) == fewest).map(|at| &at.1).sum();

        let (counted, count) = mover.counted_route(&squares(&goals), &NEVER).unwrap().unzip();
        prop_assert_eq!(count.unwrap_or_default(), routes);
        for route in [counted, mover.route(&Goal::Any(squares(&goals)), &NEVER).unwrap()] {
            prop_assert_eq!(route.as_ref().map(moves_of), fewest);
            if let Some((route, fewest)) = route.zip(fewest) {
                let path = positions(&route.into_path(&NEVER).unwrap());
                let end = *path.last().unwrap();
                prop_assert!(goals.contains(&end));
                puzzle.assert_route(&path, from, end, fewest);
            }
        }
    }

    #[test]
    fn the_closest_square_to_several_goals(shape in shapes(), count in 1..40_usize, seed: u64) {
        let Scenario { puzzle, board, from, mut random } = Scenario::new(shape, seed);
        let found = puzzle.search(from);
        let mut goals = puzzle.squares();
        goals.retain(|at| !found.contains_key(at));
        let goals = random.choose_multiple(goals, count);
        let mover = board.place(scenario::moves(&puzzle.rule), square(from)).unwrap();
        let path = mover.closest_to_any(&squares(&goals), &NEVER).unwrap().into_path(&NEVER).unwrap();
        let (closest, moves) = puzzle.closest_to_any(&found, &goals);
        puzzle.assert_route(&positions(&path), from, closest, moves);
    }

    #[test]
    fn tables_of_either_shape(shape in shapes(), rows in 0..7_usize, cols in 0..7_usize, seed: u64) {
        let Scenario { puzzle, mut random, .. } = Scenario::new(shape, seed);
        let mut any = || (random.i64(0..shape.0), random.i64(0..shape.1));
        let sources: Vec<_> = (0..rows).map(|_| any()).collect();
        let targets: Vec<_> = (0..cols).map(|_| any()).collect();
        let mut expected = Vec::new();
        for &from in &sources {
            let mut lifted = puzzle.clone();
            lifted.occupied.remove(&from);
            let found = if puzzle.free(from) { lifted.search(from) } else { Found::new() };
            expected.extend(targets.iter().map(|to| found.get(to).map(|found| found.0)));
        }
        let piece = scenario::moves(&puzzle.rule);
        let table = scenario::board(&puzzle).table(piece, &squares(&sources), &squares(&targets), &NEVER);
        prop_assert_eq!(table.unwrap(), expected, "{:?} to {:?} on {:?}", sources, targets, puzzle);
    }

    #[test]
    fn squares_to_visit(shape in (1..=9_i64, 1..=9_i64), count in 1..=5_usize, seed: u64) {
        let mut scenario = Scenario::new(shape, seed);
        let mut visit = scenario.pick(count);
        let end = [None, Some(scenario.from), Some(scenario.pick(1)[0])][scenario.random.usize(..3)];
        let Scenario { puzzle, board, from, mut random } = scenario;
        visit.retain(|at| !puzzle.occupied.contains(at) || puzzle.avoided.contains(at));
        let goal = Goal::Visit { squares: squares(&visit), end: end.map(square) };
        let mover = board.place(scenario::moves(&puzzle.rule), square(from)).unwrap();

        let (route, fewest) = (mover.route(&goal, &NEVER).unwrap(), puzzle.visit(from, &visit, end));
        prop_assert_eq!(route.as_ref().map(moves_of), fewest, "{:?} from {:?} on {:?}", goal, from, puzzle);
        prop_assert!(fewest.is_none() || !mover.is_parted_by_color(&goal));
        if let Some((route, fewest)) = route.zip(fewest) {
            let path = positions(&route.into_path(&NEVER).unwrap());
            puzzle.assert_route(&path, from, end.unwrap_or(*path.last().unwrap()), fewest);
            prop_assert!(visit.iter().all(|at| path.contains(at)) && goal.is_met_by(&squares(&path)));
        }

        // The rest of the game, after a few random moves.
        let mut played = vec![from];
        for _ in 0..random.usize(..4) {
            played.extend(random.choice(puzzle.moves(*played.last().unwrap())));
        }
        let here = *played.last().unwrap();
        visit.retain(|at| !played.contains(at));
        let rest = mover.moved_to(square(here)).unwrap().route(&goal.after(&squares(&played)), &NEVER);
        prop_assert_eq!(rest.unwrap().as_ref().map(moves_of), puzzle.visit(here, &visit, end));
    }
}
