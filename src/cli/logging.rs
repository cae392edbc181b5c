//! Where log lines go.

use std::io::{self, IsTerminal};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use tracing::level_filters::LevelFilter;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::EnvFilter;

use crate::config::LogFormat;

/// Past this many lines that standard output has not taken, new ones are dropped.
const BACKLOG_LINES: usize = 16_384;

/// How long the exit waits for standard output to take the last lines.
const LAST_LINES_WAIT: Duration = Duration::from_secs(1);

/// Writes what is left of the log when it is dropped.
pub struct Flush(Option<WorkerGuard>);

impl Drop for Flush {
    /// If standard output is stalled, the guard blocks for ever on printing that it is. So it is
    /// dropped on a thread that the exit can leave behind.
    fn drop(&mut self) {
        let (done, finished) = mpsc::channel::<()>();
        let guard = self.0.take();
        let _ = thread::Builder::new().spawn(move || drop((guard, done)));
        let _ = finished.recv_timeout(LAST_LINES_WAIT);
    }
}

/// Logs to standard output from a thread of its own, so that a stalled reader stalls no request.
pub fn start(format: LogFormat) -> Flush {
    let (writer, guard) =
        NonBlockingBuilder::default().buffered_lines_limit(BACKLOG_LINES).finish(io::stdout());
    let filter =
        EnvFilter::builder().with_default_directive(LevelFilter::INFO.into()).from_env_lossy();
    let colored = io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let logger =
        tracing_subscriber::fmt().with_env_filter(filter).with_writer(writer).with_target(false);
    // This fails only if a program that embeds the command has set up logging of its own.
    let _ = match format {
        LogFormat::Text => logger.with_ansi(colored).try_init(),
        LogFormat::Json => logger.json().flatten_event(true).with_span_list(false).try_init(),
    };
    std::panic::set_hook(Box::new(|panic| tracing::error!(panic = panic.to_string())));
    Flush(Some(guard))
}
