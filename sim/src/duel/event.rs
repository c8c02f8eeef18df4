//! Events that only a duel emits.

use serde::{Deserialize, Serialize};

use crate::{
    combat::{CombatEvent, CombatantId},
    event::Sink,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum DuelEvent {
    EnergyChanged {
        before: u32,
        after: u32,
    },
    /// An attack, which hits when `roll` is below `chance`. A hit is followed by its `Damaged`.
    Struck {
        attacker: CombatantId,
        target: CombatantId,
        roll: f64,
        chance: f64,
        hit: bool,
        crit: bool,
        damage: u32,
    },
    Retreated {
        /// The walker could not pay for another action.
        forced: bool,
    },
}

/// Takes everything that a duel emits.
pub trait DuelSink: Sink<CombatEvent> + Sink<DuelEvent> {}

impl<S: Sink<CombatEvent> + Sink<DuelEvent>> DuelSink for S {}
