//! A site as a designer authors it. These types are also the file's schema.

mod role;
mod space;
mod triangle;

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

pub use role::{Pools, RelationshipConstraint, RelationshipKind, Role, RoleRef, RoutineStop};
pub use space::{Privacy, Space, TalkRules, Traffic, Zone};
pub use triangle::{Axis, Choice, ConflictType, Crisis, Need, TriangleDef};

/// By slug.
pub type Templates = BTreeMap<String, Arc<Template>>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Template {
    pub slug: String,
    pub name: String,
    #[serde(default)]
    pub description: String,
    pub space: Space,
    #[serde(default)]
    pub talk: TalkRules,
    #[serde(default)]
    pub pools: Pools,
    pub roles: Vec<Role>,
    pub triangles: Vec<TriangleDef>,
}

/// A range to draw from, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Span<T> {
    pub min: T,
    pub max: T,
}

impl Template {
    pub const MIN_TRIANGLES: usize = 2;

    pub fn role(&self, id: &str) -> Option<&Role> {
        self.roles.iter().find(|role| role.role_id == id)
    }

    /// The slugs of the other templates whose roles it names, with repeats.
    pub fn links(&self) -> impl Iterator<Item = &str> {
        let constraints = self.roles.iter().flat_map(|role| &role.relationship_constraints);
        let parties = self.triangles.iter().flat_map(|triangle| &triangle.roles);
        let known = self.roles.iter().flat_map(|role| &role.knows_secrets_of);
        let roles = constraints.map(|constraint| &constraint.with_role).chain(known).chain(parties);
        roles.map(|role| role.split(&self.slug).0).filter(|slug| *slug != self.slug)
    }

    /// Leaves out the secrets, and the endings that may tell them.
    pub fn without_secrets(&self) -> Self {
        let mut public = self.clone();
        for role in &mut public.roles {
            role.secrets.clear();
        }
        let crises = public.triangles.iter_mut().filter_map(|triangle| triangle.crisis.as_mut());
        for choice in crises.flat_map(|crisis| &mut crisis.choices) {
            choice.outcome.clear();
        }
        public
    }
}
