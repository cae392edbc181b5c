//! Makes a request's body from a file and the options.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use bytes::Bytes;
use serde_json::{Map, Value, json};

use crate::api::{Endpoint, encoding};
use crate::config;
use crate::problem::{Code, Problem};

pub const STANDARD_INPUT: &str = "-";

/// The members of a JSON object, as they were written between its braces.
#[derive(Clone, Debug, Default)]
pub struct Members(String);

impl Members {
    pub fn parse(object: &str) -> Result<Self, String> {
        serde_json::from_str::<Map<String, Value>>(object).map_err(|error| {
            format!(r#"it must be a JSON object, such as {{"max_jump": 2}}: {error}"#)
        })?;
        let object = object.trim();
        Ok(Self(object[1..object.len() - 1].trim().to_owned()))
    }

    /// Splices the members into the text of `object`, at its end. So an error in the file keeps its
    /// line and column, and the endpoint sees and refuses a duplicate field.
    fn append_to(&self, object: String) -> String {
        match object.trim_end().strip_suffix('}') {
            Some(open) if !self.0.is_empty() => {
                let comma = if open.trim() == "{" { "" } else { "," };
                format!("{open}{comma}{}}}", self.0)
            }
            _ => object,
        }
    }
}

/// What every request of one command has in common.
pub struct Template {
    pub endpoint: &'static Endpoint,
    pub added: Members,
    /// A judge's input, which makes each file an output.
    pub input: Option<String>,
}

impl Template {
    pub fn body(&self, file: Vec<u8>) -> Result<Bytes, Problem> {
        let object = if let Some(input) = &self.input {
            json!({"input": input, "output": encoding::text_of(&file)}).to_string()
        } else if let Some(object) = self.wrap_grid(&file) {
            object
        } else if self.added.0.is_empty() {
            return Ok(file.into());
        } else {
            encoding::decode_json(&file)?.into_owned()
        };
        Ok(self.added.append_to(object).into())
    }

    /// The request for a file that is a grid: its lines, or a JSON list of rows.
    fn wrap_grid(&self, file: &[u8]) -> Option<String> {
        let text = self.endpoint.fields.contains(&"grid").then(|| encoding::text_of(file))?;
        let opening = text.trim_start();
        if text.trim_ascii().is_empty() || opening.starts_with('{') {
            return None;
        }
        // A title may be in brackets too.
        let first_item = opening.strip_prefix('[').map(str::trim_start);
        Some(if first_item.is_some_and(|item| item.starts_with(['"', '[', ']'])) {
            format!(r#"{{"grid":{text}}}"#)
        } else {
            json!({"grid": text}).to_string()
        })
    }
}

/// `max_bytes` limits the file and not the body, as escaping a file for JSON can double its length.
pub fn read(file: &Path, max_bytes: usize) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    let mut read_from =
        |source: &mut dyn Read| source.take(max_bytes as u64 + 1).read_to_end(&mut bytes);
    let outcome = if file == STANDARD_INPUT {
        read_from(&mut io::stdin())
    } else {
        File::open(file).and_then(|mut file| read_from(&mut file))
    };
    match outcome {
        Ok(len) if len <= max_bytes => Ok(bytes),
        Ok(_) => {
            let detail = format!("the file is longer than {max_bytes} bytes");
            let fault = Problem::new(Code::BodyTooLarge, detail);
            Err(fault.limit(config::MAX_BODY_BYTES, max_bytes as u64, None))
        }
        Err(error) => {
            Err(Problem::new(Code::UnreadableFile, format!("the file cannot be read: {error}")))
        }
    }
}
