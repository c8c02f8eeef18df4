//! A skirmish as its designer describes it.

use serde::{Deserialize, Serialize};

use crate::{
    combat::{DEFAULT_ROUND_LIMIT, Factor},
    dice::Formula,
    skirmish::{Creature, Map, record::record},
};

record! {
    /// [`SkirmishSetup::new`](super::SkirmishSetup::new) checks it and makes it playable.
    SkirmishPlan {
        heroes: Vec<Entry> = Vec::new(),
        monsters: Vec<Entry> = Vec::new(),
        round_limit: u32 = DEFAULT_ROUND_LIMIT,
    } optional {
        map: Option<Map>,
        traps: Option<Traps>,
        options: Options,
    }
}

impl SkirmishPlan {
    #[inline]
    pub fn entries(&self, side: Side) -> &[Entry] {
        match side {
            Side::Heroes => &self.heroes,
            Side::Monsters => &self.monsters,
        }
    }
}

record! {
    /// A template. On a map each copy of its `token` spawns one; with no map, `count` do.
    Entry {
        creature: Creature = Creature::default(),
        count: u16 = 1,
    } optional {
        token: Option<char>,
        /// It loses its first turn, and cannot react until then.
        surprised: bool,
        /// A side that has bosses loses when the last of them is defeated.
        boss: bool,
        /// Reinforcements join later, or at once when their side has nobody left standing.
        arrives: Option<Arrival>,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Arrival {
    /// At the start of this round.
    Round(u32),
    /// After the turn in which its side's bosses, or with none all who began the fight on its
    /// side, are down to this percentage of their hit points.
    HpPercent(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Traps {
    pub count: u16,
    pub damage: Formula,
}

record! {
    #[derive(Copy)]
    Options {} optional {
        /// A hero at 0 hp is dying and can be healed, where it would otherwise be defeated.
        death_saves: bool,
        opportunity_attacks: bool,
        /// Scales the ticks of snapshot effects.
        pvp_factor: Factor,
        hero_tactics: Tactics,
        monster_tactics: Tactics,
    }
}

impl Options {
    #[inline]
    pub fn tactics(&self, side: Side) -> Tactics {
        match side {
            Side::Heroes => self.hero_tactics,
            Side::Monsters => self.monster_tactics,
        }
    }
}

record! {
    /// How one side plays when nobody gives it orders.
    #[derive(Copy)]
    Tactics {} optional {
        /// Unless set, each creature follows its own `targets`.
        play: Option<Play>,
        resources: Thrift,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Play {
    /// Everybody goes for the weakest foe in reach.
    Focused,
    /// Everybody picks a foe in reach at random.
    Scattered,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Thrift {
    #[default]
    Spend,
    /// What only a long rest restores is kept, except to heal the fallen.
    Save,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Side {
    Heroes,
    Monsters,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Heroes, Self::Monsters];

    #[inline]
    pub fn other(self) -> Self {
        match self {
            Self::Heroes => Self::Monsters,
            Self::Monsters => Self::Heroes,
        }
    }
}
