//! Tests of the work and memory that walks take, which `docs/walks.md` promises and no answer shows.
//! `tests/solvers/walk` checks the answers.

use std::f64::consts::SQRT_2;

use crate::puzzle::counted_work::work;
use crate::puzzle::{CutCorners, Destination, Gait, Square, Stop, Terrain};

const SIDE: u32 = 600;
const FIRST: Square = Square::new(0, 0);
const MIDDLE: Square = Square::new(SIDE / 2, SIDE / 2);
const LAST: Square = Square::new(SIDE - 1, SIDE - 1);

/// Each cell is its cost, and -1 is blocked.
fn terrain(rows: u32, cols: u32, mut cell: impl FnMut(Square) -> i64) -> Terrain {
    let mut row = |row| (0..cols).map(|col| cell(Square::new(row, col))).collect::<Vec<_>>();
    let mut terrain = Terrain::from_numbers((0..rows).map(&mut row)).unwrap();
    terrain.set_numbers_are_costs(true);
    terrain.set_other_cost(None).unwrap();
    terrain
}

/// Costs from 1 to `dearest`, round a shut room of 41×41 in the middle.
fn with_shut_room(dearest: i64) -> Terrain {
    let mut random = fastrand::Rng::with_seed(1);
    terrain(SIDE, SIDE, |square| {
        let (rows, cols) = square.abs_diff(MIDDLE);
        if rows.max(cols) == 21 { -1 } else { random.i64(1..=dearest) }
    })
}

fn four_and_eight() -> [Gait; 2] {
    [Gait::four_ways(), Gait::eight_ways(SQRT_2, CutCorners::Never).unwrap()]
}

fn walk_work(terrain: &Terrain, gait: &Gait, start: Square, destination: &Destination) -> u64 {
    work(&|stop| terrain.place(gait, start, stop)?.walk(destination, stop).map(drop))
}

fn map_work(terrain: &Terrain, gait: &Gait) -> u64 {
    work(&|stop| terrain.place(gait, FIRST, stop)?.map(stop).map(drop))
}

#[test]
fn on_ground_of_one_cost_a_games_walk_costs_a_sliver_of_a_map() {
    let is_wall = |at: Square| at.row % 100 == 50 && (at.col + at.row / 100 % 2 * 10) % SIDE >= 10;
    let plain = terrain(SIDE, SIDE, |at| if is_wall(at) { -1 } else { 1 });
    let mut with_enemies = plain.clone();
    (1..30).try_for_each(|n| with_enemies.occupy(Square::new(19 * n, 17 * n))).unwrap();
    let mut with_fences = plain.clone();
    let fence = |n: u32| {
        with_fences.add_barrier(Square::new(11 * n, 7 * n), Square::new(11 * n, 7 * n + 1))
    };
    (0..50).try_for_each(fence).unwrap();
    for gait in &four_and_eight() {
        for (terrain, destination) in [
            (&plain, Destination::on([LAST])),
            (&with_fences, Destination::on([LAST])),
            (&with_enemies, Destination::next_to([LAST])),
            (&with_enemies, Destination::on([LAST, Square::new(SIDE - 1, 0)])),
        ] {
            let (walk, map) =
                (walk_work(terrain, gait, FIRST, &destination), map_work(terrain, gait));
            assert!(walk < map / 6, "{walk} of {map} for {destination:?} with {gait:?}");
        }
    }
}

#[test]
fn a_clear_line_needs_no_search() {
    let open = terrain(SIDE, SIDE, |at| if at == Square::new(0, 9) { 2 } else { 1 });
    assert_eq!(walk_work(&open, &Gait::four_ways(), FIRST, &Destination::on([LAST])), 0);
}

#[test]
fn a_shut_room_costs_about_the_room_whatever_is_asked() {
    let start = Square::new(MIDDLE.row, MIDDLE.col - 24);
    let terrain = with_shut_room(3);
    for gait in &four_and_eight() {
        let closest =
            work(&|stop| terrain.place(gait, start, stop)?.closest(&[MIDDLE], stop).map(drop));
        let goals = [MIDDLE, Square::new(MIDDLE.row, MIDDLE.col + 1)];
        let walks =
            [Destination::on([MIDDLE]), Destination::next_to([MIDDLE]), Destination::on(goals)];
        let walks = walks.map(|destination| walk_work(&terrain, gait, start, &destination));
        let map = map_work(&terrain, gait);
        assert!(
            walks.iter().chain([&closest]).all(|&it| it < map / 30),
            "{walks:?}, {closest}, {map}"
        );
    }
}

#[test]
fn jump_points_notice_a_shut_room() {
    let mut random = fastrand::Rng::with_seed(1);
    let noise = terrain(SIDE, SIDE, |at| match at.abs_diff(MIDDLE) {
        (0..=2, 0..=2) => 1,
        (0..=3, 0..=3) => -1,
        _ => {
            if at.row > 0 && random.u8(..5) == 0 {
                -1
            } else {
                1
            }
        }
    });
    for gait in &four_and_eight() {
        let walk = walk_work(&noise, gait, FIRST, &Destination::next_to([MIDDLE]));
        assert!(walk < map_work(&noise, gait) / 30, "{walk}");
    }
}

#[test]
fn a_strip_ten_times_as_long_takes_about_ten_times_the_work() {
    for gait in &four_and_eight() {
        let [short, long] = [3_000, 30_000].map(|cols| {
            let is_wall = |at: Square| at.col == cols * 2 / 3 || at.row == 3 && at.col % 5 == 4;
            let strip = terrain(64, cols, |at| if is_wall(at) { -1 } else { 1 });
            walk_work(&strip, gait, FIRST, &Destination::on([Square::new(0, cols - 1)]))
        });
        assert!(long < 13 * short, "{short} and {long} with {gait:?}");
    }
}

#[test]
fn open_ground_beside_a_wood_is_not_crossed_from_every_tree() {
    let mut random = fastrand::Rng::with_seed(1);
    let strip = terrain(62, 15_000, |at| {
        let is_tree = at.row < 8 && (3..14_000).contains(&at.col) && random.u8(..5) == 0;
        if is_tree || at.col == 10_000 { -1 } else { 1 }
    });
    for gait in &four_and_eight() {
        let walk = walk_work(&strip, gait, FIRST, &Destination::on([Square::new(0, 14_999)]));
        let map = map_work(&strip, gait);
        assert!(walk < map / 4, "{walk} of {map} with {gait:?}");
    }
}

#[test]
fn one_of_many_goals_that_is_near_spares_the_others() {
    let terrain = with_shut_room(3);
    let goals: Vec<_> =
        terrain.size().squares().filter(|at| at.row % 8 == 3 && at.col % 8 == 3).collect();
    let gait = &Gait::four_ways();
    assert_eq!(walk_work(&terrain, gait, FIRST, &Destination::on(goals)), 0);
}

#[test]
fn a_flow_field_costs_about_a_map_with_any_number_of_goals() {
    let (terrain, gait) = (with_shut_room(9), &Gait::four_ways());
    for spacing in [usize::MAX, 37] {
        let goals: Vec<_> = terrain.size().squares().step_by(spacing).collect();
        let field = work(&|stop| terrain.flow_field(gait, &goals, stop).map(drop));
        assert!(field < map_work(&terrain, gait) * 5 / 4, "{field} for {} goals", goals.len());
    }
}

#[test]
fn a_table_costs_about_its_walks_or_its_maps_whichever_is_less() {
    let (terrain, gait) = (with_shut_room(9), &Gait::four_ways());
    let map = map_work(&terrain, gait);
    let table =
        |targets: &[Square]| work(&|stop| terrain.table(gait, &[FIRST], targets, stop).map(drop));
    let scattered: Vec<_> = (1..40).map(|n| Square::new(SIDE - n, 15 * n)).collect();
    assert!(table(&scattered) < 4 * map);
    assert!(table(&[Square::new(5, 5), MIDDLE]) < map / 20);
}

#[test]
fn searches_that_never_meet_hold_little_more_than_one_map_on_any_shape() {
    let gait = Gait::from_steps([(1, 1), (1, -1), (-1, 1), (-1, -1)]).unwrap();
    for (rows, cols) in [(SIDE, SIDE), (9, SIDE * SIDE / 9), (SIDE * SIDE / 17, 17)] {
        let open = terrain(rows, cols, |_| 1);
        let walker = open.place(&gait, FIRST, Stop::never()).unwrap();
        let other_color = Destination::on([Square::new(0, 1)]);
        let memory = allocation_counter::measure(|| {
            assert!(walker.walk(&other_color, Stop::never()).unwrap().is_none());
        });
        assert!(memory.bytes_max < 18 * open.size().area(), "{memory:?} on {rows} rows");
    }
}
