//! From a template to a site: people first, then their ties, then the triangles among them.

mod assign;
mod draws;
mod people;
mod ties;

use std::{collections::BTreeMap, sync::Arc};

pub use assign::{Unmet, Warning};
pub use draws::Draws;

use super::{Npc, RoleRef, Site, Span, Template, TemplateId, Templates, Tier, Unlearned, World};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerationError {
    #[error("there is no site template \"{0}\"")]
    UnknownTemplate(String),
    #[error("nobody holds the role \"{0}\"")]
    EmptyRole(RoleRef),
    #[error("the site \"{0}\" has fewer than {min} triangles", min = Template::MIN_TRIANGLES)]
    TooFewTriangles(String),
}

impl World {
    /// Generates a site, unless it exists, as State-saved. The templates that it links to are
    /// generated with it, since it needs their people. On an error the world is unchanged.
    pub fn generate(
        &mut self,
        templates: &Templates,
        slug: &str,
        unlearned: &mut Unlearned,
        dice: &mut impl Draws,
    ) -> Result<Vec<Warning>, GenerationError> {
        let group = self.ungenerated_group(templates, slug)?;
        let (mut world, mut secrets) = (self.clone(), Unlearned::default());
        for template in group.values() {
            let id = TemplateId::new(world.seed, &template.slug);
            let space = &template.space;
            let tiles = dice.within(Span { min: space.tile_count_min, max: space.tile_count_max });
            let npcs = Arc::new(people::cast(&world, template, id, &mut secrets, dice));
            let site = Site { id, tier: Tier::StateSaved, tiles, npcs, triangles: Vec::new() };
            world.sites.insert(template.slug.clone(), site);
        }
        for template in group.values() {
            ties::bind(&mut world, template, dice)?;
        }
        let mut warnings = Vec::new();
        for template in group.values() {
            assign::triangles(&mut world, template, dice, &mut warnings)?;
        }
        *self = world;
        unlearned.0.append(&mut secrets.0);
        Ok(warnings)
    }

    fn ungenerated_group<'t>(
        &self,
        templates: &'t Templates,
        slug: &str,
    ) -> Result<BTreeMap<&'t str, &'t Template>, GenerationError> {
        let (mut group, mut pending) = (BTreeMap::new(), vec![slug]);
        while let Some(slug) = pending.pop() {
            if self.sites.contains_key(slug) || group.contains_key(slug) {
                continue;
            }
            let unknown = || GenerationError::UnknownTemplate(slug.into());
            let (slug, template) = templates.get_key_value(slug).ok_or_else(unknown)?;
            if template.triangles.len() < Template::MIN_TRIANGLES {
                return Err(GenerationError::TooFewTriangles(slug.clone()));
            }
            group.insert(slug.as_str(), template.as_ref());
            pending.extend(template.links());
        }
        Ok(group)
    }

    /// The people of a role that `home` names. There is at least one.
    fn holders(&self, home: &Template, role: &RoleRef) -> Result<Vec<&Npc>, GenerationError> {
        let (slug, id) = role.split(&home.slug);
        let people = self.sites.get(slug).into_iter().flat_map(|site| site.npcs.iter());
        let holders: Vec<_> = people.filter(|npc| npc.owner.role == id).collect();
        if holders.is_empty() { Err(GenerationError::EmptyRole(role.clone())) } else { Ok(holders) }
    }
}
