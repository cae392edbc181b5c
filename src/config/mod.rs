//! The settings. Each is a flag and an environment variable.

pub mod memory;

use std::net::{IpAddr, Ipv4Addr};
use std::num::NonZeroUsize;
use std::time::Duration;

use axum::http::{HeaderValue, Uri};
use clap::{Args, Command, FromArgMatches, ValueEnum};

use crate::puzzle::{SearchLimits, Size};

#[derive(Args, Clone, Debug)]
pub struct Config {
    /// The IP address to listen on
    #[arg(long, env = "GRIDHOP_HOST", default_value = "127.0.0.1", value_parser = host, global = true)]
    pub host: IpAddr,

    /// The port to listen on; 0 picks a free one
    #[arg(long, env = "PORT", default_value = "8080", value_parser = whole_number::<u16>(0, 65_535), global = true)]
    pub port: u16,

    /// The origins that a browser may call from: * or a comma-separated list
    #[arg(long, env = "GRIDHOP_CORS_ORIGINS", default_value = "*", value_name = "ORIGINS", value_parser = origins)]
    pub cors_origins: Origins,

    /// How log lines are written; the variable `RUST_LOG` filters them
    #[arg(
        long,
        env = "GRIDHOP_LOG_FORMAT",
        default_value = "text",
        value_name = "FORMAT",
        ignore_case = true
    )]
    pub log_format: LogFormat,

    #[command(flatten, next_help_heading = "Limits")]
    pub limits: Limits,
}

// These defaults are for 1 GiB. `memory::scale_defaults` adjusts them to the actual memory.
#[derive(Args, Clone, Copy, Debug)]
pub struct Limits {
    /// Bytes that the service may use; the defaults of the workers and of the sizes follow from it
    #[arg(long, env = MEMORY_BYTES, default_value = "1073741824", value_name = "N", value_parser = whole_number::<u64>(memory::MIN_BYTES, 1 << 50))]
    pub memory_bytes: u64,

    /// Long jobs that run at once; the number of threads follows it
    #[arg(long, env = "GRIDHOP_WORKERS", default_value_t = cores(), value_name = "N", value_parser = whole_number::<usize>(1, 4096))]
    pub workers: usize,

    /// Bytes in a request's body
    #[arg(long, env = MAX_BODY_BYTES, default_value = "33554432", value_name = "N", value_parser = whole_number::<usize>(1, 1 << 30))]
    pub max_body_bytes: usize,

    /// Squares that one search touches, and in a grid
    #[arg(long, env = MAX_CELLS, default_value = "16777216", value_name = "N", value_parser = whole_number::<u64>(1, Size::MAX_SEARCHED))]
    pub max_cells: u64,

    /// Squares in the paths, maps, ranges and tables of one response, and on a board that is drawn
    #[arg(long, env = MAX_OUTPUT_CELLS, default_value = "2500000", value_name = "N", value_parser = whole_number::<u64>(1, Size::MAX_SEARCHED))]
    pub max_output_cells: u64,

    /// Bytes of the integers that one count of routes holds at once
    #[arg(long, env = MAX_COUNT_BYTES, default_value = "67108864", value_name = "N", value_parser = whole_number::<u64>(1, 1 << 40))]
    pub max_count_bytes: u64,

    /// Entries of a batch, and cases of a judge's text
    #[arg(long, env = MAX_BATCH, default_value = "10000", value_name = "N", value_parser = whole_number::<usize>(1, 100_000_000))]
    pub max_batch: usize,

    /// Time to wait for a worker and to solve, and to finish after a signal to stop
    #[arg(long = "timeout-ms", env = TIMEOUT_MS, default_value = "10000", value_name = "MS", value_parser = milliseconds)]
    pub timeout: Duration,

    /// Time for a whole body to arrive, and for a client that has stopped reading
    #[arg(long = "read-timeout-ms", env = READ_TIMEOUT_MS, default_value = "30000", value_name = "MS", value_parser = milliseconds)]
    pub read_timeout: Duration,

    /// Time for the next request's head to arrive; keep it above your proxy's idle time
    #[arg(long = "idle-timeout-ms", env = "GRIDHOP_IDLE_TIMEOUT_MS", default_value = "120000", value_name = "MS", value_parser = milliseconds)]
    pub idle_timeout: Duration,

    /// Jobs that wait on the medium lane, and on the long one
    #[arg(long, env = MAX_QUEUE, default_value = "1024", value_name = "N", value_parser = whole_number::<usize>(0, 100_000_000))]
    pub max_queue: usize,

    /// Bytes that are held at once in large bodies, responses and unfinished batches
    #[arg(long, env = MAX_BUFFERED_BYTES, default_value = "268435456", value_name = "N", value_parser = whole_number::<usize>(1, 1 << 40))]
    pub max_buffered_bytes: usize,

    /// Open connections; one more takes over from an idle one, or waits
    #[arg(long, env = "GRIDHOP_MAX_CONNECTIONS", default_value = "4096", value_name = "N", value_parser = whole_number::<usize>(1, 100_000_000))]
    pub max_connections: usize,
}

impl Limits {
    /// The defaults for 1 GiB, overridden by `flags`. Ignores the environment and the actual
    /// memory.
    pub fn with_flags(flags: &[&str]) -> Self {
        let command = Self::augment_args(Command::new("gridhop").no_binary_name(true));
        let matches = command.mut_args(|arg| arg.env(None)).get_matches_from(flags);
        Self::from_arg_matches(&matches).expect("every limit has a default")
    }

    pub fn search_limits(&self) -> SearchLimits {
        SearchLimits { squares: self.max_cells, count_bytes: self.max_count_bytes }
    }

    /// The number of cores that threads are sized for: the host's, capped at `workers`.
    pub fn cores(&self) -> usize {
        self.workers.min(cores())
    }
}

// The variables that an error can name.
pub const MEMORY_BYTES: &str = "GRIDHOP_MEMORY_BYTES";
pub const MAX_BODY_BYTES: &str = "GRIDHOP_MAX_BODY_BYTES";
pub const MAX_CELLS: &str = "GRIDHOP_MAX_CELLS";
pub const MAX_OUTPUT_CELLS: &str = "GRIDHOP_MAX_OUTPUT_CELLS";
pub const MAX_COUNT_BYTES: &str = "GRIDHOP_MAX_COUNT_BYTES";
pub const MAX_BATCH: &str = "GRIDHOP_MAX_BATCH";
pub const TIMEOUT_MS: &str = "GRIDHOP_TIMEOUT_MS";
pub const READ_TIMEOUT_MS: &str = "GRIDHOP_READ_TIMEOUT_MS";
pub const MAX_QUEUE: &str = "GRIDHOP_MAX_QUEUE";
pub const MAX_BUFFERED_BYTES: &str = "GRIDHOP_MAX_BUFFERED_BYTES";

#[derive(Clone, Debug)]
pub enum Origins {
    Any,
    List(Vec<HeaderValue>),
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

/// Reads `1048576`, `1_048_576` or `1,048,576`.
fn whole_number<T: TryFrom<u64>>(min: u64, max: u64) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| {
        let mut groups = text.trim().split([',', '_']);
        let first = groups.next().unwrap_or_default().to_owned();
        groups
            .try_fold(first, |digits, group| (group.len() == 3).then(|| digits + group))
            .and_then(|digits| digits.parse::<u64>().ok())
            .filter(|number| (min..=max).contains(number))
            .and_then(|number| T::try_from(number).ok())
            .ok_or_else(|| format!("expected a whole number from {min} to {max}"))
    }
}

fn milliseconds(text: &str) -> Result<Duration, String> {
    whole_number(1, u32::MAX.into())(text).map(Duration::from_millis)
}

fn host(text: &str) -> Result<IpAddr, &'static str> {
    match text.trim().trim_matches(['[', ']']) {
        "localhost" => Ok(Ipv4Addr::LOCALHOST.into()),
        address => address.parse().or(Err("expected an IP address, such as 127.0.0.1 or 0.0.0.0")),
    }
}

fn origins(text: &str) -> Result<Origins, String> {
    let listed: Vec<&str> = text.split(',').map(str::trim).filter(|one| !one.is_empty()).collect();
    if listed == ["*"] {
        return Ok(Origins::Any);
    }
    listed.into_iter().map(origin).collect::<Result<_, _>>().map(Origins::List)
}

/// An origin as a browser sends it: in lower case, with no closing slash and no default port.
fn origin(text: &str) -> Result<HeaderValue, String> {
    let origin = text.trim_end_matches('/').to_ascii_lowercase();
    let origin = match origin.split_once("://") {
        Some(("http", _)) => origin.trim_end_matches(":80"),
        Some(("https", _)) => origin.trim_end_matches(":443"),
        _ => &origin,
    };
    let is_bare = |uri: Uri| uri.scheme().is_some() && uri.path() == "/" && uri.query().is_none();
    HeaderValue::from_str(origin)
        .ok()
        .filter(|_| !origin.contains('*') && origin.parse().is_ok_and(is_bare))
        .ok_or_else(|| format!("{text:?} is not an origin such as https://app.example.com"))
}
