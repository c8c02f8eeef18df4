//! Ids that depend on a world seed and on slugs alone, so they are equal on every target.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::RoleRef;
use crate::digest::{Digest, Hex};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        pub struct $name(Digest);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )+};
}

ids! {
    /// Salts ids and nothing else, so a player may see it.
    WorldSeed,
    TemplateId,
    TriangleId,
    NpcId,
}

impl From<u64> for WorldSeed {
    fn from(seed: u64) -> Self {
        Self(Hex(seed.to_be_bytes()))
    }
}

impl TemplateId {
    pub fn new(seed: WorldSeed, slug: &str) -> Self {
        Self(Digest::of(&(seed, slug)))
    }
}

impl TriangleId {
    pub fn new(template: TemplateId, roles: &[RoleRef; 3]) -> Self {
        Self(Digest::of(&(template, roles)))
    }
}

impl NpcId {
    /// `copy` counts from 0 among the people of one role.
    pub fn new(template: TemplateId, role: &str, copy: u8) -> Self {
        Self(Digest::of(&(template, role, copy)))
    }
}
