//! What is wrong with a file, where, and why.

mod path;
mod render;
mod report;

use serde::Serialize;

pub use path::{KeyPath, Step};
pub use report::Diagnostics;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Diagnostic {
    pub severity: Severity,
    pub cause: String,
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub path: KeyPath,
    /// The known key or word that is most like the unknown one.
    pub nearest: Option<String>,
    /// Empty, like `position` and `text`, until a document has located the fault.
    pub file: String,
    pub position: Option<Position>,
    /// The line in question.
    pub text: String,
    /// The place inside a value of several lines, such as a square of a map.
    pub within: Option<Position>,
    /// The fault is in the key at `path`, not in its value.
    #[serde(skip)]
    pub(crate) in_key: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Severity {
    #[default]
    Error,
    /// The file still loads.
    Warning,
}

/// Both count from 1, and the column counts characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl Diagnostic {
    pub fn new(at: &KeyPath, cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), path: at.clone(), ..Self::default() }
    }

    /// `word` is not a known `kind` of thing, such as a key or a role.
    pub fn unknown<'a>(
        at: &KeyPath,
        kind: &str,
        word: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let nearest = nearest(word, known).map(str::to_owned);
        Self { nearest, ..Self::new(at, format!("unknown {kind} `{}`", render::excerpt(word))) }
    }

    /// The cause and the suggestion, without the place: what a form shows beside the field.
    pub fn message(&self) -> String {
        match &self.nearest {
            Some(nearest) => format!("{}; did you mean `{nearest}`?", self.cause),
            None => self.cause.clone(),
        }
    }
}

pub(crate) use render::excerpt;

/// The known word that is most like `word`, whatever its case and punctuation.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = letters(&excerpt(word));
    let likeness = |candidate| strsim::jaro_winkler(&word, &letters(candidate));
    let scored = known.into_iter().map(|candidate| (likeness(candidate), candidate));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, best)| best)
}

/// A word as it is compared: `To-Hit` and `toHit` are both `tohit`.
pub(crate) fn letters(word: &str) -> String {
    word.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
