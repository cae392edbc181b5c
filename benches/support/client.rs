//! One HTTP/1.1 connection with no pool and no retries, so that the client costs little and
//! hides no failure.

use std::error::Error;
use std::net::SocketAddr;

use bytes::Bytes;
use http_body_util::{BodyExt, Full};
use hyper::body::Incoming;
use hyper::client::conn::http1::{self, SendRequest};
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::TokioIo;
use serde_json::Value;
use tokio::net::TcpStream;
use tokio::runtime::{Builder, Runtime};
use tokio::task::AbortHandle;

pub type Failure = Box<dyn Error + Send + Sync>;

/// All clients share one thread, which leaves the other cores to the server.
pub fn runtime() -> Runtime {
    Builder::new_current_thread().enable_all().build().unwrap()
}

/// A request that is cheap to send many times.
#[derive(Clone)]
pub struct Call {
    method: Method,
    path: hyper::Uri,
    body: Bytes,
}

impl Call {
    pub fn get(path: &str) -> Self {
        Self { method: Method::GET, path: path.parse().unwrap(), body: Bytes::new() }
    }

    pub fn post(path: &str, body: &impl serde::Serialize) -> Self {
        let body = serde_json::to_vec(body).unwrap().into();
        Self { method: Method::POST, path: path.parse().unwrap(), body }
    }

    pub fn body_bytes(&self) -> usize {
        self.body.len()
    }
}

/// Dropping this closes the socket, even in the middle of a request.
pub struct Connection {
    sender: SendRequest<Full<Bytes>>,
    socket_task: AbortHandle,
}

impl Connection {
    pub async fn open(address: SocketAddr) -> Result<Self, Failure> {
        let socket = TcpStream::connect(address).await?;
        socket.set_nodelay(true)?;
        let (sender, driver) = http1::handshake(TokioIo::new(socket)).await?;
        Ok(Self { sender, socket_task: tokio::spawn(driver).abort_handle() })
    }

    /// The response, with its body not yet read.
    pub async fn send(&mut self, call: &Call) -> Result<Response<Incoming>, Failure> {
        let request = Request::builder()
            .method(&call.method)
            .uri(&call.path)
            .header("host", "localhost")
            .body(Full::new(call.body.clone()))?;
        self.sender.ready().await?;
        Ok(self.sender.send_request(request).await?)
    }

    /// The body of a call that must get 200.
    pub async fn answer(&mut self, call: &Call) -> Bytes {
        let (head, body) = self.send(call).await.unwrap().into_parts();
        let body = body.collect().await.unwrap().to_bytes();
        assert_eq!(head.status, StatusCode::OK, "{}: {body:?}", call.path);
        body
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.socket_task.abort();
    }
}

pub fn parsed(body: &[u8]) -> Value {
    serde_json::from_slice(body).unwrap()
}
