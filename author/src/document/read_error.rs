//! Why a value does not fit its field, in a designer's words instead of serde's.

use std::fmt::Display;

use serde::de::{self, Expected, Unexpected};

use crate::{Diagnostic, KeyPath, diagnostic::excerpt};

#[derive(Debug, thiserror::Error)]
#[error("{kind:?}")]
pub(super) struct ReadError {
    pub kind: Kind,
    /// Set by the innermost value that the fault passes on its way out.
    pub at: Option<KeyPath>,
}

#[derive(Debug)]
pub(super) enum Kind {
    UnknownKey(String, &'static [&'static str]),
    UnknownWord(String, &'static [&'static str]),
    MissingKey(&'static str),
    Other(String),
}

impl From<Kind> for ReadError {
    fn from(kind: Kind) -> Self {
        Self { kind, at: None }
    }
}

impl Kind {
    pub fn diagnose(&self, at: &KeyPath, other_keys: &[&str]) -> Diagnostic {
        match self {
            Self::UnknownKey(key, known) if is_glued(key, known) => Diagnostic {
                in_key: true,
                ..Diagnostic::new(at, "a space is missing after the `:`")
            },
            Self::UnknownKey(key, known) => Diagnostic {
                in_key: true,
                ..Diagnostic::unknown(at, "key", key, known.iter().chain(other_keys).copied())
            },
            Self::UnknownWord(word, known) => Diagnostic {
                cause: format!("`{}` is not one of {}", excerpt(word), known.join(", ")),
                ..Diagnostic::unknown(at, "word", word, known.iter().copied())
            },
            Self::MissingKey(key) => Diagnostic::new(&at.key(key), format!("`{key}` is missing")),
            Self::Other(cause) => Diagnostic::new(at, cause),
        }
    }
}

/// Within braces, YAML reads `hp:28` as one key.
pub(super) fn is_glued(key: &str, known: &[&str]) -> bool {
    key.split_once(':').is_some_and(|(key, _)| known.contains(&key))
}

impl de::Error for ReadError {
    fn custom<T: Display>(cause: T) -> Self {
        Kind::Other(cause.to_string()).into()
    }

    fn invalid_type(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        let found = match found {
            Unexpected::Str(text) => format!("`{}`", excerpt(text)),
            Unexpected::Unit => "nothing".to_owned(),
            Unexpected::Seq => "a list".to_owned(),
            Unexpected::Map => "keys with values".to_owned(),
            other => other.to_string(),
        };
        Self::custom(format_args!("expected {expected}, found {found}"))
    }

    fn unknown_field(key: &str, known: &'static [&'static str]) -> Self {
        Kind::UnknownKey(key.to_owned(), known).into()
    }

    fn unknown_variant(word: &str, known: &'static [&'static str]) -> Self {
        Kind::UnknownWord(word.to_owned(), known).into()
    }

    fn missing_field(key: &'static str) -> Self {
        Kind::MissingKey(key).into()
    }
}
