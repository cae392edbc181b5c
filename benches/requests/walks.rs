//! A batch of walks on one terrain, with one worker, beside the time that the `pathfinding` crate's A*
//! needs for the searches alone. Growth is gridhop's time over its time on a tenth of the squares.

use std::f64::consts::SQRT_2;
use std::time::Duration;

use fastrand::Rng;
use pathfinding::prelude::astar;
use serde_json::{Map, json};

use crate::support::client::{Call, parsed};
use crate::support::filter::wanted;
use crate::support::server::Server;
use crate::support::table::{Table, millis, times};
use crate::support::timing::{quickest, timed};
use crate::time_request;

type At = [usize; 2];

/// The peer adds costs as whole numbers of this many to 1.
const SCALE: f64 = 1e9;

struct Case {
    name: &'static str,
    side: usize,
    directions: usize,
    /// What each digit costs. `#` is blocked.
    costs: &'static [f64],
    cell: fn(At, &mut Rng) -> char,
    trips: fn(usize) -> Vec<(At, At)>,
}

const ACROSS: Case = Case {
    name: "walk, costs 1 to 9, 4 ways",
    side: 2000,
    directions: 4,
    costs: &[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0],
    cell: |_, random| random.char('0'..='8'),
    trips: |side| vec![([0, 0], [side - 1, side - 1])],
};

const CASES: [Case; 8] = [
    ACROSS,
    Case { name: "walk, costs 1 to 9, 8 ways", directions: 8, ..ACROSS },
    Case { name: "walk, the same on 4000×4000", side: 4000, directions: 8, ..ACROSS },
    Case {
        name: "walk, most squares cost 0",
        costs: &[0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 2.0, 3.0, 4.0],
        ..ACROSS
    },
    Case {
        name: "walk, 0.001 beside 1,000,000",
        costs: &[0.001, 1e6],
        cell: |_, random| random.char('0'..='1'),
        ..ACROSS
    },
    Case { name: "walk, rooms of one cost, 4 ways", costs: &[1.0], cell: rooms, ..ACROSS },
    Case {
        name: "walk, rooms of one cost, 8 ways",
        directions: 8,
        costs: &[1.0],
        cell: rooms,
        ..ACROSS
    },
    Case { name: "2,000 near walks, 8 ways", directions: 8, trips: near_trips, ..ACROSS },
];

/// Rooms of 31×31, with a door in each wall.
pub fn rooms([row, col]: At, _: &mut Rng) -> char {
    let is_wall = |across: usize, along: usize| {
        let door = Rng::with_seed((across * 4096 + along / 32) as u64).usize(..31);
        across % 32 == 16 && (along + 15) % 32 != door && along % 32 != door
    };
    if is_wall(row, col) || is_wall(col, row) { '#' } else { '0' }
}

fn near_trips(side: usize) -> Vec<(At, At)> {
    let mut random = Rng::with_seed(1);
    let mut trip = || {
        let from = [(); 2].map(|()| random.usize(12..side - 12));
        (from, from.map(|place| place - 12 + random.usize(..=24)))
    };
    (0..2000).map(|_| trip()).collect()
}

pub fn report() {
    let mut table = Table::new([
        ("2000×2000", 32),
        ("gridhop", 12),
        ("A* alone", 12),
        ("ratio", 8),
        ("growth", 8),
        ("peak RSS", 10),
    ]);
    for case in CASES.iter().filter(|case| wanted(case.name)) {
        let server = Server::start(&[("GRIDHOP_WORKERS", "1")]);
        let (ours, peer, peak) = case.race(case.side, &server);
        let (tenth, ..) = case.race((case.side * case.side / 10).isqrt(), &server);
        table.row([
            case.name,
            &millis(ours),
            &millis(peer),
            &times(peer.div_duration_f64(ours)),
            &times(ours.div_duration_f64(tenth)),
            &format!("{peak:.0} MiB"),
        ]);
    }
}

impl Case {
    /// gridhop's time, the peer's, and gridhop's peak memory after one request.
    fn race(&self, side: usize, server: &Server) -> (Duration, Duration, f64) {
        let mut random = Rng::with_seed(1);
        let mut row = |row| (0..side).map(|col| (self.cell)([row, col], &mut random)).collect();
        let grid: Vec<String> = (0..side).map(&mut row).collect();
        let costs: Map<_, _> = (0..)
            .zip(self.costs)
            .map(|(digit, &cost): (u8, _)| (digit.to_string(), cost.into()))
            .collect();
        let trips = (self.trips)(side);
        let entry = |(from, to): &(At, At)| json!({"walk": {"from": from, "to": to, "directions": self.directions}});
        let entries: Vec<_> = trips.iter().map(entry).collect();
        let call = Call::post(
            "/batch",
            &json!({"terrain": {"grid": grid, "costs": costs}, "requests": entries}),
        );

        let answer = parsed(&time_request(server.address, &call).1);
        let peak = server.peak_resident_mib();
        let [ours] = quickest(|| [time_request(server.address, &call).0]);
        let [peer] = quickest(|| {
            let search = |&(from, to): &(At, At)| self.a_star(&grid, from, to);
            let (time, costs) = timed(|| trips.iter().map(search).collect::<Vec<_>>());
            for (index, cost) in costs.into_iter().enumerate() {
                let ours = answer["results"][index]["walk"]["cost"].as_f64().unwrap();
                assert!((ours - cost).abs() < 1e-4, "the solvers disagree on {}", self.name);
            }
            [time]
        });
        (ours, peer, peak)
    }

    #[expect(clippy::cast_sign_loss, reason = "no cost is negative")]
    fn a_star(&self, grid: &[String], from: At, to: At) -> f64 {
        const STEPS: [[isize; 2]; 8] =
            [[0, 1], [1, 0], [0, -1], [-1, 0], [1, 1], [1, -1], [-1, 1], [-1, -1]];
        let cost = |[row, col]: At| {
            let digit = grid.get(row)?.as_bytes().get(col)?.checked_sub(b'0')?;
            Some(self.costs[usize::from(digit)] * SCALE)
        };
        let next = |&[row, col]: &At| {
            STEPS[..self.directions].iter().filter_map(move |&[rows, cols]| {
                let next = [row.wrapping_add_signed(rows), col.wrapping_add_signed(cols)];
                if rows == 0 || cols == 0 {
                    return Some((next, cost(next)?.ceil() as u64));
                }
                cost([row, next[1]]).and(cost([next[0], col]))?;
                Some((next, (cost(next)? * SQRT_2).ceil() as u64))
            })
        };
        let diagonal = if self.directions == 8 { SQRT_2 } else { 2.0 };
        let estimate = |&[row, col]: &At| {
            let (rows, cols) = (row.abs_diff(to[0]), col.abs_diff(to[1]));
            let length = rows.abs_diff(cols) as f64 + rows.min(cols) as f64 * diagonal;
            (length * self.costs[0] * SCALE) as u64
        };
        astar(&from, next, estimate, |&square| square == to).unwrap().1 as f64 / SCALE
    }
}
