//! A file's data with no schema, and with its keys in the order they were written.

use serde::Serialize;

use super::emit;
use crate::{
    Document, KeyPath, Step,
    document::{MERGE, Node, Shape},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Null,
    /// A number or a boolean, as it was spelled.
    Literal(String),
    Text(String),
    List(Vec<Value>),
    Map(Vec<(String, Value)>),
}

impl From<&Node> for Value {
    fn from(node: &Node) -> Self {
        Self::from_shape(&node.shape)
    }
}

impl Value {
    /// What `typed` would mean if it were written in a file without quotes.
    pub fn plain(typed: &str) -> Self {
        Self::from_shape(&Shape::plain(typed))
    }

    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    pub fn number(number: impl Into<f64>) -> Self {
        Self::Literal(number.into().to_string())
    }

    /// Reads a fragment of YAML or JSON, such as the template of a new entry.
    pub fn parse(yaml: &str) -> Option<Self> {
        Document::parse_quietly(yaml).map(|document| document.root().into())
    }

    /// `data` as it would be written in a file.
    pub fn of(data: &impl Serialize) -> Option<Self> {
        Self::parse(&serde_json::to_string(data).ok()?)
    }

    pub fn to_yaml(&self) -> String {
        emit::block(self, 0) + "\n"
    }

    /// A single value as a field would show it.
    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::Literal(text) | Self::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn as_number(&self) -> Option<f64> {
        self.as_str()?.parse().ok()
    }

    /// Empty unless this is a list.
    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// Empty unless this is a mapping.
    pub fn entries(&self) -> &[(String, Self)] {
        if let Self::Map(entries) = self { entries } else { &[] }
    }

    /// The value of `key`, which a YAML merge (`<<`) may supply.
    pub fn field(&self, key: &str) -> Option<&Self> {
        let own = |key: &str| self.entries().iter().find(|entry| entry.0 == key).map(|e| &e.1);
        own(key).or_else(|| {
            let merged = own(MERGE)?;
            merged.field(key).or_else(|| merged.items().iter().find_map(|map| map.field(key)))
        })
    }

    pub fn get(&self, path: &KeyPath) -> Option<&Self> {
        path.steps().iter().try_fold(self, |value, step| match step {
            Step::Key(key) => value.field(key),
            Step::Index(index) => value.items().get(*index),
        })
    }

    /// The path of each item of a list.
    pub fn item_paths(&self, list: &KeyPath) -> Vec<KeyPath> {
        (0..self.get(list).map_or(0, |list| list.items().len())).map(|i| list.index(i)).collect()
    }

    /// Makes whatever lies on the way.
    pub fn set(&mut self, path: &KeyPath, value: Self) {
        let is_single = !value.is_collection();
        *self.reach(path.steps(), is_single) = value;
    }

    pub fn push(&mut self, list: &KeyPath, item: Self) {
        let length = self.get(list).map_or(0, |list| list.items().len());
        self.set(&list.index(length), item);
    }

    pub fn remove(&mut self, path: &KeyPath) {
        let (Some((last, parent)), Some(_)) = (path.steps().split_last(), self.get(path)) else {
            return;
        };
        match (self.reach(parent, false), last) {
            (Self::Map(entries), Step::Key(key)) => entries.retain(|entry| entry.0 != *key),
            (Self::List(items), Step::Index(index)) => drop(items.remove(*index)),
            _ => {}
        }
    }

    /// Removes a key, and then each named mapping that this leaves empty. An item of a list is
    /// left as empty text instead, so that the items after it keep their places.
    pub fn clear(&mut self, path: &KeyPath) {
        if matches!(path.steps().last(), Some(Step::Index(_))) && self.get(path).is_some() {
            return self.set(path, Self::text(""));
        }
        self.remove(path);
        let parent = path.parent();
        if matches!(parent.steps().last(), Some(Step::Key(_)))
            && self.get(&parent) == Some(&Self::Map(Vec::new()))
        {
            self.clear(&parent);
        }
    }

    pub(super) fn is_collection(&self) -> bool {
        matches!(self, Self::List(_) | Self::Map(_))
    }

    fn from_shape(shape: &Shape) -> Self {
        match shape {
            Shape::Null => Self::Null,
            Shape::Literal(text) => Self::Literal(text.clone()),
            Shape::Text(text) => Self::Text(text.clone()),
            Shape::List(items) => Self::List(items.iter().map(Self::from).collect()),
            Shape::Map(entries) => {
                Self::Map(entries.iter().map(|e| (e.key.clone(), Self::from(&e.node))).collect())
            }
            Shape::Alias(anchored) => Self::from(&**anchored),
        }
    }

    fn reach(&mut self, steps: &[Step], is_single: bool) -> &mut Self {
        let Some((step, rest)) = steps.split_first() else { return self };
        let inherited = match step {
            Step::Key(key) => self.field(key).cloned(),
            Step::Index(_) => None,
        };
        match (self, step) {
            (Self::Map(entries), Step::Key(key)) => {
                let place = entries.iter().position(|entry| entry.0 == *key).unwrap_or_else(|| {
                    // People write single values first and lists last.
                    let first_list = entries.iter().position(|e| matches!(e.1, Self::List(_)));
                    let place = first_list.filter(|_| is_single && rest.is_empty());
                    let place = place.unwrap_or(entries.len());
                    entries.insert(place, (key.clone(), inherited.unwrap_or_default()));
                    place
                });
                entries[place].1.reach(rest, is_single)
            }
            (Self::List(items), Step::Index(index)) => {
                let place = items.len().min(*index);
                if place == items.len() {
                    items.push(Self::Null);
                }
                items[place].reach(rest, is_single)
            }
            (other, step) => {
                *other = match step {
                    Step::Key(_) => Self::Map(Vec::new()),
                    Step::Index(_) => Self::List(Vec::new()),
                };
                other.reach(steps, is_single)
            }
        }
    }
}
