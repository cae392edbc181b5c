//! Climbs: difficulty, routes, maps, counts and checks.

use gridhop::puzzle::{BigUint, Error, FaultKind, GridError, Jump, Square, Stop, Wall};
use proptest::prelude::*;

use super::naive::{Climber, Puzzle};
use crate::naive::{At, named};
use crate::{NEVER, nudged, positions, seeded, shapes, squares};

fn air_where(rows: i64, cols: i64, is_air: impl FnMut(&At) -> bool) -> Puzzle {
    let puzzle = Puzzle::open(rows, cols, Climber { max_jump: rows });
    Puzzle { blocked: puzzle.squares().into_iter().filter(is_air).collect(), ..puzzle }
}

fn build(puzzle: &Puzzle, start: At, goal: At) -> Wall {
    let symbol = |at| match at {
        _ if at == start => '2',
        _ if at == goal => '3',
        _ if puzzle.free(at) => '1',
        _ => '0',
    };
    Wall::from_rows(puzzle.text(symbol)).unwrap()
}

fn route(wall: &Wall, max_jump: u32) -> Option<Vec<Square>> {
    let route = wall.route(max_jump, &NEVER).unwrap()?;
    let (moves, path) = (route.moves(), route.into_path(&NEVER).unwrap());
    assert_eq!(moves as usize + 1, path.len());
    Some(path)
}

fn assert_wall(puzzle: &Puzzle, start: At, goal: At, random: &mut fastrand::Rng) {
    let wall = build(puzzle, start, goal);
    let least = puzzle.difficulties(start);
    puzzle.assert_map(&wall.map(&NEVER).unwrap(), &least);
    let difficulty = least.get(&goal).copied();
    assert_eq!(wall.difficulty(&NEVER).unwrap(), difficulty, "{puzzle:?}");

    let needed = difficulty.unwrap_or(2);
    for max_jump in [needed.saturating_sub(1), needed, needed + 2] {
        let puzzle = puzzle.with_rule(Climber { max_jump: max_jump.into() });
        let found = puzzle.search(start);
        let expected = found.get(&goal).cloned();
        let path = route(&wall, max_jump).map(|path| positions(&path));
        let count = wall.count_routes(max_jump, &NEVER).unwrap();
        let (Some((moves, routes)), Some(path)) = (expected.clone(), &path) else {
            assert_eq!((expected, path, count), (None, None, BigUint::ZERO), "{puzzle:?}");
            let (closest, moves) = puzzle.closest(&found, goal);
            let path = wall.closest(max_jump, &NEVER).unwrap().into_path(&NEVER).unwrap();
            puzzle.assert_route(&positions(&path), start, closest, moves);
            continue;
        };
        puzzle.assert_route(path, start, goal, moves);
        assert_eq!(count, routes, "{puzzle:?}");

        let check = |path: &[At]| named(wall.check(max_jump, &squares(path), &NEVER).unwrap());
        assert_eq!(check(path), None);
        let changed = nudged(path, random);
        assert_eq!(check(&changed), puzzle.fault(start, &changed), "{changed:?} on {puzzle:?}");
    }

    // The route of a stronger climber, judged for a weaker one.
    if let Some(path) = route(&wall, u32::MAX) {
        let weaker = puzzle.with_rule(Climber { max_jump: 1 });
        let fault = named(wall.check(1, &path, &NEVER).unwrap());
        assert_eq!(fault, weaker.fault(start, &positions(&path)));
    }
}

#[test]
fn every_wall_of_4_by_3() {
    let mut random = fastrand::Rng::with_seed(1);
    for mask in 0..1 << 12 {
        let puzzle = air_where(4, 3, |at| mask >> (at.0 * 3 + at.1) & 1 == 1);
        let holds: Vec<At> = puzzle.squares().into_iter().filter(|&at| puzzle.free(at)).collect();
        if let [goals @ .., start] = holds.as_slice() {
            for &goal in goals {
                assert_wall(&puzzle, *start, goal, &mut random);
            }
        }
    }
}

#[test]
fn counts_equal_a_listing_of_every_route() {
    let puzzle = air_where(4, 4, |at| [(1, 1), (2, 1), (2, 3)].contains(at));
    for (goal, (moves, _)) in puzzle.search((3, 0)).into_iter().filter(|(at, _)| *at != (3, 0)) {
        let count = build(&puzzle, (3, 0), goal).count_routes(4, &NEVER).unwrap();
        assert_eq!(count, puzzle.list_routes((3, 0), goal, moves).len().into());
    }
}

#[test]
fn the_crux_is_the_first_of_the_highest_jumps() {
    let path = squares(&[(9, 0), (8, 0), (5, 0), (5, 1), (2, 1)]);
    assert_eq!(Jump::crux(&path), Some(Jump { from: path[1], to: path[2] }));
    assert_eq!(Jump::crux(&path[2..4]), None);
}

#[test]
fn a_wall_needs_one_start_and_at_most_one_goal() {
    let (first, second) = (Square::new(0, 0), Square::new(0, 1));
    assert_eq!(Wall::from_rows(["13"]).err(), Some(GridError::NoStart));
    assert_eq!(Wall::from_rows(["22"]).err(), Some(GridError::SecondStart(first, second)));
    assert_eq!(Wall::from_rows(["3 3"]).err(), Some(GridError::SecondGoal(first, second)));
    assert_eq!(Wall::from_rows(["24"]).err(), Some(GridError::BadCell(second, '4')));
    assert_eq!(Wall::from_rows(["21"]).unwrap().difficulty(&NEVER), Err(Error::NoGoal));
}

#[test]
fn a_wall_writes_the_rows_that_it_was_read_from() {
    for rows in [["1013", "0000", "2110"], ["01", "21", "00"]] {
        assert_eq!(Wall::from_rows(rows).unwrap().rows(), rows);
    }
}

#[test]
fn a_raised_stop_ends_every_search() {
    let stop = Stop::new();
    stop.raise();
    let wall = Wall::from_rows(["2113"]).unwrap();
    // An earlier question does the work that all share, which would be stopped before their own.
    assert_eq!(wall.difficulty(&NEVER), Ok(Some(0)));
    assert_eq!(wall.difficulty(&stop), Err(Error::Stopped));
    assert_eq!(wall.route(0, &stop).err(), Some(Error::Stopped));
    assert_eq!(wall.map(&stop).err(), Some(Error::Stopped));
    assert_eq!(wall.count_routes(0, &stop), Err(Error::Stopped));
    assert_eq!(wall.check(0, &[wall.start()], &stop), Err(Error::Stopped));

    let too_high = Wall::from_rows(["3", "0", "2"]).unwrap();
    assert_eq!(too_high.difficulty(&NEVER), Ok(Some(2)));
    assert_eq!(too_high.closest(1, &stop).err(), Some(Error::Stopped));
    assert_eq!(too_high.ease(1, &stop).err(), Some(Error::Stopped));
}

#[test]
fn a_climber_can_go_on_from_any_foothold() {
    let wall = Wall::from_rows(["0013", "0000", "2110"]).unwrap();
    let difficulty_from = |row, col| wall.starting_at(Square::new(row, col))?.difficulty(&NEVER);
    assert_eq!([difficulty_from(2, 2), difficulty_from(0, 2)], [Ok(Some(2)), Ok(Some(0))]);
    assert_eq!(difficulty_from(1, 1), Err(Error::Blocked(Square::new(1, 1))));
    assert_eq!(difficulty_from(3, 0), Err(Error::OffBoard(Square::new(3, 0))));
}

#[test]
fn an_empty_path_is_not_legal() {
    let fault = Wall::from_rows(["23"]).unwrap().check(0, &[], &NEVER).unwrap().unwrap();
    assert_eq!((fault.index, fault.kind), (0, FaultKind::WrongStart));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn random_walls((rows, cols) in shapes(), air in 0.1..0.99, seed: u64) {
        let mut random = fastrand::Rng::with_seed(seed);
        let [start, goal] = [(); 2].map(|()| (random.i64(0..rows), random.i64(0..cols)));
        prop_assume!(start != goal);
        // Ledges make the jumps on a sparse wall lead somewhere.
        let ledges = [start.0, goal.0].map(|row| random.bool().then_some(row));
        let is_kept = |at: &At| [start, goal].contains(at) || ledges.contains(&Some(at.0));
        let puzzle = air_where(rows, cols, |at| !is_kept(at) && random.f64() < air);
        assert_wall(&puzzle, start, goal, &mut random);
    }
}
