//! Every generated site, and what the player has learned at them.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::{Npc, NpcId, Phase, RelationshipKind, SiteEvent, TemplateId, Triangle, WorldSeed};
use crate::event::Sink;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct World {
    pub seed: WorldSeed,
    /// By slug. A site that is absent is Ungenerated.
    pub sites: BTreeMap<String, Site>,
    /// Kept beside the sites, so that no change of tier touches them.
    pub references: BTreeSet<Reference>,
    /// The secrets that the player has earned, by whose they are.
    pub learned: BTreeMap<NpcId, String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Site {
    pub id: TemplateId,
    pub tier: Tier,
    /// Its size, in half-metre tiles.
    pub tiles: u16,
    /// Shared, because every command copies the view and few change a person.
    pub npcs: Arc<Vec<Npc>>,
    /// In the template's order.
    pub triangles: Vec<Triangle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SiteTier"))]
pub enum Tier {
    Ungenerated,
    Active,
    /// Kept exactly as it was left. No time passes in it.
    StateSaved,
}

/// A tie from a role of one template to someone whom another template owns.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Reference {
    pub from_template: TemplateId,
    pub to_template: TemplateId,
    pub via_role: String,
    pub kind: RelationshipKind,
}

impl World {
    pub fn new(seed: WorldSeed) -> Self {
        Self { seed, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.sites.is_empty()
    }

    pub fn tier(&self, slug: &str) -> Tier {
        self.sites.get(slug).map_or(Tier::Ungenerated, |site| site.tier)
    }

    pub fn npc(&self, id: NpcId) -> Option<&Npc> {
        self.sites.values().find_map(|site| site.npc(id))
    }

    /// For texts, which must read well whatever id they are given.
    pub fn name(&self, id: NpcId) -> &str {
        self.npc(id).map_or("Someone", |npc| &npc.name)
    }

    /// Makes the generated sites that are near Active, and the others State-saved.
    pub fn focus(&mut self, is_near: impl Fn(&str) -> bool, events: &mut impl Sink<SiteEvent>) {
        for (slug, site) in &mut self.sites {
            let after = if is_near(slug) { Tier::Active } else { Tier::StateSaved };
            let before = std::mem::replace(&mut site.tier, after);
            if before != after {
                events.emit(SiteEvent::SiteTierChanged { site: slug.clone(), before, after });
            }
        }
    }

    /// The player steps in, which sets the site's triangles simmering the first time.
    pub fn enter(&mut self, slug: &str) {
        let triangles = self.sites.get_mut(slug).into_iter().flat_map(|site| &mut site.triangles);
        for triangle in triangles.filter(|triangle| triangle.phase == Phase::Dormant) {
            triangle.phase = Phase::Simmering;
        }
    }

    /// Lives through the `minutes` that follow minute `now`, at Active sites only.
    pub fn escalate(&mut self, now: u32, minutes: u32, events: &mut impl Sink<SiteEvent>) {
        let active = self.sites.values_mut().filter(|site| site.tier == Tier::Active);
        for triangle in active.flat_map(|site| &mut site.triangles) {
            triangle.escalate(now, minutes, events);
        }
    }

    pub(super) fn npc_mut(&mut self, id: NpcId) -> Option<&mut Npc> {
        let site = self.sites.values_mut().find(|site| site.npc(id).is_some())?;
        Arc::make_mut(&mut site.npcs).iter_mut().find(|npc| npc.id == id)
    }
}

impl Site {
    pub fn npc(&self, id: NpcId) -> Option<&Npc> {
        self.npcs.iter().find(|npc| npc.id == id)
    }
}
