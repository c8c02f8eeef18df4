//! From text to a tree, within the limits on size and nesting.

use std::{collections::BTreeMap, ops::Range, sync::Arc};

use serde_saphyr::granit_parser::{
    ErrorKind, Event, Parser, ScalarStyle, ScanError, StrInput, StructureStyle, options,
};

use super::node::{Entry, MERGE, Node, Shape, Style};
use crate::limits;

/// Of all the text in a file, counting each use of an alias.
const TEXT_BYTES: usize = 4 * limits::FILE_BYTES;

/// Where reading stopped, which may be well past the slip that caused it.
#[derive(Debug)]
pub(crate) struct ParseError {
    pub offset: usize,
    pub reason: Reason,
}

#[derive(Debug)]
pub(crate) enum Reason {
    Syntax(ErrorKind),
    /// With where it was first written.
    RepeatedKey(String, usize),
    KeyIsNotText,
    MergeIsNotMap,
    SecondDocument,
    Empty,
    TooLong,
    TooDeep,
    TooManyValues,
    TooMuchText,
}

type Result<T> = std::result::Result<T, ParseError>;

impl Reason {
    fn at(self, offset: usize) -> ParseError {
        ParseError { offset, reason: self }
    }
}

impl From<ScanError> for ParseError {
    fn from(error: ScanError) -> Self {
        let reason = match error.kind() {
            ErrorKind::RecursionLimitExceeded => Reason::TooDeep,
            kind => Reason::Syntax(kind.clone()),
        };
        reason.at(error.marker().byte_offset().unwrap_or_default())
    }
}

pub(crate) fn parse(source: &str) -> Result<Node> {
    if source.len() > limits::FILE_BYTES {
        return Err(Reason::TooLong.at(0));
    }
    let events = Parser::new_from_str_with_options(source, options! { emit_comments: false });
    let mut builder = Builder { source, events, anchors: BTreeMap::new(), total: Size::default() };
    let (mut documents, _) = builder.children(0)?;
    documents.retain(|document| document.shape != Shape::Null);
    match documents.get(1) {
        Some(second) => Err(Reason::SecondDocument.at(second.span.start)),
        None => documents.pop().ok_or(Reason::Empty.at(0)),
    }
}

/// How much of each limit a node takes, with its aliases written out.
#[derive(Clone, Copy, Default)]
struct Size {
    values: usize,
    bytes: usize,
    depth: usize,
}

impl Size {
    const COLLECTION: Self = Self { values: 1, bytes: 0, depth: 1 };

    fn of_text(text: &str) -> Self {
        Self { values: 1, bytes: text.len(), depth: 0 }
    }

    fn of(node: &Node) -> Self {
        let inside = |outer: Self, inner| outer.with(inner, 1);
        match &node.resolved().shape {
            Shape::List(items) => items.iter().map(Self::of).fold(Self::COLLECTION, inside),
            Shape::Map(entries) => entries
                .iter()
                .flat_map(|entry| [Self::of_text(&entry.key), Self::of(&entry.node)])
                .fold(Self::COLLECTION, inside),
            _ => Self::of_text(node.spelling().unwrap_or_default()),
        }
    }

    /// Adds what lies `depth` levels in.
    fn with(self, inner: Self, depth: usize) -> Self {
        Self {
            values: self.values + inner.values,
            bytes: self.bytes + inner.bytes,
            depth: self.depth.max(depth + inner.depth),
        }
    }
}

struct Builder<'a> {
    source: &'a str,
    events: Parser<'a, StrInput<'a>>,
    anchors: BTreeMap<usize, (Arc<Node>, Size)>,
    total: Size,
}

impl Builder<'_> {
    /// The nodes up to the end of the collection or the file that they are in, and where that is.
    fn children(&mut self, depth: usize) -> Result<(Vec<Node>, usize)> {
        let mut children = Vec::new();
        while let Some((event, span)) = self.events.next().transpose()? {
            let (span, anchor) = (span.byte_range().unwrap_or_default(), event.anchor_id());
            let node = match event {
                Event::Scalar { value, style, tag, .. } => {
                    self.count(Size::of_text(&value), depth, span.start)?;
                    let is_text = tag.is_some_and(|tag| tag.is_yaml_core_schema_tag("str"));
                    self.scalar(&value, style, is_text, span)
                }
                Event::Alias { anchor_id, .. } => self.alias(anchor_id, depth, span)?,
                Event::SequenceStart { style, .. } => {
                    self.collection(style, depth, span.start, |items| Ok(Shape::List(items)))?
                }
                Event::MappingStart { style, .. } => {
                    let source = self.source;
                    self.collection(style, depth, span.start, |nodes| map(source, nodes))?
                }
                Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                    return Ok((children, span.end));
                }
                _ => continue,
            };
            if let Some(anchor) = anchor {
                self.anchors.insert(anchor, (Arc::new(node.clone()), Size::of(&node)));
            }
            children.push(node);
        }
        Ok((children, self.source.len()))
    }

    fn scalar(&self, value: &str, style: ScalarStyle, is_text: bool, span: Range<usize>) -> Node {
        let style = match style {
            ScalarStyle::Plain { implicit: true, .. } => Style::Omitted,
            ScalarStyle::Plain { .. } => Style::Plain,
            ScalarStyle::Literal { .. } | ScalarStyle::Folded { .. } => Style::Block,
            _ => Style::Quoted,
        };
        let shape = match style {
            Style::Omitted | Style::Plain if !is_text => Shape::plain(value),
            _ => Shape::Text(value.into()),
        };
        // The parser's span of a block runs on to the next key.
        let written = self.source.get(span.clone()).filter(|_| style != Style::Omitted);
        let end = span.start + written.unwrap_or_default().trim_end().len();
        Node { span: span.start..end, style, shape }
    }

    fn alias(&mut self, anchor: usize, depth: usize, span: Range<usize>) -> Result<Node> {
        // An anchor that is not finished yet would hold itself.
        let (node, size) = self.anchors.get(&anchor).ok_or(Reason::TooDeep.at(span.start))?.clone();
        self.count(size, depth, span.start)?;
        Ok(Node { span, style: Style::Plain, shape: Shape::Alias(node) })
    }

    fn collection(
        &mut self,
        style: StructureStyle,
        depth: usize,
        start: usize,
        shape: impl FnOnce(Vec<Node>) -> Result<Shape>,
    ) -> Result<Node> {
        self.count(Size::COLLECTION, depth, start)?;
        let (children, closed) = self.children(depth + 1)?;
        let shape = shape(children)?;
        let last = match &shape {
            Shape::List(items) => items.last().map(|item| item.span.end),
            Shape::Map(entries) => entries.last().map(|entry| entry.span.end),
            _ => None,
        };
        let (style, end) = match style {
            StructureStyle::Flow => (Style::Flow, closed.max(last.unwrap_or(start))),
            _ => (Style::Block, last.unwrap_or(start)),
        };
        Ok(Node { span: start..end, style, shape })
    }

    fn count(&mut self, size: Size, depth: usize, offset: usize) -> Result<()> {
        self.total = self.total.with(size, depth);
        match self.total {
            Size { depth, .. } if depth > limits::NESTING => Err(Reason::TooDeep),
            Size { values, .. } if values > limits::VALUES => Err(Reason::TooManyValues),
            Size { bytes, .. } if bytes > TEXT_BYTES => Err(Reason::TooMuchText),
            _ => Ok(()),
        }
        .map_err(|reason| reason.at(offset))
    }
}

/// Pairs up keys and values.
fn map(source: &str, nodes: Vec<Node>) -> Result<Shape> {
    let (mut entries, mut starts) = (Vec::new(), BTreeMap::new());
    let mut nodes = nodes.into_iter();
    while let (Some(key_node), Some(node)) = (nodes.next(), nodes.next()) {
        let Range { start, end } = key_node.span;
        let key = key_node.spelling().ok_or(Reason::KeyIsNotText.at(start))?.to_owned();
        if key == MERGE {
            let lends = |map: &Node| matches!(map.resolved().shape, Shape::Map(_) | Shape::Null);
            if !node.merge_sources().iter().all(lends) {
                return Err(Reason::MergeIsNotMap.at(start));
            }
        } else if let Some(first) = starts.insert(key.clone(), start) {
            return Err(Reason::RepeatedKey(key, first).at(start));
        }
        let after_colon = source[end..].trim_start_matches(' ').strip_prefix(':');
        let colon_end = after_colon.map_or(end, |rest| source.len() - rest.len());
        let end = if node.style == Style::Omitted { colon_end } else { node.span.end };
        entries.push(Entry { key, span: start..end.max(colon_end), node });
    }
    Ok(Shape::Map(entries))
}
