//! A creature's stat block. Every mechanic is data here, and distances are in squares.

mod action;
mod damage;
mod effect;
mod feature;

use serde::{Deserialize, Serialize};

pub use action::{Action, Aim, Area, Grant, Priority, Repeat, Save, Shape, Timing, Upcast};
pub use damage::{Damage, DamageError, DamagePart, DamageType, Defenses};
pub use effect::{Aura, Condition, Effect, Modifiers, RepeatSave};
pub use feature::{Cost, Reaction, Regeneration, Resource, Rider, Trait, Trigger};

use super::{
    Set,
    record::{named, record},
};

record! {
    Creature {
        name: String = String::new(),
        hp: u32 = 1,
        ac: i32 = 10,
        speed: u8 = 6,
        /// Squares along each side: 2 is Large. Its token marks the top left one.
        size: u8 = 1,
        /// The lowest d20 that is a critical hit.
        crit_range: u8 = 20,
    } optional {
        /// The drawing to use. The page picks one from the name when it is absent.
        figure: Option<String>,
        initiative: i32,
        targets: TargetRule,
        actions: Vec<Action>,
        poison_strike: Option<PoisonStrike>,
        /// What skills are worked out from. Boxed, since few creatures have any.
        attributes: Box<crate::periodic::Attributes>,
        saves: Saves,
        defenses: Defenses,
        condition_immunities: Set<Condition>,
        /// Advantage on saving throws against effects that bring one of these.
        save_advantage: Set<Condition>,
        traits: Set<Trait>,
        /// Relentless works only against this much damage or less.
        relentless_limit: Option<u32>,
        regeneration: Option<Regeneration>,
        riders: Vec<Rider>,
        reactions: Vec<Reaction>,
        auras: Vec<Aura>,
        resources: Vec<Resource>,
        /// How many spell slots of each level, from the first.
        slots: Vec<u16>,
        /// A short rest restores its spell slots.
        pact_magic: bool,
        legendary_actions: u8,
        legendary_resistance: u16,
        /// Spent to heal on a short rest: `5d10+10` is five dice of `1d10+2`.
        hit_dice: crate::dice::Formula,
    }
}

impl Creature {
    /// Those that it has with no effect on it.
    #[inline]
    pub(crate) fn inborn_conditions(&self) -> Set<Condition> {
        self.traits.contains(Trait::Invisible).then_some(Condition::Invisible).into_iter().collect()
    }
}

/// Which of the foes that it can attack a creature picks, when tactics play it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum TargetRule {
    #[default]
    Nearest,
    /// With the fewest hit points.
    Weakest,
    Random,
}

/// Needs no roll. The target takes `damage` at the end of each of its next `turns`, and attacks
/// on it have advantage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct PoisonStrike {
    pub range: u16,
    pub turns: u16,
    pub damage: u32,
}

impl From<PoisonStrike> for Action {
    fn from(PoisonStrike { range, turns, damage }: PoisonStrike) -> Self {
        let effect = Effect {
            name: "Poisoned".into(),
            turns: Some(turns),
            damage,
            modifiers: Modifiers { exposed: true, ..Modifiers::default() },
            ..Effect::default()
        };
        let (name, priority) = ("Poison strike".into(), Priority::Last);
        Self { name, range, effect: Some(effect), priority, ..Self::default() }
    }
}

named! {
    Ability {
        Str = "Strength",
        Dex = "Dexterity",
        Con = "Constitution",
        Int = "Intelligence",
        Wis = "Wisdom",
        Cha = "Charisma",
    }
}

record! {
    /// The whole bonus to each saving throw.
    #[derive(Copy)]
    Saves {} optional {
        str: i32,
        dex: i32,
        con: i32,
        int: i32,
        wis: i32,
        cha: i32,
    }
}

impl Saves {
    #[inline]
    pub fn of(&self, ability: Ability) -> i32 {
        [self.str, self.dex, self.con, self.int, self.wis, self.cha][ability as usize]
    }
}
