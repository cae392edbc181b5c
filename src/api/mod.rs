//! The routes. A request goes one way: bytes, fields, a checked question, an answer, bytes.
//!
//! [`questions`] has one file for each question. Everything here that serves them is generic over
//! their list.

mod answer;
mod batch;
mod context;
mod draw;
pub mod encoding;
mod fields;
mod json;
mod judge;
mod media;
mod notation;
mod questions;
mod schema;
mod spec;
mod status;

use std::mem;
use std::sync::Arc;

use axum::Router;
use axum::response::Response;
use axum::routing::{MethodRouter, get, post};

use self::answer::OutputQuota;
use self::context::Context;
use self::questions::{Drawable, Question, Visitor};
use crate::problem::Problem;
use crate::server::{Runner, Service, Upload, static_file};

pub fn routes() -> Router<Arc<Service>> {
    let mut routes = Routes(Router::new());
    questions::list(&mut routes);
    (routes.0)
        .route("/batch", post(batch::handle))
        .route("/health", get(status::health))
        .route("/metrics", get(status::metrics))
        .route("/openapi.yaml", static_file(media::YAML, spec::yaml))
        .merge(judge::routes())
        .merge(crate::web::routes())
        .fallback(status::not_found)
        .method_not_allowed_fallback(status::method_not_allowed)
}

struct Routes(Router<Arc<Service>>);

impl Routes {
    fn add(&mut self, path: &str, methods: MethodRouter<Arc<Service>>) {
        self.0 = mem::take(&mut self.0).route(path, methods);
    }
}

impl Visitor for Routes {
    fn question<Q: Question>(&mut self, key: &'static str) {
        self.add(&questions::path(key), post(handle::<Q>));
    }

    fn drawable<Q: Drawable>(&mut self, key: &'static str) {
        self.question::<Q>(key);
        self.add(
            &questions::picture_path(key),
            post(draw::from_body::<Q>).get(draw::from_url::<Q>),
        );
    }
}

/// Reads, checks and answers a question, all on the blocking pool.
async fn handle<Q: Question>(mut runner: Runner, upload: Upload) -> Result<Response, Problem> {
    let answering = runner.run(upload, |body, job| {
        let context = Context::of(job);
        let quota = &mut OutputQuota::new(context.max_output_cells);
        job.reply_json(&questions::ask::<Q>(fields::read(body, job.stop())?, quota, &context)?)
    });
    answering.await
}
