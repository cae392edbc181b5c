//! The content types of answers that are not JSON.

pub const SVG: &str = "image/svg+xml";
pub const TEXT: &str = "text/plain; charset=utf-8";
pub const YAML: &str = "application/yaml";
