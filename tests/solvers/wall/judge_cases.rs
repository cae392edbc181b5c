//! The cases of the judge's climb keep to its sizes, and catch the programs that students write.

use std::collections::BTreeSet;

use gridhop::puzzle::{Size, Wall};

use crate::NEVER;
use crate::generated::{CASES, assert_caught, fewest_moves, find, size};
use crate::naive::At;

#[test]
fn the_cases_keep_to_their_sizes_and_end_with_the_largest() {
    for count in [1, 2, 14, 15, 16, 20, 500] {
        let walls: Vec<_> = Wall::test_cases(count, 3, &NEVER).map(Result::unwrap).collect();
        assert_eq!(walls.len(), count as usize);
        assert_eq!(walls.last().unwrap().size(), size(50, 50));
        let fits = |size: Size| size.rows().max(size.cols()) <= 50;
        assert!(walls.iter().all(|wall| wall.goal().is_some() && fits(wall.size())));
    }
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
