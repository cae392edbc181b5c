//! `POST /batch`: many requests in one.
//!
//! [`entries`] reads the body, and [`entry`] answers one entry. [`schedule`] shares the entries among jobs,
//! and [`results`] writes what they come to, in order.

mod entries;
mod entry;
mod results;
mod schedule;

use axum::response::Response;

use self::entries::Entries;
use self::schedule::Schedule;
use crate::problem::Problem;
use crate::server::{Runner, Upload};

pub async fn handle(mut runner: Runner, upload: Upload) -> Result<Response, Problem> {
    let read = runner.run(upload, |body, job| Schedule::new(Entries::read(body, job)?, job));
    let schedule = read.await?;
    runner.share(schedule).await
}
