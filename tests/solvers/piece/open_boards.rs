//! The formulas for open boards.

use gridhop::puzzle::{Board, Piece, Size, Square};

use super::naive::{NAMES, Puzzle, Rule};
use super::searches::assert_every_pair;
use crate::{NEVER, positions};

const SIDE: u32 = Size::MAX_SIDE;

fn moves(piece: Piece, size: (u32, u32), from: (u32, u32), to: (u32, u32)) -> Option<u32> {
    let board = Board::open(Size::new(size.0, size.1).unwrap());
    let (from, to) = (Square::new(from.0, from.1), Square::new(to.0, to.1));
    board.route(piece, from, to, &NEVER).unwrap().map(|route| crate::moves_of(&route))
}

#[test]
fn every_pair_of_squares_on_every_small_board() {
    for name in NAMES {
        for rows in 1..=9 {
            for cols in 1..=9 {
                assert_every_pair(&Puzzle::open(rows, cols, Rule::named(name)));
            }
        }
    }
}

#[test]
fn every_pair_of_squares_on_long_strips() {
    for name in NAMES {
        for width in 1..=6 {
            assert_every_pair(&Puzzle::open(width, 27, Rule::named(name)));
            assert_every_pair(&Puzzle::open(22, width, Rule::named(name)));
        }
    }
}

#[test]
fn the_largest_boards_need_no_search_and_nothing_wraps() {
    let last = SIDE - 1;
    assert_eq!(moves(Piece::KNIGHT, (SIDE, SIDE), (0, 0), (last, last)), Some(666_666_666));
    assert_eq!(moves(Piece::KNIGHT, (SIDE, SIDE), (last, last), (last - 1, last - 1)), Some(4));
    assert_eq!(moves(Piece::KNIGHT, (2, SIDE), (0, 0), (1, last - 1)), Some(499_999_999));
    assert_eq!(moves(Piece::KNIGHT, (SIDE, 1), (0, 0), (last, 0)), None);
    assert_eq!(moves(Piece::Bishop, (SIDE, SIDE), (last, 0), (0, last)), Some(1));
    assert_eq!(moves(Piece::Bishop, (SIDE, SIDE), (last, 1), (last, last)), Some(2));
    assert_eq!(moves(Piece::Bishop, (SIDE, 2), (0, 0), (last, 1)), Some(last));
    for (piece, expected) in [(Piece::King, last), (Piece::Rook, 2), (Piece::Queen, 1)] {
        assert_eq!(moves(piece, (SIDE, SIDE), (0, 0), (last, last)), Some(expected));
    }
}

#[test]
fn short_routes_in_the_far_corner_of_the_largest_board_are_legal() {
    let board = Board::open(Size::new(SIDE, SIDE).unwrap());
    let (from, to) = (Square::new(SIDE - 1, SIDE - 1), Square::new(SIDE - 1, SIDE - 9));
    for (piece, rule, moves) in
        [(Piece::Bishop, Rule::named("bishop"), 2), (Piece::KNIGHT, Rule::named("knight"), 4)]
    {
        let route = board.route(piece, from, to, &NEVER).unwrap().unwrap();
        // The same route, seen in a 20×20 window on that corner.
        let shift = i64::from(SIDE) - 20;
        let path = positions(&route.into_path(&NEVER).unwrap());
        let path: Vec<_> = path.iter().map(|at| (at.0 - shift, at.1 - shift)).collect();
        Puzzle::open(20, 20, rule).assert_route(&path, (19, 19), (19, 11), moves);
    }
}
