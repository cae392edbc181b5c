//! Any piece among every kind of square: routes, maps, counts, ranges, distances and checks.

use std::collections::BTreeMap;
use std::sync::Arc;

use gridhop::puzzle::{
    BigUint, Board, Error, FaultKind, Goal, GridError, Leap, Mover, Moves, Piece, Size, Square,
    Stop,
};
use proptest::prelude::*;

use super::naive::{NAMES, Puzzle, Rule};
use super::scenario::{self, Scenario};
use crate::naive::{At, named};
use crate::{NEVER, moves_of, nudged, positions, seeded, shapes, square, squares};

/// Asserts that the solver takes `fewest` moves, and returns its path after replaying it.
fn assert_solves(
    puzzle: &Puzzle,
    mover: &Mover<'_>,
    to: At,
    fewest: Option<u32>,
) -> Option<Vec<At>> {
    let from = positions(&[mover.square()])[0];
    let route = mover.route(&square(to).into(), &NEVER).unwrap();
    assert_eq!(route.as_ref().map(moves_of), fewest, "{from:?} to {to:?} on {puzzle:?}");
    let path = positions(&route?.into_path(&NEVER).unwrap());
    puzzle.assert_route(&path, from, to, fewest?);
    Some(path)
}

pub fn assert_every_pair(puzzle: &Puzzle) {
    let board = scenario::board(puzzle);
    let free: Vec<At> = puzzle.squares().into_iter().filter(|&at| puzzle.free(at)).collect();
    for &from in &free {
        let mover = board.place(scenario::moves(&puzzle.rule), square(from)).unwrap();
        let mut puzzle = puzzle.clone();
        puzzle.occupied.remove(&from);
        let expected = puzzle.search(from);
        for &to in &free {
            assert_solves(&puzzle, &mover, to, expected.get(&to).map(|found| found.0));
        }
    }
}

#[test]
fn every_pair_of_squares_with_every_set_of_obstacles_on_3_by_4() {
    for name in ["bishop", "knight"] {
        for mask in 0..1 << 12 {
            let mut puzzle = Puzzle::open(3, 4, Rule::named(name));
            let chosen = |at: &At| mask >> (at.0 * 4 + at.1) & 1 == 1;
            puzzle.blocked = puzzle.squares().into_iter().filter(chosen).collect();
            assert_every_pair(&puzzle);
        }
    }
}

#[test]
fn every_pair_of_squares_with_every_mix_of_kinds_on_1_by_5() {
    let one_way = Rule { steps: vec![(0, -2)], slides: vec![(0, 1)] };
    for rule in [Rule::named("rook"), one_way] {
        for mix in 0..5_i64.pow(5) {
            let mut puzzle = Puzzle::open(1, 5, rule.clone());
            let of = |kinds: &[i64]| {
                let is_chosen = |col: &u32| kinds.contains(&(mix / 5_i64.pow(*col) % 5));
                (0..5).filter(is_chosen).map(|col| (0, col.into())).collect()
            };
            (puzzle.blocked, puzzle.avoided, puzzle.occupied) =
                (of(&[1]), of(&[2, 4]), of(&[3, 4]));
            assert_every_pair(&puzzle);
        }
    }
}

#[test]
fn every_pair_of_squares_for_every_small_leaper() {
    for (a, b) in (0..=4).flat_map(|a| (a.max(1)..=4).map(move |b| (a, b))) {
        let leaper = Piece::Leaper(Leap::new(b, a).unwrap());
        assert_eq!(Moves::from(leaper), scenario::moves(&Rule::leap(a.into(), b.into())));
        for (rows, cols) in [(1, 9), (2, 7), (5, 5), (7, 4)] {
            assert_every_pair(&Puzzle::open(rows, cols, Rule::leap(a.into(), b.into())));
        }
    }
}

#[test]
fn a_named_piece_has_the_moves_of_its_name() {
    for name in NAMES {
        let piece = Piece::from_name(&name.to_uppercase()).unwrap();
        assert_eq!(Moves::from(piece), scenario::moves(&Rule::named(name)));
        assert_eq!(piece.to_string(), name);
    }
    assert_eq!(Piece::from_name("pawn"), None);
}

/// The library does not list its names, and the tests of every named piece rest on [`NAMES`].
#[cfg(feature = "service")]
#[test]
fn the_naive_rules_know_every_piece_that_the_spec_names() {
    let spec: serde_json::Value =
        yaml_serde::from_str(include_str!("../../../openapi.yaml")).unwrap();
    assert_eq!(spec["components"]["schemas"]["PieceName"]["enum"], serde_json::json!(NAMES));
}

#[test]
fn moves_that_are_no_moves_are_refused() {
    assert_eq!(Moves::new([], []), None);
    assert_eq!(Moves::new([(1, 0), (0, 0)], []), None);
    assert_eq!(Moves::new([(i32::MIN, 0)], []), None);
    assert_eq!(Moves::new([], [(0, 2)]), None);
    assert!(Moves::new([(-1_000_000_000, 1_000_000_000)], []).is_some());
}

#[test]
fn counts_equal_a_listing_of_every_route() {
    let steps_and_slides =
        Rule { steps: vec![(0, 2), (0, 1), (2, 2)], slides: vec![(0, 1), (1, 0)] };
    for rule in NAMES.map(Rule::named).into_iter().chain([Rule::leap(0, 1), steps_and_slides]) {
        for blocked in [vec![], vec![(1, 2), (2, 1)]] {
            let puzzle = Puzzle {
                blocked: blocked.into_iter().collect(),
                ..Puzzle::open(4, 5, rule.clone())
            };
            let board = scenario::board(&puzzle);
            let mover = board.place(scenario::moves(&rule), square((0, 0))).unwrap();
            for (to, (moves, _)) in puzzle.search((0, 0)) {
                let (_, count) = mover.counted_route(&[square(to)], &NEVER).unwrap().unwrap();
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
    let mut board = Board::from_rows([".#", ".."]).unwrap();
    let (blocked, outside) = (Square::new(0, 1), Square::new(0, 2));
    let route = |to| board.route(Piece::Bishop, Square::new(0, 0), to, &NEVER).err();
    assert_eq!(route(blocked), Some(Error::Blocked(blocked)));
    assert_eq!(route(outside), Some(Error::OffBoard(outside)));
    assert_eq!(board.place(Piece::Rook, blocked).err(), Some(Error::Blocked(blocked)));
    assert_eq!(board.avoid(outside), Err(Error::OffBoard(outside)));

    let ragged = GridError::Ragged { row: 1, len: 1, expected: 2 };
    assert_eq!(Board::from_rows(["..", "."]).err(), Some(ragged));
    assert_eq!(Board::from_rows([".é"]).err(), Some(GridError::BadSquare(Square::new(0, 1), 'é')));
    assert_eq!(Board::from_rows([""]).err(), Some(GridError::Empty));
}

#[test]
fn an_empty_path_is_not_legal() {
    let fault = Board::open(Size::CHESS).check(Piece::Rook, Square::new(0, 0), &[], &NEVER);
    assert_eq!(
        fault.unwrap().map(|fault| (fault.index, fault.kind)),
        Some((0, FaultKind::WrongStart))
    );
}

#[test]
fn squares_have_names() {
    let size = Size::new(12, 30).unwrap();
    assert_eq!(size.square(" B 12"), Some(Square::new(0, 1)));
    assert_eq!(size.name(Square::new(11, 25)).as_deref(), Some("z1"));
    assert_eq!([size.square("a13"), size.square("a0"), size.square("1a")], [None; 3]);
    assert_eq!([size.name(Square::new(0, 26)), size.name(Square::new(12, 0))], [None, None]);
    assert!("i1".parse::<Square>().is_err());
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
        let route = board.route(piece, from, to, &NEVER).unwrap().unwrap();
        assert_eq!(route.into_path(&stop), Err(Error::Stopped));
        assert_eq!(board.table(piece, &[from], &[to], &stop), Err(Error::Stopped));
        let mover = board.place(piece, from).unwrap();
        assert_eq!(mover.range(2, &stop).err(), Some(Error::Stopped));
        assert_eq!(mover.legal_moves(&stop), Err(Error::Stopped));
        assert_eq!(mover.distances(&[to], &stop), Err(Error::Stopped));
        assert_eq!(mover.closest(Square::new(2, 3), &stop).err(), Some(Error::Stopped));
    }
    Stop::never().raise();
    assert!(board.map(Piece::Rook, from, Stop::never()).is_ok());
}

/// Long enough for the guided search to be tried, and to give up on the denser boards.
#[test]
fn long_routes_for_pieces_without_slides() {
    let one_way = Rule { steps: vec![(0, 1), (1, 1), (-1, 2), (0, -1)], slides: vec![] };
    let rules =
        [Rule::named("knight"), Rule::named("king"), Rule::leap(0, 1), Rule::leap(2, 3), one_way];
    let mut random = fastrand::Rng::with_seed(5);
    for (rule, share) in rules.iter().flat_map(|rule| [0.02, 0.1, 0.2].map(|share| (rule, share))) {
        let mut puzzle = Puzzle::open(140, 300, rule.clone());
        let (from, goals) = ((3, 2), [(136, 297), (5, 290), (70, 299)]);
        [puzzle.blocked, puzzle.occupied] = [(); 2].map(|()| {
            let clutter = puzzle.squares().into_iter().filter(|_| random.f64() < share);
            clutter.filter(|at| *at != from && !goals.contains(at)).collect()
        });
        puzzle.occupied.insert(goals[1]);
        let (board, expected) = (scenario::board(&puzzle), puzzle.search(from));
        let mover = board.place(scenario::moves(rule), square(from)).unwrap();
        for to in goals {
            assert_solves(&puzzle, &mover, to, expected.get(&to).map(|found| found.0));
        }
    }
}

/// A layer is moved 128 tiles at a time, and these have more.
#[test]
fn layers_that_cover_hundreds_of_tiles() {
    let mut random = fastrand::Rng::with_seed(7);
    for rule in [Rule::named("queen"), Rule::named("bishop"), Rule::leap(4, 13)] {
        let (mut puzzle, from) = (Puzzle::open(150, 170, rule.clone()), (70, 80));
        let clutter = puzzle.squares().into_iter().filter(|&at| at != from && random.f64() < 0.1);
        puzzle.blocked = clutter.collect();
        let (board, expected) = (scenario::board(&puzzle), puzzle.search(from));
        let mover = board.place(scenario::moves(&rule), square(from)).unwrap();
        let fewest: BTreeMap<_, _> = expected.iter().map(|(&at, found)| (at, found.0)).collect();
        puzzle.assert_map(&mover.map(&NEVER).unwrap(), &fewest);

        let (&to, (farthest, count)) = expected.iter().max_by_key(|(_, found)| *found).unwrap();
        assert_solves(&puzzle, &mover, to, Some(*farthest));
        assert_eq!(mover.counted_route(&[square(to)], &NEVER).unwrap().unwrap().1, *count);
    }
}

fn assert_range(mover: &Mover<'_>, fewest: &BTreeMap<At, u32>, max_moves: u32) {
    let layer = |moves| fewest.iter().filter(move |at| *at.1 == moves).map(|at| square(*at.0));
    let last = max_moves.min(fewest.values().max().unwrap() + 1);
    let expected: Vec<Vec<_>> = (0..=last).map(|moves| layer(moves).collect()).collect();
    assert_eq!(mover.range(max_moves, &NEVER).unwrap().layers().collect::<Vec<_>>(), expected);
    assert_eq!(mover.legal_moves(&NEVER).unwrap(), layer(1).collect::<Vec<_>>());
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn random_pieces_on_random_boards(shape in shapes(), seed: u64) {
        let mut scenario = Scenario::new(shape, seed);
        let goals = scenario.pick(5);
        let Scenario { puzzle, board, from, mut random } = scenario;
        let mover = board.place(scenario::moves(&puzzle.rule), square(from)).unwrap();
        let expected = puzzle.search(from);
        let fewest: BTreeMap<_, _> = expected.iter().map(|(&at, found)| (at, found.0)).collect();
        puzzle.assert_map(&mover.map(&NEVER).unwrap(), &fewest);
        assert_range(&mover, &fewest, random.u32(..8));
        let distances: Vec<_> = goals.iter().map(|to| fewest.get(to).copied()).collect();
        prop_assert_eq!(mover.distances(&squares(&goals), &NEVER).unwrap(), distances);

        // The same board, made of lists and shared.
        let listed = scenario::listed_board(&puzzle, board.size(), (0, 0));
        let on_top = Board::on_top_of(Arc::new(listed));
        let same = on_top.place(mover.moves().clone(), square(from)).unwrap();
        puzzle.assert_map(&same.map(&NEVER).unwrap(), &fewest);

        for to in goals {
            let counted = mover.counted_route(&[square(to)], &NEVER).unwrap();
            let counted = counted.map(|(route, count): (_, BigUint)| (moves_of(&route), count));
            prop_assert_eq!(counted.as_ref(), expected.get(&to), "{:?} to {:?} on {:?}", from, to, puzzle);

            let Some(path) = assert_solves(&puzzle, &mover, to, fewest.get(&to).copied()) else {
                let (closest, moves) = puzzle.closest(&expected, to);
                let path = mover.closest(square(to), &NEVER).unwrap().into_path(&NEVER).unwrap();
                puzzle.assert_route(&positions(&path), from, closest, moves);
                continue;
            };
            prop_assert!(Goal::To(square(to)).is_met_by(&squares(&path)));
            let check = |path: &[At]| named(same.check(&squares(path), &NEVER).unwrap());
            prop_assert_eq!(check(&path), None);
            let there_and_back: Vec<_> = path.iter().chain(path.iter().rev().skip(1)).copied().collect();
            prop_assert_eq!(check(&there_and_back), puzzle.fault(from, &there_and_back));
            for _ in 0..10 {
                let changed = nudged(&path, &mut random);
                prop_assert_eq!(check(&changed), puzzle.fault(from, &changed));
            }
        }
    }
}
