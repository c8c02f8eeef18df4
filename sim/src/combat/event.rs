//! Events that any kind of fight can emit.

use serde::{Deserialize, Serialize};

use super::{CombatantId, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum CombatEvent {
    RoundBegan {
        round: u32,
    },
    Damaged {
        /// Absent when no combatant is to blame, as with a trap.
        source: Option<CombatantId>,
        target: CombatantId,
        /// In full: what the shield took and any overkill are included.
        amount: u32,
        absorbed: u32,
        hp_before: u32,
        hp_after: u32,
    },
    Defeated {
        who: CombatantId,
    },
    FightEnded {
        outcome: Outcome,
    },
}
