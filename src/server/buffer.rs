//! A body or a response in memory, counted against the budget as it grows.
//!
//! A buffer is a list of blocks. So growing copies nothing, the memory allocated equals the memory
//! counted, and a response frees its memory as the client reads.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::mem;
use std::pin::Pin;
use std::task::{Context, Poll};

use axum::body::Body;
use axum::http::{HeaderValue, header};
use axum::response::Response;
use bytes::Bytes;
use http_body::{Frame, SizeHint};

use super::budget::Reservation;
use crate::problem::Problem;

const FIRST_BLOCK: usize = 4 << 10;
const LARGEST_BLOCK: usize = 64 << 10;

#[derive(Debug)]
pub struct Buffer {
    full: VecDeque<Vec<u8>>,
    /// The bytes in `full`.
    full_len: usize,
    last: Vec<u8>,
    reservation: Reservation,
}

impl Buffer {
    pub(super) fn new(reservation: Reservation) -> Self {
        Self { full: VecDeque::new(), full_len: 0, last: Vec::new(), reservation }
    }

    pub(super) fn len(&self) -> usize {
        self.full_len + self.last.len()
    }

    fn free_in_block(&self) -> usize {
        self.last.capacity() - self.last.len()
    }

    /// Adds `bytes`, taking new blocks for what the last one cannot hold.
    pub(super) fn append(&mut self, mut bytes: &[u8]) -> Result<(), Problem> {
        while let Some((head, rest)) = bytes.split_at_checked(self.free_in_block())
            && !rest.is_empty()
        {
            self.last.extend_from_slice(head);
            bytes = rest;
            let size = self.len().clamp(FIRST_BLOCK, LARGEST_BLOCK);
            self.reservation.resize(self.len() + size)?;
            let block = mem::replace(&mut self.last, Vec::with_capacity(size));
            if !block.is_empty() {
                self.full_len += block.len();
                self.full.push_back(block);
            }
        }
        self.last.extend_from_slice(bytes);
        Ok(())
    }

    /// Adds `bytes` only if the last block can hold them.
    #[inline]
    pub(super) fn append_within_block(&mut self, bytes: &[u8]) -> bool {
        let fits = bytes.len() <= self.free_in_block();
        if fits {
            self.last.extend_from_slice(bytes);
        }
        fits
    }

    /// Joins the blocks. The bytes stay counted until the last clone of the result is dropped.
    pub(super) fn join(self) -> Bytes {
        struct Joined(Vec<u8>, #[expect(dead_code, reason = "held for its drop")] Reservation);

        impl AsRef<[u8]> for Joined {
            fn as_ref(&self) -> &[u8] {
                &self.0
            }
        }

        if self.full.is_empty() {
            return self.last.into();
        }
        let mut bytes = Vec::with_capacity(self.len());
        for block in self.full.into_iter().chain([self.last]) {
            bytes.extend_from_slice(&block);
        }
        Bytes::from_owner(Joined(bytes, self.reservation))
    }

    pub fn into_response(self, content_type: &'static str) -> Response {
        let mut response = Response::new(Body::new(self));
        response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(content_type));
        response
    }
}

impl http_body::Body for Buffer {
    type Data = Bytes;
    type Error = Infallible;

    fn poll_frame(
        self: Pin<&mut Self>,
        _: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Infallible>>> {
        let buffer = self.get_mut();
        let block = match buffer.full.pop_front() {
            Some(block) => {
                buffer.full_len -= block.len();
                block
            }
            None => mem::take(&mut buffer.last),
        };
        buffer.reservation.shrink_to(buffer.len());
        Poll::Ready((!block.is_empty()).then(|| Ok(Frame::data(block.into()))))
    }

    fn is_end_stream(&self) -> bool {
        self.len() == 0
    }

    fn size_hint(&self) -> SizeHint {
        SizeHint::with_exact(self.len() as u64)
    }
}
