//! Diagnostics as plain text, in the shape that editors know how to follow.

use std::fmt;

use super::{Diagnostic, Diagnostics, Position, Severity};

const MOST_SHOWN: usize = 50;
const EXCERPT_CHARS: usize = 100;

/// Enough of a user's text to recognise it by.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A file's control characters must not reach a terminal as commands.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.position {
            Some(Position { line, column }) => write!(f, "{}:{line}:{column}: ", self.file)?,
            None if self.file.is_empty() => {}
            None => write!(f, "{}: ", self.file)?,
        }
        if self.severity == Severity::Warning {
            f.write_str("warning: ")?;
        }
        if !self.path.is_root() {
            write!(f, "{}: ", printable(&excerpt(&self.path.to_string())))?;
        }
        f.write_str(&printable(&self.message()))?;

        let Some(Position { line, column }) = self.position.filter(|_| !self.text.is_empty())
        else {
            return Ok(());
        };
        // A minified JSON file is one long line: show the part around the fault.
        let skipped = if column > EXCERPT_CHARS { column - EXCERPT_CHARS / 2 } else { 0 };
        let shown: String = self.text.chars().skip(skipped).take(EXCERPT_CHARS + 1).collect();
        write!(f, "\n{line:>5} | {}", printable(&excerpt(&shown)))?;
        write!(f, "\n      | {:>width$}", "^", width = column - skipped)
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines: Vec<_> = self.iter().take(MOST_SHOWN).map(ToString::to_string).collect();
        if self.0.len() > MOST_SHOWN {
            lines.push(format!("and {} more", self.0.len() - MOST_SHOWN));
        }
        f.write_str(&lines.join("\n"))
    }
}
