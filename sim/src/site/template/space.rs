//! The place itself, and how freely people talk in it.

use serde::{Deserialize, Serialize};

/// Counts and radii are in sim tiles of half a metre, two to a visual tile: a place of 15 to 40
/// visual tiles is written as 30 to 80.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Space {
    pub tile_count_min: u16,
    pub tile_count_max: u16,
    pub sightline_zones: Vec<Zone>,
    pub privacy_level: Privacy,
    pub traffic_pattern: Traffic,
}

/// People in one zone see and overhear each other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SightlineZone"))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Zone {
    pub name: String,
    pub radius: u16,
    /// The space's own level, unless set.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub privacy_level: Option<Privacy>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Privacy {
    Public,
    SemiPrivate,
    Private,
}

/// Where people go whose role has no routine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Traffic {
    /// Through every zone in turn.
    Thoroughfare,
    /// To one zone of their own, to stay.
    Destination,
    /// No further than the first zone.
    Restricted,
}

impl Space {
    pub fn privacy(&self, zone: usize) -> Privacy {
        let own = self.sightline_zones.get(zone).and_then(|zone| zone.privacy_level);
        own.unwrap_or(self.privacy_level)
    }
}

/// Chances are in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct TalkRules {
    /// The game time that one talk, or one wait, takes.
    pub minutes: u8,
    pub public_chance: u8,
    pub semi_private_chance: u8,
    pub private_chance: u8,
    /// Added for each earlier talk with that person since they last told something.
    pub rapport: u8,
    /// A person has told their secret to everyone they trust at least this much.
    pub confiding_trust: i8,
}

impl Default for TalkRules {
    fn default() -> Self {
        Self {
            minutes: 3,
            public_chance: 15,
            semi_private_chance: 35,
            private_chance: 65,
            rapport: 10,
            confiding_trust: 80,
        }
    }
}
