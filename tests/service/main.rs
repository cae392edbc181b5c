//! The real binary, called over loopback as its users call it.

#![cfg(unix)]

mod any_piece;
mod batch;
mod beyond_routes;
mod call;
mod command;
mod documents;
mod easing;
mod errors;
mod fuzz;
mod games;
mod grids;
mod harness;
mod http;
mod judge;
mod observing;
mod overload;
mod pictures;
mod routes;
mod schemas;
mod shutdown;
mod slow_clients;
mod terrain;
mod walks;
