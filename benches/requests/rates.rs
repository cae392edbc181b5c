//! Knights answered a second, beside the empty route's requests a second.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use fastrand::Rng;
use gridhop::puzzle::{Board, Piece, Size, Square, Stop};
use serde_json::{Value, json};
use tokio::task::JoinSet;

use crate::empty_route::EmptyRoute;
use crate::support::client::{self, Call, Connection, parsed};
use crate::support::filter::wanted;
use crate::support::server::Server;
use crate::support::table::{Table, times};
use crate::time_request;

const CONNECTIONS: usize = 32;
const ROUNDS: usize = 5;
const ROUND_LENGTH: Duration = Duration::from_millis(500);
const BATCH_ENTRIES: usize = 10_000;

pub fn report() {
    let mut table =
        Table::new([("answers a second", 32), ("gridhop", 10), ("empty route", 14), ("ratio", 8)]);
    let mut compare = |name, rate: fn(SocketAddr) -> f64| {
        if !wanted(name) {
            return;
        }
        let (server, empty) = (Server::start(&[]), EmptyRoute::start());
        let call = Call::post("/knight", &Knight::across(8).request());
        let (mut ours, mut floor) = (0.0, 0.0);
        for _ in 0..ROUNDS {
            ours = rate(server.address).max(ours);
            floor = requests_a_second(empty.address, &call).max(floor);
        }
        table.row([name, &format!("{ours:.0}"), &format!("{floor:.0}"), &times(ours / floor)]);
    };
    compare("knight, 8×8", |address| knights_a_second(address, 8));
    compare("knight, 300×300, with its path", |address| knights_a_second(address, 300));
    compare("batch of 10,000 knights", batched_knights_a_second);
}

fn knights_a_second(address: SocketAddr, side: u32) -> f64 {
    let knight = Knight::across(side);
    let call = Call::post("/knight", &knight.request());
    let (_, answer) = time_request(address, &call);
    assert_eq!(parsed(&answer)["path"].as_array().unwrap().len(), knight.moves() as usize + 1);
    requests_a_second(address, &call)
}

fn batched_knights_a_second(address: SocketAddr) -> f64 {
    let mut rng = Rng::with_seed(1);
    let mut square = || Square::new(rng.u32(..300), rng.u32(..300));
    let knights: Vec<_> =
        (0..BATCH_ENTRIES).map(|_| Knight { side: 300, from: square(), to: square() }).collect();
    let entry = |knight: &Knight| {
        let mut request = knight.request();
        request["include_path"] = false.into();
        json!({"knight": request})
    };
    let entries: Vec<_> = knights.iter().map(entry).collect();

    let (time, answer) =
        time_request(address, &Call::post("/batch", &json!({"requests": entries})));
    let answer = parsed(&answer);
    for (index, knight) in knights.iter().enumerate() {
        assert_eq!(answer["results"][index]["knight"]["moves"], knight.moves());
    }
    BATCH_ENTRIES as f64 / time.as_secs_f64()
}

fn requests_a_second(address: SocketAddr, call: &Call) -> f64 {
    client::runtime().block_on(async {
        let began = Instant::now();
        let mut clients = JoinSet::new();
        for call in std::iter::repeat_n(call.clone(), CONNECTIONS) {
            clients.spawn(async move {
                let mut connection = Connection::open(address).await.unwrap();
                let mut answered = 0_u32;
                while began.elapsed() < ROUND_LENGTH {
                    connection.answer(&call).await;
                    answered += 1;
                }
                answered
            });
        }
        let answered: u32 = clients.join_all().await.into_iter().sum();
        f64::from(answered) / began.elapsed().as_secs_f64()
    })
}

/// A question about an open square board.
struct Knight {
    side: u32,
    from: Square,
    to: Square,
}

impl Knight {
    fn across(side: u32) -> Self {
        Self { side, from: Square::new(0, 0), to: Square::new(side - 1, side - 1) }
    }

    fn request(&self) -> Value {
        let Self { side, from, to } = self;
        json!({"size": side, "from": [from.row, from.col], "to": [to.row, to.col]})
    }

    /// The library's answer, which the server's must match.
    fn moves(&self) -> u64 {
        let board = Board::open(Size::new(self.side, self.side).unwrap());
        board.route(Piece::KNIGHT, self.from, self.to, &Stop::new()).unwrap().unwrap().moves()
    }
}
