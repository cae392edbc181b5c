//! `POST /batch`: many requests in one, shared among the spare workers.

mod entries;
mod ledger;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};

use axum::response::Response;
use bytes::Bytes;

use self::ledger::{Ledger, Outcome};
use super::answer::{Answer, Room};
use super::endpoint::Endpoint;
use super::request::Question;
use crate::problem::Problem;
use crate::server::{Call, Halt, Job, Upload, Work};

pub async fn handle(mut call: Call, upload: Upload) -> Result<Response, Problem> {
    let batch = call.run(upload, Batch::read).await?;
    call.share(batch, Batch::answer_next, Batch::conclude).await
}

struct Batch {
    /// Each entry's JSON, valid in syntax and otherwise unread.
    entries: Vec<Bytes>,
    /// The first entry that no worker has taken.
    next: AtomicUsize,
    ledger: Ledger,
    /// Keeps the body counted as buffered, even if the entries are a re-encoded copy of it.
    _body: Bytes,
}

impl Batch {
    fn read(body: Bytes, job: &Job) -> Result<Self, Halt> {
        let entries = entries::split(&body, job)?;
        Ok(Self { entries, next: AtomicUsize::new(0), ledger: Ledger::new(job), _body: body })
    }

    /// Answers one entry, and tells whether there may be more.
    fn answer_next(&self, job: &Job) -> Result<bool, Halt> {
        job.stop().check()?;
        let index = self.next.fetch_add(1, Ordering::Relaxed);
        let Some(entry) = self.entries.get(index) else { return Ok(false) };
        let mut room = self.ledger.room();
        // Other workers may wait for this entry, so even a panic must leave an outcome.
        let attempt = catch_unwind(AssertUnwindSafe(|| answer(entry, &mut room, job)));
        let result = match attempt.unwrap_or_else(|_panic| Err(Problem::internal().into())) {
            Ok(result) => Ok(result),
            // A small job runs alone, so it can hand its entry back.
            Err(Halt::Outgrown) => {
                self.next.store(index, Ordering::Relaxed);
                return Err(Halt::Outgrown);
            }
            Err(halt) => Err(halt.into_problem(job.limits())),
        };
        self.ledger.record(index, Outcome { result, squares: room.asked() }, job)?;
        Ok(true)
    }

    /// The entries that nobody took have run out of time.
    fn conclude(self, job: &Job) -> Result<Response, Halt> {
        for index in self.next.into_inner()..self.entries.len() {
            let result = Err(Problem::deadline(job.limits().timeout));
            self.ledger.record(index, Outcome { result, squares: 0 }, job)?;
        }
        self.ledger.into_response()
    }
}

fn answer(entry: &[u8], room: &mut Room, job: &Job) -> Result<(Endpoint, Answer), Halt> {
    job.spend(Work::Read(entry.len()))?;
    let (endpoint, fields) = entries::read(entry, job)?;
    let question = Question::new(endpoint, fields, job).map_err(|halt| match halt {
        Halt::Problem(problem) => problem.at(&format!("/{}", endpoint.key())).into(),
        halt => halt,
    })?;
    Ok((endpoint, Answer::to(&question, room, job)?))
}
