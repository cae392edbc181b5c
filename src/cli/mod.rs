//! The command: reads its settings, then serves, answers files, or checks a running server's health.

mod call;
mod healthcheck;
mod logging;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::parser::ValueSource;
use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand};
use tokio::runtime;

use crate::api;
use crate::config::{Config, memory};
use crate::server::{self, Service};

/// Solves bishop routes, knight routes and climbs over HTTP. With no command, it serves.
#[derive(Debug, Parser)]
#[command(name = "gridhop", version, max_term_width = 100, after_help = call::EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    config: Config,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Answer files as an endpoint would, without a server
    Call(call::Arguments),
    /// Ask a running server for /health, and exit with 0 if it is well and 1 if not
    Healthcheck,
}

/// Runs the `gridhop` command with this process's arguments and environment.
pub fn run() -> ExitCode {
    let outcome = match parse(&std::env::args_os().collect::<Vec<_>>()) {
        Ok(Arguments { command: None, config }) => serve(&config),
        Ok(Arguments { command: Some(Command::Call(call)), config }) => {
            match call::run(&call, &config) {
                Ok(code) => return code,
                Err(error) => Err(error),
            }
        }
        Ok(Arguments { command: Some(Command::Healthcheck), config }) => healthcheck::run(&config),
        Err(error) => match bad_setting(&error) {
            Some(line) => Err(io::Error::other(line)),
            None => error.exit(),
        },
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    // There is nowhere to report that standard error is closed.
    let _ = writeln!(io::stderr(), "gridhop: {error}");
    ExitCode::FAILURE
}

/// Parses twice. The first pass finds the subcommand, the flags and the memory, which decide the
/// second pass's defaults and which environment variables it reads.
fn parse(words: &[OsString]) -> Result<Arguments, clap::Error> {
    let is_limit = |arg: &Arg| arg.get_help_heading() == Some("Limits");
    let command =
        Arguments::command().mut_args(|arg| if is_limit(&arg) { arg.global(true) } else { arg });
    let without_variables = |command: clap::Command, is_read: &dyn Fn(&Arg) -> bool| {
        command.mut_args(|arg| if is_read(&arg) { arg } else { arg.env(None) })
    };
    let first = without_variables(command.clone(), &|arg| arg.get_id() == "memory_bytes");
    let first = first.ignore_errors(true).try_get_matches_from(words).unwrap_or_default();
    let source = |id: &str| first.try_contains_id(id).ok().and_then(|_| first.value_source(id));

    let mut command = without_variables(command, &|arg| {
        let is_used = match first.subcommand_name() {
            Some("call") => is_limit(arg),
            Some("healthcheck") => matches!(arg.get_id().as_str(), "host" | "port"),
            _ => true,
        };
        is_used && source(arg.get_id().as_str()) != Some(ValueSource::CommandLine)
    });
    if first.subcommand_name() == Some("call") {
        command =
            command.mut_arg("timeout", |arg| arg.default_value(call::NO_DEADLINE_MS.to_string()));
    }
    let is_given = source("memory_bytes").is_some_and(|source| source != ValueSource::DefaultValue);
    let given = is_given.then(|| first.get_one("memory_bytes").copied()).flatten();
    let command = memory::scale_defaults(command, given.unwrap_or_else(memory::available));
    Arguments::from_arg_matches(&command.try_get_matches_from(words)?)
}

fn serve(config: &Config) -> io::Result<()> {
    let _flush_on_exit = logging::start(config.log_format);
    let runtime = runtime::Builder::new_multi_thread()
        .worker_threads(config.limits.cores())
        .max_blocking_threads(server::blocking_threads(&config.limits))
        .enable_all()
        .build()?;
    let service = Service::new(config.limits);
    let app = server::app(api::router(), &service, &config.cors_origins);
    let outcome =
        runtime.block_on(server::listen((config.host, config.port).into(), app, &service));
    // Whatever still runs has outlived the grace period.
    runtime.shutdown_background();
    outcome
}

/// A one-line error for a bad value. clap would name only the flag, even if the value came from an
/// environment variable.
fn bad_setting(error: &clap::Error) -> Option<String> {
    let reason = match error.kind() {
        ErrorKind::ValueValidation => std::error::Error::source(error)?.to_string(),
        ErrorKind::InvalidValue => {
            let choices = error.get(ContextKind::ValidValue)?.to_string();
            (!choices.is_empty()).then(|| format!("expected one of {choices}"))?
        }
        _ => return None,
    };
    let usage = error.get(ContextKind::InvalidArg)?.to_string();
    let flag = usage.split(' ').next()?;
    let command = Arguments::command();
    let argument = command.get_arguments().find(|arg| arg.get_long() == flag.strip_prefix("--"))?;
    let value = error.get(ContextKind::InvalidValue)?.to_string();
    Some(format!("{} ({flag}) is {value:?}: {reason}", argument.get_env()?.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_call_goes_without_a_deadline_and_only_if_none_is_set() {
        let timeout = |line: &str| {
            let words: Vec<_> = line.split(' ').map(OsString::from).collect();
            parse(&words).unwrap().config.limits.timeout
        };
        assert_eq!(timeout("gridhop call climb").as_millis(), call::NO_DEADLINE_MS.into());
        assert_eq!(timeout("gridhop call climb --timeout-ms 10000").as_secs(), 10);
        assert_eq!(timeout("gridhop --timeout-ms 10000 call climb").as_secs(), 10);
        assert_eq!(timeout("gridhop").as_secs(), 10);
    }
}
