//! A class: its table, and what each of its features adds to a stat block.

use std::{collections::BTreeMap, sync::LazyLock};

use augury_sim::skirmish::Ability;
use serde::Deserialize;
use serde_json::Value;

use super::{Spell, load, shipped, spells};

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Class {
    pub name: String,
    /// The SRD has one for each class.
    pub subclass: String,
    pub(super) hit_die: u8,
    pub(super) saves: Vec<Ability>,
    pub(super) casting: Option<Casting>,
    /// Columns by level, whose names a template can use. The six abilities hold modifiers.
    pub(super) table: BTreeMap<String, Value>,
    /// A template of a stat block. Its first action is the character's main weapon.
    pub(super) base: Value,
    pub(super) features: Vec<Feature>,
}

#[derive(Debug, Deserialize)]
pub(super) struct Casting {
    pub ability: Ability,
    /// Names a table in `slots.yaml`.
    slots: String,
    /// What a character takes unless told otherwise, as each comes within reach.
    usual: Vec<String>,
}

#[derive(Debug, Deserialize)]
pub(super) struct Feature {
    pub level: u8,
    pub name: String,
    /// A template to lay over the stat block. A feature without one is unmodelled.
    pub grants: Option<Value>,
    /// It is unmodelled in part.
    #[serde(default)]
    pub partly: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct SlotTable {
    /// For each character level, the slots of each spell level.
    slots: Vec<Vec<u16>>,
    /// The character levels at which a spell of the next level above the slots' is cast once a day.
    #[serde(default)]
    arcana: Vec<u8>,
}

macro_rules! class_files {
    ($($class:literal)+) => { [$(shipped!("classes/", $class, ".yaml")),+] };
}

pub fn classes() -> &'static [Class] {
    static CLASSES: LazyLock<[Class; 12]> = LazyLock::new(|| {
        class_files!(
            "barbarian" "bard" "cleric" "druid" "fighter" "monk"
            "paladin" "ranger" "rogue" "sorcerer" "warlock" "wizard"
        )
        .map(load)
    });
    &*CLASSES
}

impl Class {
    /// In any case.
    pub fn named(name: &str) -> Option<&'static Self> {
        classes().iter().find(|class| class.name.eq_ignore_ascii_case(name.trim()))
    }

    /// The spells that a character of this level can pick from.
    pub fn spells_at(&self, level: u8) -> Vec<&'static Spell> {
        let on_list =
            |spell: &&Spell| spell.classes.iter().any(|c| c.eq_ignore_ascii_case(&self.name));
        let highest = self.highest_spell(level);
        spells().iter().filter(on_list).filter(|spell| Some(spell.level) <= highest).collect()
    }

    pub fn usual_spells(&self, level: u8) -> Vec<String> {
        let usual = self.casting.as_ref().map_or(&[][..], |casting| &casting.usual);
        let names = self.spells_at(level).into_iter().map(|spell| spell.name.clone());
        names.filter(|name| usual.contains(name)).collect()
    }

    /// How many slots of each spell level, from the first.
    pub(super) fn slots(&self, level: u8) -> &'static [u16] {
        let row =
            self.slot_table().and_then(|table| table.slots.get(usize::from(level).checked_sub(1)?));
        row.map_or(&[], Vec::as_slice)
    }

    /// None until the class can cast.
    pub(super) fn highest_spell(&self, level: u8) -> Option<u8> {
        let arcana = self.slot_table()?.arcana.iter().filter(|&&from| from <= level).count();
        Some((self.slots(level).len() + arcana) as u8).filter(|&highest| highest > 0)
    }

    fn slot_table(&self) -> Option<&'static SlotTable> {
        static TABLES: LazyLock<BTreeMap<String, SlotTable>> =
            LazyLock::new(|| load(shipped!("slots.yaml")));
        TABLES.get(&self.casting.as_ref()?.slots)
    }
}
