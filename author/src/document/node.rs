//! A file as a tree in which every key and value knows where it was written.

use std::fmt;

use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_saphyr::Spanned;

use crate::{KeyPath, Position, Step};

pub(super) type Node = Spanned<Value>;

#[derive(Debug)]
pub(super) enum Value {
    Empty,
    Text(String),
    /// Unquoted text that YAML takes for something else. The field decides what it really is.
    Literal(Literal),
    List(Vec<Node>),
    Map(Vec<(Spanned<String>, Node)>),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Literal {
    Bool(bool),
    Whole(i64),
    Large(u64),
    Real(f64),
}

pub(super) fn position<T>(spanned: &Spanned<T>) -> Option<Position> {
    position_of(spanned.defined)
}

pub(super) fn position_of(location: serde_saphyr::Location) -> Option<Position> {
    let (line, column) = (location.line() as usize, location.column() as usize);
    (line > 0).then_some(Position { line, column: column.max(1) })
}

/// A scalar as its author spelled it, so that a name like `007` keeps its zeros.
pub(super) fn spelling<'a>(node: &'a Node, source: &'a str) -> Option<&'a str> {
    match &node.value {
        Value::Text(text) => Some(text),
        Value::Literal(_) => {
            let span = node.defined.span();
            let start = span.byte_offset()? as usize;
            source.get(start..start + span.byte_len()? as usize)
        }
        _ => None,
    }
}

/// Where a path leads, or the last place on the way that exists.
pub(super) struct Found<'a> {
    pub key: Option<&'a Spanned<String>>,
    pub node: &'a Node,
    pub exact: bool,
}

pub(super) fn find<'a>(root: &'a Node, path: &KeyPath) -> Found<'a> {
    let mut found = Found { key: None, node: root, exact: true };
    for step in path.steps() {
        let next = match (step, &found.node.value) {
            (Step::Index(index), Value::List(items)) => items.get(*index).map(|item| (None, item)),
            (Step::Key(wanted), Value::Map(entries)) => {
                entries.iter().find(|(key, _)| key.value == *wanted).map(|(k, v)| (Some(k), v))
            }
            _ => None,
        };
        match next {
            Some((key, node)) => found = Found { key, node, exact: true },
            None => return Found { exact: false, ..found },
        }
    }
    found
}

/// The path of the first key named `wanted` in or below `node`.
pub(super) fn search(node: &Node, at: &KeyPath, wanted: &str) -> Option<KeyPath> {
    match &node.value {
        Value::Map(entries) if entries.iter().any(|(key, _)| key.value == wanted) => {
            Some(at.key(wanted))
        }
        Value::Map(entries) => {
            entries.iter().find_map(|(key, value)| search(value, &at.key(&key.value), wanted))
        }
        Value::List(items) => {
            items.iter().enumerate().find_map(|(i, item)| search(item, &at.index(i), wanted))
        }
        _ => None,
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text, a number, a list or keys with values")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Value, E> {
        Ok(Value::Empty)
    }

    fn visit_none<E: de::Error>(self) -> Result<Value, E> {
        Ok(Value::Empty)
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<Value, E> {
        Ok(Value::Literal(Literal::Bool(value)))
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Value, E> {
        Ok(Value::Literal(Literal::Whole(value)))
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Value, E> {
        Ok(Value::Literal(Literal::Large(value)))
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Value, E> {
        Ok(Value::Literal(Literal::Real(value)))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| list.next_element().transpose())
            .collect::<Result<_, _>>()
            .map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose())
            .collect::<Result<_, _>>()
            .map(Value::Map)
    }
}
