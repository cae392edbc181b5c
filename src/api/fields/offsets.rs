//! Reads a piece's or a walker's list of `[rows, cols]`.

use serde::de::SeqAccess;
use serde_json::Value;

use super::values::{Integer, pair};
use crate::api::json::{JsonPath, Reader};
use crate::api::schema;
use crate::puzzle::{Gait, Offset, Size};

/// A list of offsets, without its repeats.
pub struct OffsetsReader {
    longest: i32,
    most: usize,
    can_be_empty: bool,
}

impl OffsetsReader {
    pub const STEPS: Self =
        Self { longest: Size::MAX_SIDE.cast_signed(), most: Gait::MAX_STEPS, can_be_empty: true };
    pub const SOME_STEPS: Self = Self { can_be_empty: false, ..Self::STEPS };
    pub const SLIDES: Self = Self { longest: 1, most: usize::MAX, can_be_empty: true };
}

impl Reader for OffsetsReader {
    type Value = Vec<Offset>;

    fn expected(&self) -> String {
        let least = if self.can_be_empty { "up" } else { "1" };
        let limit = if self.most < usize::MAX {
            format!("{least} to {} ", self.most)
        } else {
            String::new()
        };
        format!("a list of {limit}[rows, cols], such as [[0, 1], [-1, 1]]")
    }

    fn list<'de, A: SeqAccess<'de>>(
        self,
        mut items: A,
        at: &JsonPath<'_>,
    ) -> Result<Vec<Offset>, A::Error> {
        let mut offsets = Vec::new();
        let mut count = 0;
        while let Some(offset) =
            items.next_element_seed(OffsetReader(self.longest).at(&at.index(count)))?
        {
            at.spend(offsets.len() as u64)?;
            if count == self.most {
                return Err(self.refuse(format_args!("a list of more than {count}"), at));
            }
            count += 1;
            offsets.extend((!offsets.contains(&offset)).then_some(offset));
        }
        if count == 0 && !self.can_be_empty {
            return Err(self.refuse("empty", at));
        }
        Ok(offsets)
    }

    fn schema(&self) -> Value {
        let longest = i64::from(self.longest);
        let list = if self.can_be_empty { schema::list } else { schema::non_empty_list };
        let mut schema = list(&schema::offset(&(-longest..=longest)));
        if self.most < usize::MAX {
            schema["maxItems"] = self.most.into();
        }
        schema
    }
}

/// Reads one offset. Holds the largest absolute value of either part.
struct OffsetReader(i32);

impl Reader for OffsetReader {
    type Value = Offset;

    fn expected(&self) -> String {
        "[rows, cols], not both 0".into()
    }

    fn list<'de, A: SeqAccess<'de>>(self, items: A, at: &JsonPath<'_>) -> Result<Offset, A::Error> {
        match pair(&self, &Integer::between(-self.0, self.0), items, at)? {
            (0, 0) => Err(self.refuse("[0, 0]", at)),
            offset => Ok(offset),
        }
    }
}
