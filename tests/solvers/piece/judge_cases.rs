//! The default 20 cases of each judge's problem catch the programs that students write.

use std::collections::{BTreeSet, VecDeque};

use gridhop::puzzle::{PieceCase, Wall};

use super::mazes::find;
use crate::naive::At;
use crate::{NEVER, positions};

const CASES: u32 = 20;

/// Enough to meet each of the eight ways in which the first cases are turned.
const SEEDS: u64 = 40;

/// Asserts that each of `mistakes` is caught, on every seed, before the last and largest case.
fn assert_caught<Case, Mistake: Copy + std::fmt::Debug>(
    cases: impl Fn(u64) -> Vec<Case>,
    mistakes: &[Mistake],
    is_right: impl Fn(&Case, Option<Mistake>) -> bool,
) {
    for seed in 0..SEEDS {
        let cases = cases(seed);
        let small = &cases[..cases.len() - 1];
        assert!(small.iter().all(|case| is_right(case, None)));
        for &mistake in mistakes {
            let is_caught = small.iter().any(|case| !is_right(case, Some(mistake)));
            assert!(is_caught, "seed {seed} lets {mistake:?} pass");
        }
    }
}

/// The fewest moves from `from` to a square that `is_goal`.
fn fewest_moves(
    from: At,
    is_goal: impl Fn(At) -> bool,
    moves: impl Fn(At) -> Vec<At>,
) -> Option<i64> {
    let mut seen = BTreeSet::from([from]);
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((at, count)) = queue.pop_front() {
        if is_goal(at) {
            return Some(count);
        }
        queue.extend(moves(at).into_iter().filter(|&to| seen.insert(to)).map(|to| (to, count + 1)));
    }
    None
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Climber {
    StartsAtLevelOne,
    StopsBelowTheFullHeight,
    TriesTenLevels,
    TriesAsManyLevelsAsColumns,
    AlwaysArrives,
    NeverJumpsDown,
    FallsForFree,
    CountsTheAirBetween,
    NeverSteps(i64),
    StepsOverAir,
    StepsDiagonally,
    StepsRoundTheEdge,
    StepsIntoTheNextRow,
    StartsAtTheBottomLeft,
    StopsInTheGoalsRow,
    StaysBelowTheGoal,
    KeepsTheFirstRouteFound(i64),
}

/// Tries each height of jump in turn.
fn climb(rows: &[String], mistake: Option<Climber>) -> Option<i64> {
    use Climber::*;
    let is = |it| mistake == Some(it);
    let height = i64::try_from(rows.len()).unwrap();
    let width = i64::try_from(rows[0].len()).unwrap();
    let holds = find(rows, "123");
    let [start, goal] = ["2", "3"].map(|symbol| *find(rows, symbol).first().unwrap());
    let start = if is(StartsAtTheBottomLeft) { (height - 1, 0) } else { start };
    let moves = |(row, col): At, level: i64| {
        let mut to = Vec::new();
        for way in [-1, 1] {
            let next = row * width + col + way;
            match mistake {
                Some(NeverSteps(never)) if never == way => {}
                Some(StepsOverAir) => to.extend([(row, col + way), (row, col + 2 * way)]),
                Some(StepsDiagonally) => to.extend([-1, 0, 1].map(|up| (row + up, col + way))),
                Some(StepsRoundTheEdge) => to.push((row, (col + way).rem_euclid(width))),
                Some(StepsIntoTheNextRow) => to.push((next / width, next % width)),
                _ => to.push((row, col + way)),
            }
            let reach = match mistake {
                Some(NeverJumpsDown) if way == 1 => 0,
                Some(FallsForFree) if way == 1 => height,
                Some(CountsTheAirBetween) => level + 1,
                _ => level,
            };
            to.extend((1..=reach).map(|by| (row + way * by, col)).find(|at| holds.contains(at)));
        }
        to.retain(|at| holds.contains(at) && !(is(StaysBelowTheGoal) && at.0 < goal.0));
        to
    };
    if let Some(KeepsTheFirstRouteFound(side)) = mistake {
        let mut seen = BTreeSet::new();
        let mut stack = vec![(start, 0)];
        while let Some((at, highest)) = stack.pop() {
            if at == goal {
                return Some(highest);
            }
            let mut next = if seen.insert(at) { moves(at, height) } else { Vec::new() };
            next.sort_by_key(|to| (-to.0, to.1 * side));
            stack.extend(next.into_iter().map(|to| (to, highest.max((to.0 - at.0).abs()))));
        }
        return None;
    }
    let is_goal = |at: At| at == goal || is(StopsInTheGoalsRow) && at.0 == goal.0;
    let mut levels = match mistake {
        Some(StartsAtLevelOne) => 1..height + 1,
        Some(StopsBelowTheFullHeight) => 0..(height - 1).max(1),
        Some(TriesTenLevels) => 0..11,
        Some(TriesAsManyLevelsAsColumns) => 0..width,
        _ => 0..height,
    };
    let level = levels.find(|&level| fewest_moves(start, is_goal, |at| moves(at, level)).is_some());
    level.or(is(AlwaysArrives).then_some(height))
}

#[test]
fn wrong_climbers_are_caught() {
    use Climber::*;
    #[rustfmt::skip]
    let mistakes = [
        StartsAtLevelOne, StopsBelowTheFullHeight, TriesTenLevels, TriesAsManyLevelsAsColumns,
        AlwaysArrives, NeverJumpsDown, FallsForFree, CountsTheAirBetween, NeverSteps(-1), NeverSteps(1),
        StepsOverAir, StepsDiagonally, StepsRoundTheEdge, StepsIntoTheNextRow, StartsAtTheBottomLeft,
        StopsInTheGoalsRow, StaysBelowTheGoal, KeepsTheFirstRouteFound(-1), KeepsTheFirstRouteFound(1),
    ];
    let walls = |seed| Wall::test_cases(CASES, seed, &NEVER).map(Result::unwrap).take(15).collect();
    assert_caught(walls, &mistakes, |wall: &Wall, mistake| {
        climb(&wall.rows(), mistake) == wall.difficulty(&NEVER).unwrap().map(i64::from)
    });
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
