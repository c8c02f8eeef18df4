//! A social site, drawn the same way for a player and for a designer.

mod face;
mod layout;
mod person;
mod plan;
mod tension;

use std::sync::Arc;

use augury_sim::site::{Npc, NpcId, Privacy, Site, Template, Templates, World};

pub use face::face;
pub use person::person_card;
pub use plan::SitePlan;
pub use tension::Tensions;

use crate::{Glyph, icons};

/// One generated site at one minute.
#[derive(Clone, Debug, PartialEq)]
pub struct SiteView {
    pub templates: Templates,
    pub template: Arc<Template>,
    pub world: World,
    pub site: Site,
    pub minute: u32,
}

impl SiteView {
    /// Absent while the site is Ungenerated.
    pub fn new(templates: &Templates, world: &World, slug: &str, minute: u32) -> Option<Self> {
        let (template, site) = (Arc::clone(templates.get(slug)?), world.sites.get(slug)?.clone());
        Some(Self { templates: templates.clone(), template, world: world.clone(), site, minute })
    }

    /// The template that owns a person, who may be one of another site's.
    pub fn home(&self, npc: NpcId) -> &Template {
        let owner = self.world.sites.iter().find(|(_, site)| site.npc(npc).is_some());
        owner.and_then(|(slug, _)| self.templates.get(slug)).unwrap_or(&self.template)
    }

    pub fn title<'a>(&'a self, npc: &'a Npc) -> &'a str {
        self.home(npc.id).role(&npc.owner.role).map_or(&npc.owner.role, |role| role.title())
    }
}

pub fn privacy_look(privacy: Privacy) -> (&'static str, Glyph, &'static str) {
    match privacy {
        Privacy::Public => ("public", icons::LuEye, "warn"),
        Privacy::SemiPrivate => ("semi-private", icons::LuEar, "hero"),
        Privacy::Private => ("private", icons::LuEyeOff, "good"),
    }
}
