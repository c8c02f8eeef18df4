//! What a walker's stats are composed from.

use serde::{Deserialize, Serialize};

use super::Catalog;
use crate::duel::Duelist;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Class {
    /// The class's name, figure and whole stat block.
    pub walker: Duelist,
    pub text: String,
    /// The cards that it begins with.
    pub deck: Vec<String>,
}

/// A node of the passive tree. Each costs one point.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct TreeNode {
    pub name: String,
    #[serde(default)]
    pub text: String,
    /// Column and row on the drawn tree. A loaded pack has one for every node.
    #[serde(default)]
    pub at: Option<[i32; 2]>,
    /// Any one of these opens it. A node with none is a root.
    #[serde(default)]
    pub requires: Vec<String>,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// Whoever allocates the node also picks one of this mastery's effects.
    #[serde(default)]
    pub mastery: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Mastery {
    pub name: String,
    pub effects: Catalog<MasteryEffect>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct MasteryEffect {
    pub name: String,
    pub modifiers: Vec<Modifier>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Modifier {
    /// A combat stat's key, `resist.` and an element, or a stat that the pack declares tree-only.
    pub stat: String,
    pub op: Op,
    pub value: f64,
}

/// In the order in which they apply to a stat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Op {
    Add,
    Mul,
    Set,
}
