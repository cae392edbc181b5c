//! The process's memory, CPU time and open files, under Prometheus's usual names. Linux only.

use std::fmt;

use procfs::process::Process;
use prometheus_client::collector::Collector;
use prometheus_client::encoding::{DescriptorEncoder, EncodeMetric};
use prometheus_client::metrics::counter::ConstCounter;
use prometheus_client::metrics::gauge::ConstGauge;

#[derive(Debug)]
pub struct ProcessMetrics;

impl Collector for ProcessMetrics {
    /// Leaves out what it cannot read, as when no file descriptor is left to read it with.
    fn encode(&self, mut encoder: DescriptorEncoder<'_>) -> fmt::Result {
        let Ok(process) = Process::myself() else { return Ok(()) };
        let Ok(stat) = process.stat() else { return Ok(()) };
        let ticks_per_second = procfs::ticks_per_second();

        let cpu = ConstCounter::new((stat.utime + stat.stime) as f64 / ticks_per_second as f64);
        let help = "User and system CPU time.";
        cpu.encode(encoder.encode_descriptor(
            "process_cpu_seconds",
            help,
            None,
            cpu.metric_type(),
        )?)?;

        let started = procfs::boot_time_secs().map(|boot| boot + stat.starttime / ticks_per_second);
        let open_files = process.fd_count().map(|count| count as u64);
        let max_files = rlimit::Resource::NOFILE.get_soft();
        let resident = stat.rss * procfs::page_size();
        for (name, help, value) in [
            ("process_resident_memory_bytes", "Resident memory.", Some(resident)),
            ("process_virtual_memory_bytes", "Address space in use.", Some(stat.vsize)),
            ("process_open_fds", "Open file descriptors.", open_files.ok()),
            ("process_max_fds", "The limit on open file descriptors.", max_files.ok()),
            ("process_threads", "Threads.", stat.num_threads.try_into().ok()),
            ("process_start_time_seconds", "When it started, in Unix time.", started.ok()),
        ] {
            if let Some(gauge) = value.map(ConstGauge::new) {
                gauge.encode(encoder.encode_descriptor(
                    name,
                    help,
                    None,
                    gauge.metric_type(),
                )?)?;
            }
        }
        Ok(())
    }
}
