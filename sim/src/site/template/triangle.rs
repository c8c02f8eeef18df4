//! A conflict among three roles, and the choice it puts to the player when it breaks.

use serde::{Deserialize, Serialize};

use super::{RelationshipConstraint, RoleRef, Span};
use crate::content::{Condition, Consequence};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct TriangleDef {
    pub name: String,
    pub roles: [RoleRef; 3],
    /// What each role has at stake, in the order of `roles`.
    pub interest_axes: [Axis; 3],
    pub conflict_type: ConflictType,
    #[serde(default)]
    pub relationship_constraints: Vec<RelationshipConstraint>,
    #[serde(default = "usual_start")]
    pub start_tension: Span<u8>,
    /// Tension gained each minute.
    #[serde(default = "usual_rate")]
    pub rate: Span<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub crisis: Option<Crisis>,
}

fn usual_start() -> Span<u8> {
    Span { min: 10, max: 40 }
}

fn usual_rate() -> Span<u8> {
    Span { min: 2, max: 6 }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Axis {
    Want,
    Secret,
    Tolerance,
    Relationships,
    Personality,
    Skill,
    Routine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum ConflictType {
    /// Two of the three want the same thing.
    ResourceCompetition,
    /// The first is torn, and has a relationship with both others.
    LoyaltyConflict,
    /// The first has a secret that one of the others knows.
    SecretExposure,
    /// The second has a relationship with the first, whose word they contest.
    AuthorityChallenge,
    /// Simmers and never breaks.
    LatentTension,
}

/// In its texts, `{role}` stands for the name of whoever holds that role in the triangle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Crisis {
    pub text: String,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "TriangleChoice"))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Choice {
    pub id: String,
    pub label: String,
    #[serde(default)]
    pub needs: Vec<Need>,
    #[serde(default)]
    pub when: Vec<Condition>,
    #[serde(default)]
    pub then: Vec<Consequence>,
    /// Told once the choice is made, and a secret until then.
    pub outcome: String,
}

impl Choice {
    pub fn is_always_open(&self) -> bool {
        self.needs.is_empty() && self.when.is_empty()
    }
}

/// Who must know, or not know, whose secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase", deny_unknown_fields)]
pub enum Need {
    /// The player has learned this role's secret.
    Learned(RoleRef),
    Knows {
        who: RoleRef,
        secret_of: RoleRef,
    },
    Unaware {
        who: RoleRef,
        secret_of: RoleRef,
    },
}
