//! The fields of requests.
//!
//! [`field!`] states one field: its key, whether it is required, its reader, and its description.
//! The reader knows its schema. [`fields!`] puts fields and groups of them into one JSON object.
//! Reading a request and the OpenAPI document both work from these, so they cannot disagree.

pub mod board;
pub mod goal;
mod grid;
mod grid_text;
pub mod options;
pub mod piece;
pub mod setup;
pub mod squares;
pub mod values;
pub mod wall;

use std::marker::PhantomData;

use bytes::Bytes;
use serde::de::{self, MapAccess};
use serde_json::Value;

use super::json::{self, JsonPath, Keys, Reader};
use super::{encoding, schema};
use crate::problem::{Code, Problem};
use crate::puzzle::Stop;
use crate::server::Halt;

/// Some of an object's members, each valid by itself and not yet compared with the others.
pub trait Fields: Default + 'static {
    fn keys() -> impl Iterator<Item = &'static str> + Clone;

    /// If `key` is one of these, reads its value from `object` and returns true.
    fn read_member<'de, A: MapAccess<'de>>(
        &mut self,
        key: &str,
        object: &mut A,
        at: &JsonPath<'_>,
    ) -> Result<bool, A::Error>;

    /// Adds these members to an object's schema.
    fn describe(object: &mut Value);
}

/// Declares a field as a type. Its `value()` is a `Result` if it is required, and else an `Option`.
macro_rules! field {
    ($(#[doc = $doc:literal])+ required $key:literal: $name:ident($value:ty) = $reader:expr, such as $example:expr) => {
        $crate::api::fields::field!($(#[doc = $doc])+ $key, $name, $value, $reader, |object, schema, about| {
            $crate::api::schema::add_required(object, $key, $crate::api::schema::described(schema, about))
        });

        impl $name {
            pub fn value(self) -> Result<$value, $crate::problem::Problem> {
                self.0.ok_or_else(|| $crate::api::fields::missing($key, $example))
            }
        }
    };
    ($(#[doc = $doc:literal])+ optional $key:literal: $name:ident($value:ty) = $reader:expr) => {
        $crate::api::fields::field!($(#[doc = $doc])+ $key, $name, $value, $reader, |object, schema, about| {
            $crate::api::schema::add_optional(object, $key, schema, about)
        });

        impl $name {
            pub fn value(self) -> Option<$value> {
                self.0
            }
        }
    };
    ($(#[doc = $doc:literal])+ $key:literal, $name:ident, $value:ty, $reader:expr, $add_to_schema:expr) => {
        $(#[doc = $doc])+
        #[derive(Default)]
        pub struct $name(Option<$value>);

        impl $crate::api::fields::Fields for $name {
            fn keys() -> impl Iterator<Item = &'static str> + Clone {
                std::iter::once($key)
            }

            fn read_member<'de, A: serde::de::MapAccess<'de>>(
                &mut self,
                key: &str,
                object: &mut A,
                at: &$crate::api::json::JsonPath<'_>,
            ) -> Result<bool, A::Error> {
                if key == $key {
                    self.0 = $crate::api::json::Reader::member($reader, object, &at.key($key))?;
                }
                Ok(key == $key)
            }

            fn describe(object: &mut serde_json::Value) {
                let add: fn(&mut serde_json::Value, serde_json::Value, &str) = $add_to_schema;
                add(object, $crate::api::schema::HasSchema::schema(&$reader), concat!($($doc),+));
            }
        }
    };
}

/// Declares a struct of fields, or of other such structs, whose members share one JSON object.
macro_rules! fields {
    ($(#[$meta:meta])* pub struct $name:ident$(<$generic:ident>)? { $($member:ident: $part:ty),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Default)]
        pub struct $name$(<$generic>)? { $(pub $member: $part),+ }

        impl$(<$generic: $crate::api::fields::Fields>)? $crate::api::fields::Fields for $name$(<$generic>)? {
            fn keys() -> impl Iterator<Item = &'static str> + Clone {
                std::iter::empty()$(.chain(<$part as $crate::api::fields::Fields>::keys()))+
            }

            fn read_member<'de, A: serde::de::MapAccess<'de>>(
                &mut self,
                key: &str,
                object: &mut A,
                at: &$crate::api::json::JsonPath<'_>,
            ) -> Result<bool, A::Error> {
                Ok($($crate::api::fields::Fields::read_member(&mut self.$member, key, object, at)?)||+)
            }

            fn describe(object: &mut serde_json::Value) {
                $(<$part as $crate::api::fields::Fields>::describe(object);)+
            }
        }
    };
}

pub(super) use {field, fields};

/// Reads a whole body. It takes the body, so that its memory is free again before a search begins.
#[expect(clippy::needless_pass_by_value, reason = "dropping the body is the point")]
pub fn read<F: Fields>(body: Bytes, stop: &Stop) -> Result<F, Halt> {
    json::parse(&encoding::to_utf8(&body, Code::InvalidJson, stop)?, ObjectReader::new(), stop)
}

/// The schema of an object that has exactly these fields.
pub fn object_schema<F: Fields>() -> Value {
    let mut object = schema::closed_object();
    F::describe(&mut object);
    object
}

pub fn missing(key: &str, example: &str) -> Problem {
    let detail = format!("{key} is missing; add it, with a value such as {example}");
    Problem::new(Code::MissingField, detail).at(&format!("/{key}"))
}

/// Two fields exclude each other. The pointer is to the first.
pub fn conflict(first: &str, second: &str, reason: &str) -> Problem {
    let detail = format!("{first} and {second} are both given, but {reason}; keep one");
    Problem::new(Code::ConflictingFields, detail).at(&format!("/{first}"))
}

/// Reads an object that may have only the fields of `F`.
pub struct ObjectReader<F>(PhantomData<F>);

impl<F> ObjectReader<F> {
    pub fn new() -> Self {
        Self(PhantomData)
    }
}

impl<'de, F: Fields> Reader<'de> for ObjectReader<F> {
    type Value = F;

    fn expected(&self) -> String {
        format!(
            "an object, with fields such as {}",
            F::keys().take(3).collect::<Vec<_>>().join(", ")
        )
    }

    fn integer<E: de::Error>(self, value: i64, at: &JsonPath<'_>) -> Result<F, E> {
        let hint = "a judge's input goes to a route under /judge";
        Err(at.fail(
            Self::CODE,
            format!("{at} is {value}, but it must be {}; {hint}", self.expected()),
        ))
    }

    fn object<A: MapAccess<'de>>(self, mut object: A, at: &JsonPath<'_>) -> Result<F, A::Error> {
        let (mut keys, mut fields) = (Keys::new(F::keys()), F::default());
        while let Some(key) = keys.next(&mut object, at)? {
            fields.read_member(key, &mut object, at)?;
        }
        Ok(fields)
    }
}
