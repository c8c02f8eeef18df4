//! Everything that can be wrong with a template that has the right shape.

use std::{collections::BTreeSet, fmt::Display, ops::RangeInclusive};

use augury_sim::site::{
    ConflictType, Crisis, Need, RelationshipConstraint, Role, RoleRef, Span, Template, Templates,
    TriangleDef,
};

use crate::{Diagnostics, KeyPath, limits};

const ROLES: RangeInclusive<usize> = 4..=8;
const TRIANGLES: RangeInclusive<usize> = Template::MIN_TRIANGLES..=16;
const ZONES: RangeInclusive<usize> = 1..=9;
const CHOICES: RangeInclusive<usize> = 1..=8;
const LIST: RangeInclusive<usize> = 0..=200;
const HOLDERS: RangeInclusive<u8> = 1..=4;
const TILES: RangeInclusive<u16> = 1..=1_000;

struct Check<'a> {
    template: &'a Template,
    all: &'a Templates,
    faults: Diagnostics,
}

pub(crate) fn template(template: &Template, all: &Templates) -> Diagnostics {
    let (mut check, at) =
        (Check { template, all, faults: Diagnostics::default() }, KeyPath::root());
    check.faults.slug(&at.key("slug"), &template.slug);
    check.faults.name(&at.key("name"), &template.name);
    check.prose(&at.key("description"), &template.description);
    check.space(&at.key("space"));
    check.talk(&at.key("talk"));
    check.pools(&at.key("pools"));

    let roles = at.key("roles");
    if check.count(&roles, template.roles.len(), ROLES) {
        check.distinct(&roles, "roleId", template.roles.iter().map(|role| &role.role_id));
        for (index, role) in template.roles.iter().enumerate() {
            check.role(&roles.index(index), role);
        }
    }
    let triangles = at.key("triangles");
    if check.count(&triangles, template.triangles.len(), TRIANGLES) {
        // A triangle's id is a hash of its roles.
        let casts = template
            .triangles
            .iter()
            .map(|def| def.roles.each_ref().map(|role| role.0.as_str()).join(", "));
        check.distinct(&triangles, "roles", casts);
        for (index, def) in template.triangles.iter().enumerate() {
            check.triangle(&triangles.index(index), def);
        }
    }
    check.faults
}

impl<'a> Check<'a> {
    fn space(&mut self, at: &KeyPath) {
        let space = &self.template.space;
        let (min, max) = (space.tile_count_min, space.tile_count_max);
        self.faults.bounded(&at.key("tileCountMin"), min, TILES);
        self.faults.bounded(&at.key("tileCountMax"), max, TILES);
        if min > max {
            self.faults.error(
                &at.key("tileCountMin"),
                format!("the minimum {min} is above the maximum {max}"),
            );
        }
        let zones = at.key("sightlineZones");
        self.count(&zones, space.sightline_zones.len(), ZONES);
        self.distinct(&zones, "name", space.sightline_zones.iter().map(|zone| &zone.name));
        for (index, zone) in space.sightline_zones.iter().enumerate() {
            self.faults.name(&zones.index(index).key("name"), &zone.name);
            self.faults.bounded(&zones.index(index).key("radius"), zone.radius, TILES);
        }
    }

    fn talk(&mut self, at: &KeyPath) {
        let talk = self.template.talk;
        self.faults.bounded(&at.key("minutes"), talk.minutes, 1..=u8::MAX);
        self.faults.bounded(&at.key("privateChance"), talk.private_chance, 0..=100);
        // Secrets never come more readily in a more public place.
        self.faults.bounded(
            &at.key("semiPrivateChance"),
            talk.semi_private_chance,
            0..=talk.private_chance,
        );
        self.faults.bounded(
            &at.key("publicChance"),
            talk.public_chance,
            0..=talk.semi_private_chance,
        );
    }

    fn pools(&mut self, at: &KeyPath) {
        let pools = &self.template.pools;
        self.faults.bounded(&at.key("acquaintanceChance"), pools.acquaintance_chance, 0..=100);
        self.words(&at.key("names"), &pools.names);
        self.words(&at.key("traits"), &pools.traits);
        self.words(&at.key("skills"), &pools.skills);
        self.words(&at.key("wants"), &pools.wants);
        if pools.wants.is_empty() {
            self.faults.error(&at.key("wants"), "everyone wants something: list at least one want");
        }
    }

    fn role(&mut self, at: &KeyPath, role: &Role) {
        self.faults.slug(&at.key("roleId"), &role.role_id);
        if let Some(title) = &role.title {
            self.faults.name(&at.key("title"), title);
        }
        self.faults.bounded(&at.key("count"), role.count, HOLDERS);
        self.span(&at.key("tolerance"), role.tolerance);
        self.words(&at.key("requiredTraits"), &role.required_traits);
        self.words(&at.key("skillFocus"), &role.skill_focus);
        self.words(&at.key("wants"), &role.wants);
        for (at, secret) in self.items(&at.key("secrets"), &role.secrets) {
            self.prose(&at, secret);
        }
        for (at, other) in self.items(&at.key("knowsSecretsOf"), &role.knows_secrets_of) {
            self.keeps_secrets(&at, other);
        }

        let own = RoleRef(role.role_id.clone());
        for (at, constraint) in
            self.items(&at.key("relationshipConstraints"), &role.relationship_constraints)
        {
            if constraint.role.is_some() {
                self.faults.error(&at.key("role"), "only a triangle's constraints take a `role`");
            }
            self.find(&at.key("withRole"), &constraint.with_role);
            self.constraint(&at, &own, constraint);
        }

        let zones = self.template.space.sightline_zones.iter().map(|zone| zone.name.as_str());
        for (at, stop) in self.items(&at.key("routineTemplate"), &role.routine_template) {
            if zones.clone().all(|zone| zone != stop.zone) {
                self.faults.unknown(&at.key("zone"), "zone", &stop.zone, zones.clone());
            }
            self.faults.bounded(&at.key("minutes"), stop.minutes, 1..=u8::MAX);
            self.faults.text(&at.key("activity"), &stop.activity, limits::NAME_CHARS);
        }
    }

    fn constraint(&mut self, at: &KeyPath, own: &RoleRef, constraint: &RelationshipConstraint) {
        let home = &self.template.slug;
        if own.split(home) == constraint.with_role.split(home) {
            self.faults.error(
                &at.key("withRole"),
                format!("`{own}` cannot have a relationship with itself"),
            );
        }
        let (at, trust, whole) =
            (at.key("requiredTrust"), constraint.required_trust, RelationshipConstraint::TRUST);
        self.faults.bounded(&at.key("min"), trust.min, whole.min..=whole.max);
        self.faults.bounded(&at.key("max"), trust.max, whole.min..=whole.max);
        self.span(&at, trust);
    }

    fn triangle(&mut self, at: &KeyPath, def: &TriangleDef) {
        self.faults.name(&at.key("name"), &def.name);
        let (home, roles) = (self.template.slug.as_str(), at.key("roles"));
        let parties = def.roles.each_ref().map(|role| role.split(home));
        for (index, role) in def.roles.iter().enumerate() {
            self.find(&roles.index(index), role);
            if parties[..index].contains(&parties[index]) {
                let cause = format!("`{role}` is repeated; a triangle needs three distinct roles");
                self.faults.error(&roles.index(index), cause);
            }
        }
        if parties.iter().filter(|(slug, _)| *slug != home).count() > 1 {
            self.faults.error(&roles, "only one of the three roles may be another template's");
        }
        let [first, second, third] = def.interest_axes;
        if first == second && second == third {
            let cause = format!(
                "no axis diverges: all three roles have {first:?} at stake; give one of them another axis"
            );
            self.faults.error(&at.key("interestAxes"), cause);
        }
        self.span(&at.key("startTension"), def.start_tension);
        self.span(&at.key("rate"), def.rate);

        for (at, constraint) in
            self.items(&at.key("relationshipConstraints"), &def.relationship_constraints)
        {
            let own = constraint.role.as_ref().unwrap_or(&def.roles[0]);
            self.party(&at.key("role"), def, &own.0);
            self.party(&at.key("withRole"), def, &constraint.with_role.0);
            self.constraint(&at, own, constraint);
        }
        match &def.crisis {
            Some(_) if def.conflict_type == ConflictType::LatentTension => {
                self.faults
                    .error(&at.key("crisis"), "a LatentTension never breaks, so it has no crisis");
            }
            Some(crisis) => self.crisis(&at.key("crisis"), def, crisis),
            None => {}
        }
    }

    fn crisis(&mut self, at: &KeyPath, def: &TriangleDef, crisis: &Crisis) {
        self.story(&at.key("text"), def, &crisis.text);
        let choices = at.key("choices");
        if !self.count(&choices, crisis.choices.len(), CHOICES) {
            return;
        }
        self.distinct(&choices, "id", crisis.choices.iter().map(|choice| &choice.id));
        if !crisis.choices.iter().any(|choice| choice.is_always_open()) {
            self.faults.error(
                &choices,
                "at least one choice must be open to every player, with no `needs` or `when`",
            );
        }
        for (at, choice) in self.items(&choices, &crisis.choices) {
            self.faults.slug(&at.key("id"), &choice.id);
            self.story(&at.key("label"), def, &choice.label);
            self.story(&at.key("outcome"), def, &choice.outcome);
            for (at, need) in self.items(&at.key("needs"), &choice.needs) {
                let (who, secret_of) = match need {
                    Need::Learned(role) => (None, role),
                    Need::Knows { who, secret_of } | Need::Unaware { who, secret_of } => {
                        (Some(who), secret_of)
                    }
                };
                if who.into_iter().chain([secret_of]).all(|role| self.party(&at, def, &role.0)) {
                    self.keeps_secrets(&at, secret_of);
                }
            }
        }
    }

    /// A text in which each `{role}` will become a name.
    fn story(&mut self, at: &KeyPath, def: &TriangleDef, text: &str) {
        self.prose(at, text);
        for (role, _) in text.split('{').skip(1).filter_map(|rest| rest.split_once('}')) {
            self.party(at, def, role);
        }
    }

    fn party(&mut self, at: &KeyPath, def: &TriangleDef, role: &str) -> bool {
        let parties = def.roles.each_ref().map(|role| role.0.as_str());
        let is_party = parties.contains(&role);
        if !is_party {
            self.faults.unknown(at, "role of this triangle", role, parties);
        }
        is_party
    }

    fn find(&mut self, at: &KeyPath, role: &RoleRef) -> Option<&'a Role> {
        let (slug, id) = role.split(&self.template.slug);
        let Some(owner) = self.all.get(slug) else {
            self.faults.unknown(at, "site", slug, self.all.keys().map(String::as_str));
            return None;
        };
        let found = owner.role(id);
        if found.is_none() {
            self.faults.unknown(
                at,
                "role",
                id,
                owner.roles.iter().map(|role| role.role_id.as_str()),
            );
        }
        found
    }

    fn keeps_secrets(&mut self, at: &KeyPath, role: &RoleRef) {
        if self.find(at, role).is_some_and(|found| found.secrets.is_empty()) {
            self.faults.error(at, format!("`{role}` has no secrets to know"));
        }
    }

    /// The items of a list with their places, or none of them if there are too many.
    fn items<'l, T>(&mut self, at: &KeyPath, list: &'l [T]) -> Vec<(KeyPath, &'l T)> {
        let fits = self.count(at, list.len(), LIST);
        list.iter()
            .enumerate()
            .filter(|_| fits)
            .map(|(index, item)| (at.index(index), item))
            .collect()
    }

    /// Gives whether the list is short enough to go through.
    fn count(&mut self, at: &KeyPath, count: usize, range: RangeInclusive<usize>) -> bool {
        let (least, most) = range.into_inner();
        if count < least {
            self.faults.error(at, format!("needs at least {least}, and has {count}"));
        } else if count > most {
            self.faults.error(at, format!("may have at most {most}, and has {count}"));
        }
        count <= most
    }

    fn distinct<T: Display + Ord>(
        &mut self,
        list: &KeyPath,
        key: &str,
        values: impl Iterator<Item = T>,
    ) {
        let mut seen = BTreeSet::new();
        for (index, value) in values.enumerate() {
            if let Some(value) = seen.replace(value) {
                self.faults
                    .error(&list.index(index).key(key), format!("duplicate {key} `{value}`"));
            }
        }
    }

    fn span<T: Display + Ord>(&mut self, at: &KeyPath, Span { min, max }: Span<T>) {
        if min > max {
            self.faults.error(at, format!("the minimum {min} is above the maximum {max}"));
        }
    }

    fn words(&mut self, at: &KeyPath, words: &[String]) {
        for (at, word) in self.items(at, words) {
            self.faults.name(&at, word);
        }
    }

    fn prose(&mut self, at: &KeyPath, text: &str) {
        self.faults.text(at, text, limits::DESCRIPTION_CHARS);
    }
}
