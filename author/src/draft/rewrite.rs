//! The smallest change of text that gives a file a new value.

use std::ops::Range;

use super::{Value, emit};
use crate::document::{Document, Entry, Node, Shape, Style};

type Splices = Vec<(Range<usize>, String)>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aliases {
    Kept,
    WrittenOut,
}

pub(super) fn patch(document: &Document, wanted: &Value, aliases: Aliases) -> Option<String> {
    let text = document.source();
    let mut splices = Patcher { text, aliases }.node(document.root(), wanted)?;
    splices.sort_by_key(|(range, _)| (range.start, range.end));
    let (mut patched, mut copied) = (String::new(), 0);
    for (range, replacement) in splices {
        patched += text.get(copied..range.start)?;
        patched += &replacement;
        copied = range.end;
    }
    Some(patched + text.get(copied..)?)
}

struct Patcher<'a> {
    text: &'a str,
    aliases: Aliases,
}

impl Patcher<'_> {
    fn can_stay(&self, node: &Node, wanted: &Value) -> bool {
        Value::from(node) == *wanted && (self.aliases == Aliases::Kept || !node.has_alias())
    }

    /// Absent when the parent has to write this value anew.
    fn node(&self, node: &Node, wanted: &Value) -> Option<Splices> {
        match (&node.shape, wanted) {
            _ if self.can_stay(node, wanted) => Some(Vec::new()),
            (Shape::Map(old), Value::Map(new)) if node.style == Style::Flow => {
                Some(self.flow_map(node, old, new, wanted))
            }
            (Shape::Map(old), Value::Map(new)) if !new.is_empty() => self.block_map(old, new),
            (Shape::List(old), Value::List(new))
                if node.style == Style::Block && !new.is_empty() =>
            {
                self.block_list(old, new)
            }
            (Shape::List(old), Value::List(new)) if old.len() == new.len() => {
                Some(old.iter().zip(new).flat_map(|(old, new)| self.flow_item(old, new)).collect())
            }
            _ => None,
        }
    }

    fn flow_item(&self, old: &Node, new: &Value) -> Splices {
        self.node(old, new).unwrap_or_else(|| vec![(old.span.clone(), emit::flow(new))])
    }

    fn flow_map(
        &self,
        node: &Node,
        old: &[Entry],
        new: &[(String, Value)],
        all: &Value,
    ) -> Splices {
        if !old.iter().map(|entry| &entry.key).eq(new.iter().map(|entry| &entry.0)) {
            return vec![(node.span.clone(), emit::flow(all))];
        }
        let entry = |(old, (key, value)): (&Entry, &(String, Value))| {
            self.node(&old.node, value)
                .unwrap_or_else(|| vec![(old.span.clone(), emit::flow_entry(key, value))])
        };
        old.iter().zip(new).flat_map(entry).collect()
    }

    fn block_map(&self, old: &[Entry], new: &[(String, Value)]) -> Option<Splices> {
        let indent = self.column(old.first()?.span.start);
        let mut splices = Vec::new();
        let mut previous = None;
        for (key, value) in new {
            let written = || emit::entry(key, value, indent);
            if let Some(entry) = old.iter().find(|entry| entry.key == *key) {
                let inner = self.node(&entry.node, value);
                splices.extend(inner.unwrap_or_else(|| vec![(entry.span.clone(), written())]));
                previous = Some(entry.span.end);
            } else {
                splices.push(self.insert(previous, old[0].span.start, indent, written()));
            }
        }
        for (index, entry) in old.iter().enumerate() {
            if new.iter().all(|(key, _)| *key != entry.key) {
                let next = old.get(index + 1).map(|next| next.span.start);
                let removal = self.before_comment(entry).or(self.removal(entry.span.clone(), next));
                splices.push((removal?, String::new()));
            }
        }
        Some(splices)
    }

    fn block_list(&self, old: &[Node], new: &[Value]) -> Option<Splices> {
        let spans: Vec<_> = old.iter().map(|item| self.with_dash(item)).collect::<Option<_>>()?;
        let indent = self.column(spans.first()?.start);
        // Pairing from both ends keeps the comments of the items after an insertion or removal.
        let pairs = old.iter().rev().zip(new.iter().rev());
        let kept = pairs.take_while(|(old, new)| self.can_stay(old, new)).count();
        let (old_end, new_end) = (old.len() - kept, new.len() - kept);
        let mut splices = Vec::new();
        for (index, value) in new[..new_end].iter().enumerate() {
            let written = || emit::item(value, indent);
            if index < old_end {
                let inner = self.node(&old[index], value);
                splices.extend(inner.unwrap_or_else(|| vec![(spans[index].clone(), written())]));
            } else {
                let previous = spans[..old_end].last().map(|span| span.end);
                splices.push(self.insert(previous, spans[0].start, indent, written()));
            }
        }
        for index in new_end..old_end {
            let next = spans.get(index + 1).map(|next| next.start);
            splices.push((self.removal(spans[index].clone(), next)?, String::new()));
        }
        Some(splices)
    }

    /// Adds a line after the sibling that ends at `previous`, or else before the `first`.
    fn insert(
        &self,
        previous: Option<usize>,
        first: usize,
        indent: usize,
        written: String,
    ) -> (Range<usize>, String) {
        match previous.map(|end| self.line_end(end)) {
            Some(end) => (end..end, emit::line_break(indent) + &written),
            None => (first..first, written + &emit::line_break(indent)),
        }
    }

    /// All of a line but its comment, which outlives a single value that goes back to its default.
    fn before_comment(&self, entry: &Entry) -> Option<Range<usize>> {
        let rest = self.text[entry.span.end..].trim_start_matches(' ');
        let has_comment = rest.starts_with('#') && entry.node.spelling().is_some();
        has_comment.then(|| entry.span.start..self.text.len() - rest.len())
    }

    /// Whole lines where `span` begins one. After a dash, the `next` sibling takes its place.
    fn removal(&self, span: Range<usize>, next: Option<usize>) -> Option<Range<usize>> {
        match self.text[..span.start].trim_end_matches(' ').strip_suffix('\n') {
            Some(before) => Some(before.len()..self.line_end(span.end)),
            None => Some(span.start..next?),
        }
    }

    fn with_dash(&self, item: &Node) -> Option<Range<usize>> {
        let before = &self.text[..item.span.start];
        let dash = before.rfind("- ").max(before.rfind("-\n"))?;
        Some(dash..item.span.end)
    }

    fn column(&self, offset: usize) -> usize {
        self.text[..offset].chars().rev().take_while(|c| *c != '\n').count()
    }

    fn line_end(&self, offset: usize) -> usize {
        self.text[offset..].find('\n').map_or(self.text.len(), |length| offset + length)
    }
}
