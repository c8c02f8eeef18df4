//! Why a file is not YAML, in plain words and at the place of the cause.

use serde_saphyr::granit_parser::ErrorKind;

use super::{
    parse::{ParseError, Reason},
    repair,
    text::Lines,
};
use crate::{Diagnostic, KeyPath, diagnostic::excerpt, limits};

pub(super) fn explain(file: &str, source: &str, error: &ParseError) -> Diagnostic {
    let whole_file = |cause: String| Diagnostic { file: file.into(), cause, ..Default::default() };
    match error.reason {
        Reason::Empty => whole_file("the file is empty".into()),
        Reason::TooLong => {
            whole_file(format!("the file is larger than the limit of {} bytes", limits::FILE_BYTES))
        }
        _ => {
            let lines = Lines::of(source);
            let (offset, cause) = cause(source, &lines, error);
            let mut diagnostic = Diagnostic::new(&KeyPath::root(), cause);
            lines.place(&mut diagnostic, file, lines.position(offset));
            diagnostic
        }
    }
}

fn cause(source: &str, lines: &Lines, error: &ParseError) -> (usize, String) {
    let cause = match &error.reason {
        Reason::Syntax(kind) => return syntax(source, lines, kind, error.offset),
        Reason::RepeatedKey(key, first) => {
            let (key, line) = (excerpt(key), lines.at(*first).number);
            let begins_item = source[..*first].ends_with("- ");
            let hint = if begins_item { "; to start a new item, put `- ` before it" } else { "" };
            format!("`{key}` is already set on line {line}{hint}")
        }
        Reason::KeyIsNotText => {
            "a key is missing here; if this is text, put it in quotes".to_owned()
        }
        Reason::MergeIsNotMap => "`<<` takes keys with values, as in `<<: *goblin`".into(),
        Reason::SecondDocument => "a `---` line above starts a second file; remove it".into(),
        Reason::TooDeep => format!("nested deeper than the limit of {} levels", limits::NESTING),
        Reason::TooManyValues => {
            format!("more than the limit of {} keys and values", limits::VALUES)
        }
        Reason::TooMuchText | Reason::TooLong | Reason::Empty => {
            "with its aliases written out, the file is larger than the limit".into()
        }
    };
    (error.offset, cause)
}

fn syntax(source: &str, lines: &Lines, kind: &ErrorKind, offset: usize) -> (usize, String) {
    let cause = match kind {
        ErrorKind::TabNotAllowed
        | ErrorKind::TabInBlockIndentation
        | ErrorKind::TabInIndentation
        | ErrorKind::TabInPlainScalar
        | ErrorKind::TabAtBlockScalarStart => {
            // The parser may blame the value before the tab, which could have gone on past it.
            let from = lines.at(offset).start;
            let tab = source[from..].find('\t').map_or(offset, |tab| from + tab);
            return (tab, "a tab cannot indent a line; use spaces".into());
        }
        ErrorKind::UnclosedFlowCollection { open }
        | ErrorKind::MismatchedFlowCollectionEnd { open, .. } => {
            return repair::find_unclosed(source, lines, offset, *open);
        }
        ErrorKind::UnclosedQuotedScalar => repair::UNCLOSED_QUOTE,
        ErrorKind::UnknownQuotedScalarEscape | ErrorKind::InvalidQuotedScalarHexEscape => {
            "within double quotes, write a backslash twice"
        }
        ErrorKind::UnknownAnchor => {
            "no `&` above has this name; if it is text that starts with `*`, put it in quotes"
        }
        ErrorKind::CommentNotSeparated => "a comment needs a space before its `#`",
        ErrorKind::InvalidBlockScalarHeader => {
            "after `|` or `>` the text starts on the next line; or put all of it in quotes"
        }
        ErrorKind::CommentInterceptedScalar => {
            // The line after the comment reads as more of the text before it, rightly or not.
            let next = lines.with_code().into_iter().find(|line| line.start > offset);
            match next.and_then(|next| repair::find_slip(source, lines, next.start)) {
                Some(slip) => return slip,
                None => repair::COMMENT_IN_TEXT,
            }
        }
        _ => match repair::find_slip(source, lines, offset) {
            Some(slip) => return slip,
            None => "this line cannot be read; check its indentation, colons, commas and quotes",
        },
    };
    (offset, cause.into())
}
