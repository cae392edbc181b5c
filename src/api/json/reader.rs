//! The trait for reading one JSON value, and its bridge to serde.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use super::path::JsonPath;
use crate::problem::{Code, quoted};

/// Reads one value. Implement the methods for the accepted JSON types; the rest refuse by default.
pub trait Reader: Sized {
    type Value;

    /// The error code for a refused value.
    const CODE: Code = Code::InvalidValue;

    /// What a message calls the value, if it is a whole document.
    const DOCUMENT: &'static str = "the request";

    /// Completes "it must be …".
    fn expected(&self) -> String;

    /// The accepted values as JSON Schema. A reader of only part of a field needs no schema.
    fn schema(&self) -> Value {
        Value::Null
    }

    /// Whether the value equals leaving the field out, and so conflicts with no other field.
    fn is_unset(_: &Self::Value) -> bool {
        false
    }

    fn null<E: de::Error>(self, at: &JsonPath<'_>) -> Result<Self::Value, E> {
        Err(self.refuse("null", at))
    }

    fn boolean<E: de::Error>(self, value: bool, at: &JsonPath<'_>) -> Result<Self::Value, E> {
        Err(self.refuse(value, at))
    }

    /// A whole number, however it is spelled. A number beyond 64 bits is saturated.
    fn integer<E: de::Error>(self, value: i64, at: &JsonPath<'_>) -> Result<Self::Value, E> {
        Err(self.refuse_integer(value, at))
    }

    /// A number that is spelled with a point or an exponent, or is beyond 64 bits.
    fn float<E: de::Error>(self, value: f64, at: &JsonPath<'_>) -> Result<Self::Value, E> {
        if value.fract() == 0.0 {
            return self.integer(value as i64, at);
        }
        Err(self.refuse(format_args!("{value:?}"), at))
    }

    fn text<E: de::Error>(self, value: &str, at: &JsonPath<'_>) -> Result<Self::Value, E> {
        Err(self.refuse_text(value, at))
    }

    fn list<'de, A: SeqAccess<'de>>(
        self,
        _: A,
        at: &JsonPath<'_>,
    ) -> Result<Self::Value, A::Error> {
        Err(self.refuse("a list", at))
    }

    fn object<'de, A: MapAccess<'de>>(
        self,
        _: A,
        at: &JsonPath<'_>,
    ) -> Result<Self::Value, A::Error> {
        Err(self.refuse("an object", at))
    }

    #[cold]
    fn refuse<E: de::Error>(&self, found: impl fmt::Display, at: &JsonPath<'_>) -> E {
        self.refuse_with_hint(found, "", at)
    }

    /// `hint` ends the message, so it starts with its own punctuation.
    #[cold]
    fn refuse_with_hint<E: de::Error>(
        &self,
        found: impl fmt::Display,
        hint: &str,
        at: &JsonPath<'_>,
    ) -> E {
        at.fail(Self::CODE, format!("{at} is {found}, but it must be {}{hint}", self.expected()))
    }

    fn refuse_integer<E: de::Error>(&self, value: i64, at: &JsonPath<'_>) -> E {
        self.refuse(spell_integer(value), at)
    }

    fn refuse_text<E: de::Error>(&self, value: &str, at: &JsonPath<'_>) -> E {
        self.refuse(format_args!("the string {}", quoted(value)), at)
    }

    /// This reader as a [`DeserializeSeed`], for the value at `path`.
    fn at<'a>(self, path: &'a JsonPath<'a>) -> Seed<'a, Self> {
        Seed { reader: self, path }
    }

    /// Reads the value of the key that `object` just gave. `null` counts as absent, and is `None`.
    fn member<'de, A: MapAccess<'de>>(
        self,
        object: &mut A,
        path: &JsonPath<'_>,
    ) -> Result<Option<Self::Value>, A::Error> {
        object.next_value_seed(Nullable(self.at(path)))
    }
}

pub struct Seed<'a, R> {
    reader: R,
    path: &'a JsonPath<'a>,
}

impl<'de, R: Reader> DeserializeSeed<'de> for Seed<'_, R> {
    type Value = R::Value;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<R::Value, D::Error> {
        let path = self.path;
        // Valid syntax can still be unreadable, as 1e999 and half a surrogate pair are.
        parser.deserialize_any(self).inspect_err(|error| {
            // The parser's line and column would count from the start of a batch's entry.
            let message = error.to_string();
            let cause = message.split(" at line ").next().unwrap_or_default();
            let _: D::Error = path.fail(R::CODE, format!("{path} cannot be read: {cause}"));
        })
    }
}

impl<'de, R: Reader> Visitor<'de> for Seed<'_, R> {
    type Value = R::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reader.expected())
    }

    fn visit_unit<E: de::Error>(self) -> Result<R::Value, E> {
        self.reader.null(self.path)
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<R::Value, E> {
        self.reader.boolean(value, self.path)
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<R::Value, E> {
        self.reader.integer(value, self.path)
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<R::Value, E> {
        match value.try_into() {
            Ok(value) => self.reader.integer(value, self.path),
            Err(_) => self.reader.float(value as f64, self.path),
        }
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<R::Value, E> {
        self.reader.float(value, self.path)
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<R::Value, E> {
        self.reader.text(value, self.path)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<R::Value, A::Error> {
        self.reader.list(items, self.path)
    }

    fn visit_map<A: MapAccess<'de>>(self, members: A) -> Result<R::Value, A::Error> {
        self.reader.object(members, self.path)
    }
}

struct Nullable<S>(S);

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for Nullable<S> {
    type Value = Option<S::Value>;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Self::Value, D::Error> {
        parser.deserialize_option(self)
    }
}

impl<'de, S: DeserializeSeed<'de>> Visitor<'de> for Nullable<S> {
    type Value = Option<S::Value>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_none<E: de::Error>(self) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_some<D: Deserializer<'de>>(self, parser: D) -> Result<Self::Value, D::Error> {
        self.0.deserialize(parser).map(Some)
    }
}

/// An integer for a message. A number beyond 64 bits has saturated, so its digits would mislead.
pub fn spell_integer(value: i64) -> String {
    match value {
        i64::MIN | i64::MAX => "a number of 19 digits or more".into(),
        _ => value.to_string(),
    }
}
