//! Goes through a pack's parts, and puts each fault in the file that it belongs to.

use std::{collections::BTreeSet, mem};

use augury_sim::{content::Catalog, duel::Duelist};

use super::source::{Part, Source};
use crate::{
    Diagnostic, Diagnostics, KeyPath,
    encounter::{DuelistFile, idle_resistance},
    limits,
};

pub(super) struct Check<'a> {
    pub source: &'a Source,
    /// The faults of the part in hand.
    pub faults: Diagnostics,
    pub flags_set: BTreeSet<String>,
    /// Each flag that a condition reads, with its file and place.
    flags_read: Vec<(String, usize, KeyPath)>,
    pub elements_dealt: BTreeSet<String>,
    /// Each element that something resists, with its file and place.
    elements_resisted: Vec<(String, usize, KeyPath)>,
    /// The product of the tree's multipliers so far, which must keep every stat finite.
    pub growth: f64,
    file: usize,
    located: Diagnostics,
}

impl<'a> Check<'a> {
    pub fn new(source: &'a Source, located: Diagnostics) -> Self {
        Self {
            source,
            faults: Diagnostics::default(),
            flags_set: BTreeSet::new(),
            flags_read: Vec::new(),
            elements_dealt: BTreeSet::new(),
            elements_resisted: Vec::new(),
            growth: 1.0,
            file: 0,
            located,
        }
    }

    /// Runs checks whose key paths are within one file.
    pub fn within<U>(&mut self, file: usize, check: impl FnOnce(&mut Self) -> U) -> U {
        self.file = file;
        let result = check(self);
        if !self.faults.is_empty() {
            self.located.append(self.source.documents[file].locate(mem::take(&mut self.faults)));
        }
        result
    }

    /// Checks a part, if there is one and it could be read. `check` may tidy the copy it is given.
    pub fn one<T: Clone>(
        &mut self,
        part: Option<&Part<T>>,
        check: impl FnOnce(&mut Self, &mut T, &KeyPath),
    ) -> Option<T> {
        let Part { value, file, at } = part?;
        let mut value = value.clone()?;
        self.within(*file, |this| check(this, &mut value, at));
        Some(value)
    }

    /// As [`Self::one`], for every part of a kind.
    pub fn each<T: Clone>(
        &mut self,
        parts: &Catalog<Part<T>>,
        mut check: impl FnMut(&mut Self, &mut T, &KeyPath),
    ) -> Catalog<T> {
        self.compile(parts, |this, value, at| {
            let mut value = value.clone();
            check(this, &mut value, at);
            Some(value)
        })
    }

    /// Turns every part of a kind into something else.
    pub fn compile<T, U>(
        &mut self,
        parts: &Catalog<Part<T>>,
        mut compile: impl FnMut(&mut Self, &T, &KeyPath) -> Option<U>,
    ) -> Catalog<U> {
        let compiled = parts.iter().filter_map(|(slug, Part { value, file, at })| {
            let value = value.as_ref()?;
            Some((slug.clone(), self.within(*file, |this| compile(this, value, at))?))
        });
        compiled.collect()
    }

    /// Reports something that the pack as a whole must have.
    pub fn lacks(&mut self, what: &str) {
        if let Some(manifest) = self.source.manifest.filter(|_| !self.source.has_gaps) {
            let cause = format!("the pack needs {what}");
            self.within(manifest, |this| this.faults.error(&KeyPath::root(), cause));
        }
    }

    /// Checks a reference to a part, and gives the part if it could be read.
    pub fn refers<T>(
        &mut self,
        at: &KeyPath,
        kind: &str,
        slug: &str,
        parts: &'a Catalog<Part<T>>,
    ) -> Option<&'a T> {
        if !parts.contains_key(slug) {
            self.among(at, kind, slug, parts.keys().map(String::as_str));
        }
        parts.get(slug)?.value.as_ref()
    }

    pub fn among<'k>(
        &mut self,
        at: &KeyPath,
        kind: &str,
        word: &str,
        known: impl Iterator<Item = &'k str> + Clone,
    ) {
        if !self.source.has_gaps && !known.clone().any(|known| known == word) {
            self.faults.unknown(at, kind, word, known);
        }
    }

    /// Checks a reference to one of the things that a once-only key lists.
    pub fn listed<T, I: Iterator<Item = &'a str> + Clone>(
        &mut self,
        (at, kind, word): (&KeyPath, &str, &str),
        part: &'a Option<Part<T>>,
        names: impl FnOnce(&'a T) -> I,
    ) {
        match part {
            None => self.among(at, kind, word, [].into_iter()),
            Some(Part { value: Some(value), .. }) => self.among(at, kind, word, names(value)),
            Some(Part { value: None, .. }) => {}
        }
    }

    /// Checks a list's length, and then each item.
    pub fn items<T>(
        &mut self,
        at: &KeyPath,
        items: &mut [T],
        mut check: impl FnMut(&mut Self, &mut T, &KeyPath),
    ) {
        if items.len() > limits::PACK_LIST {
            self.faults.error(at, format!("longer than the limit of {}", limits::PACK_LIST));
            return;
        }
        items.iter_mut().enumerate().for_each(|(index, item)| check(self, item, &at.index(index)));
    }

    /// Reports each item of a list whose `key` repeats an earlier one's.
    pub fn distinct<T>(
        &mut self,
        at: &KeyPath,
        key: &str,
        items: &[T],
        id: impl Fn(&T) -> &String,
    ) {
        let mut seen = BTreeSet::new();
        for (index, item) in items.iter().enumerate() {
            if !seen.insert(id(item)) {
                self.faults.error(&at.index(index).key(key), "already used in this list");
            }
        }
    }

    pub fn not_empty<T>(&mut self, at: &KeyPath, items: &[T]) {
        if items.is_empty() {
            self.faults.error(at, "needs at least one");
        }
    }

    pub fn name(&mut self, at: &KeyPath, name: &mut String) {
        *name = self.faults.name(&at.key("name"), name);
    }

    pub fn text(&mut self, at: &KeyPath, text: &mut String) {
        *text = self.faults.text(at, text, limits::DESCRIPTION_CHARS);
    }

    pub fn amount(&mut self, at: &KeyPath, amount: impl Into<i64>) {
        let most = i64::from(limits::PACK_AMOUNT);
        self.faults.bounded(at, amount.into(), -most..=most);
    }

    pub fn reads_flag(&mut self, at: &KeyPath, flag: &str) {
        self.flags_read.push((flag.into(), self.file, at.clone()));
    }

    pub fn resists(&mut self, at: KeyPath, element: String) {
        self.elements_resisted.push((element, self.file, at));
    }

    /// Compiles the stat block of a class or an opponent.
    pub fn duelist(&mut self, file: &DuelistFile, at: &KeyPath) -> Duelist {
        file.warn_of_figure(at, &mut self.faults);
        self.elements_dealt.extend(file.element());
        file.resisted(at).for_each(|(at, element)| self.resists(at, element));
        file.compile(at, &mut self.faults)
    }

    /// Every fault, in the order of files and lines.
    pub fn finish(mut self) -> Diagnostics {
        // A part that could not be read may be the one that sets a flag or deals an element.
        if self.source.is_whole {
            for (flag, file, at) in mem::take(&mut self.flags_read) {
                if !self.flags_set.contains(&flag) {
                    let set = self.flags_set.iter().map(String::as_str);
                    let unknown = Diagnostic::unknown(&at, "flag", &flag, set);
                    let cause = format!("{}, which nothing sets", unknown.cause);
                    self.within(file, |this| this.faults.push(Diagnostic { cause, ..unknown }));
                }
            }
            for (element, file, at) in mem::take(&mut self.elements_resisted) {
                let warning = idle_resistance(&at, &element, &self.elements_dealt);
                self.within(file, |this| this.faults.0.extend(warning));
            }
        }
        self.located.0.sort_by(|a, b| (&a.file, a.position).cmp(&(&b.file, b.position)));
        self.located
    }
}
