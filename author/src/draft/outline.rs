//! Where each value of a file is written.

use std::{collections::BTreeMap, ops::Range};

use serde_saphyr::granit_parser::{Event, Parser, ScalarStyle, StructureStyle};

use super::Value;
use crate::limits;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Node {
    pub span: Range<usize>,
    /// Written within brackets or braces.
    pub is_flow: bool,
    pub shape: Shape,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Shape {
    Scalar(Value),
    /// With the value that it stands for.
    Alias(Value),
    List(Vec<Node>),
    Map(Vec<Entry>),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Entry {
    pub key: String,
    /// From the key to the end of the value.
    pub span: Range<usize>,
    pub node: Node,
}

impl Node {
    pub fn parse(text: &str) -> Option<Self> {
        if text.len() > limits::FILE_BYTES {
            return None;
        }
        let events = Parser::new_from_str(text)
            .map(|event| event.ok().and_then(|(event, span)| Some((event, span.byte_range()?))))
            .collect::<Option<Vec<_>>>()?;
        let events = events.into_iter();
        Reader { text, events, anchors: BTreeMap::new(), values: 0 }.next_node(0)?
    }

    pub fn has_alias(&self) -> bool {
        match &self.shape {
            Shape::Scalar(_) => false,
            Shape::Alias(_) => true,
            Shape::List(items) => items.iter().any(Self::has_alias),
            Shape::Map(entries) => entries.iter().any(|entry| entry.node.has_alias()),
        }
    }

    pub fn value(&self) -> Value {
        match &self.shape {
            Shape::Scalar(value) | Shape::Alias(value) => value.clone(),
            Shape::List(items) => Value::List(items.iter().map(Self::value).collect()),
            Shape::Map(entries) => {
                Value::Map(entries.iter().map(|e| (e.key.clone(), e.node.value())).collect())
            }
        }
    }
}

struct Reader<'a> {
    text: &'a str,
    events: std::vec::IntoIter<(Event<'a>, Range<usize>)>,
    /// Each anchored value, and how many values it holds.
    anchors: BTreeMap<usize, (Value, usize)>,
    values: usize,
}

impl Reader<'_> {
    /// `Some(None)` at the end of a collection, and `None` past a limit.
    fn next_node(&mut self, depth: usize) -> Option<Option<Node>> {
        let values_before = self.values;
        self.values += 1;
        if depth > limits::NESTING + 1 || self.values > limits::VALUES {
            return None;
        }
        let (node, anchor) = loop {
            let (event, span) = self.events.next()?;
            match event {
                Event::Scalar { value, style, anchor_id, .. } => {
                    let is_plain = matches!(style, ScalarStyle::Plain { .. });
                    let value = if is_plain { Value::plain(&value) } else { Value::text(value) };
                    break (self.leaf(Shape::Scalar(value), span), anchor_id);
                }
                Event::Alias { anchor_id, .. } => {
                    let (value, size) = self.anchors.get(&anchor_id)?.clone();
                    self.values += size;
                    break (self.leaf(Shape::Alias(value), span), 0);
                }
                Event::SequenceStart { style, anchor_id, .. } => {
                    break (self.collection(span.start, style, depth)?.list(), anchor_id);
                }
                Event::MappingStart { style, anchor_id, .. } => {
                    break (self.collection(span.start, style, depth)?.map(self.text)?, anchor_id);
                }
                Event::SequenceEnd { .. } | Event::MappingEnd { .. } => return Some(None),
                _ => {}
            }
        };
        if anchor != 0 {
            self.anchors.insert(anchor, (node.value(), self.values - values_before));
        }
        Some(Some(node))
    }

    fn leaf(&self, shape: Shape, span: Range<usize>) -> Node {
        // A block scalar's span runs on to the next key.
        let end = span.start + self.text[span.clone()].trim_end().len();
        Node { span: span.start..end, is_flow: false, shape }
    }

    fn collection(&mut self, start: usize, style: StructureStyle, depth: usize) -> Option<Run> {
        let mut children = Vec::new();
        let closer_end = loop {
            let upcoming_end = self.events.as_slice().first()?.1.end;
            match self.next_node(depth + 1)? {
                Some(child) => children.push(child),
                None => break upcoming_end,
            }
        };
        let is_flow = style == StructureStyle::Flow;
        let end = if is_flow { closer_end } else { children.last()?.span.end };
        Some(Run { span: start..end, is_flow, children })
    }
}

/// The children of a list, or a mapping's keys and values in turn.
struct Run {
    span: Range<usize>,
    is_flow: bool,
    children: Vec<Node>,
}

impl Run {
    fn list(self) -> Node {
        Node { span: self.span, is_flow: self.is_flow, shape: Shape::List(self.children) }
    }

    fn map(self, text: &str) -> Option<Node> {
        let mut entries = Vec::new();
        let mut children = self.children.into_iter();
        while let (Some(key), Some(node)) = (children.next(), children.next()) {
            // A value that is left out has no text, and is placed before its colon.
            let colon = text.get(key.span.end..)?.starts_with(':');
            let span = key.span.start..node.span.end.max(key.span.end + usize::from(colon));
            entries.push(Entry { key: key.value().as_str()?.into(), span, node });
        }
        let span = self.span.start..self.span.end.max(entries.last().map_or(0, |e| e.span.end));
        Some(Node { span, is_flow: self.is_flow, shape: Shape::Map(entries) })
    }
}
