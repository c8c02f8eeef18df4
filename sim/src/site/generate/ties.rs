//! Relationships, what people know of each other, and the references between templates.

use std::sync::Arc;

use super::{Draws, GenerationError};
use crate::site::{
    Npc, Reference, Relationship, RelationshipConstraint, RelationshipKind, Role, Span, Template,
    World,
};

/// The kinds that can arise by chance, each with the trust that its name implies.
const CASUAL: [(RelationshipKind, Span<i8>); 3] = [
    (RelationshipKind::Rival, Span { min: -100, max: -21 }),
    (RelationshipKind::Acquaintance, Span { min: -20, max: 39 }),
    (RelationshipKind::Friend, Span { min: 40, max: 100 }),
];

pub(super) fn bind(
    world: &mut World,
    template: &Template,
    dice: &mut impl Draws,
) -> Result<(), GenerationError> {
    let cast = world.sites.get(&template.slug).map(|site| Arc::clone(&site.npcs));
    let cast = cast.unwrap_or_default();
    for npc in cast.iter() {
        let Some(role) = template.role(&npc.owner.role) else { continue };
        let mut relationships = required(world, template, role, npc, dice)?;
        for other in cast.iter().filter(|other| other.id != npc.id) {
            let is_stranger = relationships.iter().all(|tie| tie.with != other.id);
            if is_stranger && dice.chance(template.pools.acquaintance_chance) {
                let (kind, trust) = CASUAL[dice.below(CASUAL.len())];
                let trust = dice.within(trust);
                relationships.push(Relationship { with: other.id, kind, trust });
            }
        }

        let confidants =
            relationships.iter().filter(|tie| tie.trust >= template.talk.confiding_trust);
        for tie in confidants.filter(|_| npc.has_secret) {
            if let Some(confidant) = world.npc_mut(tie.with) {
                confidant.knows.insert(npc.id);
            }
        }
        let mut known = Vec::new();
        for role in &role.knows_secrets_of {
            let holders = world.holders(template, role)?.into_iter();
            known.extend(holders.filter(|of| of.has_secret && of.id != npc.id).map(|of| of.id));
        }
        if let Some(npc) = world.npc_mut(npc.id) {
            npc.relationships = relationships;
            npc.knows.extend(known);
        }
    }
    Ok(())
}

/// One relationship for each of the role's constraints, with one holder of the other role.
fn required(
    world: &mut World,
    template: &Template,
    role: &Role,
    npc: &Npc,
    dice: &mut impl Draws,
) -> Result<Vec<Relationship>, GenerationError> {
    let mut relationships = Vec::new();
    for RelationshipConstraint { with_role, kind, required_trust, .. } in
        &role.relationship_constraints
    {
        let holders = world.holders(template, with_role)?;
        let other = holders[dice.below(holders.len())];
        relationships.push(Relationship {
            with: other.id,
            kind: *kind,
            trust: dice.within(*required_trust),
        });
        world.references.extend(Reference::between(npc, other, *kind));
    }
    Ok(relationships)
}

impl Reference {
    /// There is none between two people of one template.
    pub(super) fn between(from: &Npc, to: &Npc, kind: RelationshipKind) -> Option<Self> {
        (from.owner.template != to.owner.template).then(|| Self {
            from_template: from.owner.template,
            to_template: to.owner.template,
            via_role: from.owner.role.clone(),
            kind,
        })
    }
}
