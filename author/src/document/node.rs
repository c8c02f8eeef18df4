//! A file as a tree in which every key and value knows where it was written.

use std::{collections::BTreeSet, ops::Range, sync::Arc};

use crate::{KeyPath, Step};

/// The key whose value lends its entries to the map that it is in.
pub(crate) const MERGE: &str = "<<";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Node {
    /// In bytes.
    pub span: Range<usize>,
    pub style: Style,
    pub shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Style {
    /// Not written at all, like the value in `hp:`.
    Omitted,
    /// Text without quotes.
    Plain,
    Quoted,
    /// Laid out by indentation.
    Block,
    /// Within brackets or braces.
    Flow,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Null,
    /// A number or a boolean as it was spelled, so that a name like `007` keeps its zeros.
    Literal(String),
    Text(String),
    List(Vec<Node>),
    /// As written, with any merge still an entry.
    Map(Vec<Entry>),
    /// With the anchored node that it stands for.
    Alias(Arc<Node>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub key: String,
    /// From the key to the end of the value.
    pub span: Range<usize>,
    pub node: Node,
}

/// Where a path leads, or the last place on the way that exists.
pub(super) struct Found<'a> {
    pub entry: Option<&'a Entry>,
    pub node: &'a Node,
    pub exact: bool,
}

impl Shape {
    /// What text without quotes means.
    pub fn plain(text: &str) -> Self {
        match text {
            "" | "~" | "null" | "Null" | "NULL" => Self::Null,
            "true" | "True" | "TRUE" | "false" | "False" | "FALSE" => Self::Literal(text.into()),
            _ if text.parse().is_ok_and(f64::is_finite) => Self::Literal(text.into()),
            _ => Self::Text(text.into()),
        }
    }
}

impl Node {
    /// Itself, or what it is an alias of.
    pub fn resolved(&self) -> &Self {
        if let Shape::Alias(anchored) = &self.shape { anchored } else { self }
    }

    /// A single value's text.
    pub fn spelling(&self) -> Option<&str> {
        match &self.resolved().shape {
            Shape::Literal(text) | Shape::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn has_alias(&self) -> bool {
        match &self.shape {
            Shape::Alias(_) => true,
            Shape::List(items) => items.iter().any(Self::has_alias),
            Shape::Map(entries) => entries.iter().any(|entry| entry.node.has_alias()),
            _ => false,
        }
    }

    /// A map's own entries, and then those that its merge adds.
    pub(super) fn entries(&self) -> Vec<&Entry> {
        let own = self.own_entries().iter().filter(|entry| entry.key != MERGE);
        let mut entries: Vec<_> = own.chain(self.merged().flat_map(Self::entries)).collect();
        let mut seen = BTreeSet::new();
        entries.retain(|entry| seen.insert(&entry.key));
        entries
    }

    pub(super) fn find(&self, path: &KeyPath) -> Found<'_> {
        let mut found = Found { entry: None, node: self, exact: true };
        for step in path.steps() {
            let next = match (step, &found.node.shape) {
                (Step::Index(index), Shape::List(items)) => items.get(*index).map(|n| (None, n)),
                (Step::Index(_), _) => None,
                (Step::Key(key), _) => found.node.entry(key).map(|e| (Some(e), &e.node)),
            };
            match next {
                Some((entry, node)) => found = Found { entry, node: node.resolved(), exact: true },
                None => return Found { exact: false, ..found },
            }
        }
        found
    }

    /// The path of the first key named `wanted` in or below this node, which is `at`.
    pub(super) fn search(&self, at: &KeyPath, wanted: &str) -> Option<KeyPath> {
        match &self.resolved().shape {
            Shape::List(items) => {
                items.iter().enumerate().find_map(|(i, item)| item.search(&at.index(i), wanted))
            }
            _ if self.entry(wanted).is_some() => Some(at.key(wanted)),
            _ => self.entries().iter().find_map(|e| e.node.search(&at.key(&e.key), wanted)),
        }
    }

    /// What this node names as the value of a merge: itself, or each item of a list.
    pub(super) fn merge_sources(&self) -> &[Self] {
        match &self.resolved().shape {
            Shape::List(maps) => maps,
            _ => std::slice::from_ref(self),
        }
    }

    fn entry(&self, key: &str) -> Option<&Entry> {
        let own = self.own_entries().iter().find(|entry| entry.key == key);
        own.or_else(|| self.merged().find_map(|map| map.entry(key)))
    }

    fn own_entries(&self) -> &[Entry] {
        if let Shape::Map(entries) = &self.resolved().shape { entries } else { &[] }
    }

    fn merged(&self) -> impl Iterator<Item = &Self> {
        let merges = self.own_entries().iter().filter(|entry| entry.key == MERGE);
        merges.flat_map(|merge| merge.node.merge_sources())
    }
}
