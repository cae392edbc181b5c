//! How much memory there is, and the defaults that follow from it.

use clap::Command;
use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System};

const MIB: u64 = 1 << 20;

/// With less memory, the program itself leaves no room for a request.
pub const MIN_BYTES: u64 = 32 * MIB;

/// The memory that the defaults in [`Limits`](super::Limits) are written for, with two workers.
const BASELINE: u64 = 1024 * MIB;

/// The memory that each further worker may take at those defaults.
const PER_WORKER: u64 = 256 * MIB;

/// The memory of the program and of the quick and medium lanes' jobs, which no limit shrinks.
const FIXED: u64 = 64 * MIB;

/// The limit of this process's container, or else the machine's memory.
pub fn available() -> u64 {
    let Ok(mut system) = System::new() else { return BASELINE };
    system.refresh_memory();
    let own = Vec::from_iter(sysinfo::get_current_pid());
    let nothing = ProcessRefreshKind::nothing();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&own), false, nothing);
    let container = own.first().and_then(|&id| system.process(id)).and_then(Process::cgroup_limits);
    match container.map_or(system.total_memory(), |container| container.total_memory) {
        0 => BASELINE,
        bytes => bytes.max(MIN_BYTES),
    }
}

/// Scales the defaults of `command`'s limits to `memory` bytes.
pub fn scale_defaults(command: Command, memory: u64) -> Command {
    let usable = memory.min(BASELINE);
    let in_proportion = |declared: u64| declared * usable / BASELINE;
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
                declared * usable.saturating_sub(FIXED).max(usable / 2) / (BASELINE - FIXED)
            }
            // Scaled twice, as a container also pays for each connection's buffers in the kernel.
            "max_connections" => in_proportion(in_proportion(declared)).max(64),
            _ => return arg,
        };
        arg.default_value(fitted.to_string())
    })
}
