//! Tells a slip of the keyboard from another word.

use crate::diagnostic::{excerpt, letters};

/// How many letters were added, dropped, changed or swapped. Case and punctuation do not count.
pub(crate) fn slips(typed: &str, word: &str) -> usize {
    strsim::osa_distance(&letters(&excerpt(typed)), &letters(word))
}

/// Whether `typed` is `word` but for one slip, or two in a long word.
pub(crate) fn is_slip_for(typed: &str, word: &str) -> bool {
    slips(typed, word) <= 1 + word.len() / 8
}
