//! The one way that YAML and JSON are read and written.

mod fault;
mod node;
mod reader;
mod syntax;

use std::{collections::BTreeSet, marker::PhantomData};

use serde::{Serialize, de::DeserializeOwned};

use crate::{Diagnostic, Diagnostics, KeyPath, Position};
use fault::Kind;
use node::{Node, Value};
use reader::Reader;

/// Each fault costs one more pass over the file.
const MOST_FAULTS: usize = 30;

/// A file that is well-formed and within the limits, and remembers where everything in it is.
#[derive(Debug)]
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
        let source = syntax::as_typed(text);
        let root = syntax::parse(file, &source)?;
        Ok(Self { file: file.to_owned(), source, root })
    }

    pub fn file(&self) -> &str {
        &self.file
    }

    pub fn has(&self, at: &KeyPath) -> bool {
        node::find(&self.root, at).exact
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
        let found = node::find(&self.root, at);
        if !found.exact {
            return Err(self.locate(Diagnostic::new(at, format!("`{at}` is missing")).into()));
        }
        let mut skipped: BTreeSet<_> = without.iter().map(|key| at.key(key)).collect();
        let mut faults = Diagnostics::default();
        // serde stops at the first fault, so read again without the faulty value to find the next.
        while faults.0.len() < MOST_FAULTS {
            let reader = Reader {
                node: found.node,
                at: at.clone(),
                source: &self.source,
                skipped: &skipped,
            };
            let fault = match reader.read(PhantomData) {
                Ok(value) if faults.is_empty() => return Ok(value),
                Ok(_) => break,
                Err(fault) => fault,
            };
            let place = self.place(&fault.kind, fault.at.unwrap_or_default());
            if !follows_from(&fault.kind, &place, &skipped, &faults) {
                let also_known =
                    if place.steps().len() == at.steps().len() + 1 { without } else { &[] };
                faults.push(fault.kind.diagnose(&place, also_known));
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
        let lines: Vec<_> = syntax::lines(&self.source).collect();
        for diagnostic in diagnostics.0.iter_mut().filter(|found| found.file.is_empty()) {
            diagnostic.file.clone_from(&self.file);
            diagnostic.position = self.position(diagnostic, &lines);
            let line = diagnostic.position.and_then(|position| lines.get(position.line - 1));
            diagnostic.text = syntax::quote(line.copied(), diagnostic.position);
        }
        diagnostics.0.sort_by(|a, b| (&a.file, a.position).cmp(&(&b.file, b.position)));
        diagnostics
    }

    /// An unknown key is found by its container, and that may be several levels up.
    fn place(&self, kind: &Kind, at: KeyPath) -> KeyPath {
        match kind {
            Kind::UnknownKey(key, _) => {
                node::search(node::find(&self.root, &at).node, &at, key).unwrap_or(at)
            }
            _ => at,
        }
    }

    fn position(&self, diagnostic: &Diagnostic, lines: &[&str]) -> Option<Position> {
        let found = node::find(&self.root, &diagnostic.path);
        let (key, value) = (found.key.and_then(node::position), node::position(found.node));
        match &found.node.value {
            _ if diagnostic.in_key => key.or(value),
            Value::Text(text) => {
                let inside = diagnostic.within.zip(value);
                inside
                    .and_then(|(within, start)| inside_block(text, within, start, lines))
                    .or(value)
            }
            Value::Literal(_) => value,
            _ => key.or(value),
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
                    && earlier.nearest.as_deref() == Some(key)
            };
            !reported.is_empty() && skipped.contains(&at.key(key))
                || reported.iter().any(misspelled)
        }
        Kind::Other(_) => reported.iter().any(|earlier| earlier.path.starts_with(at)),
        _ => false,
    }
}

/// Finds a place inside a `|` block by matching the block's lines to the file's.
fn inside_block(text: &str, within: Position, start: Position, lines: &[&str]) -> Option<Position> {
    let wanted = text.lines().nth(within.line - 1)?;
    let is_block = |first: &usize| {
        let mut rows = text.lines().enumerate().take(within.line);
        rows.all(|(row, text)| lines.get(first + row).is_some_and(|line| line.ends_with(text)))
    };
    let line = (start.line - 1..=start.line).find(is_block)? + within.line;
    let indent = lines[line - 1].chars().count() - wanted.chars().count();
    Some(Position { line, column: indent + within.column })
}
