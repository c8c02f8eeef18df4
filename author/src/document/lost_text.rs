//! Text that a writer meant as part of a value, and that YAML takes for a comment.
//!
//! Such a file is valid, so these are guesses from how comments are usually written, and warnings.

use super::node::{Node, Shape, Style};
use crate::{KeyPath, diagnostic::excerpt};

pub(super) struct LostText {
    pub path: KeyPath,
    /// Of the `#`.
    pub offset: usize,
    pub cause: String,
}

pub(super) fn find(source: &str, root: &Node) -> Vec<LostText> {
    let mut found = Vec::new();
    walk(source, root, root.span.end, &KeyPath::root(), &mut found);
    found
}

/// `end` is past the colon for a value that is left out.
fn walk(source: &str, node: &Node, end: usize, at: &KeyPath, found: &mut Vec<LostText>) {
    let after = source.get(end..).unwrap_or_default();
    let cause = match &node.shape {
        Shape::List(items) => {
            return items.iter().enumerate().for_each(|(index, item)| {
                walk(source, item, item.span.end, &at.index(index), found);
            });
        }
        Shape::Map(entries) => {
            return entries.iter().for_each(|entry| {
                walk(source, &entry.node, entry.span.end, &at.key(&entry.key), found);
            });
        }
        Shape::Text(text) if node.style == Style::Plain => cut_short(text, after),
        Shape::Null if node.style == Style::Omitted => {
            cut_short("", after).or_else(|| walls(after))
        }
        _ => None,
    };
    found.extend(cause.map(|cause| LostText {
        path: at.clone(),
        offset: end + after.find('#').unwrap_or_default(),
        cause,
    }));
}

/// `room #4`, or a sentence whose full stop is in the comment. A real comment has a space after
/// its `#`, or more than one before it, or follows something other than words.
fn cut_short(text: &str, after: &str) -> Option<String> {
    let comment = after.strip_prefix(" #")?.lines().next()?.trim_end();
    let ends_sentence = |text: &str| text.ends_with(['.', '!', '?', '…', '"', '”']);
    let is_prose = text.starts_with(char::is_alphabetic) && text.contains(' ');
    let is_cut = match comment.chars().next()? {
        first if first.is_numeric() => {
            is_prose || text.is_empty() || text.starts_with(char::is_uppercase)
        }
        first if first.is_lowercase() => is_prose && !ends_sentence(text) && ends_sentence(comment),
        _ => false,
    };
    is_cut.then(|| {
        format!(
            "`#{}` is read as a comment, and left out; put the whole text in quotes, or a space \
             after the `#` if it is a comment",
            excerpt(comment)
        )
    })
}

/// The rows of a map whose key has no `|`, each of which starts with a wall.
fn walls(after: &str) -> Option<String> {
    let mut rows = after.lines().take(3).map(str::trim);
    let (rest_of_line, first, second) = (rows.next()?, rows.next()?, rows.next()?);
    let is_row = |row: &str| row.starts_with('#') && !row.contains(' ');
    let is_map = rest_of_line.is_empty() && first.starts_with("##") && first.len() == second.len();
    (is_map && is_row(first) && is_row(second))
        .then(|| "these rows are read as comments, and left out; put `|` after the colon".into())
}
