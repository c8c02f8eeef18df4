//! Values as spreadsheets spell them.

use crate::diagnostic::excerpt;

/// Without the padding, and the marks that keep a spreadsheet from reading text as a number.
pub(super) fn tidy(cell: &str) -> &str {
    let cell = cell
        .trim_matches(|c: char| c.is_whitespace() || matches!(c, '\0' | '\u{200b}' | '\u{feff}'));
    let formula = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    formula.or_else(|| cell.strip_prefix('\'')).unwrap_or(cell)
}

/// Text on one line, with single spaces.
pub(super) fn line(cell: &str) -> Result<String, String> {
    let line = cell.split_whitespace().collect::<Vec<_>>().join(" ");
    match line.chars().find(|c| c.is_control()) {
        Some(control) => Err(format!("this cell holds the control character {control:?}")),
        None => Ok(line),
    }
}

pub(super) fn flag(cell: &str) -> Result<bool, String> {
    match cell.to_lowercase().as_str() {
        "true" | "yes" | "y" | "x" | "1" | "wahr" | "vrai" | "verdadero" => Ok(true),
        "false" | "no" | "n" | "0" | "falsch" | "faux" | "falso" => Ok(false),
        _ => Err(format!("expected TRUE or FALSE, not `{}`", excerpt(cell))),
    }
}

pub(super) fn whole<T: TryFrom<i64>>(cell: &str, comma_separated: bool) -> Result<T, String> {
    let value = number(cell, comma_separated)?;
    if value.fract() != 0.0 {
        return Err(format!("expected a whole number, not `{}`", excerpt(cell)));
    }
    T::try_from(value as i64).map_err(|_| format!("`{}` is out of range", excerpt(cell)))
}

pub(super) fn number(cell: &str, comma_separated: bool) -> Result<f64, String> {
    let bare = cell
        .replace(['−', '–'], "-")
        .replace(|c: char| c.is_whitespace() || c == '’' || c == '\'', "");
    let in_brackets = bare.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let (sign, digits) = match in_brackets.or(bare.strip_prefix('-')).or(bare.strip_suffix('-')) {
        Some(digits) => (-1.0, digits),
        None => (1.0, bare.as_str()),
    };
    let shown = excerpt(cell);
    let plain = match digits.rsplit_once(['.', ',']) {
        None => digits.to_owned(),
        Some((front, back)) => {
            let could_group = back.len() == 3 && !front.is_empty() && !front.starts_with('0');
            match &digits[front.len()..][..1] {
                mark if !could_group => format!("{}.{back}", front.replace(other_mark(mark), "")),
                "." if comma_separated => digits.replace(',', ""),
                _ => {
                    return Err(format!(
                        "`{shown}` could be thousands or a decimal; write it with no thousands \
                         separator, and with more or fewer than three decimals"
                    ));
                }
            }
        }
    };
    let value =
        plain.parse::<f64>().ok().filter(|value| value.is_finite() && !plain.starts_with('-'));
    value.map(|value| sign * value).ok_or_else(|| format!("expected a number, not `{shown}`"))
}

/// What groups the thousands, where `mark` comes before the decimals.
fn other_mark(mark: &str) -> char {
    if mark == "." { ',' } else { '.' }
}
