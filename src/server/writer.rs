//! The writer that a job fills its response with.

use std::io;

use serde::Serialize;

use super::buffer::Buffer;
use crate::problem::Problem;
use crate::puzzle::Stop;

/// Writes to a [`Buffer`], and reports the work a block at a time.
#[derive(Debug)]
pub struct ResponseWriter<'a> {
    buffer: &'a mut Buffer,
    stop: &'a Stop,
    /// The buffer's length when work was last reported.
    reported: usize,
    /// Why a write failed, since callers see only an [`io::Error`].
    failure: Option<Problem>,
}

impl<'a> ResponseWriter<'a> {
    pub(super) fn fill(
        buffer: &'a mut Buffer,
        stop: &'a Stop,
        write: impl FnOnce(&mut Self) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let mut writer = Self { reported: buffer.len(), buffer, stop, failure: None };
        let outcome = write(&mut writer);
        writer.failure.map_or(outcome, Err)
    }

    /// The work of formatting so many bytes.
    pub(super) fn work(bytes: usize) -> u64 {
        bytes as u64 * 3
    }

    pub fn json(&mut self, value: &impl Serialize) -> Result<(), Problem> {
        Ok(serde_json::to_writer(self, value).map_err(io::Error::from)?)
    }

    #[cold]
    #[inline(never)]
    fn write_beyond_block(&mut self, bytes: &[u8]) -> io::Result<()> {
        let len = self.buffer.len() + bytes.len();
        let work = Self::work(len - std::mem::replace(&mut self.reported, len));
        let outcome = self.stop.spend(work).map_err(Problem::from);
        outcome.and_then(|()| self.buffer.append(bytes)).map_err(|problem| {
            self.failure = Some(problem);
            io::Error::other("the response takes no more bytes")
        })
    }
}

impl io::Write for ResponseWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    // JSON arrives a few bytes at a time, so the common case has to be inlined.
    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.buffer.append_within_block(bytes) { Ok(()) } else { self.write_beyond_block(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
