//! The service without a socket, for the targets in `tests/fuzz`. No other build has this module.

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::Request;
use tokio::runtime::{Builder, Runtime};
use tower::ServiceExt;

use crate::api;
use crate::config::{Limits, Origins};
use crate::server::{self, Service};

pub struct App {
    router: Router,
    runtime: Runtime,
}

impl App {
    /// The service with the limits that these flags set.
    pub fn new(flags: &[&str]) -> Self {
        let service = Service::new(Limits::with_flags(flags));
        Self {
            router: server::app(api::router(), &service, &Origins::Any),
            runtime: Builder::new_current_thread().enable_time().build().expect("a runtime"),
        }
    }

    /// The response's status and body.
    pub fn send(&self, method: &str, uri: &str, body: &[u8]) -> (u16, Vec<u8>) {
        let request = Request::builder().method(method).uri(uri).body(Body::from(body.to_vec()));
        self.runtime.block_on(async {
            let Ok(response) = self.router.clone().oneshot(request.expect("a request")).await;
            let status = response.status().as_u16();
            (status, to_bytes(response.into_body(), usize::MAX).await.expect("a body").into())
        })
    }
}
