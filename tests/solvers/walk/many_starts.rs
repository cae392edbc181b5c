//! Maps and ranges from many starts, and flow fields: each against one naive search for every start.

use std::collections::BTreeMap;

use fastrand::Rng;
use gridhop::puzzle::Square;
use proptest::prelude::*;

use super::naive::{Land, rounded};
use super::{any_land, assert_cost, build, replay};
use crate::naive::At;
use crate::{NEVER, positions, seeded, square, squares};

fn land_and_squares(shape: At, seed: u64) -> (Land, Vec<At>) {
    let random = &mut Rng::with_seed(seed);
    let land = any_land(shape, random);
    let all = land.squares();
    let some = (0..random.u8(..6)).map(|_| *random.choice(&all).unwrap()).collect();
    (land, some)
}

/// For each square, the least that any start gives alone, among the squares that pass `counts`.
fn least_of_any(land: &Land, starts: &[At], counts: impl Fn(At, At) -> bool) -> BTreeMap<At, f64> {
    let mut least = BTreeMap::new();
    for &start in starts {
        for (at, cost) in land.least(start).into_iter().filter(|&(at, _)| counts(start, at)) {
            least.entry(at).and_modify(|best: &mut f64| *best = best.min(cost)).or_insert(cost);
        }
    }
    least
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn many_starts_give_the_least_of_each_alone(shape in (1..9_i64, 1..9_i64), seed: u64, budget in 0..8_u8) {
        let (land, starts) = land_and_squares(shape, seed);
        let (terrain, gait) = build(&land);
        let map = terrain.map_from_any(&gait, &squares(&starts), &NEVER).unwrap();
        let least = least_of_any(&land, &starts, |_, _| true);
        for at in land.squares() {
            assert_cost(map.get(square(at)), least.get(&at).copied(), &land);
        }

        let mut stands = least_of_any(&land, &starts, |start, at| land.can_stand(start, at));
        stands.retain(|_, cost| rounded(*cost) <= f64::from(budget));
        let range = terrain.range_from_any(&gait, &squares(&starts), budget.into(), &NEVER).unwrap();
        prop_assert_eq!(range.squares().len(), stands.len(), "{:?} on {:?}", starts, land);
        prop_assert!(range.squares().is_sorted_by_key(|&(square, cost)| (cost, square)));
        for (walk, &(end, cost)) in range.walks(&NEVER).zip(range.squares()) {
            let walk = walk.unwrap();
            let first = positions(&walk.squares().collect::<Vec<_>>())[0];
            let last = replay(&walk, first, &land).pop().unwrap();
            prop_assert!(starts.contains(&first) && square(last) == end && walk.cost() == cost);
            assert_cost(Some(cost), stands.get(&last).copied(), &land);
        }
    }

    #[test]
    fn next_leads_from_every_square_to_the_cheapest_goal(shape in (1..9_i64, 1..9_i64), seed: u64) {
        let (land, goals) = land_and_squares(shape, seed);
        let (terrain, gait) = build(&land);
        let field = terrain.flow_field(&gait, &squares(&goals), &NEVER).unwrap();
        let usable: Vec<_> = goals.into_iter().filter(|goal| !land.avoid.contains(goal)).collect();
        for start in land.squares() {
            let least = land.least(start);
            let expected = usable.iter().filter_map(|goal| least.get(goal).copied()).reduce(f64::min);
            let cost = field.costs().get(square(start));
            assert_cost(cost, expected, &land);
            let trail = std::iter::successors(Some(square(start)), |&at| field.next(at));
            let path = positions(&trail.take(100).collect::<Vec<Square>>());
            if cost.is_none() || usable.contains(&start) {
                prop_assert_eq!(path, [start]);
            } else {
                prop_assert!(path.len() < 100 && usable.contains(&path[path.len() - 1]), "{:?} on {:?}", path, land);
                assert_cost(cost, land.judge(start, &path, f64::INFINITY).ok(), &land);
            }
        }
    }
}
