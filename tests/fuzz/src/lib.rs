//! What the fuzz targets share: the service, and what must hold for its answers.

pub mod answers;
pub mod service;

/// An input's first line, which says where the rest is to be sent, and the rest.
pub fn split_first_line(input: &[u8]) -> Option<(&str, &[u8])> {
    let end = input.iter().position(|&byte| byte == b'\n')?;
    Some((str::from_utf8(&input[..end]).ok()?, &input[end + 1..]))
}
