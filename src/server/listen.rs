//! Accepts connections until a signal to stop, then lets them finish.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::admission::{Admission, Admitted, PROBE_TIME};
use super::connection::Connection;
use super::metrics::GaugeGuard;
use super::service::Service;
use crate::config::Limits;

/// The most accepted connections that wait for a slot, and also the kernel's listen backlog.
const BACKLOG: u32 = 4096;

/// The pause after a failed accept, which nearly always means that no file descriptor is left.
const ACCEPT_PAUSE: Duration = Duration::from_millis(50);

/// Serves `app` on `address` until Ctrl-C or SIGTERM.
pub async fn listen(address: SocketAddr, app: Router, service: &Service) -> io::Result<()> {
    // Many systems start a process with fewer descriptors than it may have connections.
    let descriptors = service.limits.max_connections as u64 + u64::from(BACKLOG) + 64;
    let _ = rlimit::increase_nofile_limit(descriptors);
    let signal = stop_signal()?;
    let listener = bind(address).map_err(|error| {
        let advice = "choose another with PORT (--port) or GRIDHOP_HOST (--host)";
        io::Error::other(format!("cannot listen on {address}: {error}; {advice}"))
    })?;
    let version = env!("CARGO_PKG_VERSION");
    let address = listener.local_addr()?;
    limits_span(&service.limits)
        .in_scope(|| tracing::info!("gridhop {version} listening on http://{address}"));
    serve(listener, app, service, signal).await;
    Ok(())
}

/// The limits that depend on memory. A span is printed first, so the log line ends with the URL.
fn limits_span(limits: &Limits) -> tracing::Span {
    tracing::info_span!(
        "limits",
        memory_bytes = limits.memory_bytes,
        workers = limits.workers,
        max_body_bytes = limits.max_body_bytes,
        max_cells = limits.max_cells,
        max_output_cells = limits.max_output_cells,
        max_count_bytes = limits.max_count_bytes,
        max_buffered_bytes = limits.max_buffered_bytes,
        max_connections = limits.max_connections,
    )
}

pub(super) async fn serve(
    listener: TcpListener,
    app: Router,
    service: &Service,
    signal: impl Future<Output = ()>,
) {
    let connections = TaskTracker::new();
    let closing = CancellationToken::new();
    let admission = Arc::new(Admission::new(service.limits.max_connections));
    let open = |socket: TcpStream, backlog_slot: Option<OwnedSemaphorePermit>| {
        let admission = Arc::clone(&admission);
        let gauge = service.metrics.connections.clone();
        let connection = Connection {
            app: app.clone(),
            limits: service.limits,
            closing: closing.child_token(),
            evictions: Arc::clone(&admission.evictions),
        };
        connections.spawn(async move {
            // At shutdown, waiting connections are served at once.
            let admitted = connection.closing.run_until_cancelled(admission.admit(&socket)).await;
            drop(backlog_slot);
            match admitted.flatten() {
                Some(Admitted::Client(_slot)) => {
                    // Dropped first, so the gauge falls before the slot lets a newcomer raise it.
                    let _open_connection = GaugeGuard::new(&gauge);
                    connection.serve(socket).await;
                }
                Some(Admitted::Probe(_slot)) => {
                    // A connection that is closing answers one request.
                    connection.closing.cancel();
                    let _ = timeout(PROBE_TIME, connection.serve(socket)).await;
                }
                None => connection.serve(socket).await,
            }
        });
    };

    let backlog = Arc::new(Semaphore::new(BACKLOG as usize));
    let accept_for_ever = async {
        while let Ok(slot) = Arc::clone(&backlog).acquire_owned().await {
            open(accept(&listener).await, Some(slot));
        }
    };
    tokio::select! {
        biased;
        () = signal => {}
        () = accept_for_ever => {}
    }

    tracing::info!("stopping");
    closing.cancel();
    for socket in close(listener) {
        open(socket, None);
    }
    connections.close();
    if timeout(service.limits.timeout, connections.wait()).await.is_err() {
        tracing::warn!(connections = connections.len(), "stopped before every client was done");
    }
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Unix this allows a quick restart. On Windows it would allow two servers on one port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

async fn accept(listener: &TcpListener) -> TcpStream {
    let mut reported = false;
    loop {
        match listener.accept().await {
            Ok((socket, _)) => return socket,
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
            Err(error) => {
                if !std::mem::replace(&mut reported, true) {
                    tracing::warn!(%error, "cannot accept a connection; trying again");
                }
                sleep(ACCEPT_PAUSE).await;
            }
        }
    }
}

/// Stops listening, and returns the connections in the kernel's backlog. Their clients see them as
/// accepted, and may have sent a request.
fn close(listener: TcpListener) -> Vec<TcpStream> {
    let Ok(listener) = listener.into_std() else { return Vec::new() };
    let adopt = |socket: std::net::TcpStream| {
        socket.set_nonblocking(true).and_then(|()| TcpStream::from_std(socket)).ok()
    };
    listener.incoming().map_while(Result::ok).take(BACKLOG as usize).filter_map(adopt).collect()
}

/// Installs the signal handlers before it returns. Process 1 ignores SIGTERM if it has no handler.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
