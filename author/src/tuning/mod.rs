//! Knobs: one number of an encounter file that a sweep or a balance can turn.

mod choice;
mod duel;
mod skirmish;

use std::ops::RangeInclusive;

use augury_sim::skirmish::Side;
use serde::{Deserialize, Serialize};

pub use choice::ChosenKnob;
pub(crate) use skirmish::is_tuning_of;

use crate::{EncounterFile, KeyPath, encounter::RulesFile};

/// What a setting means:
///
/// | | One entry | All monsters | A duelist |
/// |---|---|---|---|
/// | `Hp` | hit points | percent of what is written | hit points |
/// | `Damage` | added to each hit | added to each hit | damage |
/// | `Count` | combatants | combatants in all | |
/// | `Armour` | armour class | added to armour class | defence |
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knob {
    pub subject: Subject,
    pub stat: Stat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Subject {
    /// In a duel, the walker is the first hero and the opponent the first monster.
    Entry(Side, usize),
    AllMonsters,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Stat {
    Hp,
    Damage,
    Count,
    Armour,
}

/// A knob as it stands in one encounter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnobInfo {
    pub knob: Knob,
    /// Such as "Ogre: hit points".
    pub label: String,
    pub unit: Unit,
    pub current: i32,
    /// Wide enough to turn an easy fight into a lost one.
    pub range: RangeInclusive<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Plain,
    Percent,
    /// Added to what is written.
    Change,
}

/// An encounter with a knob turned.
#[derive(Clone, Debug, PartialEq)]
pub struct Turned {
    pub file: EncounterFile,
    /// The same change as single values, for an editor that keeps the file's comments.
    pub edits: Vec<Edit>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub at: KeyPath,
    pub value: EditValue,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditValue {
    Number(i64),
    Text(String),
}

/// Every knob that an encounter has, the monsters' first.
pub fn knobs(file: &EncounterFile) -> Vec<KnobInfo> {
    let entries = |side| {
        let count = file.skirmish().map_or(1, |skirmish| skirmish.entries(side).len());
        (0..count).map(move |index| Subject::Entry(side, index))
    };
    let subjects = [Subject::AllMonsters].into_iter();
    let subjects = subjects.chain(entries(Side::Monsters)).chain(entries(Side::Heroes));
    let stats = [Stat::Hp, Stat::Damage, Stat::Count, Stat::Armour];
    let all = subjects.flat_map(|subject| stats.map(|stat| Knob { subject, stat }));
    all.filter_map(|knob| knob.info(file)).collect()
}

impl Knob {
    /// None if the encounter has no such number.
    pub fn info(self, file: &EncounterFile) -> Option<KnobInfo> {
        match &file.rules {
            RulesFile::Duel(duel) => duel::info(self, duel),
            RulesFile::Skirmish(skirmish) => skirmish::info(self, skirmish),
        }
    }

    /// A setting outside the knob's range may give a file that does not compile.
    pub fn turn(self, file: &EncounterFile, setting: i32) -> Turned {
        let mut file = file.clone();
        let edits = match &mut file.rules {
            RulesFile::Duel(duel) => duel::turn(self, duel, setting),
            RulesFile::Skirmish(skirmish) => skirmish::turn(self, skirmish, setting),
        };
        Turned { file, edits }
    }

    /// `wanted`, with each end brought in to the last setting that makes a fight. A map may have
    /// no room for a count, for example, or none left over for its traps.
    pub fn playable(
        self,
        file: &EncounterFile,
        wanted: RangeInclusive<i32>,
    ) -> RangeInclusive<i32> {
        let Some(KnobInfo { current, unit, .. }) = self.info(file) else { return wanted };
        let is_playable = |setting| {
            let turned = self.turn(file, setting).file;
            let is_reached = self.info(&turned).is_some_and(|info| info.current == setting);
            (is_reached || unit != Unit::Plain) && turned.compile().is_ok()
        };
        let towards = |end: i32| {
            if is_playable(end) {
                return end;
            }
            let (mut good, mut bad) = (current, end);
            while good.abs_diff(bad) > 1 {
                let middle = good.midpoint(bad);
                *(if is_playable(middle) { &mut good } else { &mut bad }) = middle;
            }
            good
        };
        towards(*wanted.start())..=towards(*wanted.end())
    }
}

impl KnobInfo {
    /// A setting with its unit: "59", "120%" or "+2".
    pub fn show(&self, setting: i32) -> String {
        match self.unit {
            Unit::Plain => setting.to_string(),
            Unit::Percent => format!("{setting}%"),
            Unit::Change => format!("{setting:+}"),
        }
    }
}

impl Edit {
    fn number(at: KeyPath, number: impl Into<i64>) -> Self {
        Self { at, value: EditValue::Number(number.into()) }
    }

    fn text(at: KeyPath, text: impl ToString) -> Self {
        Self { at, value: EditValue::Text(text.to_string()) }
    }
}

/// From 1 to well above `current`, within `limit`.
fn widely(current: i32, limit: u32) -> RangeInclusive<i32> {
    1..=current.saturating_mul(8).max(200).min(limit as i32)
}
