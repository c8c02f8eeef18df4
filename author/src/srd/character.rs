//! A player's character: a class and a level, and any numbers copied from its sheet.

use augury_sim::{
    dice::Formula,
    skirmish::{Ability, Action, Cost, Creature, Damage, Saves, limits},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Caster, Class, Spell, classes, is_utility_spell, modifier,
    template::{Names, at_level, fill, merge},
};
use crate::{
    Diagnostic, Diagnostics, KeyPath,
    encounter::{EntryFile, MAX_LEVEL, tidy::is_default},
};

const FEET_IN_A_SQUARE: u16 = 5;
const ABILITY_NAMES: [&str; 6] = ["str", "dex", "con", "int", "wis", "cha"];

/// Whatever is left out is what a typical character of that class and level has.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Character {
    pub name: String,
    /// With none, the character is only what its sheet says.
    #[serde(default, skip_serializing_if = "is_default")]
    pub class: Option<String>,
    pub level: u8,
    /// Any spell may be named. One that is not modelled is listed as such.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spells: Option<Vec<String>>,
    /// Scores, such as 16.
    #[serde(default, skip_serializing_if = "is_default")]
    pub abilities: Abilities,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hp: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ac: Option<i32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub initiative: Option<i32>,
    /// In feet.
    #[serde(default, skip_serializing_if = "is_default")]
    pub speed: Option<u16>,
    /// Whole bonuses, less any aura.
    #[serde(default, skip_serializing_if = "is_default")]
    pub saves: Abilities,
    /// The spell attack bonus is 8 less.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spell_dc: Option<i16>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub weapon: Option<Weapon>,
}

/// A number for any of the six abilities.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Abilities {
    pub str: Option<i8>,
    pub dex: Option<i8>,
    pub con: Option<i8>,
    pub int: Option<i8>,
    pub wis: Option<i8>,
    pub cha: Option<i8>,
}

/// It takes the place of the class's main weapon.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Weapon {
    pub name: String,
    pub to_hit: i32,
    pub damage: Damage,
    /// In feet, and 5 unless set. Beyond 15 it is a ranged weapon.
    #[serde(default, skip_serializing_if = "is_default")]
    pub range: Option<u16>,
    /// For one action. Unless set, as many as the class makes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub attacks: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub magical: bool,
}

impl Abilities {
    fn all(&self) -> [Option<i32>; 6] {
        [self.str, self.dex, self.con, self.int, self.wis, self.cha].map(|n| n.map(i32::from))
    }
}

impl Character {
    /// ```
    /// let paladin = augury_author::srd::Character::new("Odile", "Paladin", 6).build()?;
    /// assert_eq!((paladin.creature.hp, &paladin.creature.slots[..]), (52, &[4, 2][..]));
    /// # Ok::<(), augury_author::Diagnostics>(())
    /// ```
    pub fn new(name: &str, class: &str, level: u8) -> Self {
        Self { name: name.to_owned(), class: Some(class.to_owned()), level, ..Self::default() }
    }

    /// The character as an entry for an encounter's `heroes`.
    pub fn build(&self) -> Result<EntryFile, Diagnostics> {
        self.build_at(&KeyPath::root())
    }

    /// As [`Self::build`], for a character inside a larger file.
    pub(super) fn build_at(&self, at: &KeyPath) -> Result<EntryFile, Diagnostics> {
        let class = self.checked_class(at)?;
        let modifiers = self.modifiers(class);
        let mut entry = EntryFile {
            level: Some(self.level),
            unmodelled: Some(Vec::new()),
            ..EntryFile::default()
        };
        match class {
            Some(class) => self
                .train(class, modifiers, &mut entry)
                .map_err(|error| Diagnostic::new(at, error.to_string()))?,
            None => entry.leave_out("Class features"),
        }
        self.copy_sheet(class, modifiers, &mut entry.creature);
        self.learn_spells(class, modifiers, &mut entry);
        entry.check().map_err(|cause| Diagnostic::new(at, cause))?;
        Ok(entry)
    }

    fn checked_class(&self, at: &KeyPath) -> Result<Option<&'static Class>, Diagnostics> {
        let mut faults = Diagnostics::default();
        faults.name(&at.key("name"), &self.name);
        faults.bounded(&at.key("level"), self.level, 1..=MAX_LEVEL);
        faults.bounded(&at.key("hp"), self.hp.unwrap_or(1), 1..=limits::MAX_HP);
        let to_hit = self.weapon.as_ref().map(|weapon| weapon.to_hit);
        for (at, modifier) in [
            (at.key("ac"), self.ac),
            (at.key("initiative"), self.initiative),
            (at.key("spellDc"), self.spell_dc.map(i32::from)),
            (at.key("weapon").key("toHit"), to_hit),
        ] {
            faults.bounded(
                &at,
                modifier.unwrap_or(0),
                -limits::MAX_MODIFIER..=limits::MAX_MODIFIER,
            );
        }
        for (name, score) in ABILITY_NAMES.iter().zip(self.abilities.all()) {
            faults.bounded(&at.key("abilities").key(name), score.unwrap_or(10), 1..=30);
        }
        let class = self.class.as_deref().and_then(Class::named);
        match (&self.class, class) {
            (Some(name), None) => {
                let known = classes().iter().map(|class| class.name.as_str());
                faults.unknown(&at.key("class"), "class", name, known);
            }
            (None, _) => {
                let given = [
                    ("hp", self.hp.is_some()),
                    ("ac", self.ac.is_some()),
                    ("weapon", self.weapon.is_some()),
                ];
                for (key, _) in given.into_iter().filter(|(_, given)| !given) {
                    faults.error(&at.key(key), format!("with no class, `{key}` is needed"));
                }
            }
            _ => {}
        }
        faults.finish(class)
    }

    fn proficiency(&self) -> i32 {
        (i32::from(self.level) + 7) / 4
    }

    fn modifiers(&self, class: Option<&Class>) -> [i32; 6] {
        let usual = |name| at_level(class?.table.get(name)?, self.level).parse().ok();
        let scores = self.abilities.all();
        std::array::from_fn(|at| scores[at].map(modifier).or(usual(ABILITY_NAMES[at])).unwrap_or(0))
    }

    fn train(
        &self,
        class: &Class,
        modifiers: [i32; 6],
        entry: &mut EntryFile,
    ) -> serde_json::Result<()> {
        let (level, con) = (i32::from(self.level), modifiers[Ability::Con as usize]);
        let die = i32::from(class.hit_die);
        // The whole die at first level, and the fixed value at each after it.
        let hp = (die + con).max(1) + (level - 1) * (die / 2 + 1 + con).max(1);
        let mut names: Names = class
            .table
            .iter()
            .map(|(name, column)| (name.clone(), at_level(column, self.level)))
            .collect();
        let figures = [("level", level), ("prof", self.proficiency()), ("hp", hp)];
        let figures = ABILITY_NAMES.into_iter().zip(modifiers).chain(figures);
        names.extend(figures.map(|(name, figure)| (name.to_owned(), figure.to_string())));
        for (name, modifier) in ABILITY_NAMES.into_iter().zip(modifiers) {
            names.insert(format!("{name}OrOne"), modifier.max(1).to_string());
        }

        let mut block =
            serde_json::json!({ "hp": hp, "initiative": modifiers[Ability::Dex as usize] });
        let saves = Ability::ALL.iter().zip(modifiers).zip(ABILITY_NAMES).map(
            |((ability, modifier), name)| {
                (
                    name,
                    modifier + if class.saves.contains(ability) { self.proficiency() } else { 0 },
                )
            },
        );
        block["saves"] = Value::from_iter(saves);
        merge(&mut block, fill(&class.base, &names));
        for feature in class.features.iter().filter(|feature| feature.level <= self.level) {
            feature.grants.iter().for_each(|grants| merge(&mut block, fill(grants, &names)));
            if feature.partly || feature.grants.is_none() {
                entry.leave_out(&feature.name);
            }
        }
        entry.creature = Creature {
            figure: Some(class.name.to_lowercase()),
            slots: class.slots(self.level).to_vec(),
            hit_dice: Formula::new(level, class.hit_die.into(), level * con).unwrap_or_default(),
            ..Creature::deserialize(block)?
        };
        Ok(())
    }

    fn copy_sheet(&self, class: Option<&Class>, modifiers: [i32; 6], creature: &mut Creature) {
        let (usual_initiative, usual_saves) = match class {
            Some(_) => {
                (creature.initiative, std::array::from_fn(|at| creature.saves.of(Ability::ALL[at])))
            }
            None => (modifiers[Ability::Dex as usize], modifiers),
        };
        let saves = self.saves.all();
        let [str, dex, con, int, wis, cha] =
            std::array::from_fn(|at| saves[at].unwrap_or(usual_saves[at]));
        creature.saves = Saves { str, dex, con, int, wis, cha };
        creature.name = self.name.trim().to_owned();
        creature.hp = self.hp.unwrap_or(creature.hp);
        creature.ac = self.ac.unwrap_or(creature.ac);
        creature.initiative = self.initiative.unwrap_or(usual_initiative);
        if let Some(feet) = self.speed {
            creature.speed = (feet / FEET_IN_A_SQUARE).try_into().unwrap_or(u8::MAX);
        }
        self.weapon.iter().for_each(|weapon| weapon.equip(creature));
    }

    fn learn_spells(&self, class: Option<&Class>, modifiers: [i32; 6], entry: &mut EntryFile) {
        let casting = class.and_then(|class| class.casting.as_ref());
        let modifier = modifiers[casting.map_or(Ability::Int, |casting| casting.ability) as usize];
        let dc = self.spell_dc.map_or(8 + self.proficiency() + modifier, i32::from);
        let caster = Caster { level: self.level, attack: dc - 8, dc, modifier };
        let highest = class.and_then(|class| class.highest_spell(self.level)).unwrap_or(0);
        let usual = || class.map(|class| class.usual_spells(self.level)).unwrap_or_default();
        for name in self.spells.clone().unwrap_or_else(usual) {
            let Some(spell) = Spell::named(&name).filter(|spell| spell.level <= highest) else {
                if !is_utility_spell(&name) {
                    entry.leave_out(&name);
                }
                continue;
            };
            let cost = match spell.level {
                0 => None,
                level if usize::from(level) <= entry.creature.slots.len() => {
                    Some(Cost::Slot(level))
                }
                _ => Some(Cost::PerDay(1)),
            };
            spell.teach(&caster, cost, &mut entry.creature);
            if let Some(part) = &spell.partly {
                entry.leave_out(&format!("{}: {part}", spell.name));
            }
        }
    }
}

impl Weapon {
    const LONGEST_REACH: u16 = 15;

    fn equip(&self, creature: &mut Creature) {
        let replaced = (!creature.actions.is_empty()).then(|| creature.actions.remove(0));
        let feet = self.range.unwrap_or(FEET_IN_A_SQUARE);
        let action = Action {
            range: (feet / FEET_IN_A_SQUARE).max(1),
            ranged: feet > Self::LONGEST_REACH,
            strikes: self.attacks.or(replaced.and_then(|old| old.strikes)),
            magical: self.magical,
            ..Action::attack(self.name.trim(), self.to_hit, self.damage.clone())
        };
        creature.actions.retain(|other| other.name != action.name);
        creature.actions.insert(0, action);
    }
}
