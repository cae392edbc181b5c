//! How much memory there is, and the defaults that follow from it.

use clap::Command;
use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System};

const MIB: u64 = 1 << 20;

/// With less, the program itself leaves no room for a request.
pub const LEAST: u64 = 32 * MIB;

/// The memory that the declared defaults need, with two workers.
const FULL: u64 = 1024 * MIB;

/// What each further worker may take at those limits.
const PER_WORKER: u64 = 256 * MIB;

/// The program and the jobs of the quick and medium lanes, which no limit shrinks.
const FIXED: u64 = 64 * MIB;

/// The limit of this process's container, or else the machine's memory.
pub fn available() -> u64 {
    let Ok(mut system) = System::new() else { return FULL };
    system.refresh_memory();
    let own = Vec::from_iter(sysinfo::get_current_pid());
    let nothing = ProcessRefreshKind::nothing();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&own), false, nothing);
    let container = own.first().and_then(|&id| system.process(id)).and_then(Process::cgroup_limits);
    match container.map_or(system.total_memory(), |container| container.total_memory) {
        0 => FULL,
        bytes => bytes.max(LEAST),
    }
}

/// Gives the limits of `command` their defaults for so many bytes of memory.
pub fn fit(command: Command, memory: u64) -> Command {
    let usable = memory.min(FULL);
    let in_proportion = |full: u64| full * usable / FULL;
    let most_workers = 2 + (memory - usable) / PER_WORKER;
    command.mut_args(|arg| {
        let declared =
            arg.get_default_values().first().and_then(|text| text.to_str()?.parse().ok());
        let Some(declared) = declared else { return arg };
        let fitted = match arg.get_id().as_str() {
            "memory_bytes" => memory,
            "workers" => most_workers.min(declared),
            "max_body_bytes" | "max_cells" | "max_output_cells" | "max_count_bytes" => {
                in_proportion(declared)
            }
            "max_buffered_bytes" => {
                declared * usable.saturating_sub(FIXED).max(usable / 2) / (FULL - FIXED)
            }
            // A container pays for each connection's buffers in the kernel too.
            "max_connections" => in_proportion(in_proportion(declared)).max(64),
            _ => return arg,
        };
        arg.default_value(fitted.to_string())
    })
}
