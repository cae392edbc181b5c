//! Which lines are logged, and where they go.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use tracing::level_filters::LevelFilter;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::Directive;

use crate::config::LogFormat;
use crate::server;

/// When this many lines are waiting for standard output, new lines are dropped.
const BACKLOG_LINES: usize = 16_384;

/// How long the exit waits for standard output to take the last lines.
const LAST_LINES_WAIT: Duration = Duration::from_secs(1);

/// Writes what is left of the log when it is dropped.
pub struct FlushGuard(Option<WorkerGuard>);

impl Drop for FlushGuard {
    /// If standard output is stalled, `WorkerGuard`'s drop blocks for ever while printing a warning
    /// there. So the guard is dropped on a thread that the process can exit without.
    fn drop(&mut self) {
        let (done, finished) = mpsc::channel::<()>();
        let guard = self.0.take();
        let _ = thread::Builder::new().spawn(move || drop((guard, done)));
        let _ = finished.recv_timeout(LAST_LINES_WAIT);
    }
}

/// Standard output, with a count of the lines that failed, as on a closed pipe or a full disk.
struct CountingOutput {
    refused: Arc<AtomicU64>,
}

impl Write for CountingOutput {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let written = io::stdout().write_all(line).map(|()| line.len());
        written.inspect_err(|_| _ = self.refused.fetch_add(1, Ordering::Relaxed))
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

/// Logs to standard output from a thread of its own, so that a stalled reader stalls no request.
/// A bad `RUST_LOG` ends the process, as any bad setting does.
pub fn start(format: LogFormat) -> FlushGuard {
    let setting = std::env::var_os("RUST_LOG").unwrap_or_default();
    let filter = filter(&setting.to_string_lossy()).unwrap_or_else(|cause| {
        let _ = writeln!(io::stderr(), "gridhop: {cause}");
        std::process::exit(1)
    });
    let refused = Arc::<AtomicU64>::default();
    let output = CountingOutput { refused: Arc::clone(&refused) };
    let (writer, guard) =
        NonBlockingBuilder::default().buffered_lines_limit(BACKLOG_LINES).finish(output);
    let overflow = writer.error_counter();
    server::watch_dropped_lines(move || {
        overflow.dropped_lines() as u64 + refused.load(Ordering::Relaxed)
    });
    let colored = io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let logger =
        tracing_subscriber::fmt().with_env_filter(filter).with_writer(writer).with_target(false);
    // This fails only if a program that embeds the command has set up logging of its own.
    let _ = match format {
        LogFormat::Text => logger.with_ansi(colored).try_init(),
        LogFormat::Json => logger.json().flatten_event(true).with_span_list(false).try_init(),
    };
    std::panic::set_hook(Box::new(|panic| tracing::error!(panic = panic.to_string())));
    FlushGuard(Some(guard))
}

/// Modules that `setting` does not mention stay at `info`, so a `RUST_LOG` that is meant for
/// another program silences nothing.
fn filter(setting: &str) -> Result<EnvFilter, String> {
    let mut parts = setting.split(',').map(str::trim).filter(|part| !part.is_empty());
    parts.try_fold(EnvFilter::new("info"), |filter, part| {
        let directive = directive(part).ok_or_else(|| {
            format!(
                "RUST_LOG has {part:?}: expected one of off, error, warn, info, debug and trace, \
                 or a module and its level, such as gridhop=debug"
            )
        })?;
        Ok(filter.add_directive(directive))
    })
}

fn directive(text: &str) -> Option<Directive> {
    if let Some(level) = level(text) {
        return Some(level.into());
    }
    match text.rsplit_once('=') {
        Some((module, name)) => format!("{}={}", module.trim(), level(name)?).parse().ok(),
        None if text.split("::").next() == Some("gridhop") => text.parse().ok(),
        // `EnvFilter` would take a mistyped level for the name of a module.
        None => None,
    }
}

fn level(name: &str) -> Option<LevelFilter> {
    match name.trim().to_ascii_lowercase().as_str() {
        "" => None,
        "warning" => Some(LevelFilter::WARN),
        name => name.parse().ok(),
    }
}
