//! The `gridhop` command, and its allocator.

use std::process::ExitCode;
use std::thread;
use std::time::Duration;

// The system allocator keeps what each thread has freed: hundreds of megabytes after a burst.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    // Without this thread the service still works, and only holds more memory.
    let _ = thread::Builder::new().name("return-memory".into()).spawn(return_memory);
    gridhop::run()
}

/// mimalloc gives unused memory back to the system only when it is called, and an idle service
/// does not call it.
fn return_memory() {
    loop {
        thread::sleep(Duration::from_secs(1));
        mimalloc::collect(false);
    }
}
