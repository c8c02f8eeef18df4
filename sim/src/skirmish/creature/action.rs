//! Something that a creature can do.

use serde::{Deserialize, Serialize};

use super::{Ability, Condition, Cost, Damage, Effect};
use crate::{
    dice::Formula,
    periodic::Skill,
    skirmish::{Set, record::record},
};

record! {
    /// For each creature affected, in order: the attack roll if there is a `to_hit`, and a miss
    /// ends it; `damage`, `heal`, `temp_hp`, `effect` and `skill`; then the `save`.
    Action {
        name: String = String::new(),
        /// In squares. For an area, how far off its centre may be; 0 centres it on the user.
        range: u16 = 1,
    } optional {
        time: Timing,
        cost: Option<Cost>,
        aim: Aim,
        /// Beyond `range` and up to here, an attack has disadvantage. It implies `ranged`.
        long_range: Option<u16>,
        /// It has disadvantage next to a foe, and its user tries to keep away.
        ranged: bool,
        area: Option<Area>,
        /// How many different creatures it affects: 1 unless set, and 2 for an area with no map.
        targets: Option<u8>,
        /// How many times it is made for one use, each at a target of the user's choice.
        strikes: Option<u8>,
        /// The creature's other actions that it is made of, by name.
        multiattack: Vec<Repeat>,
        /// The target must have one of these.
        against: Set<Condition>,
        /// Once the user holds this many by this action's effects, it can target only them.
        holds: Option<u8>,
        to_hit: Option<i32>,
        damage: Damage,
        /// Replaces `damage` while the user has half its hit points or fewer, as with a swarm.
        bloodied_damage: Damage,
        /// The damage also lowers the target's maximum hit points.
        drains: bool,
        save: Option<Save>,
        effect: Option<Effect>,
        /// Sure damage, and effects under the user's model of periodic damage.
        skill: Skill,
        heal: Option<Formula>,
        temp_hp: Option<Formula>,
        grants: Option<Grant>,
        /// What each slot level above that of its `cost` adds.
        upcast: Option<Upcast>,
        /// It is magical, and nothing that adds to a weapon's hit adds to it.
        spell: bool,
        magical: bool,
        /// Its effects last only while the user concentrates.
        concentration: bool,
        /// It can be used only while the user bears the effect of this name.
        requires: Option<String>,
        /// It can be used only in a turn in which the user's rider of this name has been.
        follows: Option<String>,
        /// After it the user may move this many squares, even outside its turn.
        then_move: u8,
        /// A hero whom it leaves dying is stable, and bears this even once healed.
        on_down: Option<Effect>,
        priority: Priority,
    }
}

impl Action {
    /// A plain attack.
    pub fn attack(name: impl Into<String>, to_hit: i32, damage: impl Into<Damage>) -> Self {
        Self { name: name.into(), to_hit: Some(to_hit), damage: damage.into(), ..Self::default() }
    }

    /// An attack roll for damage, and nothing more.
    pub fn is_plain(&self) -> bool {
        let bare = Self::attack(self.name.clone(), self.to_hit.unwrap_or(0), self.damage.clone());
        !self.damage.is_empty() && *self == Self { range: self.range, ..bare }
    }

    /// Damage to a foe that takes the action, costs nothing and needs no attack roll, as Sacred
    /// Flame does.
    pub fn is_save_cantrip(&self) -> bool {
        let harms = !self.damage.is_empty() || self.save.iter().any(|save| !save.damage.is_empty());
        harms
            && (self.aim, self.time) == (Aim::Foe, Timing::Action)
            && self.to_hit.is_none()
            && self.cost.is_none()
            && self.area.is_none()
    }

    #[inline]
    pub fn is_ranged(&self) -> bool {
        self.ranged || self.long_range.is_some()
    }

    /// The farthest that a target may be.
    #[inline]
    pub fn max_range(&self) -> u16 {
        self.long_range.map_or(self.range, |long| long.max(self.range))
    }
}

/// When an action is taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Timing {
    #[default]
    Action,
    Bonus,
    /// Once in the user's turn, besides its action and bonus action.
    Free,
    /// Only as a part of a multiattack.
    Part,
    /// At the end of another creature's turn, for this many legendary actions.
    Legendary(u8),
    /// On initiative count 20, and never the same one twice running if there is another.
    Lair,
    /// By itself, on each foe that starts its turn in range.
    Aura,
    /// By itself, as a reaction, on a foe in range whose attack has hit the user.
    Reaction,
    /// By itself, on each foe in range whose melee attack hits the user.
    Thorns,
    /// By itself, when the user is defeated.
    Death,
}

/// Whom an action is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Aim {
    #[default]
    Foe,
    /// The user counts as its own ally.
    Ally,
    #[serde(rename = "self")]
    User,
}

record! {
    #[derive(Copy)]
    Area {
        shape: Shape = Shape::Sphere,
        /// In squares: a sphere's radius, a cube's side, or the length of a cone or a line.
        size: u8 = 1,
    } optional {
        /// It affects only the side that it is aimed at.
        selective: bool,
        /// A line is two squares wide.
        wide: bool,
    }
}

/// Cones and lines start at the user, whatever the action's range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Shape {
    Sphere,
    Cube,
    Cone,
    Line,
}

record! {
    Repeat {
        action: String = String::new(),
        count: u8 = 1,
    } optional {}
}

record! {
    /// A saving throw, and what failing it brings.
    Save {
        ability: Ability = Ability::Dex,
        dc: i32 = 10,
    } optional {
        damage: Damage,
        /// Success halves the damage, where it would otherwise avoid it.
        half: bool,
        effect: Option<Effect>,
        /// Added to the effect on failing by 5 or more.
        by_five: Set<Condition>,
        /// One who resists the effect, or later shakes it off, is immune to this user's for good.
        once: bool,
        /// Squares straight away from the user, as far as there is room.
        push: u8,
        /// All the damage of the action also lowers the target's maximum hit points.
        drains: bool,
    }
}

/// More for the user to do in this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Grant {
    Action,
    Dash,
    Disengage,
}

record! {
    #[derive(Copy)]
    Upcast {} optional {
        /// Added to the first of `damage`, the save's damage, `heal` and `temp_hp` that there is.
        dice: Formula,
        targets: u8,
        strikes: u8,
    }
}

/// How tactics rank an action. A player may use any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Priority {
    Never,
    /// Only when nothing else is of use.
    Last,
    /// By its expected value.
    #[default]
    Normal,
    /// Whenever it is of any use.
    First,
}
