//! A request's fields, each valid by itself and not yet compared with the others.

use bytes::Bytes;
use serde::de::MapAccess;

use super::grid::GridReader;
use super::values::{Flag, LeapReader, SizeReader, SquareReader, SquaresReader, Whole};
use crate::api::encoding;
use crate::api::endpoint::{Endpoint, Field, Puzzle};
use crate::api::json::{self, Keys, Place, Reader};
use crate::api::notation::Written;
use crate::problem::Code;
use crate::puzzle::{Alphabet, Leap, Rows, Size, Stop};
use crate::server::{Halt, Job};

#[derive(Debug, Default)]
pub struct Fields {
    pub(super) from: Option<Written>,
    pub(super) to: Option<Written>,
    pub(super) size: Option<Size>,
    pub(super) grid: Option<Rows>,
    pub(super) blocked: Option<Vec<Written>>,
    pub(super) leap: Option<Leap>,
    pub(super) max_jump: Option<i64>,
    pub(super) path: Option<Vec<Written>>,
    pub(super) include_path: Option<bool>,
    pub(super) count_routes: Option<bool>,
    pub(super) is_drawn: bool,
}

impl Fields {
    /// Takes the body, so that its memory is free again before the search begins.
    #[expect(clippy::needless_pass_by_value, reason = "dropping the body is the point")]
    pub fn read(endpoint: Endpoint, body: Bytes, job: &Job) -> Result<Self, Halt> {
        let text = encoding::to_utf8(&body, Code::InvalidJson, job.stop())?;
        json::parse(&text, FieldsReader(endpoint, job.stop()))
    }

    /// The same request for a picture, which shows the route whatever `include_path` says.
    pub fn drawn(self) -> Self {
        Self { include_path: Some(true), is_drawn: true, ..self }
    }
}

/// Takes only the fields of its endpoint.
pub struct FieldsReader<'a>(pub Endpoint, pub &'a Stop);

impl<'de> Reader<'de> for FieldsReader<'_> {
    type Value = Fields;

    fn expected(&self) -> String {
        match self.0.puzzle {
            Puzzle::Climb => r#"an object, such as {"grid": ["013", "210"]}"#,
            _ => r#"an object, such as {"from": "a1", "to": "h8"}"#,
        }
        .into()
    }

    fn integer<E: serde::de::Error>(self, value: i64, at: &Place<'_>) -> Result<Fields, E> {
        let hint = format!("; a judge's input goes to {}", self.0.puzzle.judge_path());
        let detail = format!("{at} is {value}, but it must be {}{hint}", self.expected());
        Err(at.fail(Self::CODE, detail))
    }

    fn object<A: MapAccess<'de>>(self, mut object: A, at: &Place<'_>) -> Result<Fields, A::Error> {
        let Self(endpoint, stop) = self;
        let square = SquareReader { names: endpoint.puzzle != Puzzle::Climb };
        let mut keys = Keys::new(endpoint.fields(), Field::key);
        let mut fields = Fields::default();
        while let Some(field) = keys.next(&mut object, at)? {
            let (object, at) = (&mut object, &at.key(field.key()));
            match field {
                Field::From => fields.from = square.member(object, at)?,
                Field::To => fields.to = square.member(object, at)?,
                Field::Size => fields.size = SizeReader.member(object, at)?,
                Field::Board => {
                    fields.grid = GridReader(Alphabet::Board, stop).member(object, at)?;
                }
                Field::Blocked => {
                    fields.blocked = SquaresReader(square, stop).member(object, at)?;
                }
                Field::Leap => fields.leap = LeapReader.member(object, at)?,
                Field::Wall => fields.grid = GridReader(Alphabet::Wall, stop).member(object, at)?,
                Field::MaxJump => fields.max_jump = Whole(0..=i64::MAX).member(object, at)?,
                Field::Path => fields.path = SquaresReader(square, stop).member(object, at)?,
                Field::IncludePath => fields.include_path = Flag.member(object, at)?,
                Field::CountRoutes => fields.count_routes = Flag.member(object, at)?,
            }
        }
        Ok(fields)
    }
}
