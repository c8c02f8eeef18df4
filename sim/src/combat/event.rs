//! Events that any kind of fight can emit.

use serde::{Deserialize, Serialize};

use super::{CombatantId, EffectId, Outcome, Periodic, TickKind};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
    Healed {
        source: CombatantId,
        target: CombatantId,
        hp_before: u32,
        hp_after: u32,
    },
    /// A shield, or temporary hit points, granted. Damage to one is told by `Damaged`.
    Shielded {
        target: CombatantId,
        before: u32,
        after: u32,
    },
    /// A skill's direct damage, which needs no roll. Its `Damaged` comes next.
    SureHit {
        source: CombatantId,
        target: CombatantId,
        amount: u32,
    },
    /// It replaces the same effect on that bearer.
    EffectApplied {
        source: CombatantId,
        bearer: CombatantId,
        effect: EffectId,
        turns: Option<u32>,
        #[serde(default, skip_serializing_if = "Periodic::is_none")]
        periodic: Periodic,
    },
    /// Periodic damage. Its `Damaged` comes next.
    EffectTicked {
        source: CombatantId,
        bearer: CombatantId,
        effect: EffectId,
        /// Before the player-versus-player factor and any shield.
        amount: u32,
        /// Absent in the flat model.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        kind: Option<TickKind>,
    },
    EffectAged {
        bearer: CombatantId,
        effect: EffectId,
        turns_left: u32,
    },
    EffectEnded {
        bearer: CombatantId,
        effect: EffectId,
    },
    Defeated {
        who: CombatantId,
    },
    FightEnded {
        outcome: Outcome,
    },
}
