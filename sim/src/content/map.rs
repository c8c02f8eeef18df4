//! The nodes that a run walks, and the roads between them.

use serde::{Deserialize, Serialize};

use super::{Catalog, Condition, Consequence};

/// Its entry effects, fight, choices and exit effects come in that order, and once in a run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Node {
    pub name: String,
    #[serde(default)]
    pub kind: NodeKind,
    /// Scene text, shown on arrival.
    #[serde(default)]
    pub text: String,
    /// Scene text shown once the node's fight is won.
    #[serde(default)]
    pub aftermath: String,
    /// Column and row on the drawn map. A loaded pack has one for every node.
    #[serde(default)]
    pub at: Option<[i32; 2]>,
    #[serde(default)]
    pub entry: Vec<Consequence>,
    #[serde(default)]
    pub choices: Vec<Choice>,
    #[serde(default)]
    pub exit: Vec<Consequence>,
    /// A node with no road onward is an end of the map.
    #[serde(default)]
    pub roads: Vec<Road>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum NodeKind {
    #[default]
    Story,
    Camp,
    Reward,
    Ending,
    Encounter(String),
    Site(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Road {
    pub to: String,
    #[serde(default)]
    pub minutes: u32,
    /// A hint of what lies that way.
    #[serde(default)]
    pub text: String,
    #[serde(default)]
    pub when: Vec<Condition>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub id: String,
    pub label: String,
    /// Scene text, shown once it is taken.
    #[serde(default)]
    pub text: String,
    #[serde(default)]
    pub when: Vec<Condition>,
    /// Paid from the wallet.
    #[serde(default)]
    pub cost: Catalog<u32>,
    #[serde(default)]
    pub then: Vec<Consequence>,
    /// The node's other choices stay open after this one, as in a shop.
    #[serde(default)]
    pub stay: bool,
}

impl Choice {
    /// Whether the player also picks one of their cards for it to act on.
    pub fn needs_card(&self) -> bool {
        self.then.iter().any(Consequence::needs_card)
    }
}

/// What an encounter means to the campaign.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Battle {
    pub minutes_per_round: u32,
    /// Given on victory.
    pub rewards: Vec<Consequence>,
    /// When each of a skirmish's conditional companions joins it. Every company is compiled as
    /// an encounter of its own, named by [`Self::variant`].
    pub companions: Vec<Vec<Condition>>,
}

impl Battle {
    /// The slug of the encounter in which just the companions marked `true` have joined.
    pub fn variant(slug: &str, joined: impl IntoIterator<Item = bool>) -> String {
        let numbers = (1..).zip(joined).filter(|&(_, joined)| joined);
        numbers.fold(slug.into(), |slug, (number, _)| format!("{slug}+{number}"))
    }

    /// The slug of the battle that a [`Self::variant`] belongs to.
    pub fn slug_of(variant: &str) -> &str {
        variant.split_once('+').map_or(variant, |(slug, _)| slug)
    }
}
