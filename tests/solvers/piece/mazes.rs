//! A new maze keeps every promise, as the naive search sees it.

use gridhop::puzzle::{Error, Maze, Piece, Size, Stop};

use super::naive::{NAMES, Puzzle, Rule};
use super::scenario;
use crate::generated::{assert_follows_its_seed, find, size};
use crate::naive::At;
use crate::{NEVER, positions};

fn checked_maze(rule: &Rule, size: Size, moves: u32, seed: u64) -> Maze {
    let maze = Maze::generate(scenario::moves(rule), size, moves, seed, &NEVER).unwrap();
    let maze = maze.unwrap_or_else(|| panic!("no maze of {moves} on {size} for {rule:?}"));
    let open = Puzzle::open(size.rows().into(), size.cols().into(), rule.clone());
    let puzzle = Puzzle { blocked: find(&maze.rows, "#"), ..open };
    assert_eq!(puzzle.text(|at| if puzzle.free(at) { '.' } else { '#' }), maze.rows);
    assert!(puzzle.blocked.len() * 2 <= puzzle.squares().len(), "{maze:?}");

    let [from, to] = positions(&[maze.from, maze.to])[..] else { unreachable!() };
    let found = puzzle.search(from);
    assert!(puzzle.free(from), "{maze:?}");
    assert_eq!(found[&to], (moves, 1_u8.into()), "{maze:?}");

    let mut route = vec![to];
    for depth in (0..moves).rev() {
        let leads_on = |at: At| puzzle.moves(at).contains(route.last().unwrap());
        route.push(*found.iter().find(|(at, it)| it.0 == depth && leads_on(**at)).unwrap().0);
    }
    let is_fork = |at: &&At| puzzle.moves(**at).iter().any(|next| !route.contains(next));
    assert!(route[1..].iter().filter(is_fork).count() * 2 >= moves as usize, "{maze:?}");
    maze
}

#[test]
fn each_named_piece_has_mazes_of_every_length_on_a_chessboard() {
    let longest = [("king", 16), ("queen", 10), ("rook", 14), ("bishop", 10), ("knight", 14)];
    assert_eq!(longest.map(|(name, _)| name), NAMES);
    for (name, most) in longest {
        for moves in 1..=most {
            for seed in [0, 1, (1 << 53) - 1] {
                checked_maze(&Rule::named(name), Size::CHESS, moves, seed);
            }
        }
    }
}

#[test]
fn other_sizes_and_pieces_have_mazes() {
    checked_maze(&Rule::named("knight"), size(20, 30), 25, 1);
    checked_maze(&Rule::named("rook"), size(30, 30), 30, 2);
    checked_maze(&Rule::named("queen"), size(100, 100), 12, 3);
    checked_maze(&Rule::named("king"), size(1, 3), 1, 4);
    let right_or_down = Rule { steps: vec![(0, 1), (1, 0)], slides: vec![] };
    let lopsided = Rule { steps: vec![(0, 2), (-2, -1)], slides: vec![(0, 1), (1, 0)] };
    for rule in [right_or_down, lopsided, Rule::leap(1, 3)] {
        for seed in 0..10 {
            checked_maze(&rule, size(9, 12), 8, seed);
        }
    }
}

#[test]
fn a_seed_has_one_maze_and_other_seeds_have_others() {
    let rook = Rule::named("rook");
    assert_follows_its_seed(|seed| checked_maze(&rook, Size::CHESS, 6, seed).rows, "#");
}

#[test]
fn a_hopeless_request_has_no_maze() {
    for (side, moves) in [(8, 0), (8, u32::MAX), (1, 1), (2, 1), (100, 9000)] {
        assert_eq!(Maze::generate(Piece::KNIGHT, size(side, side), moves, 0, &NEVER), Ok(None));
    }
}

#[test]
fn a_long_side_and_a_raised_stop_are_errors() {
    let (long, raised) = (size(2, Maze::MAX_SIDE + 1), Stop::new());
    raised.raise();
    for (size, error) in [(long, Error::TooLarge(long)), (Size::CHESS, Error::Stopped)] {
        assert_eq!(Maze::generate(Piece::King, size, 1, 0, &raised), Err(error));
    }
}
