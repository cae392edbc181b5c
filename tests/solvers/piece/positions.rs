//! Positions: reading a FEN, sides, and attacks.

use std::collections::BTreeMap;

use gridhop::puzzle::{FenError, Position, Size, Square};
use proptest::prelude::*;

use crate::naive::At;
use crate::{positions, seeded};

/// Whether `letter` on `from` attacks `to`, by the laws of chess.
fn attacks(letter: char, from: At, to: At, others: &BTreeMap<At, char>) -> bool {
    let (rows, cols) = (to.0 - from.0, to.1 - from.1);
    let length = rows.abs().max(cols.abs());
    let between = |step| (from.0 + rows.signum() * step, from.1 + cols.signum() * step);
    let is_clear = length > 0 && (1..length).all(|step| !others.contains_key(&between(step)));
    let (is_straight, is_diagonal) = (rows * cols == 0, rows.abs() == cols.abs());
    match letter {
        'P' => rows == -1 && is_diagonal,
        'p' => rows == 1 && is_diagonal,
        'N' | 'n' => (rows * cols).abs() == 2,
        'K' | 'k' => length == 1,
        'R' | 'r' => is_straight && is_clear,
        'B' | 'b' => is_diagonal && is_clear,
        _ => (is_straight || is_diagonal) && is_clear,
    }
}

#[test]
fn a_bad_fen_names_its_rank() {
    for (fen, error) in [
        ("", FenError::RankCount(0)),
        ("8/8/8/8/8/8/8 w", FenError::RankCount(7)),
        ("8/8/8/8/8/8/8/8/8", FenError::RankCount(9)),
        ("8/8/8/4q4/8/8/8/8", FenError::RankLength { rank: 5, squares: 9 }),
        ("8/8/8/8/8/8/8/7", FenError::RankLength { rank: 1, squares: 7 }),
        ("9/8/8/8/8/8/8/8", FenError::Symbol { rank: 8, symbol: '9' }),
        ("8/8/8/8/8/8/♞7/8", FenError::Symbol { rank: 2, symbol: '♞' }),
        ("8/8/8/8/8/8/8/8 white", FenError::Side),
        ("https://lichess.org/analysis/8/8/8/8/8/8/8/8_w_-_-_0_1", FenError::Url),
        ("lichess.org/editor/8/8/8/8/8/8/8/8", FenError::Url),
        ("www.chess.com/analysis?fen=8/8/8/8/8/8/8/8+w", FenError::Url),
        ("r...k..r/8/8/8/8/8/8/8", FenError::Symbol { rank: 8, symbol: '.' }),
        ("[FEN \"8/8/8/8/8/8/8\"]", FenError::RankCount(7)),
    ] {
        assert_eq!(fen.parse::<Position>(), Err(error), "{fen}");
    }
}

#[test]
fn a_fen_is_read_as_people_copy_it() {
    let expected: Position = "8/8/8/3q4/8/8/8/N7 b".parse().unwrap();
    for text in [
        "8/8/8/3q4/8/8/8/N7_b_-_-_0_1",
        "8/8/8/3q4/8/8/8/N7_b_-_-_0_1?color=white",
        r#"[FEN "8/8/8/3q4/8/8/8/N7 b - - 0 1"]"#,
        "[Site \"https://example.org\"]\r\n[FEN \"8/8/8/3q4/8/8/8/N7 b\"]\r\n\r\n1... Qd1",
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&expected), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn random_positions(seed: u64, share in 0.0..0.6, to_move in "( w| b KQkq - 0 1)?") {
        let mut random = fastrand::Rng::with_seed(seed);
        let all = positions(&Size::CHESS.squares().collect::<Vec<_>>());
        let mut men = BTreeMap::new();
        for &at in &all {
            if random.f64() < share {
                men.insert(at, char::from(b"KQRBNPkqrbnp"[random.usize(..12)]));
            }
        }
        let rank = |row: &[At]| row.iter().map(|at| *men.get(at).unwrap_or(&'1')).collect::<String>();
        let fen = all.chunks(8).map(rank).collect::<Vec<_>>().join("/").replace("111", "3") + &to_move;
        let position: Position = fen.parse().unwrap();
        prop_assert!(position.chessmen().map(|(_, man)| man.letter()).eq(men.values().copied()));

        let from = Square::new(random.u32(..8), random.u32(..8));
        let lifted = men.remove(&positions(&[from])[0]);
        let is_white = lifted.map_or(!to_move.contains('b'), char::is_uppercase);
        let (plain, safe) = (position.board_for(from), position.safe_board_for(from));
        for (square, at) in Size::CHESS.squares().zip(all) {
            let is_own = men.get(&at).map(|letter| letter.is_uppercase() == is_white);
            let mut enemies = men.iter().filter(|(_, letter)| letter.is_uppercase() != is_white);
            let kings = men.iter().filter(|(_, letter)| **letter == if is_white { 'K' } else { 'k' });
            let is_attacked = enemies.any(|(&enemy, &letter)| {
                let gives_check = kings.clone().any(|(&king, _)| attacks(letter, enemy, king, &men));
                attacks(letter, enemy, at, &men) || gives_check && enemy != at
            });
            prop_assert_eq!((plain.is_avoided(square), safe.is_avoided(square)), (false, is_attacked));
            for board in [&plain, &safe] {
                prop_assert_eq!(!board.is_free(square), is_own == Some(true));
                prop_assert_eq!(board.is_occupied(square), is_own == Some(false));
            }
        }
    }
}
