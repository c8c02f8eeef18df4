//! Writes values as a person would: short things on one line, the rest as blocks.

use super::Value;
use crate::document::MERGE;

/// The longest collection that is written on one line.
const FLOW_WIDTH: usize = 80;
/// It is read as a space unless it is escaped.
const NO_BREAK_SPACE: char = '\u{a0}';

/// `value` in block style. Lines after the first are indented by `indent`.
pub(super) fn block(value: &Value, indent: usize) -> String {
    let lines: Vec<_> = match value {
        Value::Map(entries) => entries.iter().map(|(k, v)| entry(k, v, indent)).collect(),
        Value::List(items) => items.iter().map(|value| item(value, indent)).collect(),
        _ => Vec::new(),
    };
    if lines.is_empty() { flow(value) } else { lines.join(&line_break(indent)) }
}

/// `key: value`, for a key at column `indent`.
pub(super) fn entry(key: &str, value: &Value, indent: usize) -> String {
    let (key, next_line) = (scalar(key), line_break(indent + 2));
    match (value, one_line(value)) {
        (Value::Text(text), _) if suits_literal_block(text) => {
            let lines: Vec<_> = text.lines().collect();
            format!("{key}: |{next_line}{}", lines.join(&next_line))
        }
        (_, Some(line)) => format!("{key}: {line}"),
        (_, None) => format!("{key}:{next_line}{}", block(value, indent + 2)),
    }
}

/// `- value`, for a dash at column `indent`.
pub(super) fn item(value: &Value, indent: usize) -> String {
    format!("- {}", one_line(value).unwrap_or_else(|| block(value, indent + 2)))
}

pub(super) fn flow(value: &Value) -> String {
    match value {
        Value::Null => "null".into(),
        Value::Literal(literal) => literal.clone(),
        Value::Text(text) => scalar(text),
        Value::List(items) => {
            format!("[{}]", items.iter().map(flow).collect::<Vec<_>>().join(", "))
        }
        Value::Map(entries) if entries.is_empty() => "{}".into(),
        Value::Map(entries) => {
            let entries: Vec<_> = entries.iter().map(|(k, v)| flow_entry(k, v)).collect();
            format!("{{ {} }}", entries.join(", "))
        }
    }
}

pub(super) fn flow_entry(key: &str, value: &Value) -> String {
    format!("{}: {}", scalar(key), flow(value))
}

pub(super) fn line_break(indent: usize) -> String {
    format!("\n{:indent$}", "")
}

fn one_line(value: &Value) -> Option<String> {
    let mut children = value.items().iter().chain(value.entries().iter().map(|entry| &entry.1));
    let line = (!children.any(Value::is_collection)).then(|| flow(value))?;
    (!value.is_collection() || line.len() <= FLOW_WIDTH).then_some(line)
}

fn suits_literal_block(text: &str) -> bool {
    text.ends_with('\n')
        && text.lines().all(|line| !line.is_empty() && line.trim() == line)
        && text.chars().all(|c| c == '\n' || !(c.is_control() || c == NO_BREAK_SPACE))
}

/// Quotes all but what reads as itself anywhere, under any version of YAML.
fn scalar(text: &str) -> String {
    const BOOLEANS: [&str; 6] = ["true", "false", "yes", "no", "on", "off"];
    let is_plain = text == MERGE
        || (text.starts_with(char::is_alphanumeric)
            && !text.ends_with(' ')
            && text.chars().all(|c| c.is_alphanumeric() || " +-./()'_".contains(c))
            && !text.starts_with("0x")
            && !text.starts_with("0o")
            && !BOOLEANS.iter().any(|word| text.eq_ignore_ascii_case(word))
            && matches!(Value::plain(text), Value::Text(_)));
    if is_plain {
        return text.into();
    }
    serde_json::Value::from(text).to_string().replace(NO_BREAK_SPACE, "\\u00a0")
}
