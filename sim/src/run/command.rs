//! Everything that a player can ask for.

use serde::{Deserialize, Serialize};

use crate::{
    combat::CombatantId,
    duel::CardId,
    site::{NpcId, TriangleId},
    skirmish::{ActionId, Square},
};

// Variants without fields keep their braces: serde lets unknown keys through on a unit variant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[serde(deny_unknown_fields)]
pub enum Command {
    Attack {
        /// A duel has one possible target, so there it may be left out.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        target: Option<CombatantId>,
    },
    /// Plays a card in place of the duel's basic attack.
    PlayCard {
        card: CardId,
    },
    /// Walks the cheapest path there, for some or all of the turn's movement.
    Move {
        to: Square,
    },
    PoisonStrike {
        target: CombatantId,
    },
    /// Any of the hero's actions. Using a multiattack again makes its next attack.
    UseAction {
        action: ActionId,
        /// May be left out for an action on oneself, or an area with an `at`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        target: Option<CombatantId>,
        /// More targets, for an action that has several. Tactics pick any that are left out.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        others: Vec<CombatantId>,
        /// Where to aim an area, on a map. Unless set, at the target.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        at: Option<Square>,
        /// The level of the slot for the action, or else for its rider. Unless set, the lowest.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        slot: Option<u8>,
        /// Whether a hit also uses the riders that cost something, such as Divine Smite.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        spend: bool,
    },
    /// Spends the hero's action on breaking free of a grapple or a net.
    Escape {},
    EndTurn {},
    /// Lets tactics play the rest of the hero's turn.
    AutoTurn {},
    /// Leaves the fight, which ends as abandoned.
    Retreat {},
    /// Settles an ended fight.
    Resolve {},
    /// Begins the fight again as a new attempt, with new dice.
    Restart {},
    AbandonRun {},
    /// Begins the pending encounter, for the first time or as a retry.
    StartEncounter {},
    Travel {
        to: String,
    },
    Choose {
        choice: String,
        /// For a choice that upgrades, inscribes or removes one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        card: Option<CardId>,
    },
    Rest {},
    Allocate {
        node: String,
        /// For a node with a mastery.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        effect: Option<String>,
    },
    Refund {
        node: String,
    },
    StowCard {
        card: CardId,
        compartment: String,
    },
    /// Two cards change places, which needs no room in either compartment.
    SwapCards {
        card: CardId,
        other: CardId,
    },
    SelectModule {
        module: String,
    },
    /// Spends time with someone at a site, for a chance of a secret.
    Talk {
        npc: NpcId,
    },
    /// Tells someone the secret that the player has learned `about` another.
    Confide {
        npc: NpcId,
        about: NpcId,
    },
    /// Lets time pass at a site.
    Linger {},
    /// Resolves a triangle in crisis.
    Settle {
        triangle: TriangleId,
        choice: String,
    },
}

/// Matches the commands that a fight's own rules check and play.
macro_rules! fight_action {
    () => {
        Command::Attack { .. }
            | Command::PlayCard { .. }
            | Command::Move { .. }
            | Command::PoisonStrike { .. }
            | Command::UseAction { .. }
            | Command::Escape {}
            | Command::EndTurn {}
            | Command::AutoTurn {}
    };
}
pub(super) use fight_action;

impl Command {
    /// Whether a client shows the result before the authority has confirmed it.
    pub fn is_predicted(&self) -> bool {
        !matches!(
            self,
            Self::StartEncounter {}
                | Self::Retreat {}
                | Self::Resolve {}
                | Self::Restart {}
                | Self::AbandonRun {}
        )
    }

    /// Whether the page sends it by itself, so that losing it is no news to the player.
    pub fn is_automatic(&self) -> bool {
        matches!(self, Self::Resolve {})
    }
}
