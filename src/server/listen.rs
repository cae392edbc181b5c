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

use super::connection::Connection;
use super::metrics::Counted;
use super::service::Service;

/// Connections that the kernel holds until they are accepted.
const BACKLOG: u32 = 4096;

/// The pause after a failed accept, which nearly always means that no file descriptor is left.
const ACCEPT_PAUSE: Duration = Duration::from_millis(50);

/// Serves `app` on `address` until Ctrl-C or SIGTERM.
pub async fn listen(address: SocketAddr, app: Router, service: &Service) -> io::Result<()> {
    // Many systems start a process with fewer descriptors than it may have connections.
    let _ = rlimit::increase_nofile_limit(service.limits.max_connections as u64 + 64);
    let signal = stop_signal()?;
    let listener = bind(address).map_err(|error| {
        let advice = "choose another with PORT (--port) or GRIDHOP_HOST (--host)";
        io::Error::other(format!("cannot listen on {address}: {error}; {advice}"))
    })?;
    let version = env!("CARGO_PKG_VERSION");
    tracing::info!("gridhop {version} listening on http://{}", listener.local_addr()?);
    serve(listener, app, service, signal).await;
    Ok(())
}

pub(super) async fn serve(
    listener: TcpListener,
    app: Router,
    service: &Service,
    signal: impl Future<Output = ()>,
) {
    let (connections, closing) = (TaskTracker::new(), CancellationToken::new());
    let evictions = Arc::new(Semaphore::new(0));
    let open = |socket, slot: Option<OwnedSemaphorePermit>| {
        // Dropped in this order, so the gauge falls before the slot lets a newcomer raise it.
        let held = (Counted::on(&service.metrics.connections), slot);
        let connection = Connection {
            app: app.clone(),
            limits: service.limits,
            closing: closing.child_token(),
            evictions: Arc::clone(&evictions),
        };
        connections.spawn(async move {
            connection.serve(socket).await;
            drop(held);
        });
    };

    let slots = Arc::new(Semaphore::new(service.limits.max_connections));
    let mut newcomer = None;
    let admit_for_ever = async {
        loop {
            newcomer = Some(accept(&listener).await);
            let slot = free_slot(&slots, &evictions).await;
            if let Some(socket) = newcomer.take() {
                open(socket, slot);
            }
        }
    };
    tokio::select! {
        biased;
        () = signal => {}
        () = admit_for_ever => {}
    }

    tracing::info!("stopping");
    closing.cancel();
    for socket in newcomer.into_iter().chain(close(listener)) {
        open(socket, None);
    }
    connections.close();
    if timeout(service.limits.timeout, connections.wait()).await.is_err() {
        tracing::warn!(connections = connections.len(), "stopped before every client was done");
    }
}

/// At the limit on connections, asks an idle one to close, so that idle ones shut nobody out.
async fn free_slot(slots: &Arc<Semaphore>, evictions: &Semaphore) -> Option<OwnedSemaphorePermit> {
    if slots.available_permits() == 0 {
        evictions.add_permits(1);
    }
    let slot = Arc::clone(slots).acquire_owned().await;
    // If a connection ended by itself, none needs to be evicted any more.
    evictions.forget_permits(usize::MAX);
    slot.ok()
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

/// Stops listening. Returns the connections that the kernel had completed, whose clients take
/// them for accepted and may have sent a request.
fn close(listener: TcpListener) -> Vec<TcpStream> {
    let Ok(listener) = listener.into_std() else { return Vec::new() };
    let adopt = |socket: std::net::TcpStream| {
        socket.set_nonblocking(true).and_then(|()| TcpStream::from_std(socket)).ok()
    };
    listener.incoming().map_while(Result::ok).take(BACKLOG as usize).filter_map(adopt).collect()
}

/// The handlers are in place when this returns. Process 1 would ignore SIGTERM without one.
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
