//! The real binary, called over loopback as its users call it.

#![cfg(unix)]

mod batch;
mod beyond_routes;
mod call;
mod command;
mod documents;
mod errors;
mod fuzz;
mod grids;
mod harness;
mod http;
mod judge;
mod overload;
mod routes;
mod shutdown;
mod slow_clients;
