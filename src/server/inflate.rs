//! Inflates a body that was sent as gzip. This is a job like any other, so it runs on the blocking pool.

use std::io::Read;

use flate2::bufread::MultiGzDecoder;

use super::buffer::Buffer;
use super::job::Job;
use super::upload::too_large;
use crate::problem::{Code, Problem};

/// The work of inflating one byte.
const BYTE_WORK: u64 = 2;

/// `malformed` is the code for damaged gzip.
pub(super) fn inflate(gzip: &[u8], malformed: Code, job: &Job) -> Result<Buffer, Problem> {
    let max = job.limits().max_body_bytes;
    // The trailer has the inflated length. If that is over the limit, the body is either too large or
    // damaged, and no byte of it needs keeping to find out which.
    let is_hopeless = gzip.last_chunk().is_some_and(|&len| u32::from_le_bytes(len) as usize > max);
    let (mut decoder, mut body) = (MultiGzDecoder::new(gzip), job.body_buffer());
    let (mut block, mut len) = ([0; 16 << 10], 0);
    loop {
        let count = decoder.read(&mut block).map_err(|error| {
            let advice = "send gzip unchanged, as curl --data-binary does, or leave the header out";
            Problem::new(malformed, format!("the body has Content-Encoding gzip, but it is damaged or not gzip ({error}); {advice}"))
        })?;
        len += count;
        if len > max {
            return Err(too_large(max, None));
        }
        if count == 0 {
            return Ok(body);
        }
        job.stop().spend(count as u64 * BYTE_WORK)?;
        body.append(if is_hopeless { &[] } else { &block[..count] })?;
    }
}
