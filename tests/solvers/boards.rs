//! Bishops and leapers among obstacles: routes, maps, counts and checks.

use gridhop::puzzle::{Board, Error, GridError, Leap, Piece, Size, Square, Stop};
use num_bigint::BigUint;
use proptest::prelude::*;

use crate::naive::{At, Puzzle, Rule, named};
use crate::{NEVER, nudged, positions, seeded, shapes, square, squares};

fn build(puzzle: &Puzzle) -> (Board, Piece) {
    let rows = puzzle.text(|at| if puzzle.free(at) { '.' } else { '#' });
    let piece = match puzzle.rule {
        Rule::Leap(a, b) => {
            Piece::Leaper(Leap::new(a.try_into().unwrap(), b.try_into().unwrap()).unwrap())
        }
        _ => Piece::Bishop,
    };
    (Board::from_rows(rows).unwrap(), piece)
}

/// Asserts that the solver takes `moves` moves, and returns its path after replaying it.
fn assert_solves(
    puzzle: &Puzzle,
    (board, piece): &(Board, Piece),
    (from, to): (At, At),
    moves: Option<u32>,
) -> Option<Vec<At>> {
    let route = board.route(*piece, square(from), square(to), &NEVER).unwrap();
    let found = route.as_ref().map(gridhop::puzzle::Route::moves);
    assert_eq!(found, moves, "{from:?} to {to:?} on {puzzle:?}");
    let path = positions(&route?.into_path(&NEVER).unwrap());
    puzzle.assert_route(&path, from, to, moves?);
    Some(path)
}

pub fn assert_every_pair(puzzle: &Puzzle) {
    let built = build(puzzle);
    let free: Vec<At> = puzzle.squares().into_iter().filter(|&at| puzzle.free(at)).collect();
    for &from in &free {
        let expected = puzzle.search(from);
        for &to in &free {
            assert_solves(puzzle, &built, (from, to), expected.get(&to).map(|found| found.0));
        }
    }
}

#[test]
fn every_pair_of_squares_with_every_set_of_obstacles_on_3_by_4() {
    for rule in [Rule::Bishop, Rule::Leap(1, 2)] {
        for mask in 0..1 << 12 {
            let mut puzzle = Puzzle::open(3, 4, rule);
            let chosen = |at: &At| mask >> (at.0 * 4 + at.1) & 1 == 1;
            puzzle.blocked = puzzle.squares().into_iter().filter(chosen).collect();
            assert_every_pair(&puzzle);
        }
    }
}

#[test]
fn every_pair_of_squares_for_every_small_leaper() {
    for (a, b) in (0..=4).flat_map(|a| (a.max(1)..=4).map(move |b| (a, b))) {
        for (rows, cols) in [(1, 9), (2, 7), (5, 5), (7, 4)] {
            assert_every_pair(&Puzzle::open(rows, cols, Rule::Leap(a, b)));
        }
    }
}

#[test]
fn counts_equal_a_listing_of_every_route() {
    for rule in [Rule::Bishop, Rule::Leap(1, 2), Rule::Leap(0, 1), Rule::Leap(1, 1)] {
        for blocked in [vec![], vec![(1, 2), (2, 1)]] {
            let puzzle =
                Puzzle { blocked: blocked.into_iter().collect(), ..Puzzle::open(4, 5, rule) };
            let (board, piece) = build(&puzzle);
            for (to, (moves, _)) in puzzle.search((0, 0)) {
                let count = board.count_routes(piece, square((0, 0)), square(to), &NEVER).unwrap();
                assert_eq!(count, puzzle.list_routes((0, 0), to, moves).len().into(), "{puzzle:?}");
            }
        }
    }
}

#[test]
fn a_count_outgrows_64_bits() {
    let wazir = Piece::Leaper(Leap::new(0, 1).unwrap());
    let board = Board::open(Size::new(51, 51).unwrap());
    let count = board.count_routes(wazir, Square::new(0, 0), Square::new(50, 50), &NEVER);
    // 100 choose 50.
    assert_eq!(count.unwrap().to_string(), "100891344545564193334812497256");
}

#[test]
fn bad_ends_and_bad_rows_are_errors() {
    let board = Board::from_rows([".#", ".."]).unwrap();
    let route = |to| board.route(Piece::Bishop, Square::new(0, 0), to, &NEVER).err();
    assert_eq!(route(Square::new(0, 1)), Some(Error::Blocked(Square::new(0, 1))));
    assert_eq!(route(Square::new(0, 2)), Some(Error::OffBoard(Square::new(0, 2))));

    let ragged = GridError::Ragged { row: 1, len: 1, expected: 2 };
    assert_eq!(Board::from_rows(["..", "."]).err(), Some(ragged));
    assert_eq!(Board::from_rows([".é"]).err(), Some(GridError::BadSquare(Square::new(0, 1), 'é')));
    assert_eq!(Board::from_rows([""]).err(), Some(GridError::Empty));
}

#[test]
fn a_raised_stop_ends_every_search() {
    let stop = Stop::new();
    stop.raise();
    let board = Board::from_rows(["....", "....", "...#"]).unwrap();
    let (from, to) = (Square::new(0, 0), Square::new(2, 2));
    for piece in [Piece::Bishop, Piece::KNIGHT, Piece::Leaper(Leap::new(0, 1).unwrap())] {
        assert_eq!(board.route(piece, from, to, &stop).err(), Some(Error::Stopped));
        assert_eq!(board.map(piece, from, &stop).err(), Some(Error::Stopped));
        assert_eq!(board.count_routes(piece, from, to, &stop), Err(Error::Stopped));
        assert_eq!(board.check(piece, from, &[from], &stop), Err(Error::Stopped));
    }
}

fn rules() -> impl Strategy<Value = Rule> {
    let any_leap = (0..=5_i64, 1..=5_i64).prop_map(|(a, b)| Rule::Leap(a, b));
    prop_oneof![Just(Rule::Bishop), Just(Rule::Leap(1, 2)), any_leap]
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn random_boards((rows, cols) in shapes(), rule in rules(), density in 0.0..0.6, seed: u64) {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut puzzle = Puzzle::open(rows, cols, rule);
        let [from, goals @ ..] = [(); 5].map(|()| (random.i64(0..rows), random.i64(0..cols)));
        let is_end = |at: &At| *at == from || goals.contains(at);
        puzzle.blocked =
            puzzle.squares().into_iter().filter(|at| !is_end(at) && random.f64() < density).collect();

        let built = build(&puzzle);
        let (board, piece) = (&built.0, built.1);
        let expected = puzzle.search(from);
        let fewest = expected.iter().map(|(&at, found)| (at, found.0)).collect();
        puzzle.assert_map(&board.map(piece, square(from), &NEVER).unwrap(), &fewest);

        // The same board, made one obstacle at a time.
        let mut by_square = Board::open(board.size());
        for &at in &puzzle.blocked {
            by_square.block(square(at)).unwrap();
        }
        puzzle.assert_map(&by_square.map(piece, square(from), &NEVER).unwrap(), &fewest);

        for to in goals {
            let count = board.count_routes(piece, square(from), square(to), &NEVER).unwrap();
            prop_assert_eq!(&count, expected.get(&to).map_or(&BigUint::ZERO, |found| &found.1));

            let Some(path) = assert_solves(&puzzle, &built, (from, to), fewest.get(&to).copied()) else {
                continue;
            };
            let check = |path: &[At]| named(board.check(piece, square(from), &squares(path), &NEVER).unwrap());
            prop_assert_eq!(check(&path), None);
            for _ in 0..10 {
                let changed = nudged(&path, &mut random);
                prop_assert_eq!(check(&changed), puzzle.fault(from, &changed));
            }
        }
    }
}
