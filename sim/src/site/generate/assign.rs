//! Choosing, for each triangle, the three people among whom its conflict holds best.

use std::fmt;

use super::{Draws, GenerationError};
use crate::site::{
    ConflictType, Npc, Party, Phase, Reference, RelationshipConstraint, RelationshipKind, RoleRef,
    Span, Template, TemplateId, Triangle, TriangleDef, TriangleId, World,
};

/// Nobody fitted a triangle, so it was given the closest three.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub site: String,
    pub triangle: TriangleId,
    pub name: String,
    pub unmet: Vec<Unmet>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unmet {
    #[error("{role} has no relationship with {with}")]
    Strangers { role: RoleRef, with: RoleRef },
    #[error("{role} has no {kind:?} relationship with {with}")]
    Kind { role: RoleRef, with: RoleRef, kind: RelationshipKind },
    #[error("{role}'s trust in {with} is {trust}, outside {} to {}", required.min, required.max)]
    Trust { role: RoleRef, with: RoleRef, trust: i8, required: Span<i8> },
    #[error("no two of them want the same thing")]
    NoSharedWant,
    #[error("neither of the others knows a secret of {0}")]
    NoKnownSecret(RoleRef),
    #[error("they are alike on every interest axis")]
    Alike,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reasons: Vec<_> = self.unmet.iter().map(Unmet::to_string).collect();
        write!(f, "\"{}\" took the closest match: {}", self.name, reasons.join("; "))
    }
}

pub(super) fn triangles(
    world: &mut World,
    template: &Template,
    dice: &mut impl Draws,
    warnings: &mut Vec<Warning>,
) -> Result<(), GenerationError> {
    let site = TemplateId::new(world.seed, &template.slug);
    for def in &template.triangles {
        let id = TriangleId::new(site, &def.roles);
        let (people, unmet) = closest(world, template, def, dice)?;
        if !unmet.is_empty() {
            warnings.push(Warning {
                site: template.slug.clone(),
                triangle: id,
                name: def.name.clone(),
                unmet,
            });
        }
        let weakest = people.into_iter().min_by_key(|npc| npc.tolerance).unwrap_or(people[0]);
        let tension = dice.within(def.start_tension);
        let triangle = Triangle {
            id,
            conflict_type: def.conflict_type,
            parties: [0, 1, 2]
                .map(|at| Party { role: def.roles[at].clone(), npc: people[at].id })
                .into(),
            phase: Phase::Dormant,
            tension,
            start_tension: tension,
            rate: dice.within(def.rate),
            lowest_tolerance: weakest.tolerance,
            first_to_break: weakest.id,
            crisis_minute: None,
            resolution: None,
        };
        world.references.extend(references(site, people));
        if let Some(site) = world.sites.get_mut(&template.slug) {
            site.triangles.push(triangle);
        }
    }
    Ok(())
}

/// The three with the fewest unmet constraints, drawn by lot among equals.
fn closest<'w>(
    world: &'w World,
    template: &Template,
    def: &TriangleDef,
    dice: &mut impl Draws,
) -> Result<([&'w Npc; 3], Vec<Unmet>), GenerationError> {
    let [first, second, third] = def.roles.each_ref().map(|role| world.holders(template, role));
    let (first, second, third) = (first?, second?, third?);
    let mut candidates = Vec::new();
    for a in &first {
        for b in &second {
            let trios = third.iter().map(|c| [*a, *b, *c]);
            candidates.extend(trios.map(|people| (people, def.unmet(people))));
        }
    }
    let fewest = candidates.iter().map(|(_, unmet)| unmet.len()).min();
    candidates.retain(|(_, unmet)| Some(unmet.len()) == fewest);
    dice.take(&mut candidates).ok_or_else(|| GenerationError::EmptyRole(def.roles[0].clone()))
}

/// Links the site to whoever it borrows, through the first of its own people in the triangle.
fn references(site: TemplateId, people: [&Npc; 3]) -> Vec<Reference> {
    let local = people.into_iter().find(|npc| npc.owner.template == site);
    let link = |guest: &Npc| {
        let tie = local?.relationships_with(guest.id).next();
        Reference::between(
            local?,
            guest,
            tie.map_or(RelationshipKind::Acquaintance, |tie| tie.kind),
        )
    };
    people.into_iter().filter_map(link).collect()
}

impl TriangleDef {
    /// What keeps the conflict from holding among these three, who are in the order of the roles.
    fn unmet(&self, people: [&Npc; 3]) -> Vec<Unmet> {
        let [a, b, c] = people;
        let pairs = [(a, b), (a, c), (b, c)];
        let strangers = |from: usize, to: usize| {
            let (role, with) = (self.roles[from].clone(), self.roles[to].clone());
            let tie = people[from].relationships_with(people[to].id).next();
            tie.is_none().then_some(Unmet::Strangers { role, with })
        };

        let mut unmet = Vec::new();
        match self.conflict_type {
            ConflictType::LoyaltyConflict => {
                unmet.extend(strangers(0, 1).into_iter().chain(strangers(0, 2)))
            }
            ConflictType::AuthorityChallenge => unmet.extend(strangers(1, 0)),
            ConflictType::ResourceCompetition if pairs.iter().all(|(x, y)| x.want != y.want) => {
                unmet.push(Unmet::NoSharedWant);
            }
            ConflictType::SecretExposure if [b, c].iter().all(|npc| !npc.knows.contains(&a.id)) => {
                unmet.push(Unmet::NoKnownSecret(self.roles[0].clone()));
            }
            _ => {}
        }
        let diverges = |axis| pairs.iter().any(|(x, y)| x.differs_on(axis, y));
        if !self.interest_axes.into_iter().any(diverges) {
            unmet.push(Unmet::Alike);
        }
        let constraints = self.relationship_constraints.iter();
        unmet.extend(constraints.filter_map(|constraint| self.broken(constraint, people)));
        unmet
    }

    fn broken(&self, constraint: &RelationshipConstraint, people: [&Npc; 3]) -> Option<Unmet> {
        let RelationshipConstraint { role, with_role, kind, required_trust: required } =
            constraint.clone();
        let (role, with) = (role.unwrap_or_else(|| self.roles[0].clone()), with_role);
        let holder =
            |role: &RoleRef| self.roles.iter().position(|own| own == role).map(|at| people[at]);
        let ties = holder(&role)?.relationships_with(holder(&with)?.id);
        let trusts: Vec<_> = ties.filter(|tie| tie.kind == kind).map(|tie| tie.trust).collect();
        match trusts[..] {
            [] => Some(Unmet::Kind { role, with, kind }),
            _ if trusts.iter().any(|trust| (required.min..=required.max).contains(trust)) => None,
            [trust, ..] => Some(Unmet::Trust { role, with, trust, required }),
        }
    }
}
