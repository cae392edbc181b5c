//! The `gridhop` command.

use std::process::ExitCode;

// The system allocator keeps what each thread has freed, hundreds of megabytes after a burst.
// This one hands it back.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    gridhop::run()
}
