//! Turns a stat block's prose into rules.
//!
//! Prose is read from left to right, a clause at a time. A clause is either understood or its
//! whole sentence is skipped, so a consequence is never applied without its condition, and any
//! passage with a skipped sentence is named in `unmodelled`.

mod action;
mod clauses;
mod combat_relevance;
mod defenses;
mod multiattack;
mod outcome;
mod reaction;
mod spellcasting;
mod targeting;
mod title;
mod traits;
mod words;

use augury_sim::skirmish::{Cost, Creature, Resource, Timing};

use super::{
    block::{Passage, Section, StatBlock},
    text::{canonical, pattern},
};
use crate::encounter::EntryFile;
use title::Title;

/// What a stat block allows unless it says otherwise.
const LEGENDARY_ACTIONS: i32 = 3;

/// A passage, ready to be read.
struct Feature {
    section: Section,
    title: Title,
    /// In [`canonical`] form.
    text: String,
}

/// How much of a feature became rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Coverage {
    /// All of it, or it has no bearing on a fight.
    #[default]
    Whole,
    /// A limit or a weakness was left out, so the monster is played stronger than it is.
    Flattered,
    /// Some or all of its power was left out.
    Partial,
}

impl Coverage {
    fn whole_if(whole: bool) -> Self {
        if whole { Self::Whole } else { Self::Partial }
    }
}

/// A monster as it is being read.
struct Monster {
    entry: EntryFile,
    /// By ability.
    modifiers: [i32; 6],
}

pub(super) fn read(block: &StatBlock, creature: Creature, modifiers: [i32; 6]) -> EntryFile {
    let entry = EntryFile { unmodelled: Some(Vec::new()), ..creature.into() };
    let mut monster = Monster { entry, modifiers };
    defenses::read(block, &mut monster);
    let mut features: Vec<_> = block.passages.iter().map(Feature::new).collect();
    share_breath(&mut features, &mut monster.entry.creature);
    // A feature may name others, so those that can be named are read first.
    features.sort_by_key(|feature| match feature.section {
        _ if feature.is_spellcasting() => 1,
        Section::Actions if !feature.is_multiattack() => 0,
        _ => 2,
    });
    for feature in &features {
        let coverage = match feature.section {
            _ if combat_relevance::is_harmless(feature) => Coverage::Whole,
            _ if feature.is_spellcasting() => spellcasting::read(feature, &mut monster),
            // An option for the game master, and not part of the monster as it stands.
            _ if feature.title.is_variant => Coverage::Partial,
            Section::Traits => traits::read(feature, &mut monster),
            Section::Reactions => reaction::read(feature, &mut monster),
            Section::Other => Coverage::Partial,
            _ if feature.is_multiattack() => multiattack::read(feature, &mut monster),
            _ => action::read(feature, &mut monster),
        };
        monster.note(&feature.title.name, coverage);
    }
    let creature = &mut monster.entry.creature;
    if creature.actions.iter().any(|action| matches!(action.time, Timing::Legendary(_))) {
        let uses = block.legendary_actions.unwrap_or(LEGENDARY_ACTIONS);
        creature.legendary_actions = uses.try_into().unwrap_or(u8::MAX);
    }
    monster.entry
}

/// "Uses one of the following breath weapons" puts the breaths after it on one recharge.
fn share_breath(features: &mut Vec<Feature>, creature: &mut Creature) {
    let heading = features.iter().position(|f| f.text.contains("one of the following breath"));
    let Some(heading) = heading else { return };
    let Title { name, cost, .. } = features.remove(heading).title;
    let cost = match cost {
        Some(Cost::Recharge(face)) => {
            let shared =
                Resource { name: name.clone(), max: 1, short_rest: true, recharge: Some(face) };
            creature.resources.push(shared);
            Some(Cost::Spend { resource: name, amount: 1 })
        }
        other => other,
    };
    let breaths = features[heading..].iter_mut();
    for breath in breaths.take_while(|feature| feature.title.name.ends_with("Breath")) {
        breath.title.cost.clone_from(&cost);
    }
}

impl Feature {
    fn new(passage: &Passage) -> Self {
        let Passage { section, title, text } = passage;
        Self { section: *section, title: Title::read(title), text: canonical(text) }
    }

    fn is_multiattack(&self) -> bool {
        pattern!("(?i)^multi-?attack").is_match(&self.title.name)
    }

    fn is_spellcasting(&self) -> bool {
        !self.title.is_variant
            && self.text.contains("spell")
            && pattern!(r"at will\)?:|/day(?: each)?:|slots?\):|casts .* spellcasting ability|can innately cast")
                .is_match(&self.text)
    }

    fn timing(&self) -> Timing {
        match self.section {
            Section::BonusActions => Timing::Bonus,
            Section::LegendaryActions => Timing::Legendary(self.title.legendary_cost),
            Section::LairActions => Timing::Lair,
            _ => Timing::Action,
        }
    }
}

impl Monster {
    fn creature(&mut self) -> &mut Creature {
        &mut self.entry.creature
    }

    fn note(&mut self, name: &str, coverage: Coverage) {
        if coverage != Coverage::Whole {
            self.entry.leave_out(name);
        }
        if coverage == Coverage::Flattered {
            self.entry.drawbacks.push(name.to_owned());
        }
    }
}
