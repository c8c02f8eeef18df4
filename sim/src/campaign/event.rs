//! Events of the game between the fights.

use serde::{Deserialize, Serialize};

use super::ReputationChange;
use crate::duel::{CardId, CardKey};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum CampaignEvent {
    Arrived {
        node: String,
        first: bool,
    },
    NodeCompleted {
        node: String,
    },
    ChoiceTaken {
        node: String,
        choice: String,
    },
    /// The story calls for this encounter, which is now pending.
    Challenged {
        encounter: String,
    },
    Rested {},
    /// In ticks.
    TimePassed {
        before: u32,
        after: u32,
    },
    ResourceChanged {
        resource: String,
        before: u32,
        after: u32,
    },
    WalletChanged {
        currency: String,
        before: u32,
        after: u32,
    },
    FlagChanged {
        flag: String,
        set: bool,
    },
    ReputationChanged {
        change: ReputationChange,
    },
    LoreUnlocked {
        lore: String,
    },
    QuestStarted {
        quest: String,
    },
    /// In step indexes.
    QuestAdvanced {
        quest: String,
        before: u32,
        after: u32,
    },
    QuestCompleted {
        quest: String,
        points_before: u32,
        points_after: u32,
    },
    Allocated {
        node: String,
        effect: Option<String>,
        /// Those left.
        points: u32,
    },
    Refunded {
        node: String,
        points: u32,
    },
    CardGained {
        card: CardId,
        key: CardKey,
        lent: bool,
    },
    /// Upgraded, inscribed or, with no `after`, removed.
    CardReworked {
        card: CardId,
        before: CardKey,
        after: Option<CardKey>,
    },
    CardStowed {
        card: CardId,
        compartment: String,
    },
    ModuleSelected {
        module: String,
    },
}
