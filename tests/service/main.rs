//! The real binary, called over loopback as its users call it.

#![cfg(unix)]

mod batch;
mod call;
mod command;
mod compressed_requests;
mod documents;
mod errors;
mod fuzz;
mod harness;
mod http;
mod judge;
mod memory;
mod observing;
mod overload;
mod pictures;
mod piece;
mod schemas;
mod shutdown;
mod slow_clients;
mod walk;
mod wall;
