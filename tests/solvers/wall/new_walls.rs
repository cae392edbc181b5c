//! A new wall keeps every promise, as the naive search sees it.

use gridhop::puzzle::{Error, Maze, Size, Stop, Wall};

use super::naive::{Climber, Puzzle};
use crate::NEVER;
use crate::generated::{assert_follows_its_seed, find, size};

fn checked_wall(size: Size, difficulty: u32, seed: u64) -> Vec<String> {
    let wall = Wall::generate(size, difficulty, seed, &NEVER).unwrap();
    let rows = wall.unwrap_or_else(|| panic!("no wall of {difficulty} on {size}")).rows();
    let open = Puzzle::open(size.rows().into(), size.cols().into(), Climber { max_jump: 0 });
    let puzzle = Puzzle { blocked: find(&rows, "0"), ..open };
    assert!(find(&rows, "0123").into_iter().eq(puzzle.squares()));

    let [start, goal] = ["2", "3"].map(|symbol| *find(&rows, symbol).first().unwrap());
    assert_eq!((start.0, goal.0, find(&rows, "23").len()), (puzzle.rows - 1, 0, 2));
    let arrives = |max_jump: u32| {
        let climber = puzzle.with_rule(Climber { max_jump: max_jump.into() });
        climber.search(start).contains_key(&goal)
    };
    assert!(arrives(difficulty) && !arrives(difficulty - 1), "{rows:#?}");
    // A route stands in every column between its ends.
    assert!(size.cols() < 8 || start.1.abs_diff(goal.1) >= 3, "{rows:#?}");

    let footholds = find(&rows, "123");
    let share = footholds.len() as f64 / size.area() as f64;
    assert!((0.1..=0.6).contains(&share), "{rows:#?}");
    let ledges = footholds.iter().filter(|&&(row, col)| !puzzle.free((row, col - 1))).count();
    assert!(size.cols() < 8 || footholds.len() >= 2 * ledges, "{rows:#?}");
    rows
}

#[test]
fn walls_of_every_difficulty_keep_their_promises() {
    for (rows, cols) in [(12, 16), (8, 8), (2, 30), (20, 4)] {
        for difficulty in 1..rows {
            for seed in 0..5 {
                checked_wall(size(rows, cols), difficulty, seed);
            }
        }
    }
    checked_wall(size(100, 100), 25, 0);
}

#[test]
fn a_seed_has_one_wall_and_other_seeds_have_others() {
    assert_follows_its_seed(|seed| checked_wall(size(12, 16), 4, seed), "0");
}

#[test]
fn a_hopeless_request_has_no_wall() {
    for (rows, cols, difficulty) in [(12, 16, 0), (12, 16, 12), (1, 9, 1), (100, 1, 1)] {
        assert!(Wall::generate(size(rows, cols), difficulty, 0, &NEVER).unwrap().is_none());
    }
}

#[test]
fn a_long_side_and_a_raised_stop_are_errors() {
    let (long, raised) = (size(2, Maze::MAX_SIDE + 1), Stop::new());
    raised.raise();
    for (size, error) in [(long, Error::TooLarge(long)), (Size::CHESS, Error::Stopped)] {
        assert_eq!(Wall::generate(size, 1, 0, &raised).err(), Some(error));
    }
}
