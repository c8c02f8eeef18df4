//! What a story can ask of a run and do to it, and the factions, quests and lore that it tracks.

use serde::{Deserialize, Serialize};

use super::Catalog;

/// Conditions read the view alone. A list of them holds when all do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase", deny_unknown_fields)]
pub enum Condition {
    Flag(String),
    Tier {
        faction: String,
        at_least: String,
    },
    /// The wallet holds at least this.
    Has(Catalog<u32>),
    Class(String),
    /// This tree node is allocated.
    Allocated(String),
    Lore(String),
    /// This is the quest's present step.
    OnStep {
        quest: String,
        step: String,
    },
    QuestDone(String),
    Visited(String),
    /// Fewer minutes than this have passed since the run began.
    BeforeMinute(u32),
    Not(Box<Condition>),
    Any(Vec<Condition>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum Consequence {
    Flag(String),
    Unflag(String),
    /// Changes by faction.
    Reputation(Catalog<i32>),
    Lore(String),
    /// Changes by currency. None falls below 0.
    Wallet(Catalog<i32>),
    /// A share of maximum hit points.
    HealPercent(u32),
    /// Loses hit points. Left with none, the walker fails the run.
    Hurt(u32),
    Minutes(u32),
    GainCard(String),
    /// Gives a temporary card, for the next duel.
    LendCard(String),
    /// This and the next two act on the card that the player picks with the choice.
    UpgradeCard,
    InscribeCard(String),
    RemoveCard,
    StartQuest(String),
    /// Does nothing unless this is the quest's present step.
    FinishStep {
        quest: String,
        step: String,
    },
    /// This encounter must be settled before anything else is done at the node.
    Fight(String),
    If {
        when: Vec<Condition>,
        #[serde(default)]
        then: Vec<Consequence>,
        #[serde(default, rename = "else")]
        otherwise: Vec<Consequence>,
    },
}

impl Consequence {
    pub fn needs_card(&self) -> bool {
        matches!(self, Self::UpgradeCard | Self::InscribeCard(_) | Self::RemoveCard)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Faction {
    pub name: String,
    #[serde(default)]
    pub text: String,
    /// Lowest first.
    pub tiers: Vec<Tier>,
}

impl Faction {
    /// The index of the highest tier reached. The first also takes everything below it.
    pub fn tier(&self, reputation: i32) -> u32 {
        self.tiers.iter().rposition(|tier| reputation >= tier.from).unwrap_or(0) as u32
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Tier {
    pub name: String,
    pub from: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Quest {
    pub name: String,
    #[serde(default)]
    pub text: String,
    pub steps: Vec<QuestStep>,
    /// Tree points, which nothing else gives.
    pub points: u32,
    #[serde(default)]
    pub rewards: Vec<Consequence>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct QuestStep {
    pub id: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Lore {
    pub name: String,
    pub text: String,
}
