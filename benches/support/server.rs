//! The real binary as a child process on loopback.

use std::io::{self, BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::{env, fs, thread};

/// A running gridhop, which is killed when this is dropped.
pub struct Server {
    pub address: SocketAddr,
    process: Child,
}

impl Server {
    /// Starts `GRIDHOP_BIN`, or else the binary that Cargo built. It inherits the environment's
    /// settings, with `settings` on top.
    pub fn start(settings: &[(&str, &str)]) -> Self {
        let binary = env::var_os("GRIDHOP_BIN").unwrap_or(env!("CARGO_BIN_EXE_gridhop").into());
        let mut process = Command::new(binary)
            .env("GRIDHOP_HOST", "127.0.0.1")
            .env("PORT", "0")
            .env("GRIDHOP_LOG_FORMAT", "text")
            .env("RUST_LOG", "warn,gridhop::server::listen=info")
            .envs(settings.iter().copied())
            .stdout(Stdio::piped())
            .spawn()
            .expect("gridhop should start");

        let mut log = BufReader::new(process.stdout.take().unwrap());
        let address = (&mut log).lines().find_map(|line| announced_address(&line.unwrap()));
        // A full pipe would block the server's log.
        thread::spawn(move || io::copy(&mut log, &mut io::sink()));
        Self { address: address.expect("gridhop should log its address"), process }
    }

    /// Resident memory now, in MiB. Linux only.
    pub fn resident_mib(&self) -> f64 {
        self.status_mib("VmRSS:")
    }

    /// The most resident memory since the start, in MiB. Linux only.
    pub fn peak_resident_mib(&self) -> f64 {
        self.status_mib("VmHWM:")
    }

    fn status_mib(&self, field: &str) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        let value = status.lines().find_map(|line| line.strip_prefix(field));
        let kib = value.expect("gridhop should be alive").trim_end_matches("kB").trim();
        kib.parse::<f64>().unwrap() / 1024.0
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // These fail only if the process has already gone.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn announced_address(line: &str) -> Option<SocketAddr> {
    let (_, rest) = line.split_once("listening on http://")?;
    rest.split(|c: char| !c.is_ascii_digit() && c != '.' && c != ':').next()?.parse().ok()
}
