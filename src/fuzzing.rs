//! The service without a socket, for the targets in `tests/fuzz`. No other build has this module.

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::Request;
use clap::{Args, Command, FromArgMatches};
use tokio::runtime::{Builder, Runtime};
use tower::ServiceExt;

use crate::api;
use crate::config::Config;
use crate::server::{self, Service};

pub struct App {
    router: Router,
    runtime: Runtime,
}

impl App {
    /// The service as `gridhop` would start it with these flags.
    pub fn new(flags: &[&str]) -> Self {
        let command = Config::augment_args(Command::new("gridhop").no_binary_name(true));
        let config = Config::from_arg_matches(&command.get_matches_from(flags)).expect("flags");
        let service = Service::new(config.limits);
        Self {
            router: server::app(api::routes(), &service, &config.cors_origins),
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
