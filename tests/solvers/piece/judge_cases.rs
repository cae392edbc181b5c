//! The cases of the judge's knight and bishop keep to their sizes, and catch the programs that
//! students write.

use std::collections::BTreeSet;

use gridhop::puzzle::PieceCase;

use crate::generated::{CASES, assert_caught, fewest_moves};
use crate::naive::At;
use crate::positions;

#[test]
fn a_knights_cases_keep_to_their_sizes_and_end_with_the_largest() {
    for count in [1, 2, 14, 15, 16, 20, 500] {
        let sides: Vec<_> = PieceCase::for_knight(count, 3).map(|case| case.size.rows()).collect();
        assert_eq!((sides.len(), sides.last()), (count as usize, Some(&300)));
        assert!(sides.iter().all(|side| (4..=300).contains(side)));
        let is_on_board = |it: PieceCase| it.size.contains(it.from) && it.size.contains(it.to);
        assert!(PieceCase::for_knight(count, 3).all(is_on_board));
    }
}

#[test]
fn a_bishops_cases_end_when_each_pair_of_squares_has_had_one() {
    let all: Vec<_> = PieceCase::for_bishop(u32::MAX, 3).map(|case| (case.from, case.to)).collect();
    assert_eq!((all.len(), BTreeSet::from_iter(all).len()), (4096, 4096));
}

/// How far a program's board reaches beyond the top, the bottom, the left and the right edge.
type Margins = [i64; 4];

fn is_within((row, col): At, side: i64, [top, bottom, left, right]: Margins) -> bool {
    (-top..side + bottom).contains(&row) && (-left..side + right).contains(&col)
}

/// One edge at a time, moved outwards or inwards.
fn wrong_edges(outwards: i64) -> impl Iterator<Item = Margins> {
    let moved = |edge, by| std::array::from_fn(|index| if index == edge { by } else { 0 });
    (0..4).flat_map(move |edge| [moved(edge, outwards), moved(edge, -1)])
}

fn ends(case: &PieceCase) -> [At; 2] {
    positions(&[case.from, case.to]).try_into().unwrap()
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Knight {
    HasEdges(Margins),
    LacksLeap(usize),
    AlwaysMoves,
    AlwaysOnAChessboard,
    SwapsTheGoalsRowAndColumn,
    OnlyComesNearer,
}

fn leap(case: &PieceCase, mistake: Option<Knight>) -> Option<i64> {
    const LEAPS: [At; 8] = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];
    let is = |it| mistake == Some(it);
    let [from, to] = ends(case);
    let to = if is(Knight::SwapsTheGoalsRowAndColumn) { (to.1, to.0) } else { to };
    let side = if is(Knight::AlwaysOnAChessboard) { 8 } else { case.size.rows().into() };
    let margins = if let Some(Knight::HasEdges(margins)) = mistake { margins } else { [0; 4] };
    let gap = |at: At| (at.0 - to.0).abs() + (at.1 - to.1).abs();
    let moves = |at: At| {
        let leaps = (0..8).filter(|&index| !is(Knight::LacksLeap(index))).map(|index| LEAPS[index]);
        let mut next: Vec<_> = leaps.map(|(down, right)| (at.0 + down, at.1 + right)).collect();
        next.retain(|&next| is_within(next, side, margins));
        next.retain(|&next| !is(Knight::OnlyComesNearer) || gap(next) < gap(at));
        next
    };
    let count = fewest_moves(from, |at| at == to, moves)?;
    Some(if count == 0 && is(Knight::AlwaysMoves) { 2 } else { count })
}

#[test]
fn wrong_knights_are_caught() {
    use Knight::*;
    let mut mistakes =
        vec![AlwaysMoves, AlwaysOnAChessboard, SwapsTheGoalsRowAndColumn, OnlyComesNearer];
    mistakes.extend(wrong_edges(1).chain([[9; 4]]).map(HasEdges).chain((0..8).map(LacksLeap)));
    let cases = |seed| PieceCase::for_knight(CASES, seed).take(15).collect();
    assert_caught(cases, &mistakes, |case, mistake| leap(case, mistake) == leap(case, None));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Bishop {
    /// With the turning square that it tries first.
    HasEdges(Margins, usize),
    KnowsOneTurningSquare(usize),
    AlwaysMoves,
    KnowsOneDiagonal(i64),
    IgnoresColors,
    TakesANegativeRemainderForEven,
    ComparesRowsAlone,
}

/// The squares of a route.
fn slide(case: &PieceCase, mistake: Option<Bishop>) -> Option<Vec<At>> {
    let is = |it| mistake == Some(it);
    let [from, to] = ends(case);
    let (down, right) = (to.0 - from.0, to.1 - from.1);
    let is_impossible = match mistake {
        Some(Bishop::IgnoresColors) => false,
        Some(Bishop::TakesANegativeRemainderForEven) => (down + right) % 2 == 1,
        Some(Bishop::ComparesRowsAlone) => down % 2 != 0,
        _ => (down + right) % 2 != 0,
    };
    if is_impossible {
        return None;
    }
    if from == to && !is(Bishop::AlwaysMoves) {
        return Some(vec![from]);
    }
    if [-1, 1].iter().any(|&way| down == way * right && !is(Bishop::KnowsOneDiagonal(-way))) {
        return Some(vec![from, to]);
    }
    let along = i64::midpoint(down, right);
    let turns = [(from.0 + along, from.1 + along), (to.0 - along, to.1 - along)];
    let (margins, order) = match mistake {
        Some(Bishop::HasEdges(margins, first)) => (margins, [first, 1 - first]),
        Some(Bishop::KnowsOneTurningSquare(only)) => ([0; 4], [only, only]),
        _ => ([0; 4], [0, 1]),
    };
    let turn = order.map(|index| turns[index]).into_iter().find(|&at| is_within(at, 8, margins))?;
    Some(vec![from, turn, to])
}

#[test]
fn wrong_bishops_are_caught() {
    use Bishop::*;
    #[rustfmt::skip]
    let mut mistakes = vec![
        KnowsOneTurningSquare(0), KnowsOneTurningSquare(1), AlwaysMoves, KnowsOneDiagonal(-1),
        KnowsOneDiagonal(1), IgnoresColors, TakesANegativeRemainderForEven, ComparesRowsAlone,
    ];
    let edges = wrong_edges(1).filter(|margins| margins.contains(&1)).chain([[9; 4], [-1; 4]]);
    mistakes.extend(edges.flat_map(|margins| [HasEdges(margins, 0), HasEdges(margins, 1)]));
    let cases = |seed| PieceCase::for_bishop(CASES, seed).collect();
    assert_caught(cases, &mistakes, |case, mistake| {
        let is_move = |[a, b]: &[At; 2]| a != b && (a.0 - b.0).abs() == (a.1 - b.1).abs();
        match slide(case, mistake) {
            None => !case.from.same_color(case.to),
            Some(path) => {
                path.iter().all(|&at| is_within(at, 8, [0; 4])) && path.array_windows().all(is_move)
            }
        }
    });
}
