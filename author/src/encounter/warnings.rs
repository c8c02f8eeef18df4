//! What an encounter may say, but its author is unlikely to mean. It still loads and plays.

use std::collections::BTreeSet;

use augury_sim::{
    content::{DUEL_FIGURES, Figure, SKIRMISH_FIGURES},
    skirmish::Side,
};

use super::{DuelFile, DuelistFile, SkirmishFile, rooms, side_key};
use crate::{
    Diagnostic, Diagnostics, KeyPath, Severity, diagnostic::excerpt, spelling::is_slip_for,
};

impl DuelFile {
    pub(super) fn warn(&self, at: &KeyPath, warnings: &mut Diagnostics) {
        let sides =
            [("walker", &self.walker, &self.opponent), ("opponent", &self.opponent, &self.walker)];
        for (key, duelist, other) in sides {
            let (at, dealt) = (at.key(key), BTreeSet::from_iter(other.element()));
            duelist.warn_of_figure(&at, warnings);
            for (at, element) in duelist.resisted(&at) {
                warnings.0.extend(idle_resistance(&at, &element, &dealt));
            }
        }
    }
}

impl DuelistFile {
    /// As the rules spell it.
    pub(crate) fn element(&self) -> Option<String> {
        self.element.as_ref().map(|element| element.trim().to_lowercase())
    }

    /// Each element that it resists or is weak to, as the rules spell it, and where it says so.
    pub(crate) fn resisted(&self, at: &KeyPath) -> impl Iterator<Item = (KeyPath, String)> {
        let resists = self.resist.iter().filter(|(_, share)| **share != 0.0);
        resists.map(|(name, _)| (at.key("resist").key(name), name.trim().to_lowercase()))
    }

    pub(crate) fn warn_of_figure(&self, at: &KeyPath, warnings: &mut Diagnostics) {
        if let Some(word) = self.figure.as_ref().filter(|word| Figure::for_duel(word).is_none()) {
            warnings.push(unknown_figure(at, word, "a duel", &DUEL_FIGURES));
        }
    }
}

impl SkirmishFile {
    pub(crate) fn warn(&self, at: &KeyPath, warnings: &mut Diagnostics) {
        for side in Side::BOTH {
            for (index, entry) in self.entries(side).iter().enumerate() {
                let figure = entry.creature.figure.as_ref();
                if let Some(word) = figure.filter(|word| Figure::for_skirmish(word).is_none()) {
                    let at = at.key(side_key(side)).index(index);
                    warnings.push(unknown_figure(&at, word, "a skirmish", &SKIRMISH_FIGURES));
                }
            }
        }
        warnings.0.extend(rooms::walled_off(self, at).into_iter().map(as_warning));
    }
}

/// A warning, unless some attack deals the resisted element.
pub(crate) fn idle_resistance(
    at: &KeyPath,
    element: &str,
    dealt: &BTreeSet<String>,
) -> Option<Diagnostic> {
    (!dealt.contains(element)).then(|| {
        let cause =
            format!("no attack that it faces deals `{}`, so this does nothing", excerpt(element));
        let nearest = dealt.iter().find(|dealt| is_slip_for(element, dealt)).cloned();
        as_warning(Diagnostic { nearest, ..Diagnostic::new(at, cause) })
    })
}

fn unknown_figure(at: &KeyPath, word: &str, fight: &str, figures: &[Figure]) -> Diagnostic {
    let cause = format!("{fight} has no figure `{}`, so the name chooses one", excerpt(word));
    let mut known = figures.iter().flat_map(|figure| figure.words());
    let nearest = known.find(|known| is_slip_for(word, known)).map(str::to_owned);
    as_warning(Diagnostic { nearest, ..Diagnostic::new(&at.key("figure"), cause) })
}

fn as_warning(diagnostic: Diagnostic) -> Diagnostic {
    Diagnostic { severity: Severity::Warning, ..diagnostic }
}
