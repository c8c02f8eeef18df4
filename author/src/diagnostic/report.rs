//! Gathers every fault of a file, so that one reading reports them all.

use std::{collections::BTreeMap, fmt::Display, ops::RangeInclusive};

use serde::Serialize;

use super::{Diagnostic, KeyPath, Severity};
use crate::limits;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Diagnostics(pub Vec<Diagnostic>);

impl std::error::Error for Diagnostics {}

impl From<Diagnostic> for Diagnostics {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(vec![diagnostic])
    }
}

impl Diagnostics {
    pub fn push(&mut self, diagnostic: Diagnostic) {
        self.0.push(diagnostic);
    }

    pub fn append(&mut self, mut others: Self) {
        self.0.append(&mut others.0);
    }

    pub fn error(&mut self, at: &KeyPath, cause: impl Into<String>) {
        self.push(Diagnostic::new(at, cause));
    }

    pub fn warning(&mut self, at: &KeyPath, cause: impl Into<String>) {
        self.push(Diagnostic { severity: Severity::Warning, ..Diagnostic::new(at, cause) });
    }

    /// Reports a reference to a `kind` of thing that does not exist, with the nearest that does.
    pub fn unknown<'a>(
        &mut self,
        at: &KeyPath,
        kind: &str,
        word: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) {
        self.push(Diagnostic::unknown(at, kind, word, known));
    }

    /// Gives `value` if it is in `range`. Otherwise reports it and gives the start of the range,
    /// so that checking can go on.
    pub fn bounded<T: Copy + Display + PartialOrd>(
        &mut self,
        at: &KeyPath,
        value: T,
        range: RangeInclusive<T>,
    ) -> T {
        if range.contains(&value) {
            return value;
        }
        let (least, most) = range.into_inner();
        self.error(at, format!("must be from {least} to {most}, not {value}"));
        least
    }

    /// Reports each resistance above the whole, which is most likely a percentage.
    pub fn resistances(&mut self, at: &KeyPath, shares: &BTreeMap<String, f64>) {
        for (element, share) in shares.iter().filter(|(_, share)| **share > 1.0) {
            let cause = format!("must be at most 1, not {share}: it is a share, so 20% is 0.2");
            self.error(&at.key(element), cause);
        }
    }

    /// Gives a name without surrounding space, and reports one that is empty or too long.
    pub fn name(&mut self, at: &KeyPath, name: &str) -> String {
        let name = self.text(at, name, limits::NAME_CHARS);
        if name.is_empty() {
            self.error(at, "a name cannot be empty");
        } else if name.contains(char::is_control) {
            self.error(at, "a name must be one line of printable text");
        }
        name
    }

    /// Gives text without surrounding space, and reports it if it is too long.
    pub fn text(&mut self, at: &KeyPath, text: &str, most_chars: usize) -> String {
        let text = text.trim();
        if text.chars().count() > most_chars {
            self.error(at, format!("longer than the limit of {most_chars} characters"));
        }
        text.to_owned()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Diagnostic> {
        self.0.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_errors(&self) -> bool {
        self.iter().any(|diagnostic| diagnostic.severity == Severity::Error)
    }

    /// `value`, unless an error was reported. Take any warnings first.
    pub fn finish<T>(self, value: T) -> Result<T, Self> {
        if self.has_errors() { Err(self) } else { Ok(value) }
    }
}
