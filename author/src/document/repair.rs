//! Finds the slip behind a syntax error by trying to mend it.
//!
//! A parser stops where the text can no longer be YAML, which may be many lines after a missing
//! `}`. So each common slip is undone in a copy, and the one that lets the parser get furthest is
//! named. The file itself is never changed.

use std::ops::Range;

use serde_saphyr::granit_parser::ErrorKind;

use super::{
    parse::{Reason, parse},
    text::{Line, Lines},
};
use crate::diagnostic::excerpt;

pub(super) const UNCLOSED_QUOTE: &str = "this quote is never closed";
pub(super) const COMMENT_IN_TEXT: &str =
    "a `#` starts a comment in the middle of this text; put the whole text in quotes";

/// Each try costs a parse, so no kind of slip gets more.
const MOST_TRIES: usize = 5;

struct Repair {
    /// The place to blame, and the words.
    slip: (usize, String),
    replace: Range<usize>,
    with: String,
}

impl Repair {
    fn insert(at: usize, with: &str, cause: impl Into<String>) -> Self {
        Self { slip: (at, cause.into()), replace: at..at, with: with.into() }
    }

    /// The line on which the parser stops once this is made, or one past any if it does not.
    fn reach(&self, source: &str) -> usize {
        let mut mended = source.to_owned();
        mended.replace_range(self.replace.clone(), &self.with);
        parse(&mended).map_or_else(|e| Lines::of(&mended).at(e.offset).number, |_| usize::MAX)
    }
}

/// The place and the words of the slip that stopped the parser at `offset`.
pub(super) fn find_slip(source: &str, lines: &Lines, offset: usize) -> Option<(usize, String)> {
    let stopped = lines.at(offset);
    let code = lines.with_code();
    let read = &code[..code.partition_point(|line| line.number <= stopped.number)];
    // A line that is sound by itself is often what makes the next one wrong.
    let mut suspects: Vec<_> = read.iter().rev().take(2).copied().collect();
    suspects.sort_by_key(|line| line.indent() % 2 == 0);

    let mut repairs = left_open(source, lines, &code, stopped);
    for mend in [comment_in_text, missing_space, missing_commas, missing_colon, unquoted] {
        repairs.extend(suspects.iter().copied().flat_map(mend));
    }
    repairs.extend(suspects.iter().flat_map(|&line| misaligned(line, &code)));
    repairs.extend(suspects.iter().map(|line| {
        Repair::insert(line.start + line.indent(), "- ", "an item of a list starts with `- `")
    }));

    // A second slip further down must not hide the first.
    let (mut best, mut furthest) = (None, 0);
    for repair in repairs {
        let reach = repair.reach(source);
        if reach > furthest.max(lines.at(repair.slip.0).number) && reach != stopped.number {
            (best, furthest) = (Some(repair.slip), reach);
        }
        if furthest == usize::MAX {
            break;
        }
    }
    best
}

/// The slip behind a bracket that the parser found open. Over several lines, a missing `}` takes
/// the next one for its own, so the parser blames the outermost and the indentation the true one.
pub(super) fn find_unclosed(
    source: &str,
    lines: &Lines,
    offset: usize,
    open: char,
) -> (usize, String) {
    let (blamed, code) = (lines.at(offset), lines.with_code());
    let repair = |(index, line): (usize, &Line)| {
        let open = line.code().chars().last().filter(|mark| "{[".contains(*mark))?;
        let after = code[index + 1..].iter().find(|later| later.indent() <= line.indent())?;
        let is_closed =
            after.indent() == line.indent() && after.content().1.starts_with(closer(open));
        (line.number > blamed.number && !is_closed).then(|| Repair {
            slip: unclosed_bracket(*line, line.code_end() - 1, open),
            replace: after.start..after.start,
            with: " ".repeat(line.indent()) + closer(open),
        })
    };
    let mut repairs = code.iter().enumerate().filter_map(repair).take(MOST_TRIES);
    let inner = repairs.find(|repair| repair.reach(source) == usize::MAX);
    inner.map_or_else(|| unclosed_bracket(blamed, offset, open), |repair| repair.slip)
}

/// The words for the bracket `open`, which is at `offset` on `line`.
fn unclosed_bracket(line: Line, offset: usize, open: char) -> (usize, String) {
    let (close, comment) = (closer(open), line.text[line.code().len()..].trim_start());
    if comment.contains(close) && !line.code().ends_with(['}', ']']) {
        let cause =
            format!("`#` starts a comment, which hides the `{close}`; put the text in quotes");
        return (line.start + line.text.len() - comment.len(), cause);
    }
    (offset, format!("this `{open}` is never closed; add its `{close}`"))
}

fn closer(open: char) -> &'static str {
    if open == '[' { "]" } else { "}" }
}

/// Reads the file only as far as the line that `stopped` it, to learn what is still open there.
fn left_open(source: &str, lines: &Lines, code: &[Line], stopped: Line) -> Vec<Repair> {
    let mut end = stopped.start;
    for _ in 0..MOST_TRIES {
        let Err(error) = parse(&source[..end]) else { break };
        let (at, line) = (error.offset, lines.at(error.offset));
        match error.reason {
            Reason::Syntax(ErrorKind::UnclosedFlowCollection { open }) => {
                let later = code.iter().filter(|later| later.number > line.number);
                let last = later.take_while(|later| later.indent() > line.indent()).last();
                let end = last.unwrap_or(&line).code_end();
                let slip = unclosed_bracket(line, at, open);
                return vec![Repair { slip, replace: end..end, with: closer(open).into() }];
            }
            Reason::Syntax(ErrorKind::UnclosedQuotedScalar) => {
                let (quote, end) = (&source[at..=at], line.start + line.text.len());
                let mends = [(end..end, quote), (at..at + 1, "x")];
                return Vec::from(mends.map(|(replace, with)| Repair {
                    slip: (at, UNCLOSED_QUOTE.into()),
                    replace,
                    with: with.into(),
                }));
            }
            _ => end = line.start,
        }
    }
    Vec::new()
}

/// Splits off the word that could be a key.
fn first_word(content: &str) -> (&str, &str) {
    let rest = match content.strip_prefix('"').and_then(|quoted| quoted.split_once('"')) {
        Some((_, rest)) => rest,
        None => content.trim_start_matches(|c: char| c.is_alphanumeric() || "-_".contains(c)),
    };
    content.split_at(content.len() - rest.len())
}

/// `room #4`, in text that goes on over the next line.
fn comment_in_text(line: Line) -> Vec<Repair> {
    let at = line.text[line.code().len()..].find('#').map(|hash| line.code_end() + hash);
    Vec::from_iter(at.map(|at| Repair::insert(at, "x", COMMENT_IN_TEXT)))
}

/// `hp:28`, or `-name: Ogre`.
fn missing_space(line: Line) -> Vec<Repair> {
    let (at, content) = line.content();
    let (word, rest) = first_word(content);
    let (mark, after) = match rest.strip_prefix(':') {
        _ if content.starts_with('-') => ('-', at + 1),
        Some(value) if !value.starts_with(' ') => (':', at + word.len() + 1),
        _ => return Vec::new(),
    };
    vec![Repair::insert(after, " ", format!("a space is missing after the `{mark}`"))]
}

/// `hp 28`, or `hp=28`.
fn missing_colon(line: Line) -> Vec<Repair> {
    let (at, content) = line.content();
    let (word, rest) = first_word(content);
    let cause = format!("a `:` is missing after `{}`", excerpt(word));
    let is_speech = word.starts_with('"') && at > line.start + line.indent();
    let is_key = !word.is_empty() && !rest.starts_with(':') && !is_speech;
    Vec::from_iter(is_key.then(|| Repair::insert(at + word.len(), ": ", cause)))
}

/// `{ toHit: 5 damage: 1d8 }`, or the same at the end of a line within brackets.
fn missing_commas(line: Line) -> Vec<Repair> {
    let (at, content) = line.content();
    let ends_value = |end: usize| !content[..end].ends_with([',', ':', '{', '[', ' ']);
    let starts_entry =
        |rest: &str| rest.starts_with(['{', '[', '"']) || first_word(rest).1.starts_with(':');
    let gaps = content.match_indices(' ').map(|(gap, _)| gap);
    let gaps = gaps.filter(|&gap| ends_value(gap) && starts_entry(content[gap..].trim_start()));
    let places = gaps.chain(ends_value(content.len()).then_some(content.len())).take(MOST_TRIES);
    places.map(|gap| Repair::insert(at + gap, ",", "a comma is missing here")).collect()
}

/// A value that holds what YAML takes for its own marks.
fn unquoted(line: Line) -> Vec<Repair> {
    let (_, content) = line.content();
    let value = first_word(content).1.strip_prefix(": ").map_or(content, str::trim_start);
    let (at, end) = (line.code_end() - value.len(), line.code_end());
    let count = |mark| value.matches(mark).count();
    let stray = [('{', '}'), ('[', ']')].into_iter().find(|pair| count(pair.1) > count(pair.0));
    let colon = value.find(": ").or(value.strip_suffix(':').map(str::len));
    let is_flow = colon.is_some() && value.ends_with(['}', ']', ',']);
    let slip = match (stray, value.chars().next(), colon) {
        (Some((open, close)), ..) => (
            at + value.rfind(close).unwrap_or_default(),
            format!("this `{close}` has no `{open}` before it"),
        ),
        (_, Some('{' | '['), _) if is_flow => return Vec::new(),
        (_, Some(quote @ ('"' | '\'')), _) => {
            let other = if quote == '"' { "single" } else { "double" };
            (
                at,
                format!(
                    "the text goes on after its closing quote; put {other} quotes around it all"
                ),
            )
        }
        _ if value.starts_with("- ") => (at, "a list starts on the line after its key".into()),
        (_, Some(mark), _) if "{[,*&!%@`?|>".contains(mark) => {
            (at, format!("text that starts with `{mark}` needs quotes around it"))
        }
        (_, _, Some(colon)) if value.len() < content.len() => (
            at + colon,
            "this line has a second `:`; put the text in quotes, or give the key a line of its own"
                .into(),
        ),
        _ => return Vec::new(),
    };
    vec![Repair { slip, replace: at..end, with: "x".into() }]
}

/// Tries the line at the columns of the lines around it, nearest first.
fn misaligned(line: Line, code: &[Line]) -> Vec<Repair> {
    let (above, below) = code.split_at(code.partition_point(|other| other.number < line.number));
    let found = line.indent();
    let columns = |other: &Line| [other.indent(), other.content().0 - other.start];
    let mut wanted: Vec<_> = above.iter().chain(below.get(1)).flat_map(columns).collect();
    wanted.extend(above.last().map_or(Some(0), |parent| Some(columns(parent)[1] + 2)));
    wanted.retain(|&column| column != found);
    wanted.sort_by_key(|&column| (column.abs_diff(found), column < found));
    wanted.dedup();
    let spaces = if found == 1 { "space" } else { "spaces" };
    let repair = |column: usize| Repair {
        slip: (
            line.start + found,
            format!("this line is indented by {found} {spaces}, and needs {column} to line up"),
        ),
        replace: line.start..line.start + found,
        with: " ".repeat(column),
    };
    wanted.into_iter().take(MOST_TRIES).map(repair).collect()
}
