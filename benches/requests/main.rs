//! Whole requests to the real binary over loopback, each beside the least that it could cost.

mod easing;
mod empty_route;
mod game_walks;
mod maps;
mod rates;
mod shared_board;
#[path = "../support/mod.rs"]
mod support;
mod walk_fields;
mod walks;
mod workers;

use std::net::SocketAddr;
use std::time::Duration;

use bytes::Bytes;
use support::client::{self, Call, Connection};
use support::timing::timed;

/// The server's allocator, so that the empty route has it too.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() {
    rates::report();
    workers::report();
    shared_board::report();
    maps::report();
    walks::report();
    game_walks::report();
    walk_fields::report();
    easing::report();
}

/// The time from a request's first byte to its answer's last, and the answer.
fn time_request(address: SocketAddr, call: &Call) -> (Duration, Bytes) {
    let runtime = client::runtime();
    let mut connection = runtime.block_on(Connection::open(address)).unwrap();
    timed(|| runtime.block_on(connection.answer(call)))
}
