//! Reads the tree into a file type. The field's type decides what a scalar means, so `damage: 1`
//! is a formula, `name: 007` a name and `toHit: "+5"` a number.

use std::{collections::BTreeSet, str::FromStr, vec};

use serde::de::{
    DeserializeSeed, Deserializer, Error as _, IntoDeserializer, MapAccess, SeqAccess, Unexpected,
    Visitor, value::MapAccessDeserializer,
};

use super::{
    node::{Entry, Node, Shape},
    read_error::ReadError,
};
use crate::{KeyPath, diagnostic::letters};

#[derive(Clone)]
pub(super) struct Reader<'a> {
    /// Never an alias.
    pub node: &'a Node,
    pub at: KeyPath,
    /// Values to pass over, because their faults have been reported.
    pub skipped: &'a BTreeSet<KeyPath>,
}

impl<'a> Reader<'a> {
    pub fn read<'de, T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value, ReadError> {
        self.placed(seed.deserialize(self.clone()))
    }

    fn child(&self, node: &'a Node, at: KeyPath) -> Option<Self> {
        (!self.skipped.contains(&at)).then_some(Self { node: node.resolved(), at, ..*self })
    }

    fn placed<T>(&self, result: Result<T, ReadError>) -> Result<T, ReadError> {
        result
            .map_err(|fault| ReadError { at: fault.at.or_else(|| Some(self.at.clone())), ..fault })
    }

    fn mismatch(&self, expected: &str) -> ReadError {
        let found = match &self.node.shape {
            Shape::Null => Unexpected::Unit,
            Shape::List(_) => Unexpected::Seq,
            Shape::Map(_) => Unexpected::Map,
            _ => Unexpected::Str(self.node.spelling().unwrap_or_default()),
        };
        ReadError::invalid_type(found, &expected)
    }

    fn text(&self, expected: &str) -> Result<&'a str, ReadError> {
        self.node.spelling().ok_or_else(|| self.mismatch(expected))
    }

    fn number<T: FromStr>(&self) -> Option<T> {
        let text = self.node.spelling()?.trim().replace(['−', '–'], "-");
        text.strip_suffix(".0").unwrap_or(&text).parse().ok()
    }

    fn whole<T: TryFrom<i128>>(&self, least: i128, most: i128) -> Result<T, ReadError> {
        let number: i128 = self.number().ok_or_else(|| self.mismatch("a whole number"))?;
        T::try_from(number).map_err(|_| match number < least {
            true => self.mismatch(&format!("at least {least}")),
            false => self.mismatch(&format!("at most {most}")),
        })
    }

    fn entries(&self) -> Result<Vec<(&'a str, Self)>, ReadError> {
        match &self.node.shape {
            Shape::Map(_) | Shape::Null => Ok(self
                .node
                .entries()
                .into_iter()
                .filter_map(|Entry { key, node, .. }| {
                    Some((key.as_str(), self.child(node, self.at.key(key))?))
                })
                .collect()),
            _ => Err(self.mismatch("keys with values")),
        }
    }
}

/// The items of a list or the entries of a map, each of which places its own faults.
struct Children<'a> {
    rest: vec::IntoIter<(&'a str, Reader<'a>)>,
    current: Option<Reader<'a>>,
}

impl<'a> Children<'a> {
    fn new(children: Vec<(&'a str, Reader<'a>)>) -> Self {
        Self { rest: children.into_iter(), current: None }
    }
}

impl<'de> SeqAccess<'de> for Children<'_> {
    type Error = ReadError;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, ReadError> {
        self.rest.next().map(|(_, item)| item.read(seed)).transpose()
    }
}

impl<'de> MapAccess<'de> for Children<'_> {
    type Error = ReadError;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, ReadError> {
        let Some((key, value)) = self.rest.next() else { return Ok(None) };
        let key = value.placed(seed.deserialize(key.into_deserializer()));
        self.current = Some(value);
        key.map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, ReadError> {
        self.current.take().ok_or_else(|| ReadError::custom("a value has no key"))?.read(seed)
    }
}

macro_rules! whole_numbers {
    ($($method:ident $visit:ident $type:ty,)+) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
            visitor.$visit(self.whole(<$type>::MIN.into(), <$type>::MAX.into())?)
        }
    )+};
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = ReadError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        match &self.node.shape {
            Shape::Null => visitor.visit_unit(),
            Shape::Text(text) => visitor.visit_str(text),
            Shape::Literal(text) => match (text.parse(), text.parse(), text.parse()) {
                (Ok(whole), ..) => visitor.visit_u64(whole),
                (_, Ok(negative), _) => visitor.visit_i64(negative),
                (.., Ok(real)) => visitor.visit_f64(real),
                _ => self.deserialize_bool(visitor),
            },
            Shape::List(_) => self.deserialize_seq(visitor),
            Shape::Map(_) | Shape::Alias(_) => self.deserialize_map(visitor),
        }
    }

    whole_numbers! {
        deserialize_u8 visit_u8 u8,
        deserialize_u16 visit_u16 u16,
        deserialize_u32 visit_u32 u32,
        deserialize_u64 visit_u64 u64,
        deserialize_i8 visit_i8 i8,
        deserialize_i16 visit_i16 i16,
        deserialize_i32 visit_i32 i32,
        deserialize_i64 visit_i64 i64,
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        let number = self.number().filter(|number: &f64| number.is_finite());
        visitor.visit_f64(number.ok_or_else(|| self.mismatch("a number, like 0.5"))?)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        const EXPECTED: &str = "true or false";
        match self.text(EXPECTED)?.to_lowercase().as_str() {
            "true" | "yes" | "on" => visitor.visit_bool(true),
            "false" | "no" | "off" => visitor.visit_bool(false),
            _ => Err(self.mismatch(EXPECTED)),
        }
    }

    fn deserialize_char<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        const EXPECTED: &str = "one character";
        let letter = self.text(EXPECTED)?.parse().map_err(|_| self.mismatch(EXPECTED))?;
        visitor.visit_char(letter)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_str(self.text("text")?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        match self.node.shape {
            Shape::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, ReadError> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        let items = match &self.node.shape {
            Shape::List(items) => items.as_slice(),
            Shape::Null => &[],
            _ => return Err(self.mismatch("a list")),
        };
        let items = items.iter().enumerate();
        let items = items.filter_map(|(index, item)| self.child(item, self.at.index(index)));
        let mut items = Children::new(items.map(|item| ("", item)).collect());
        let list = visitor.visit_seq(&mut items)?;
        match items.rest.next() {
            Some((_, extra)) => extra.placed(Err(ReadError::custom("the list has too many items"))),
            None => Ok(list),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_map(Children::new(self.entries()?))
    }

    /// An unknown key is an error in every file type, whether or not it asks for that.
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        known: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, ReadError> {
        let entries = self.entries()?;
        match entries.iter().find(|(key, _)| !known.contains(key)) {
            Some((key, _)) => Err(ReadError::unknown_field(key, known)),
            None => visitor.visit_map(Children::new(entries)),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        known: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, ReadError> {
        if let Shape::Map(_) = self.node.shape {
            if self.node.entries().len() != 1 {
                return Err(self.mismatch(&format!("exactly one of {}", known.join(", "))));
            }
            let access = MapAccessDeserializer::new(Children::new(self.entries()?));
            return visitor.visit_enum(access);
        }
        let word = self.text(&format!("one of {}", known.join(", ")))?;
        let meant = known.iter().find(|known| letters(known) == letters(word));
        visitor.visit_enum(meant.copied().unwrap_or(word).into_deserializer())
    }

    serde::forward_to_deserialize_any! {
        f32 bytes byte_buf unit unit_struct tuple tuple_struct identifier ignored_any
    }
}
