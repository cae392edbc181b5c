//! Easing a wall, against trying every set of footholds and against a plain search.

use std::collections::BTreeMap;

use gridhop::puzzle::{Square, Wall};
use proptest::prelude::*;

use crate::{NEVER, seeded};

type Cells = Vec<Vec<u8>>;

fn find(cells: &Cells, symbol: u8) -> (usize, usize) {
    let row = cells.iter().position(|row| row.contains(&symbol)).unwrap();
    (row, cells[row].iter().position(|&cell| cell == symbol).unwrap())
}

/// The least air on a route, by improving every square until nothing changes.
fn least_air(cells: &Cells, max_jump: usize) -> Option<usize> {
    let mut least = BTreeMap::from([(find(cells, b'2'), 0)]);
    loop {
        let before = least.clone();
        for (&(row, col), &paid) in &before {
            let column =
                (0..cells.len()).filter(|to| to.abs_diff(row) <= max_jump).map(|to| (to, col));
            let sides = (0..cells[0].len()).filter(|to| to.abs_diff(col) == 1).map(|to| (row, to));
            for to in column.chain(sides) {
                let total = paid + usize::from(cells[to.0][to.1] == b'0');
                least.entry(to).and_modify(|old| *old = total.min(*old)).or_insert(total);
            }
        }
        if least == before {
            return least.get(&find(cells, b'3')).copied();
        }
    }
}

fn wall(cells: &Cells) -> Wall {
    Wall::from_rows(cells.iter().map(|row| str::from_utf8(row).unwrap())).unwrap()
}

fn is_easy(cells: &Cells, max_jump: u32) -> bool {
    wall(cells).difficulty(&NEVER).unwrap().is_some_and(|needed| needed <= max_jump)
}

/// How many footholds are added, once it is shown that they do what is promised.
fn added(cells: &Cells, max_jump: u32) -> Option<usize> {
    let eased = wall(cells).ease(max_jump, &NEVER).unwrap()?;
    let mut expected = cells.clone();
    for &Square { row, col } in &eased.added {
        assert_eq!(std::mem::replace(&mut expected[row as usize][col as usize], b'1'), b'0');
    }
    assert!(eased.added.is_sorted() && is_easy(&expected, max_jump), "{cells:?}");
    assert_eq!(eased.wall.rows(), wall(&expected).rows());
    Some(eased.added.len())
}

#[test]
fn no_smaller_set_eases_any_wall_of_5_by_2() {
    for (start, goal) in [(8, 1), (0, 8), (4, 5), (5, 0)] {
        let draw = |footholds: u32| -> Cells {
            let cell = |index: u32| match index {
                _ if index == start => b'2',
                _ if index == goal => b'3',
                _ => b'0' + u8::from(footholds >> index & 1 == 1),
            };
            (0..5).map(|row| vec![cell(2 * row), cell(2 * row + 1)]).collect()
        };
        let walls: Vec<u32> = (0..1024).filter(|set| set & (1 << start | 1 << goal) == 0).collect();
        for max_jump in 0..4 {
            let easy: Vec<_> = walls.iter().filter(|&&set| is_easy(&draw(set), max_jump)).collect();
            for &set in &walls {
                let fuller = easy.iter().filter(|&&&other| other & set == set);
                let fewest = fuller.map(|&&other| (other ^ set).count_ones() as usize).min();
                assert_eq!(added(&draw(set), max_jump), fewest, "{:?} with {max_jump}", draw(set));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn random_walls(rows in 2..40_usize, cols in 1..8_usize, share in 0..40_u8, max_jump in 0..12_u32, seed: u64) {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut flat: Vec<_> = (0..rows * cols).map(|_| b'0' + u8::from(random.u8(..100) < share)).collect();
        flat[..2].copy_from_slice(b"23");
        random.shuffle(&mut flat);
        let cells: Cells = flat.chunks(cols).map(<[u8]>::to_vec).collect();
        prop_assert_eq!(added(&cells, max_jump), least_air(&cells, max_jump as usize));
    }
}
