//! A draft's earlier texts, which are thinned out as they age.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::{
    draft::link,
    limits::{FILE_BYTES, IMPORT_BYTES},
};

pub const MOST_VERSIONS: usize = 30;
/// So many of the newest are not thinned out while there are others.
const RECENT: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Version {
    pub text: String,
    /// Milliseconds since 1970.
    pub saved_at: f64,
}

/// The newest first, and no two alike.
#[derive(Default)]
pub(super) struct Versions(pub Vec<Version>);

impl Versions {
    pub fn read(record: &str) -> Option<Self> {
        serde_json::from_str(&link::unpack(record, IMPORT_BYTES).ok()?).ok().map(Self)
    }

    /// Compressed together, since they are much alike and a browser has only a few megabytes.
    pub fn record(&self) -> String {
        link::pack(&serde_json::json!(self.0).to_string())
    }

    pub fn add(&mut self, mut new: Version) {
        if let Some(twin) = self.0.iter().position(|old| old.text == new.text) {
            new.saved_at = new.saved_at.max(self.0.remove(twin).saved_at);
        }
        let mut added = self.0.partition_point(|old| old.saved_at > new.saved_at);
        self.0.insert(added, new);
        while let Some(spare) = self.least_missed(added).filter(|_| self.is_too_long()) {
            self.0.remove(spare);
            added -= usize::from(spare < added);
        }
    }

    fn is_too_long(&self) -> bool {
        let bytes: usize = self.0.iter().map(|version| version.text.len()).sum();
        self.0.len() > MOST_VERSIONS || bytes > FILE_BYTES
    }

    /// The one whose neighbours are nearest in time, so a busy hour does not push out last week.
    fn least_missed(&self, spared: usize) -> Option<usize> {
        let gap = |place: &usize| self.0[place - 1].saved_at - self.0[place + 1].saved_at;
        let middle = (RECENT..self.0.len() - 1).filter(|place| *place != spared);
        let oldest = || (0..self.0.len()).rfind(|place| *place != spared);
        middle.min_by(|a, b| gap(a).total_cmp(&gap(b))).or_else(oldest)
    }
}

/// The lines that only one of two texts has.
#[derive(Debug, PartialEq)]
pub struct Difference<'a> {
    pub removed: Vec<&'a str>,
    pub added: Vec<&'a str>,
}

impl<'a> Difference<'a> {
    pub fn between(old: &'a str, new: &'a str) -> Self {
        Self { removed: lines_not_in(old, new), added: lines_not_in(new, old) }
    }
}

/// Whether a change takes away more than a key press could: a paste, or an entry removed.
pub(super) fn is_sweeping(old: &str, new: &str) -> bool {
    const BYTES: usize = 24;
    const LINES: usize = 4;
    old.len() >= new.len() + BYTES || lines_not_in(old, new).len() >= LINES
}

fn lines_not_in<'a>(text: &'a str, other: &'a str) -> Vec<&'a str> {
    let mut unmatched = HashMap::<_, isize>::new();
    other.lines().for_each(|line| *unmatched.entry(line).or_default() += 1);
    let is_unmatched = |line: &&'a str| {
        let left = unmatched.entry(*line).or_default();
        *left -= 1;
        *left < 0
    };
    text.lines().filter(is_unmatched).collect()
}
