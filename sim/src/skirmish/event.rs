//! Events that only a skirmish emits.

use serde::{Deserialize, Serialize};

use super::{Ability, ActionId, Square, Status};
use crate::{
    combat::{CombatEvent, CombatantId},
    event::Sink,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum SkirmishEvent {
    /// One for each combatant, by id. The highest total goes first, and ties to the lower id.
    InitiativeRolled {
        who: CombatantId,
        roll: u8,
        total: i32,
    },
    TurnBegan {
        who: CombatantId,
    },
    /// It is surprised or incapacitated.
    TurnLost {
        who: CombatantId,
        surprised: bool,
    },
    /// One square of a move.
    Stepped {
        who: CombatantId,
        from: Square,
        to: Square,
    },
    /// Its `Damaged` comes next.
    TrapSprung {
        who: CombatantId,
        at: Square,
        damage: u32,
    },
    /// One use of an action, before what it does. Each part of a multiattack has its own too.
    ActionUsed {
        who: CombatantId,
        action: ActionId,
        target: CombatantId,
        /// Where an area was aimed, on a map.
        at: Option<Square>,
        slot: Option<u8>,
    },
    /// One die of damage or healing. It comes before the event that gives the total.
    DieRolled {
        sides: u16,
        face: u16,
    },
    /// A hit is followed by its `Damaged`.
    Attacked {
        attacker: CombatantId,
        target: CombatantId,
        action: ActionId,
        d20: D20,
        /// Everything added to the kept die, bonus dice included.
        bonus: i32,
        ac: i32,
        result: AttackResult,
        damage: u32,
    },
    SaveRolled {
        who: CombatantId,
        ability: Ability,
        /// Absent when a condition fails the save outright.
        d20: Option<D20>,
        bonus: i32,
        dc: i32,
        saved: bool,
        against: Peril,
    },
    FeatureUsed {
        who: CombatantId,
        feature: Feature,
    },
    /// `resource` indexes the creature's `resources`.
    ResourceChanged {
        who: CombatantId,
        resource: u8,
        before: u16,
        after: u16,
    },
    MaxHpChanged {
        who: CombatantId,
        before: u32,
        after: u32,
    },
    /// At 0 hp but not defeated. Healing ends it.
    Downed {
        who: CombatantId,
    },
    /// Healed from 0 hp. It is Prone until its `StoodUp`.
    CameRound {
        who: CombatantId,
    },
    StoodUp {
        who: CombatantId,
    },
    /// A death save, or with no `roll`, damage while down or being made stable.
    DeathSaved {
        who: CombatantId,
        roll: Option<u8>,
        status: Status,
    },
    Arrived {
        who: CombatantId,
        at: Square,
    },
}

/// One d20, or two of which one is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum D20 {
    Plain(u8),
    Advantage(u8, u8),
    Disadvantage(u8, u8),
}

impl D20 {
    #[inline]
    pub fn kept(self) -> u8 {
        match self {
            Self::Plain(face) => face,
            Self::Advantage(first, second) => first.max(second),
            Self::Disadvantage(first, second) => first.min(second),
        }
    }

    /// In the order rolled.
    pub fn faces(self) -> Vec<u8> {
        match self {
            Self::Plain(face) => vec![face],
            Self::Advantage(first, second) | Self::Disadvantage(first, second) => {
                vec![first, second]
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum AttackResult {
    Miss,
    Hit,
    Critical,
}

/// What a saving throw is made against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Peril {
    Action,
    /// An effect that the creature already bears.
    Effect(crate::combat::EffectId),
    LosingConcentration,
    Falling,
}

/// Something that a creature uses without taking an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Feature {
    /// By its place among the creature's `riders`.
    Rider(u8),
    /// By its place among the creature's `reactions`.
    Reaction(u8),
    OpportunityAttack,
    LegendaryResistance,
    Regeneration,
    Relentless,
}

/// Takes everything that a skirmish emits.
pub trait SkirmishSink: Sink<CombatEvent> + Sink<SkirmishEvent> {}

impl<S: Sink<CombatEvent> + Sink<SkirmishEvent>> SkirmishSink for S {}
