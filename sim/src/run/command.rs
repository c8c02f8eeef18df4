//! Everything that a player can ask for.

use serde::{Deserialize, Serialize};

use crate::combat::CombatantId;

// Variants without fields keep their braces: serde lets unknown keys through on a unit variant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[serde(deny_unknown_fields)]
pub enum Command {
    Attack {
        /// A duel has one possible target, so there it may be left out.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        target: Option<CombatantId>,
    },
    /// Leaves the fight, which ends as abandoned.
    Retreat {},
    /// Settles an ended fight.
    Resolve {},
    /// Begins the fight again as a new attempt, with new dice.
    Restart {},
    AbandonRun {},
}

impl Command {
    /// Whether a client shows the result before the authority has confirmed it.
    pub fn is_predicted(&self) -> bool {
        !matches!(
            self,
            Self::Retreat {} | Self::Resolve {} | Self::Restart {} | Self::AbandonRun {}
        )
    }

    /// Whether the page sends it by itself, so that losing it is no news to the player.
    pub fn is_automatic(&self) -> bool {
        matches!(self, Self::Resolve {})
    }
}
