//! A generated person, as the player may see them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Axis, NpcId, RelationshipKind, Template, TemplateId, Traffic};

/// How long someone with no routine stays in each zone of a thoroughfare.
const PASSING_MINUTES: u64 = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Npc {
    pub id: NpcId,
    pub name: String,
    pub owner: Ownership,
    pub want: String,
    /// Which secret it is stays in [`super::Unlearned`].
    pub has_secret: bool,
    /// The most tension that they bear without breaking.
    pub tolerance: u8,
    pub relationships: Vec<Relationship>,
    pub personality: BTreeSet<String>,
    pub skills: BTreeSet<String>,
    /// How many minutes into their routine they are at minute 0.
    pub routine_offset: u8,
    /// The other people whose secrets they know.
    pub knows: BTreeSet<NpcId>,
    /// Talks with the player since they last told something.
    pub rapport: u8,
}

/// Given at generation, for good.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Ownership {
    pub template: TemplateId,
    pub role: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Relationship {
    pub with: NpcId,
    pub kind: RelationshipKind,
    pub trust: i8,
}

impl Npc {
    pub fn relationships_with(&self, other: NpcId) -> impl Iterator<Item = &Relationship> {
        self.relationships.iter().filter(move |relationship| relationship.with == other)
    }

    /// The index of the zone that their routine has them in, and what they are doing there.
    pub fn whereabouts<'t>(&self, template: &'t Template, minute: u32) -> (usize, &'t str) {
        let zones = &template.space.sightline_zones;
        let stops = template.role(&self.owner.role).map_or(&[][..], |role| &role.routine_template);
        let offset = u64::from(self.routine_offset);
        let clock = u64::from(minute) + offset;

        let round: u64 = stops.iter().map(|stop| u64::from(stop.minutes)).sum();
        let mut left = clock.checked_rem(round).unwrap_or(0);
        for stop in stops {
            match left.checked_sub(stop.minutes.into()) {
                Some(later) => left = later,
                None => {
                    let zone = zones.iter().position(|zone| zone.name == stop.zone);
                    return (zone.unwrap_or(0), &stop.activity);
                }
            }
        }
        let (step, activity) = match template.space.traffic_pattern {
            Traffic::Thoroughfare => (clock / PASSING_MINUTES, "passing through"),
            Traffic::Destination => (offset, "passing the time"),
            Traffic::Restricted => (0, "waiting to be let in"),
        };
        (step.checked_rem(zones.len() as u64).unwrap_or(0) as usize, activity)
    }

    pub(super) fn differs_on(&self, axis: Axis, other: &Self) -> bool {
        match axis {
            Axis::Want => self.want != other.want,
            // No two people keep the same secret.
            Axis::Secret => self.has_secret || other.has_secret,
            Axis::Tolerance => self.tolerance != other.tolerance,
            Axis::Relationships => self.relationships != other.relationships,
            Axis::Personality => self.personality != other.personality,
            Axis::Skill => self.skills != other.skills,
            Axis::Routine => self.routine_offset != other.routine_offset,
        }
    }
}
