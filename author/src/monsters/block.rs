//! What every source has in common: a few figures, and named passages of prose.

use augury_sim::skirmish::{Ability, Creature, Saves};

use super::{
    Failure, prose,
    text::{find_number, one_line, pattern, plain},
};
use crate::{
    encounter::EntryFile,
    limits,
    srd::{challenge_xp, modifier},
};

#[derive(Debug, Default)]
pub(super) struct StatBlock {
    pub name: String,
    /// Any text with the size in it, such as "Large dragon, chaotic evil".
    pub size: String,
    pub ac: i32,
    pub hp: i32,
    /// Any text with the speeds in it, in feet.
    pub speed: String,
    /// By [`Ability`].
    pub scores: Option<[i32; 6]>,
    /// Those that are not just the ability's modifier, by a name such as "Con".
    pub saves: Vec<(String, i32)>,
    /// Unless set, the Dexterity modifier.
    pub initiative: Option<i32>,
    pub vulnerabilities: String,
    pub resistances: String,
    /// To damage and to conditions.
    pub immunities: String,
    /// Such as "1/4", used when `xp` is not given.
    pub challenge: String,
    pub xp: Option<u32>,
    pub legendary_actions: Option<i32>,
    pub passages: Vec<Passage>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Passage {
    pub section: Section,
    /// With its limit on use, as printed: "Fire Breath (Recharge 5-6)".
    pub title: String,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Section {
    Traits,
    Actions,
    BonusActions,
    Reactions,
    LegendaryActions,
    LairActions,
    /// Such as mythic actions.
    Other,
}

impl StatBlock {
    /// Adds a passage. One that lists alternatives on lines of their own adds each after it, as a
    /// printed stat block would.
    pub fn add(&mut self, section: Section, title: &str, text: &str) {
        let mut passages = vec![Passage { section, title: one_line(title), text: String::new() }];
        let has_options = text.contains("one of the following breath");
        for line in text.lines() {
            let option = pattern!(r"^\W*([A-Z][\w ]* Breath)\W*\.(.*)").captures(line);
            match option.filter(|_| has_options) {
                Some(found) => {
                    passages.push(Passage {
                        section,
                        title: plain(&found[1]),
                        text: found[2].into(),
                    });
                }
                None => {
                    passages.last_mut().into_iter().for_each(|last| last.text.extend([line, "\n"]))
                }
            }
        }
        self.passages.append(&mut passages);
    }

    pub fn into_entry(self) -> Result<EntryFile, Failure> {
        let prose_bytes: usize = self.passages.iter().map(|p| p.title.len() + p.text.len()).sum();
        if prose_bytes > limits::STAT_BLOCK_BYTES {
            let cause = format!("longer than the limit of {} bytes", limits::STAT_BLOCK_BYTES);
            return Err(Failure::new(&self.name, cause));
        }
        let modifiers = self.scores.unwrap_or([10; 6]).map(modifier);
        let creature = Creature {
            name: one_line(&self.name),
            hp: self.hp.max(0).unsigned_abs(),
            ac: self.ac,
            speed: self.fastest_speed(),
            size: self.squares_wide(),
            initiative: self.initiative.unwrap_or(modifiers[Ability::Dex as usize]),
            saves: self.saves(modifiers),
            ..Creature::default()
        };
        let mut entry = prose::read(&self, creature, modifiers);
        entry.xp = self.xp.or_else(|| challenge_xp(&self.challenge));
        entry.check().map_err(|cause| Failure::new(&self.name, cause))?;
        Ok(entry)
    }

    /// Flying, swimming and the rest are all just movement on a flat map.
    fn fastest_speed(&self) -> u8 {
        let speeds = self.speed.split(',').filter_map(|one| find_number(pattern!(r"(\d+)"), one));
        (speeds.max().unwrap_or(30) / 5).try_into().unwrap_or(u8::MAX)
    }

    /// A swarm's own size comes before that of its members.
    fn squares_wide(&self) -> u8 {
        let size = pattern!("(?i)tiny|small|medium|large|huge|gargantuan").find(&self.size);
        match size.map(|size| size.as_str().to_lowercase()).as_deref() {
            Some("large") => 2,
            Some("huge") => 3,
            Some("gargantuan") => 4,
            _ => 1,
        }
    }

    fn saves(&self, mut bonuses: [i32; 6]) -> Saves {
        for (name, bonus) in &self.saves {
            let is_named = |ability: &Ability| {
                name.to_lowercase().starts_with(&ability.name()[..3].to_lowercase())
            };
            Ability::ALL.iter().position(is_named).into_iter().for_each(|at| bonuses[at] = *bonus);
        }
        let [str, dex, con, int, wis, cha] = bonuses;
        Saves { str, dex, con, int, wis, cha }
    }
}
