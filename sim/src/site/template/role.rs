//! Roles, which constrain the people generated for them.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Span;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Role {
    pub role_id: String,
    /// What the player sees in place of the id.
    #[serde(default)]
    pub title: Option<String>,
    /// How many people hold it. A triangle picks among them.
    #[serde(default = "one")]
    pub count: u8,
    #[serde(default)]
    pub required_traits: Vec<String>,
    #[serde(default)]
    pub skill_focus: Vec<String>,
    /// One is drawn for each person; from the pool when this is empty.
    #[serde(default)]
    pub wants: Vec<String>,
    /// One is drawn for each person, never the same for two.
    #[serde(default)]
    pub secrets: Vec<String>,
    /// The roles whose secrets it knows from the start.
    #[serde(default)]
    pub knows_secrets_of: Vec<RoleRef>,
    #[serde(default = "usual_tolerance")]
    pub tolerance: Span<u8>,
    #[serde(default)]
    pub relationship_constraints: Vec<RelationshipConstraint>,
    /// Walked in a loop. When it is empty, the space's traffic pattern decides.
    #[serde(default)]
    pub routine_template: Vec<RoutineStop>,
}

impl Role {
    pub fn title(&self) -> &str {
        self.title.as_ref().unwrap_or(&self.role_id)
    }
}

fn one() -> u8 {
    1
}

fn usual_tolerance() -> Span<u8> {
    Span { min: 60, max: 140 }
}

/// A role of the same template, or `slug/role` for one of another.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct RoleRef(pub String);

impl RoleRef {
    /// The template's slug and the role's id, when written in the template `home`.
    pub fn split<'a>(&'a self, home: &'a str) -> (&'a str, &'a str) {
        self.0.split_once('/').unwrap_or((home, &self.0))
    }
}

impl fmt::Display for RoleRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How one role regards another. A relationship runs one way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RelationshipConstraint {
    /// In a triangle, whose relationship it is: the first role unless set.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub role: Option<RoleRef>,
    pub with_role: RoleRef,
    pub kind: RelationshipKind,
    #[serde(default = "any_trust")]
    pub required_trust: Span<i8>,
}

impl RelationshipConstraint {
    pub const TRUST: Span<i8> = Span { min: -100, max: 100 };
}

fn any_trust() -> Span<i8> {
    RelationshipConstraint::TRUST
}

/// What the other person is to this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum RelationshipKind {
    Acquaintance,
    Colleague,
    Friend,
    Rival,
    Family,
    Romantic,
    Superior,
    Subordinate,
    Creditor,
    Debtor,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct RoutineStop {
    pub zone: String,
    pub minutes: u8,
    #[serde(default)]
    pub activity: String,
}

/// What the generator draws from, beyond what a role requires.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Pools {
    pub names: Vec<String>,
    pub traits: Vec<String>,
    pub skills: Vec<String>,
    pub wants: Vec<String>,
    /// The percent chance that one person has a relationship with another that no role asks for.
    pub acquaintance_chance: u8,
}

impl Default for Pools {
    fn default() -> Self {
        let words = |list: &str| list.split(' ').map(String::from).collect();
        Self {
            names: words(
                "Ansel Brida Corin Dagny Edric Fenna Garrick Hesper Ivo Jorun Kesta Lorne \
                 Maren Nils Orla Perrin Quill Runa Soren Tamsin Ulric Vesna Wystan Yorick",
            ),
            traits: words("Blunt Cautious Curious Generous Patient Restless Stubborn Wry"),
            skills: words("Cards Carving Cooking Fishing Haggling Letters Mending Singing"),
            wants: words("Coin Freedom Peace Respect Safety"),
            acquaintance_chance: 25,
        }
    }
}
