//! What the duel and the skirmish share: who fights, their hit points, and how a fight ends.

mod effect;
mod event;
mod periodic;
mod vitals;

use serde::{Deserialize, Serialize};

pub use effect::{ActiveEffect, Clock, EffectId, Effects};
pub use event::CombatEvent;
pub use periodic::{Factor, FactorOutOfRange, NextTick, Periodic, TickKind};
pub use vitals::Vitals;

/// A fight that lasts this many rounds is a draw, unless its file sets another limit.
pub const DEFAULT_ROUND_LIMIT: u32 = 100;

/// A combatant's place in its fight: the player's side first, in listing order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct CombatantId(pub u16);

impl CombatantId {
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// How a fight ended, for the player's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    Victory,
    Defeat,
    /// The round limit was reached.
    Draw,
    /// The player's side retreated.
    Abandoned,
}
