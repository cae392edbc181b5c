//! How a request is declared: as one struct, from which both its reader and its schema are made.

use std::marker::PhantomData;

use serde::de::{self, MapAccess};
use serde_json::{Map, Value, json};

use super::json::{self, JsonPath, ObjectKey, Reader};
use super::schema;
use crate::problem::{Code, Problem};

/// Declares a struct that is read from a JSON object, and then the [`Rule`]s between its fields.
///
/// For each field, the name is the JSON key, the doc comment is the description in the spec, and a
/// [`Field`] follows the `=`. A field with no `=` is a group: another such struct, flattened into
/// the same object.
macro_rules! request {
    (
        $(#[doc = $about:literal])*
        pub struct $name:ident$(<$generic:ident>)? {
            $($(#[doc = $doc:literal])* $part:ident: $kind:ty $(= $field:expr)?,)*
        }
        $($rule:expr;)*
    ) => {
        $(#[doc = $about])*
        pub struct $name$(<$generic>)? { $($(#[doc = $doc])* pub $part: $kind,)* }

        #[allow(unused, clippy::inline_always, reason = "a request may have no field; see finish")]
        const _: () = {
            use $crate::api::request::{Field, Fields, SeenKeys, Group, Member, part};

            impl$(<$generic: Fields>)? Fields for $name$(<$generic>)? {
                type Draft = ($(part!(draft $kind $(, $field)?),)*);

                fn read<'de, A: serde::de::MapAccess<'de>>(
                    ($($part,)*): &mut Self::Draft,
                    member: &mut Member<'_, A>,
                ) -> Result<bool, A::Error> {
                    Ok($(part!($part: $kind $(, $field)?).read($part, member)? ||)* false)
                }

                // Inlining builds nested groups in place, with no copy at each level.
                #[inline(always)]
                fn finish(($($part,)*): Self::Draft, seen: &SeenKeys) -> Result<Self, $crate::problem::Problem> {
                    let fields = Self { $($part: part!($part: $kind $(, $field)?).finish($part, seen)?,)* };
                    $($rule.enforce(seen)?;)*
                    Ok(fields)
                }

                fn add_keys(keys: &mut Vec<&'static str>) {
                    $(part!($part: $kind $(, $field)?).add_keys(keys);)*
                }

                fn describe(object: &mut serde_json::Value) {
                    $(part!($part: $kind $(, $field)?).describe(object, concat!($($doc),*));)*
                    $($rule.describe(object);)*
                }
            }
        };
    };
}

/// One part of a [`request!`], as a [`Group`] or a [`Field`]. The two have the same methods.
macro_rules! part {
    (draft $kind:ty) => { <$kind as Fields>::Draft };
    (draft $kind:ty, $field:expr) => { Option<$kind> };
    ($part:ident: $kind:ty) => { Group::<$kind>(std::marker::PhantomData) };
    ($part:ident: $kind:ty, $field:expr) => { Field::<_, $kind>::named($field, stringify!($part)) };
}

pub(super) use {part, request};

/// What [`request!`] implements.
pub trait Fields: Sized + 'static {
    /// The values that have been read so far.
    type Draft: Default;

    /// Reads `member` and returns true if its key is one of these fields.
    fn read<'de, A: MapAccess<'de>>(
        draft: &mut Self::Draft,
        member: &mut Member<'_, A>,
    ) -> Result<bool, A::Error>;

    fn finish(draft: Self::Draft, seen: &SeenKeys) -> Result<Self, Problem>;

    fn add_keys(keys: &mut Vec<&'static str>);

    /// Adds these fields and their rules to an object's schema.
    fn describe(object: &mut Value);

    fn keys() -> Vec<&'static str> {
        let mut keys = Vec::new();
        Self::add_keys(&mut keys);
        keys
    }

    fn schema() -> Value {
        let mut object = schema::closed_object();
        Self::describe(&mut object);
        object
    }
}

/// The keys read so far, each with whether it is set: neither `null` nor [`Reader::is_unset`].
pub type SeenKeys = Vec<(&'static str, bool)>;

/// A key whose value is the next thing in `object`.
pub struct Member<'a, A> {
    key: &'a str,
    object: &'a mut A,
    at: &'a JsonPath<'a>,
    seen: &'a mut SeenKeys,
}

pub struct Field<R, T> {
    key: &'static str,
    reader: R,
    /// The default if the field is optional, or else an example value for the error.
    absent: Result<T, &'static str>,
}

pub fn required<R: Reader>(reader: R, example: &'static str) -> Field<R, R::Value> {
    Field { key: "", reader, absent: Err(example) }
}

pub fn optional<R: Reader>(reader: R) -> Field<R, Option<R::Value>> {
    Field { key: "", reader, absent: Ok(None) }
}

pub fn defaulted<R: Reader>(reader: R, default: R::Value) -> Field<R, R::Value> {
    Field { key: "", reader, absent: Ok(default) }
}

impl<R: Reader<Value: Into<T>>, T> Field<R, T> {
    pub fn named(self, key: &'static str) -> Self {
        Self { key, ..self }
    }

    pub fn read<'de, A: MapAccess<'de>>(
        self,
        slot: &mut Option<T>,
        member: &mut Member<'_, A>,
    ) -> Result<bool, A::Error> {
        if member.key != self.key {
            return Ok(false);
        }
        let value = self.reader.member(member.object, &member.at.key(self.key))?;
        member.seen.push((self.key, value.as_ref().is_some_and(|value| !R::is_unset(value))));
        *slot = value.map(Into::into);
        Ok(true)
    }

    pub fn finish(self, slot: Option<T>, _: &SeenKeys) -> Result<T, Problem> {
        slot.map_or(self.absent, Ok).map_err(|example| missing(self.key, example))
    }

    pub fn add_keys(self, keys: &mut Vec<&'static str>) {
        keys.push(self.key);
    }

    pub fn describe(self, object: &mut Value, description: &str) {
        let mut value = self.reader.schema();
        match self.absent {
            Ok(_) => value = schema::any_of([value, json!({"type": "null"})]),
            Err(_) => schema::push(&mut object["required"], self.key.into()),
        }
        object["properties"][self.key] = schema::described(value, description);
    }
}

pub struct Group<F>(pub PhantomData<F>);

#[expect(clippy::unused_self, reason = "the macro calls these as it does a field's")]
impl<F: Fields> Group<F> {
    pub fn read<'de, A: MapAccess<'de>>(
        self,
        draft: &mut F::Draft,
        member: &mut Member<'_, A>,
    ) -> Result<bool, A::Error> {
        F::read(draft, member)
    }

    #[inline]
    pub fn finish(self, draft: F::Draft, seen: &SeenKeys) -> Result<F, Problem> {
        F::finish(draft, seen)
    }

    pub fn add_keys(self, keys: &mut Vec<&'static str>) {
        F::add_keys(keys);
    }

    pub fn describe(self, object: &mut Value, _: &str) {
        F::describe(object);
    }
}

/// A constraint between fields. Its error points at the first field that the rule names.
#[derive(Clone, Copy)]
pub enum Rule {
    /// Two fields that exclude each other, and why.
    NotBoth(&'static str, &'static str, &'static str),
    /// A field, another that it cannot do without, and why.
    Needs(&'static str, &'static str, &'static str),
    /// Fields of which at least one is required, and an example value for the first.
    AnyOf(&'static [&'static str], &'static str),
    /// The schema of some requests that the question itself refuses. The rule only tells the spec.
    Described(fn() -> Value),
}

impl Rule {
    #[inline]
    pub fn enforce(self, seen: &SeenKeys) -> Result<(), Problem> {
        let has = |key| seen.contains(&(key, true));
        match self {
            Self::NotBoth(first, second, reason) if has(first) && has(second) => {
                Err(conflict(first, second, reason))
            }
            Self::Needs(first, second, reason) if has(first) && !has(second) => {
                let detail = format!("{first} needs {second}, as {reason}");
                Err(Problem::new(Code::ConflictingFields, detail).at(&format!("/{first}")))
            }
            Self::AnyOf(keys, example) if !keys.iter().copied().any(has) => {
                Err(missing(keys[0], example))
            }
            _ => Ok(()),
        }
    }

    pub fn describe(self, object: &mut Value) {
        let (present, absent) = match self {
            Self::NotBoth(first, second, _) => (vec![first, second], vec![]),
            Self::Needs(first, second, _) => (vec![first], vec![second]),
            Self::AnyOf(keys, _) => (vec![], keys.to_vec()),
            Self::Described(refused) => return schema::forbid(object, refused()),
        };
        let blank = json!({"enum": [null, false]});
        let mut properties = Map::new();
        properties.extend(present.iter().map(|&key| (key.into(), json!({"not": blank}))));
        properties.extend(absent.iter().map(|&key| (key.into(), blank.clone())));
        schema::forbid(object, json!({"required": present, "properties": properties}));
    }
}

pub fn missing(key: &str, example: &str) -> Problem {
    let detail = format!("{key} is missing; add it, with a value such as {example}");
    Problem::new(Code::MissingField, detail).at(&format!("/{key}"))
}

pub fn conflict(first: &str, second: &str, reason: &str) -> Problem {
    let detail = format!("{first} and {second} are both given, but {reason}; keep one");
    Problem::new(Code::ConflictingFields, detail).at(&format!("/{first}"))
}

/// Reads an object that may have only the fields of `F`. A missing or conflicting field is returned
/// as the inner error and does not end the parse, so a later fault can outrank it.
pub struct ObjectReader<F> {
    /// What the OpenAPI document calls its schema.
    name: &'static str,
    fields: PhantomData<F>,
}

impl<F> ObjectReader<F> {
    pub const UNNAMED: Self = Self::named("");

    pub const fn named(name: &'static str) -> Self {
        Self { name, fields: PhantomData }
    }
}

impl<F: Fields> Reader for ObjectReader<F> {
    type Value = Result<F, Problem>;

    fn expected(&self) -> String {
        format!(
            "an object, with fields such as {}",
            F::keys().chunks(3).next().unwrap_or_default().join(", ")
        )
    }

    fn schema(&self) -> Value {
        schema::named(self.name, "", F::schema())
    }

    fn integer<E: de::Error>(self, value: i64, at: &JsonPath<'_>) -> Result<Self::Value, E> {
        Err(self.refuse_with_hint(value, "; a judge's input goes to an endpoint under /judge", at))
    }

    fn object<'de, A: MapAccess<'de>>(
        self,
        mut object: A,
        at: &JsonPath<'_>,
    ) -> Result<Self::Value, A::Error> {
        let mut draft = F::Draft::default();
        let mut seen = SeenKeys::with_capacity(8);
        while let Some(ObjectKey(key)) = object.next_key()? {
            if seen.iter().any(|(earlier, _)| *earlier == key) {
                return Err(given_twice(&key, at));
            }
            let mut member = Member { key: &key, object: &mut object, at, seen: &mut seen };
            if !F::read(&mut draft, &mut member)? {
                return Err(json::unknown_key(&key, &F::keys(), at));
            }
        }
        Ok(F::finish(draft, &seen))
    }
}

pub fn given_twice<E: de::Error>(key: &str, at: &JsonPath<'_>) -> E {
    at.key(key).fail(Code::InvalidValue, format!("{key} is given twice; keep one"))
}
