//! Walks: each search against a naive Dijkstra, with every path replayed.

#![expect(clippy::cast_sign_loss, clippy::cast_possible_wrap, reason = "sides are small")]

mod many_starts;
mod naive;

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::SQRT_2;
use std::sync::Arc;

use fastrand::Rng;
use gridhop::puzzle::{
    Board, Cost, CutCorners, Destination, Error, FaultKind, Gait, HexLayout, Square, Stop, Terrain,
    TerrainError, Walk,
};
use proptest::prelude::*;

use self::naive::{Land, Steps, rounded};
use crate::naive::At;
use crate::{NEVER, nudged, positions, seeded, shapes, square, squares};

const LAYOUTS: [HexLayout; 5] =
    [HexLayout::OddR, HexLayout::EvenR, HexLayout::OddQ, HexLayout::EvenQ, HexLayout::Axial];

fn build(land: &Land) -> (Terrain, Gait) {
    let mut terrain = Terrain::from_numbers(land.cells.clone()).unwrap();
    for (cell, &cost) in (0_i64..).zip(&land.costs) {
        terrain.set_cost(cell, cost).unwrap();
    }
    for &at in &land.blocked {
        terrain.block(square(at)).unwrap();
    }
    let (two_way, one_way): (Vec<_>, _) =
        land.barred.iter().partition(|&&(from, to)| land.barred.contains(&(to, from)));
    two_way
        .iter()
        .try_for_each(|&(from, to)| terrain.add_barrier(square(from), square(to)))
        .unwrap();
    // The rest goes on a clone, as in an entry of a batch.
    let mut own = terrain.clone();
    one_way.iter().try_for_each(|&(from, to)| own.add_one_way(square(to), square(from))).unwrap();
    land.avoid.iter().try_for_each(|&at| own.avoid(square(at))).unwrap();
    land.occupied.iter().try_for_each(|&at| own.occupy(square(at))).unwrap();
    let gait = match &land.steps {
        Steps::Four => Some(Gait::four_ways()),
        Steps::Hex(layout) => Some(Gait::hex(*layout)),
        Steps::Eight(cost, sides) => Gait::eight_ways(
            *cost,
            [CutCorners::Never, CutCorners::One, CutCorners::Always][*sides],
        ),
        Steps::Given(steps) => {
            Gait::from_steps(steps.iter().map(|&(rows, cols)| (rows as i32, cols as i32)))
        }
    };
    (own, gait.unwrap())
}

fn clear(rows: usize, cols: usize, cost: f64, steps: Steps) -> Land {
    let [blocked, avoid, occupied] = <[BTreeSet<At>; 3]>::default();
    Land {
        cells: vec![vec![0; cols]; rows],
        costs: vec![Some(cost), None],
        blocked,
        avoid,
        occupied,
        barred: BTreeSet::new(),
        steps,
    }
}

fn any_eight(random: &mut Rng) -> Steps {
    Steps::Eight(random.choice([SQRT_2, SQRT_2, 1.0, 1.5, 2.0]).unwrap(), random.usize(..3))
}

fn any_land((rows, cols): At, random: &mut Rng) -> Land {
    let offset = |random: &mut Rng| {
        Some((random.i64(-2..=3), random.i64(-2..=3))).filter(|&it| it != (0, 0))
    };
    let steps = match random.u8(..8) {
        0 | 1 => Steps::Four,
        6 | 7 => Steps::Hex(random.choice(LAYOUTS).unwrap()),
        2 => Steps::Given((0..random.u8(1..8)).map(|_| offset(random).unwrap_or((0, 1))).collect()),
        _ => any_eight(random),
    };
    let palettes: [&[f64]; 8] = [
        &[1.0],
        &[0.3],
        &[0.0],
        &[1.0, 2.0, 3.0, 9.0],
        &[0.0, 0.0, 1.0, 2.5],
        &[0.001, 1e6],
        &[0.1, 0.2, 0.7],
        &[0.0, 1e6, 999_999.999_999],
    ];
    let palette = random.choice(palettes).unwrap();
    let mut land = clear(rows as usize, cols as usize, 1.0, steps);
    land.costs = palette.iter().copied().map(Some).chain([None]).collect();
    let walls = random.choice([0, 3, 20, 40]).unwrap();
    for cell in land.cells.iter_mut().flatten() {
        *cell = if random.u8(..100) < walls { palette.len() } else { random.usize(..palette.len()) }
            as u8;
    }
    let all = land.squares();
    for list in [&mut land.blocked, &mut land.avoid, &mut land.occupied] {
        let share = random.choice([0, 0, 2, 12]).unwrap();
        list.extend(all.iter().filter(|_| random.u8(..100) < share));
    }
    let count = random.choice([0, 0, 1, all.len() / 10, all.len()]).unwrap();
    add_barriers(&mut land, count, random);
    land
}

/// Adds up to `count` barriers and one-way pairs.
fn add_barriers(land: &mut Land, count: usize, random: &mut Rng) {
    let all = land.squares();
    for _ in 0..count {
        let from = *random.choice(&all).unwrap();
        let to = (from.0 + random.i64(-1..=1), from.1 + random.i64(-1..=1));
        if land.share_a_side(from, to) && all.binary_search(&to).is_ok() {
            land.barred.insert((from, to));
            land.barred.extend(random.bool().then_some((to, from)));
        }
    }
}

#[track_caller]
fn assert_cost(found: Option<Cost>, expected: Option<f64>, land: &Land) {
    let agree = match (found, expected) {
        (Some(found), Some(expected)) => (found.get() - expected).abs() < 6e-7 + expected * 1e-14,
        _ => found.is_none() && expected.is_none(),
    };
    assert!(agree, "{found:?} is not {expected:?} on {land:?}");
}

/// Replays a walk, and returns its squares.
#[track_caller]
fn replay(walk: &Walk<'_>, start: At, land: &Land) -> Vec<At> {
    let path = positions(&walk.squares().collect::<Vec<_>>());
    assert_cost(Some(walk.cost()), land.judge(start, &path, f64::INFINITY).ok(), land);
    assert_eq!(
        BTreeSet::from_iter(&path).len(),
        walk.moves() as usize + 1,
        "{path:?} repeats a square"
    );
    path
}

fn assert_walk(
    land: &Land,
    start: At,
    goals: &[At],
    is_beside: bool,
    least: &BTreeMap<At, f64>,
    random: &mut Rng,
) {
    let (terrain, gait) = build(land);
    let walker = terrain.place(&gait, square(start), &NEVER).unwrap();
    let is_end = |at: At| {
        if is_beside {
            land.can_stand(start, at) && goals.iter().any(|&goal| land.is_next_to(at, goal))
        } else {
            goals.contains(&at)
        }
    };
    let destination = if is_beside {
        Destination::next_to(squares(goals))
    } else {
        Destination::on(squares(goals))
    };
    let walk = walker.walk(&destination, &NEVER).unwrap();
    let expected =
        least.iter().filter(|(at, _)| is_end(**at)).map(|(_, &cost)| cost).reduce(f64::min);
    assert_cost(walk.as_ref().map(Walk::cost), expected, land);
    let Some(walk) = walk else {
        let gap = |at: At| goals.iter().map(|&goal| land.gap(at, goal)).min();
        let stands = least.iter().filter(|(at, _)| land.can_stand(start, **at));
        let best =
            stands.min_by_key(|&(&at, &cost)| (gap(at), rounded(cost).to_bits(), at)).unwrap();
        let closest = walker.closest(&squares(goals), &NEVER).unwrap();
        assert_eq!(
            replay(&closest, start, land).last(),
            Some(best.0),
            "{goals:?} from {start:?} on {land:?}"
        );
        return assert_cost(Some(closest.cost()), Some(*best.1), land);
    };
    let path = replay(&walk, start, land);
    assert!(
        is_end(path[path.len() - 1])
            && walker.has_arrived(&destination, square(path[path.len() - 1]))
    );

    let budget = walk.cost().get() * random.f64() * 1.2;
    let stops = (0..path.len()).filter(|&moves| {
        land.can_stand(start, path[moves]) && land.judge(start, &path[..=moves], budget).is_ok()
    });
    assert_eq!(Some(walk.turn_end(budget).moves as usize), stops.max());
    for (path, budget) in [
        (nudged(&path, random), f64::INFINITY),
        (path.clone(), budget),
        (path, walk.cost().get() + 2e-6),
    ] {
        let verdict = walker.check(&squares(&path), budget, &NEVER).unwrap();
        let expected = land.judge(start, &path, budget);
        assert_eq!(
            verdict.err().map(|fault| (fault.index, code(fault.kind))),
            expected.err(),
            "{path:?} on {land:?}"
        );
        assert_cost(verdict.ok(), expected.ok(), land);
    }
}

fn code(kind: FaultKind) -> &'static str {
    match kind {
        FaultKind::WrongStart => "wrong_start",
        FaultKind::OffBoard => "off_board",
        FaultKind::Blocked => "blocked_square",
        FaultKind::Avoided => "avoided_square",
        FaultKind::OverBudget(_) => "over_budget",
        _ => "illegal_move",
    }
}

fn assert_map_and_range(land: &Land, start: At, least: &BTreeMap<At, f64>, random: &mut Rng) {
    let (terrain, gait) = build(land);
    let walker = terrain.place(&gait, square(start), &NEVER).unwrap();
    let map = walker.map(&NEVER).unwrap();
    for at in land.squares() {
        assert_cost(map.get(square(at)), least.get(&at).copied(), land);
    }
    let budget = map.get(square(*random.choice(least.keys()).unwrap())).unwrap();
    let stands = least
        .keys()
        .filter(|&&at| land.can_stand(start, at))
        .map(|&at| (square(at), map.get(square(at)).unwrap()));
    let mut expected: Vec<_> = stands.filter(|&(_, cost)| cost <= budget).collect();
    expected.sort_by_key(|&(square, cost)| (cost, square));
    let range = walker.range(budget.get(), &NEVER).unwrap();
    assert_eq!(range.squares(), expected);
    for (walk, &(end, cost)) in
        range.walks(&NEVER).zip(&expected).step_by(expected.len().div_ceil(20))
    {
        let walk = walk.unwrap();
        assert_eq!((replay(&walk, start, land).pop().map(square), walk.cost()), (Some(end), cost));
    }
}

/// Each entry is exactly the cost of that walk.
fn assert_table(land: &Land, sources: &[At], targets: &[At]) {
    let (terrain, gait) = build(land);
    let single = |from: At, to: At| {
        let walker = terrain.place(&gait, square(from), &NEVER).ok()?;
        Some(walker.walk(&Destination::on([square(to)]), &NEVER).unwrap()?.cost())
    };
    let expected: Vec<_> =
        sources.iter().flat_map(|&from| targets.iter().map(move |&to| single(from, to))).collect();
    assert_eq!(
        terrain.table(&gait, &squares(sources), &squares(targets), &NEVER).unwrap(),
        expected,
        "{land:?}"
    );
}

fn assert_walks_from_one_start(land: &Land, random: &mut Rng) {
    let all = land.squares();
    let start = std::iter::repeat_with(|| *random.choice(&all).unwrap())
        .find(|&at| land.cost(at).is_some())
        .unwrap();
    let least = land.least(start);
    let (terrain, gait) = build(land);
    let walker = terrain.place(&gait, square(start), &NEVER).unwrap();
    for (count, is_beside) in [(1, true), (3, false), (3, true), (12, false), (90, true)] {
        let goals = random.choose_multiple(all.clone(), count);
        assert_walk(land, start, &goals, is_beside, &least, random);
    }
    for goal in random.choose_multiple(all, 60) {
        let walk = walker.walk(&Destination::on([square(goal)]), &NEVER).unwrap();
        assert_cost(walk.as_ref().map(Walk::cost), least.get(&goal).copied(), land);
        assert!(walk.is_none_or(|walk| replay(&walk, start, land).last() == Some(&goal)));
    }
}

#[test]
fn every_pattern_of_walls_on_3_by_3() {
    let random = &mut Rng::with_seed(1);
    let eights = [1.0, SQRT_2]
        .into_iter()
        .flat_map(|cost| (0..3).map(move |sides| Steps::Eight(cost, sides)));
    for steps in eights.chain([Steps::Four, Steps::Given(vec![(0, 1), (1, 0)])]) {
        for walls in (0..512).filter(|walls| walls & 1 == 0) {
            let mut land = clear(3, 3, 1.0, steps.clone());
            land.cells = (0..3)
                .map(|row| (0..3).map(|col| u8::from(walls >> (3 * row + col) & 1 == 1)).collect())
                .collect();
            let least = land.least((0, 0));
            for goal in land.squares() {
                assert_walk(&land, (0, 0), &[goal], false, &least, random);
                assert_walk(&land, (0, 0), &[goal], true, &least, random);
            }
        }
    }
}

#[test]
fn every_pattern_of_barriers_and_walls_on_2_by_2() {
    let random = &mut Rng::with_seed(1);
    let gaits = (0..3).map(|sides| Steps::Eight(SQRT_2, sides)).chain(LAYOUTS.map(Steps::Hex));
    for steps in gaits.chain([Steps::Four, Steps::Given(vec![(0, 1), (1, 1), (0, -1)])]) {
        let mut land = clear(2, 2, 1.0, steps);
        let all = land.squares();
        let mut pairs: Vec<_> =
            all.iter().flat_map(|&from| all.iter().map(move |&to| (from, to))).collect();
        pairs.retain(|&(from, to)| land.share_a_side(from, to));
        for pattern in 0..4 << pairs.len() {
            land.cells =
                vec![vec![0, u8::from(pattern & 1 != 0)], vec![u8::from(pattern & 2 != 0), 0]];
            land.barred = (2..)
                .zip(&pairs)
                .filter(|(bit, _)| pattern >> bit & 1 == 1)
                .map(|(_, &pair)| pair)
                .collect();
            for is_beside in [false, true] {
                assert_walk(&land, (0, 0), &[(1, 1)], is_beside, &land.least((0, 0)), random);
            }
        }
    }
}

#[test]
fn a_walk_over_clear_hexes_keeps_within_a_hex_of_the_straight_line() {
    for (layout, cost) in LAYOUTS.into_iter().flat_map(|layout| [(layout, 1.0), (layout, 0.0)]) {
        let land = clear(41, 41, cost, Steps::Hex(layout));
        let (terrain, gait) = build(&land);
        let start = (20, 19);
        let walker = terrain.place(&gait, square(start), &NEVER).unwrap();
        for goal in land.squares().into_iter().filter(|&goal| goal != start) {
            let walk = walker.walk(&Destination::on([square(goal)]), &NEVER).unwrap().unwrap();
            for at in replay(&walk, start, &land) {
                // The height of a triangle, from the squares of its sides.
                let [a, b, c] = [(start, goal), (start, at), (at, goal)]
                    .map(|(from, to)| land.gap(from, to) as f64 / 4.0);
                let height = (b - (a + b - c).powi(2) / (4.0 * a)).max(0.0).sqrt();
                assert!(height <= 1.0, "{at:?} on the way to {goal:?} in {layout:?}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_terrain(shape in shapes(), seed: u64) {
        let random = &mut Rng::with_seed(seed);
        let land = any_land(shape, random);
        let all = land.squares();
        let some = |count, random: &mut Rng| -> Vec<At> { (0..count).map(|_| *random.choice(&all).unwrap()).collect() };
        let (sources, targets) = (some(random.u8(..6), random), some(random.u8(..6), random));
        assert_table(&land, &sources, &targets);
        if let Some(start) = some(20, random).into_iter().find(|&at| land.cost(at).is_some()) {
            let least = land.least(start);
            assert_map_and_range(&land, start, &least, random);
            for (count, is_beside) in [(1, false), (1, false), (1, true), (4, false), (3, true)] {
                assert_walk(&land, start, &some(count, random), is_beside, &least, random);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    /// Large enough for the searches from the two ends to take many turns.
    #[test]
    fn many_goals_on_any_terrain(rows in 15..40_i64, cols in 15..40_i64, seed: u64) {
        let random = &mut Rng::with_seed(seed);
        let land = any_land((rows, cols), random);
        assert_walks_from_one_start(&land, random);
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    /// Ground of one cost, with sides round the multiples of the jump search's blocks.
    #[test]
    fn rooms_and_noise(rows in prop_oneof![31..34_usize, 61..66_usize], cols in prop_oneof![61..66_usize, 123..130_usize], seed: u64) {
        let random = &mut Rng::with_seed(seed);
        let (rows, cols) = if random.bool() { (rows, cols) } else { (cols, rows) };
        let steps = if random.u8(..3) == 0 { Steps::Four } else { any_eight(random) };
        let mut land = clear(rows, cols, random.choice([1.0, 0.0, 2.5]).unwrap(), steps);
        let all = land.squares();
        let (count, longest) = random.choice([(4, 40), (40, 25), (300, 4), (2000, 1)]).unwrap();
        for _ in 0..count {
            let (row, col) = *random.choice(&all).unwrap();
            let (down, across) = random.choice([(0, 1), (1, 0), (1, 1)]).unwrap();
            let wall = (0..random.i64(1..=longest)).map(|n| (row + n * down, col + n * across));
            for at in wall.filter(|at| at.0 < rows as i64 && at.1 < cols as i64) {
                if seed.is_multiple_of(3) { land.blocked.insert(at); } else { land.cells[at.0 as usize][at.1 as usize] = 1; }
            }
        }
        for list in [&mut land.avoid, &mut land.occupied] {
            let count = random.choice([0, 5, 40]).unwrap();
            list.extend(random.choose_multiple(&all, count));
        }
        add_barriers(&mut land, random.choice([0, 10, 100, 3000]).unwrap(), random);
        assert_walks_from_one_start(&land, random);
    }

    /// The jump search looks for known nodes at the edges of its blocks, to drop a walk that is no shorter.
    #[test]
    fn open_ground_with_obstacles_at_the_edge_of_a_block(is_wide: bool, seed: u64) {
        let random = &mut Rng::with_seed(seed);
        let at = |across: i64, along: i64| if is_wide { (across, along) } else { (along, across) };
        let steps = if random.u8(..4) == 0 { Steps::Four } else { any_eight(random) };
        let (rows, cols) = at(31, 130);
        let mut land = clear(rows as usize, cols as usize, 1.0, steps);
        let near_edge = |gap: i64, random: &mut Rng| at(random.i64(0..31), random.i64(62 - gap..62 + gap));
        for list in [&mut land.blocked, &mut land.occupied] {
            list.extend((0..random.u8(..16)).map(|_| near_edge(4, random)));
        }
        let start = near_edge(8, random);
        land.blocked.remove(&start);
        let least = land.least(start);
        let (terrain, gait) = build(&land);
        let walker = terrain.place(&gait, square(start), &NEVER).unwrap();
        for goal in (0..100).map(|_| near_edge(40, random)) {
            let walk = walker.walk(&Destination::on([square(goal)]), &NEVER).unwrap();
            assert_cost(walk.as_ref().map(Walk::cost), least.get(&goal).copied(), &land);
            walk.inspect(|walk| assert_eq!(replay(walk, start, &land).last(), Some(&goal)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    /// A crowded patch in the corner of a terrain that is large enough for jump points.
    #[test]
    fn jump_points_among_every_kind_of_square(rows in 2..9_i64, cols in 2..9_i64, seed: u64) {
        let random = &mut Rng::with_seed(seed);
        let mut land = any_land((rows, cols), random);
        let (patch, wall) = (land.squares(), land.costs.len() as u8 - 1);
        land.costs.iter_mut().flatten().for_each(|cost| *cost = 1.0);
        land.cells.iter_mut().for_each(|row| row.resize(31, wall));
        land.cells.resize(31, vec![wall; 31]);
        let start = *random.choice(&patch).unwrap();
        let least = land.least(start);
        for (count, is_beside) in [(1, false), (1, true), (3, false)].into_iter().filter(|_| !least.is_empty()) {
            assert_walk(&land, start, &random.choose_multiple(patch.clone(), count), is_beside, &least, random);
        }
    }
}

#[test]
fn on_clear_ground_a_walk_stays_between_its_ends() {
    let eights = [1.0, SQRT_2, 2.0].map(|cost| Steps::Eight(cost, 0));
    for (steps, cost) in eights
        .into_iter()
        .chain([Steps::Four, Steps::Given(clear(1, 1, 1.0, Steps::Eight(1.0, 0)).offsets())])
        .flat_map(|steps| [0.0, 1.0].map(|cost| (steps.clone(), cost)))
    {
        let (terrain, gait) = build(&clear(11, 11, cost, steps));
        let start = Square::new(5, 4);
        let walker = terrain.place(&gait, start, &NEVER).unwrap();
        let goals = terrain.size().squares().flat_map(|goal| {
            [
                Destination::on([goal]),
                Destination::next_to([goal]),
                Destination::on([goal, Square::new(10, 10)]),
            ]
        });
        let walks = goals.map(|goal| walker.walk(&goal, &NEVER).unwrap().unwrap());
        for walk in
            walks.chain(walker.range(99.0, &NEVER).unwrap().walks(&NEVER).map(Result::unwrap))
        {
            let end = walk.squares().last().unwrap();
            let is_between = |place, a: u32, b: u32| (a.min(b)..=a.max(b)).contains(&place);
            let is_inside = |at: Square| {
                is_between(at.row, start.row, end.row) && is_between(at.col, start.col, end.col)
            };
            assert!(
                walk.squares().all(is_inside),
                "{:?} with {gait:?}",
                walk.squares().collect::<Vec<_>>()
            );
        }
    }
}

#[test]
fn far_goals_do_not_bend_the_walk_to_a_near_one() {
    let mut land = clear(60, 60, 1.0, Steps::Four);
    land.costs.push(Some(2.0));
    land.cells[59][59] = 2;
    let (terrain, gait) = build(&land);
    let goals = (40..60).map(|col| Square::new(0, col)).chain([Square::new(30, 30)]);
    let walker = terrain.place(&gait, Square::new(50, 50), &NEVER).unwrap();
    let walk = walker.walk(&Destination::on(goals.collect::<Vec<_>>()), &NEVER).unwrap().unwrap();
    assert!(walk.squares().all(|at| at.row.abs_diff(at.col) <= 1));
}

#[test]
fn a_walk_round_a_puddle_or_a_rock_keeps_near_the_straight_line() {
    for steps in [Steps::Four, Steps::Eight(1.0, 0), Steps::Eight(SQRT_2, 0)] {
        let ends = [(40, 40), (20, 60), (58, 14), (0, 50)].into_iter();
        for ((rows, cols), puddle) in ends.flat_map(|end| [(end, Some(9.0)), (end, None)]) {
            let mut land = clear(71, 71, 1.0, steps.clone());
            land.costs.push(puddle);
            land.cells[5 + rows / 2][5 + cols / 2] = 2;
            let (terrain, gait) = build(&land);
            let walker = terrain.place(&gait, Square::new(5, 5), &NEVER).unwrap();
            let goal = Destination::on([Square::new(5 + rows as u32, 5 + cols as u32)]);
            let path = replay(&walker.walk(&goal, &NEVER).unwrap().unwrap(), (5, 5), &land);
            // As a share of the line's length.
            let off_line = |&(row, col): &At| {
                let area = (row - 5) * cols as i64 - (col - 5) * rows as i64;
                area.abs() as f64 / (rows * rows + cols * cols) as f64
            };
            assert!(path.iter().all(|at| off_line(at) < 0.125), "{path:?} with {steps:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    /// A move is priced at a 4096th, which no number of them here can make outweigh a cost.
    #[test]
    fn among_free_squares_a_walk_has_the_fewest_moves(rows in 2..25_i64, cols in 2..25_i64, seed: u64) {
        let random = &mut Rng::with_seed(seed);
        let mut land = any_land((rows, cols), random);
        land.costs = vec![Some(0.0), Some(1.0), Some(0.0), Some(2.0), None];
        land.cells[0][..2].copy_from_slice(&[0, 1]);
        land.blocked.remove(&(0, 0));
        if let Steps::Eight(diagonal, _) = &mut land.steps { *diagonal = 1.0; }
        let mut with_moves = land.clone();
        with_moves.costs.iter_mut().flatten().for_each(|cost| *cost += 1.0 / 4096.0);
        let least = with_moves.least((0, 0));
        let (terrain, gait) = build(&land);
        let walker = terrain.place(&gait, Square::new(0, 0), &NEVER).unwrap();
        let goals = squares(&random.choose_multiple(land.squares(), 2));
        let destinations = [Destination::on(&goals[..1]), Destination::next_to(&goals[..1]), Destination::on(goals)];
        for destination in destinations {
            let ends = least.iter().filter(|(at, _)| walker.has_arrived(&destination, square(**at)));
            let walk = walker.walk(&destination, &NEVER).unwrap();
            let found = walk.map(|walk| walk.cost().get() + f64::from(walk.moves()) / 4096.0);
            prop_assert_eq!(found, ends.map(|(_, &cost)| cost).reduce(f64::min), "{:?}", land);
        }
    }
}

#[test]
fn halves_that_overlap_without_meeting_still_find_the_answer() {
    let mut land = clear(260, 260, 1.0, Steps::Given(vec![(1, 1), (1, -1), (-1, 1), (-1, -1)]));
    let random = &mut Rng::with_seed(1);
    assert_walk(&land, (0, 0), &[(0, 1)], false, &land.least((0, 0)), random);
    // Only this leap changes a walker's colour.
    land.steps = Steps::Given([land.offsets(), vec![(258, 259)]].concat());
    assert_walk(&land, (250, 250), &[(0, 1)], false, &land.least((250, 250)), random);
}

#[test]
fn a_goal_in_a_shut_room_has_no_walk_but_a_closest_square() {
    let random = &mut Rng::with_seed(1);
    for (steps, second_cost) in [
        (Steps::Four, 3.0),
        (Steps::Eight(SQRT_2, 0), 1.0),
        (Steps::Given(vec![(0, 1), (1, 0)]), 0.0),
    ] {
        let mut land = clear(150, 150, 1.0, steps);
        land.costs.push(Some(second_cost));
        land.cells
            .iter_mut()
            .flatten()
            .for_each(|cell| *cell = [0, 0, 0, 0, 0, 0, 1, 2, 2][random.usize(..9)]);
        land.cells[..4].iter_mut().for_each(|row| row[..4].fill(0));
        land.blocked = land
            .squares()
            .into_iter()
            .filter(|at| (at.0 - 40).abs().max((at.1 - 50).abs()) == 3)
            .collect();
        land.cells[40][50] = 0;
        let least = land.least((0, 0));
        assert!(least.len() > 5000 && !least.contains_key(&(40, 50)));
        for is_beside in [false, true] {
            assert_walk(&land, (0, 0), &[(40, 50)], is_beside, &least, random);
        }
        assert_table(&land, &[(0, 0), (1, 1)], &[(40, 50), (149, 149), (41, 50)]);
    }
}

#[test]
fn a_long_dear_walk_is_exact() {
    let mut terrain = Terrain::from_rows(["x".repeat(100_001)]).unwrap();
    terrain.set_cost('x', Some(999_999.000_001)).unwrap();
    let gait = Gait::from_steps([(0, 1)]).unwrap();
    let walker = terrain.place(&gait, Square::new(0, 0), &NEVER).unwrap();
    let walk = walker.walk(&Destination::on([Square::new(0, 100_000)]), &NEVER).unwrap().unwrap();
    let far_apart = Destination::on([Square::new(0, 100_000), Square::new(0, 90_000)]);
    let nearer = walker.walk(&far_apart, &NEVER).unwrap().unwrap();
    assert_eq!(nearer.cost().to_string(), "89999910000.09");
    for cost in [walker.map(&NEVER).unwrap().max(), walk.cost()] {
        assert_eq!(cost.to_string(), "99999900000.1");
    }
}

#[test]
fn flipped_tiles_and_decimals_have_costs() {
    let mut terrain =
        Terrain::from_cells([[2_147_483_660.0, -2_147_483_636.0, 1.0, 0.25, f64::NAN]]).unwrap();
    let costs =
        |terrain: &Terrain| terrain.size().squares().map(|it| terrain.cost(it)).collect::<Vec<_>>();
    terrain.set_numbers_are_costs(true);
    terrain.set_other_cost(Some(7.0)).unwrap();
    assert_eq!(costs(&terrain), [Some(7.0), Some(7.0), Some(1.0), Some(0.25), None]);
    terrain.set_cost(2_147_483_660, Some(2.0)).unwrap();
    terrain.set_cost(12, None).unwrap();
    terrain.set_cost('1', Some(3.0)).unwrap();
    terrain.set_cost(0.25, Some(4.0)).unwrap();
    assert_eq!(costs(&terrain), [Some(2.0), None, Some(3.0), Some(4.0), None]);
    assert_eq!(Terrain::from_rows(["⛰️."]).unwrap().size().cols(), 2);
}

/// A layer for each round would overflow the stack when the last is dropped.
#[test]
fn a_long_chain_of_clones_keeps_every_mark() {
    let mut terrain = Terrain::from_rows(vec![".".repeat(500); 500]).unwrap();
    let mut board = Arc::new(Board::open(terrain.size()));
    let marked: Vec<_> = terrain.size().squares().take(200_000).collect();
    for &square in &marked {
        let earlier = terrain.clone();
        terrain.block(square).unwrap();
        assert_eq!(earlier.cost(square), Some(1.0));
        let mut next = Board::on_top_of(board);
        next.avoid(square).unwrap();
        board = next.into();
    }
    for (index, square) in terrain.size().squares().enumerate() {
        let is_marked = index < marked.len();
        assert_eq!(
            (terrain.cost(square).is_none(), board.is_avoided(square)),
            (is_marked, is_marked)
        );
    }
}

#[test]
fn a_clone_keeps_its_own_costs_and_marks() {
    let gait = Gait::eight_ways(1.0, CutCorners::Never).unwrap();
    let cost = |terrain: &Terrain| {
        let walker = terrain.place(&gait, Square::new(0, 0), &NEVER)?;
        Ok(walker
            .walk(&Destination::on([Square::new(0, 39)]), &NEVER)?
            .map(|walk| walk.cost().get()))
    };
    let mut rows = vec![format!("{}~{}", ".".repeat(20), ".".repeat(19)); 40];
    rows[1] = ".".repeat(40);
    let mut shared = Terrain::from_rows(rows).unwrap();
    assert_eq!(cost(&shared), Err(Error::UnknownTerrain(Square::new(0, 20))));
    assert_eq!(shared.set_cost('~', Some(-1.0)), Err(TerrainError::BadCost));
    shared.set_other_cost(None).unwrap();
    assert_eq!(cost(&shared), Ok(Some(39.0)));
    let mut own = shared.clone();
    own.block(Square::new(1, 20)).unwrap();
    assert_eq!(cost(&own), Ok(None));
    own.set_cost('~', Some(5.0)).unwrap();
    assert_eq!((cost(&own), cost(&shared)), (Ok(Some(43.0)), Ok(Some(39.0))));

    let stop = Stop::new();
    stop.raise();
    assert_eq!(
        own.place(&gait, Square::new(0, 0), &NEVER).unwrap().map(&stop).err(),
        Some(Error::Stopped)
    );
}
