//! A new puzzle keeps every promise, as the naive search sees it.

use std::collections::BTreeSet;

use gridhop::puzzle::{Error, Maze, Moves, Piece, PieceCase, Size, Stop, Wall};

use crate::naive::{At, Puzzle, Rule};
use crate::{NEVER, positions};

fn size(rows: u32, cols: u32) -> Size {
    Size::new(rows, cols).unwrap()
}

fn moves_of(rule: &Rule) -> Moves {
    let Rule::Piece { steps, slides } = rule else { panic!("a climber is no piece") };
    let narrow = |&(rows, cols): &At| (i32::try_from(rows).unwrap(), i32::try_from(cols).unwrap());
    Moves::new(steps.iter().map(narrow), slides.iter().map(narrow)).unwrap()
}

/// Where `rows` hold one of `symbols`.
pub fn find(rows: &[String], symbols: &str) -> BTreeSet<At> {
    let in_row = |(row, text): (i64, &String)| {
        let found = (0..).zip(text.chars()).filter(|&(_, symbol)| symbols.contains(symbol));
        found.map(|(col, _)| (row, col)).collect::<Vec<_>>()
    };
    (0..).zip(rows).flat_map(in_row).collect()
}

fn checked_maze(rule: &Rule, size: Size, moves: u32, seed: u64) -> Maze {
    let maze = Maze::generate(moves_of(rule), size, moves, seed, &NEVER).unwrap();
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

fn checked_wall(size: Size, difficulty: u32, seed: u64) -> Vec<String> {
    let wall = Wall::generate(size, difficulty, seed, &NEVER).unwrap();
    let rows = wall.unwrap_or_else(|| panic!("no wall of {difficulty} on {size}")).rows();
    let open = Puzzle::open(size.rows().into(), size.cols().into(), Rule::Climb { max_jump: 0 });
    let puzzle = Puzzle { blocked: find(&rows, "0"), ..open };
    assert!(find(&rows, "0123").into_iter().eq(puzzle.squares()));

    let [start, goal] = ["2", "3"].map(|symbol| *find(&rows, symbol).first().unwrap());
    assert_eq!((start.0, goal.0, find(&rows, "23").len()), (puzzle.rows - 1, 0, 2));
    let arrives = |max_jump: u32| {
        let climber = puzzle.with_rule(Rule::Climb { max_jump: max_jump.into() });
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
fn each_named_piece_has_mazes_of_every_length_on_a_chessboard() {
    for (name, most) in [("knight", 14), ("rook", 14), ("king", 16), ("bishop", 10), ("queen", 10)]
    {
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
    let right_or_down = Rule::Piece { steps: vec![(0, 1), (1, 0)], slides: vec![] };
    let lopsided = Rule::Piece { steps: vec![(0, 2), (-2, -1)], slides: vec![(0, 1), (1, 0)] };
    for rule in [right_or_down, lopsided, Rule::leap(1, 3)] {
        for seed in 0..10 {
            checked_maze(&rule, size(9, 12), 8, seed);
        }
    }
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
fn a_seed_has_one_puzzle_and_other_seeds_have_others() {
    let rook = Rule::named("rook");
    let maze = |seed| checked_maze(&rook, Size::CHESS, 6, seed).rows;
    let wall = |seed| checked_wall(size(12, 16), 4, seed);
    for (generate, symbol) in [(&maze as &dyn Fn(u64) -> Vec<String>, "#"), (&wall, "0")] {
        assert_eq!(generate(7), generate(7));
        let puzzles: Vec<_> = (0..30).map(|seed| find(&generate(seed), symbol)).collect();
        for (index, one) in puzzles.iter().enumerate() {
            assert!(puzzles[..index].iter().all(|other| (one ^ other).len() >= 10));
        }
    }
}

#[test]
fn a_hopeless_request_has_no_puzzle() {
    for (side, moves) in [(8, 0), (8, u32::MAX), (1, 1), (2, 1), (100, 9000)] {
        assert_eq!(Maze::generate(Piece::KNIGHT, size(side, side), moves, 0, &NEVER), Ok(None));
    }
    for (rows, cols, difficulty) in [(12, 16, 0), (12, 16, 12), (1, 9, 1), (100, 1, 1)] {
        assert!(Wall::generate(size(rows, cols), difficulty, 0, &NEVER).unwrap().is_none());
    }
}

#[test]
fn a_long_side_and_a_raised_stop_are_errors() {
    let (long, raised) = (size(2, Maze::MAX_SIDE + 1), Stop::new());
    raised.raise();
    for (size, error) in [(long, Error::TooLarge(long)), (Size::CHESS, Error::Stopped)] {
        assert_eq!(Maze::generate(Piece::King, size, 1, 0, &raised), Err(error));
        assert_eq!(Wall::generate(size, 1, 0, &raised).err(), Some(error));
    }
}

#[test]
fn a_wall_writes_the_rows_that_it_was_read_from() {
    for rows in [["1013", "0000", "2110"], ["01", "21", "00"]] {
        assert_eq!(Wall::from_rows(rows).unwrap().rows(), rows);
    }
}

#[test]
fn a_judges_cases_keep_to_their_sizes_and_end_with_the_largest() {
    for count in [1, 2, 14, 15, 16, 20, 500] {
        let sides: Vec<_> = PieceCase::for_knight(count, 3).map(|case| case.size.rows()).collect();
        assert_eq!((sides.len(), sides.last()), (count as usize, Some(&300)));
        assert!(sides.iter().all(|side| (4..=300).contains(side)));
        let is_on_board = |it: PieceCase| it.size.contains(it.from) && it.size.contains(it.to);
        assert!(PieceCase::for_knight(count, 3).all(is_on_board));

        let walls: Vec<_> = Wall::test_cases(count, 3, &NEVER).map(Result::unwrap).collect();
        assert_eq!(walls.len(), count as usize);
        assert_eq!(walls.last().unwrap().size(), size(50, 50));
        let fits = |size: Size| size.rows().max(size.cols()) <= 50;
        assert!(walls.iter().all(|wall| wall.goal().is_some() && fits(wall.size())));
    }
    let all: Vec<_> = PieceCase::for_bishop(u32::MAX, 3).map(|case| (case.from, case.to)).collect();
    assert_eq!((all.len(), BTreeSet::from_iter(all).len()), (4096, 4096));
}
