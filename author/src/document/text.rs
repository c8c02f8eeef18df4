//! A file's text, and the lines that places in it fall on.

use crate::{Diagnostic, Position};

/// Enough of a line to show a fault in it, without a copy of a minified file in each diagnostic.
const CHARS_PAST_FAULT: usize = 200;

/// Undoes what copying from a web page or a chat adds, and keeps every line and column in place.
pub(crate) fn as_typed(text: &str) -> String {
    let lines = text.trim_start_matches('\u{feff}').split_inclusive('\n');
    let unfenced = lines.map(|line| if line.starts_with("```") { "\n" } else { line });
    unfenced.collect::<String>().replace('\u{a0}', " ")
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// Counts from 1.
    pub number: usize,
    /// In bytes.
    pub start: usize,
    /// Without its ending.
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn indent(&self) -> usize {
        self.text.len() - self.text.trim_start_matches([' ', '\t']).len()
    }

    /// The line up to its comment, going by looks alone, since the file may be broken.
    pub fn code(&self) -> &'a str {
        let mut is_quoted = false;
        let mut letters = self.text.char_indices();
        let comment = letters.find(|&(at, letter)| {
            is_quoted ^= letter == '"';
            letter == '#' && !is_quoted && (at == 0 || self.text[..at].ends_with(' '))
        });
        self.text[..comment.map_or(self.text.len(), |(at, _)| at)].trim_end()
    }

    pub fn code_end(&self) -> usize {
        self.start + self.code().len()
    }

    /// The code after the indentation and a list's dashes, with its offset in the file.
    pub fn content(&self) -> (usize, &'a str) {
        let mut content = self.code().trim_start();
        while let Some(item) = content.strip_prefix("- ") {
            content = item.trim_start();
        }
        (self.code_end() - content.len(), content)
    }
}

/// Never empty. As in YAML, a lone carriage return ends a line too.
pub(super) struct Lines<'a>(pub Vec<Line<'a>>);

impl<'a> Lines<'a> {
    pub fn of(source: &'a str) -> Self {
        let texts =
            source.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
        let mut next = 0;
        let line = |(index, text): (usize, &'a str)| {
            let (start, end) = (next, next + text.len());
            next = end + if source[end..].starts_with("\r\n") { 2 } else { 1 };
            Line { number: index + 1, start, text }
        };
        Self(texts.enumerate().map(line).collect())
    }

    pub fn at(&self, offset: usize) -> Line<'a> {
        self.0[self.0.partition_point(|line| line.start <= offset) - 1]
    }

    /// Those that are neither blank nor only a comment.
    pub fn with_code(&self) -> Vec<Line<'a>> {
        self.0.iter().copied().filter(|line| !line.code().is_empty()).collect()
    }

    pub fn text(&self, number: usize) -> Option<&'a str> {
        Some(self.0.get(number.checked_sub(1)?)?.text)
    }

    pub fn position(&self, offset: usize) -> Position {
        let Line { number, start, text } = self.at(offset);
        let before = text.get(..offset - start).unwrap_or(text);
        Position { line: number, column: before.chars().count() + 1 }
    }

    /// Gives a diagnostic its file, its position and its line of text.
    pub fn place(&self, diagnostic: &mut Diagnostic, file: &str, position: Position) {
        let line = self.text(position.line).unwrap_or_default().trim_end();
        diagnostic.text = line.chars().take(position.column + CHARS_PAST_FAULT).collect();
        diagnostic.position = Some(position);
        diagnostic.file = file.to_owned();
    }
}
