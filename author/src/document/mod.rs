//! The one way that YAML and JSON are read and written.
//!
//! A file is parsed into one tree of [`Node`]s. Checks read it into types and place their faults by
//! it, and a [`Draft`](crate::draft::Draft) rewrites the text by it.

mod explain;
mod lost_text;
mod node;
mod parse;
mod read_error;
mod reader;
mod repair;
mod text;

use std::{collections::BTreeSet, marker::PhantomData};

use serde::{Serialize, de::DeserializeOwned};

pub(crate) use node::{Entry, MERGE, Node, Shape, Style};

use crate::{Diagnostic, Diagnostics, KeyPath, Position, Severity, Step};
use lost_text::LostText;
use read_error::{Kind, is_glued};
use reader::Reader;
use text::Lines;

/// Each fault costs one more pass over the file.
const MOST_FAULTS: usize = 30;

const COMMA_IN_TEXT: &str =
    "within braces a comma starts the next key; put the text in quotes, or add this key's `:`";

/// A file that is well-formed and within the limits, and remembers where everything in it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    file: String,
    source: String,
    root: Node,
}

/// Reads YAML or JSON into a file type. Keep the document to [locate](Document::locate) the faults
/// that checking it finds.
pub fn read<T: DeserializeOwned>(file: &str, text: &str) -> Result<(T, Document), Diagnostics> {
    let document = Document::parse(file, text)?;
    Ok((document.read()?, document))
}

/// Writes a file type as a designer would. Only a value that YAML cannot hold is an error.
pub fn to_yaml(value: &impl Serialize) -> Result<String, serde_saphyr::SerializeError> {
    let options = serde_saphyr::ser_options! { compact_list_indent: false, yaml_12: true, no_lang_directive: true };
    serde_saphyr::to_string_with_options(value, options)
}

impl Document {
    /// `file` is only the name that diagnostics show.
    pub fn parse(file: &str, text: &str) -> Result<Self, Diagnostics> {
        let source = text::as_typed(text);
        let root =
            parse::parse(&source).map_err(|error| explain::explain(file, &source, &error))?;
        Ok(Self { file: file.to_owned(), source, root })
    }

    /// As [`Self::parse`], without the work of finding out what is wrong.
    pub(crate) fn parse_quietly(text: &str) -> Option<Self> {
        let source = text::as_typed(text);
        Some(Self { file: String::new(), root: parse::parse(&source).ok()?, source })
    }

    /// The text that the nodes' spans are in.
    pub(crate) fn source(&self) -> &str {
        &self.source
    }

    pub(crate) fn root(&self) -> &Node {
        &self.root
    }

    pub fn file(&self) -> &str {
        &self.file
    }

    pub fn has(&self, at: &KeyPath) -> bool {
        self.root.find(at).exact
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Diagnostics> {
        self.read_at(&KeyPath::root(), &[])
    }

    /// Reads the value at a path, less some of its keys. That is how one key of a file can choose
    /// the type that reads the others.
    pub fn read_at<T: DeserializeOwned>(
        &self,
        at: &KeyPath,
        without: &[&str],
    ) -> Result<T, Diagnostics> {
        let found = self.root.find(at);
        if !found.exact {
            return Err(self.locate(Diagnostic::new(at, format!("`{at}` is missing")).into()));
        }
        let mut skipped: BTreeSet<_> = without.iter().map(|key| at.key(key)).collect();
        let mut faults = Diagnostics::default();
        // serde stops at the first fault, so read again without the faulty value to find the next.
        while faults.0.len() < MOST_FAULTS {
            let reader = Reader { node: found.node, at: at.clone(), skipped: &skipped };
            let fault = match reader.read(PhantomData) {
                Ok(value) if faults.is_empty() => return Ok(value),
                Ok(_) => break,
                Err(fault) => fault,
            };
            let place = self.place(&fault.kind, fault.at.unwrap_or_default());
            if !follows_from(&fault.kind, &place, &skipped, &faults) {
                let also_known =
                    if place.steps().len() == at.steps().len() + 1 { without } else { &[] };
                let mut diagnostic = fault.kind.diagnose(&place, also_known);
                if diagnostic.in_key && self.follows_comma_in_text(&place) {
                    (diagnostic.cause, diagnostic.nearest) = (COMMA_IN_TEXT.into(), None);
                }
                faults.push(diagnostic);
            }
            if place == *at || !skipped.insert(place) {
                break;
            }
        }
        Err(self.locate(faults))
    }

    /// Reads a value that may be left out.
    pub fn optional<T: DeserializeOwned>(
        &self,
        at: &KeyPath,
        faults: &mut Diagnostics,
    ) -> Option<T> {
        self.has(at).then(|| self.read_at(at, &[]).map_err(|more| faults.append(more)).ok()?)?
    }

    /// Gives each diagnostic that lacks them its file, position and line of text.
    pub fn locate(&self, mut diagnostics: Diagnostics) -> Diagnostics {
        let lines = Lines::of(&self.source);
        for diagnostic in diagnostics.0.iter_mut().filter(|found| found.file.is_empty()) {
            let position = self.position(diagnostic, &lines);
            lines.place(diagnostic, &self.file, position);
        }
        diagnostics.0.sort_by(|a, b| (&a.file, a.position).cmp(&(&b.file, b.position)));
        diagnostics
    }

    /// What is valid YAML but is unlikely to be meant, whatever the kind of file.
    pub fn warnings(&self) -> Diagnostics {
        let lines = Lines::of(&self.source);
        let warning = |LostText { path, offset, cause }| {
            let mut warning =
                Diagnostic { severity: Severity::Warning, ..Diagnostic::new(&path, cause) };
            lines.place(&mut warning, &self.file, lines.position(offset));
            warning
        };
        Diagnostics(lost_text::find(&self.source, &self.root).into_iter().map(warning).collect())
    }

    /// An unknown key is found by its container, and that may be several levels up.
    fn place(&self, kind: &Kind, at: KeyPath) -> KeyPath {
        match kind {
            Kind::UnknownKey(key, _) => self.root.find(&at).node.search(&at, key).unwrap_or(at),
            _ => at,
        }
    }

    /// Within braces, what follows a comma in text is read as a key with no colon.
    fn follows_comma_in_text(&self, key: &KeyPath) -> bool {
        self.root.find(key).entry.is_some_and(|Entry { key, span, .. }| {
            let is_bare = !key.contains(':') && self.source.get(span.clone()) == Some(key);
            is_bare && self.source[..span.start].trim_end().ends_with(',')
        })
    }

    fn position(&self, diagnostic: &Diagnostic, lines: &Lines) -> Position {
        let found = self.root.find(&diagnostic.path);
        let value = lines.position(found.node.span.start);
        let key = found.entry.map_or(value, |entry| lines.position(entry.span.start));
        match &found.node.shape {
            _ if diagnostic.in_key => key,
            Shape::Text(text) => diagnostic
                .within
                .and_then(|at| inside_block(text, at, value, lines))
                .unwrap_or(value),
            Shape::Literal(_) => value,
            _ => key,
        }
    }
}

/// Whether a fault only says that something already reported was left out or misspelled.
fn follows_from(
    kind: &Kind,
    at: &KeyPath,
    skipped: &BTreeSet<KeyPath>,
    reported: &Diagnostics,
) -> bool {
    match kind {
        Kind::MissingKey(key) => {
            let misspelled = |earlier: &Diagnostic| {
                earlier.path.steps().split_last().is_some_and(|(_, parent)| parent == at.steps())
                    && (earlier.nearest.as_deref() == Some(key)
                        || matches!(earlier.path.steps().last(), Some(Step::Key(glued)) if is_glued(glued, &[key])))
            };
            !reported.is_empty() && skipped.contains(&at.key(key))
                || reported.iter().any(misspelled)
        }
        Kind::Other(_) => reported.iter().any(|earlier| earlier.path.starts_with(at)),
        _ => false,
    }
}

/// Finds a place inside a `|` block by matching the block's lines to the file's.
fn inside_block(text: &str, within: Position, start: Position, lines: &Lines) -> Option<Position> {
    let wanted = text.lines().nth(within.line - 1)?;
    let is_block = |first: &usize| {
        let mut rows = text.lines().enumerate().take(within.line);
        rows.all(|(row, text)| lines.text(first + row + 1).is_some_and(|line| line.ends_with(text)))
    };
    let line = (start.line - 1..=start.line).find(is_block)? + within.line;
    let indent = lines.text(line)?.chars().count() - wanted.chars().count();
    Some(Position { line, column: indent + within.column })
}
