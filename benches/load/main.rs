//! The real binary under overload, on loopback: latency, cancellation and memory. Linux only.
//!
//! The server inherits the environment's `GRIDHOP_*` settings, and requests shrink to fit lowered
//! limits. The targets are those for the default settings on two cores.

mod burst;
mod disconnect;
mod latency;
mod memory;
mod metrics;
#[path = "../support/mod.rs"]
mod support;
mod workload;

use support::client;
use support::filter::wanted;
use support::table::Table;

/// A figure's name, its value and its target.
type Report = Table<3>;

fn main() {
    let mut report = Table::new([("load", 68), ("measured", 14), ("target", 12)]);
    client::runtime().block_on(async {
        if wanted("idle") {
            memory::idle(&mut report).await;
        }
        if wanted("long lists") {
            memory::long_lists(&mut report).await;
        }
        if wanted("latency") {
            latency::measure(&mut report).await;
        }
        if wanted("disconnect") {
            disconnect::measure(&mut report).await;
        }
        for memory_mib in burst::MEMORY_MIB {
            for (name, load) in burst::LOADS {
                let name = format!("burst in {memory_mib} MiB, {name}");
                if wanted(&name) {
                    burst::measure(&name, memory_mib, load, &mut report).await;
                }
            }
        }
    });
}
