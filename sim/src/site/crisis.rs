//! A broken triangle as a choice for the player.

use super::{
    Choice, Crisis, Need, NpcId, Phase, Resolution, RoleRef, SiteEvent, SiteRefusal, Template,
    Templates, Triangle, TriangleDef, TriangleId, World,
};
use crate::event::Sink;

/// An Active triangle, with what was authored for it.
#[derive(Clone, Copy, Debug)]
pub struct OpenCrisis<'w, 't> {
    world: &'w World,
    pub triangle: &'w Triangle,
    pub template: &'t Template,
    pub def: &'t TriangleDef,
    pub crisis: &'t Crisis,
}

impl World {
    /// Every crisis that awaits the player.
    pub fn open_crises<'w, 't>(
        &'w self,
        templates: &'t Templates,
    ) -> impl Iterator<Item = OpenCrisis<'w, 't>> {
        let sites = self.sites.iter().filter_map(|(slug, site)| Some((templates.get(slug)?, site)));
        sites.flat_map(move |(template, site)| {
            site.triangles.iter().zip(&template.triangles).filter_map(move |(triangle, def)| {
                let crisis = def.crisis.as_ref().filter(|_| triangle.phase == Phase::Active)?;
                Some(OpenCrisis { world: self, triangle, template, def, crisis })
            })
        })
    }

    pub fn open_crisis<'w, 't>(
        &'w self,
        templates: &'t Templates,
        id: TriangleId,
    ) -> Result<OpenCrisis<'w, 't>, SiteRefusal> {
        self.open_crises(templates).find(|open| open.triangle.id == id).ok_or(SiteRefusal::NoCrisis)
    }

    /// Settles one triangle, and touches no other. The choice's consequences are the caller's.
    pub fn resolve<'t>(
        &mut self,
        templates: &'t Templates,
        id: TriangleId,
        choice: &str,
        events: &mut impl Sink<SiteEvent>,
    ) -> Result<&'t Choice, SiteRefusal> {
        let open = self.open_crisis(templates, id)?;
        let chosen = open.choose(choice)?;
        let (choice, outcome) = (chosen.id.clone(), open.with_names(&chosen.outcome));
        let mut triangles = self.sites.values_mut().flat_map(|site| &mut site.triangles);
        let triangle = triangles.find(|triangle| triangle.id == id).ok_or(SiteRefusal::NoCrisis)?;
        triangle.phase = Phase::Resolved;
        triangle.resolution =
            Some(Resolution { choice: choice.clone(), outcome: outcome.clone() }.into());
        events.emit(SiteEvent::CrisisResolved { triangle: id, choice, outcome });
        Ok(chosen)
    }

    /// A triangle in any phase, with what was authored for it.
    pub fn triangle<'t>(
        &self,
        templates: &'t Templates,
        id: TriangleId,
    ) -> Option<(&Triangle, &'t TriangleDef)> {
        self.triangles(templates).find(|(triangle, _)| triangle.id == id)
    }

    pub(crate) fn triangles<'t>(
        &self,
        templates: &'t Templates,
    ) -> impl Iterator<Item = (&Triangle, &'t TriangleDef)> {
        let sites = self.sites.iter().filter_map(|(slug, site)| Some((site, templates.get(slug)?)));
        sites.flat_map(|(site, template)| site.triangles.iter().zip(&template.triangles))
    }

    /// Puts the names of a triangle's three people into an authored text.
    pub fn with_names(&self, triangle: &Triangle, text: &str) -> String {
        triangle.parties.iter().fold(text.to_owned(), |text, party| {
            text.replace(&format!("{{{}}}", party.role), self.name(party.npc))
        })
    }

    /// Whether a need is met, or talking at the sites that `can_visit` accepts might meet it.
    pub(crate) fn could_meet(
        &self,
        triangle: &Triangle,
        need: &Need,
        can_visit: impl Fn(&str) -> bool,
    ) -> bool {
        let sites = self.sites.iter().filter(|(slug, _)| can_visit(slug));
        let mut people = sites.flat_map(|(_, site)| site.npcs.iter());
        self.check_need(triangle, need).is_ok()
            || match need {
                Need::Learned(role) => holder(triangle, role)
                    .is_ok_and(|about| people.any(|npc| self.untold(npc).contains(&about))),
                Need::Knows { who, .. } => {
                    holder(triangle, who).is_ok_and(|who| people.any(|npc| npc.id == who))
                }
                // Nobody forgets.
                Need::Unaware { .. } => false,
            }
    }

    fn check_need(&self, triangle: &Triangle, need: &Need) -> Result<(), SiteRefusal> {
        match need {
            Need::Learned(role) => self.check_learned(holder(triangle, role)?),
            Need::Knows { who, secret_of } | Need::Unaware { who, secret_of } => {
                let expected = matches!(need, Need::Knows { .. });
                self.check_knows(holder(triangle, who)?, holder(triangle, secret_of)?, expected)
            }
        }
    }
}

impl<'t> OpenCrisis<'_, 't> {
    /// The choice of that id, if what the player and the three know allows it.
    pub fn choose(&self, id: &str) -> Result<&'t Choice, SiteRefusal> {
        let choice = self.crisis.choices.iter().find(|choice| choice.id == id);
        let choice = choice.ok_or(SiteRefusal::NoSuchChoice)?;
        choice.needs.iter().try_for_each(|need| self.world.check_need(self.triangle, need))?;
        Ok(choice)
    }

    /// Puts the three people's names into an authored text.
    pub fn with_names(&self, text: &str) -> String {
        self.world.with_names(self.triangle, text)
    }
}

fn holder(triangle: &Triangle, role: &RoleRef) -> Result<NpcId, SiteRefusal> {
    let party = triangle.parties.iter().find(|party| party.role == *role);
    party.map(|party| party.npc).ok_or(SiteRefusal::NoSuchChoice)
}
