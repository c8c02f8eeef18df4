//! Parts of a stat block with `$names` in place of the numbers that depend on the character.

use std::collections::BTreeMap;

use serde_json::Value;

pub(super) type Names = BTreeMap<String, String>;

/// Fills in each `$name`. Text that is then only a sum of products becomes a number.
pub(super) fn fill(template: &Value, names: &Names) -> Value {
    match template {
        Value::String(text) if text.contains('$') => {
            let mut pieces = text.split('$');
            let mut filled = pieces.next().unwrap_or_default().to_owned();
            for piece in pieces {
                let end = piece.find(|c: char| !c.is_alphabetic()).unwrap_or(piece.len());
                let (name, rest) = piece.split_at(end);
                filled.extend([names.get(name).map_or(name, String::as_str), rest]);
            }
            evaluate(&filled).map_or(Value::String(filled), Value::from)
        }
        Value::Array(items) => items.iter().map(|item| fill(item, names)).collect(),
        Value::Object(fields) => {
            fields.iter().map(|(key, value)| (key.clone(), fill(value, names))).collect()
        }
        other => other.clone(),
    }
}

fn evaluate(sum: &str) -> Option<i64> {
    let product = |term: &str| {
        term.split('*').try_fold(1_i64, |total, factor| total.checked_mul(factor.parse().ok()?))
    };
    sum.split('+').try_fold(0_i64, |total, term| total.checked_add(product(term)?))
}

/// Lays `more` over `base`. Lists are joined, and items of one name are laid over each other.
pub(super) fn merge(base: &mut Value, more: Value) {
    match (base, more) {
        (Value::Object(base), Value::Object(more)) => {
            more.into_iter()
                .for_each(|(key, value)| merge(base.entry(key).or_insert(Value::Null), value));
        }
        (Value::Array(base), Value::Array(more)) => {
            for item in more {
                let name = item.get("name");
                match base.iter_mut().find(|known| name.is_some() && known.get("name") == name) {
                    Some(known) => merge(known, item),
                    None => base.push(item),
                }
            }
        }
        (base, more) => *base = more,
    }
}

/// A column of a class's table is one value, or values by the level from which each holds.
pub(super) fn at_level(column: &Value, level: u8) -> String {
    let value = column.as_object().map_or(Some(column), |steps| {
        let steps =
            steps.iter().filter_map(|(from, value)| Some((from.parse::<u8>().ok()?, value)));
        steps
            .filter(|&(from, _)| from <= level)
            .max_by_key(|&(from, _)| from)
            .map(|(_, value)| value)
    });
    match value {
        Some(Value::String(text)) => text.clone(),
        Some(value) => value.to_string(),
        None => "0".to_owned(),
    }
}
