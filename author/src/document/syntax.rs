//! From text to a tree, within the limits on size and nesting.

use serde_saphyr::{MessageFormatter, UserMessageFormatter, budget::BudgetBreach};

use super::node::{Node, Value, position_of};
use crate::{Diagnostic, Diagnostics, KeyPath, Position, limits};

/// Enough of a line to show a fault in it, without a copy of a minified file in each diagnostic.
const CHARS_PAST_FAULT: usize = 200;

/// Undoes what copying from a web page or a chat adds, and keeps every line and column in place.
pub(super) fn as_typed(text: &str) -> String {
    let lines = text.trim_start_matches('\u{feff}').split_inclusive('\n');
    let unfenced = lines.map(|line| if line.starts_with("```") { "\n" } else { line });
    unfenced.collect::<String>().replace('\u{a0}', " ")
}

pub(super) fn parse(file: &str, source: &str) -> Result<Node, Diagnostics> {
    if source.len() > limits::FILE_BYTES {
        let cause = format!("the file is larger than the limit of {} bytes", limits::FILE_BYTES);
        return Err(fault(file, source, None, &cause));
    }
    let options = serde_saphyr::options! {
        budget: serde_saphyr::budget! {
            max_depth: limits::NESTING,
            max_nodes: limits::VALUES,
            max_total_scalar_bytes: 4 * limits::FILE_BYTES,
        },
        strict_booleans: true,
        strict_indentation: false,
        with_snippet: false,
    };
    match serde_saphyr::from_str_with_options::<Node>(source, options) {
        Ok(Node { value: Value::Empty, .. }) => Err(fault(file, source, None, "the file is empty")),
        Ok(root) => Ok(root),
        Err(error) => {
            Err(fault(file, source, error.location().and_then(position_of), &explain(&error)))
        }
    }
}

fn explain(error: &serde_saphyr::Error) -> String {
    match error.budget_breach() {
        Some(BudgetBreach::Depth { .. }) => {
            format!("nested deeper than the limit of {} levels", limits::NESTING)
        }
        Some(BudgetBreach::Nodes { .. }) => {
            format!("more than the limit of {} keys and values", limits::VALUES)
        }
        _ => UserMessageFormatter.format_message(error).into_owned(),
    }
}

fn fault(file: &str, source: &str, position: Option<Position>, cause: &str) -> Diagnostics {
    let text = quote(position.and_then(|position| lines(source).nth(position.line - 1)), position);
    Diagnostic { file: file.to_owned(), position, text, ..Diagnostic::new(&KeyPath::root(), cause) }
        .into()
}

/// Lines as YAML counts them: a lone carriage return ends one too.
pub(super) fn lines(source: &str) -> impl Iterator<Item = &str> {
    source.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}

pub(super) fn quote(line: Option<&str>, position: Option<Position>) -> String {
    let length = position.map_or(0, |position| position.column + CHARS_PAST_FAULT);
    line.unwrap_or_default().trim_end().chars().take(length).collect()
}
