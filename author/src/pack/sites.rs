//! Checks a pack's site templates, and what their crises do to the story.

use std::sync::Arc;

use augury_sim::{
    content::Content,
    site::{ConflictType, Templates, TriangleDef},
};

use super::{Check, story::Setting};
use crate::{KeyPath, site};

pub(super) fn compile(check: &mut Check, content: &mut Content) {
    let parts = &check.source.sites;
    let read =
        parts.iter().filter_map(|(slug, part)| Some((slug.clone(), Arc::new(part.value.clone()?))));
    let all: Templates = read.collect();
    content.sites = check.compile(parts, |check, template, at| {
        // A link to a template that could not be read would be blamed for that one's fault.
        if template.links().all(|slug| all.contains_key(slug) || !parts.contains_key(slug)) {
            check.faults.append(site::check(template, &all));
        }
        let mut template = template.clone();
        check.items(&at.key("triangles"), &mut template.triangles, Check::crisis);
        Some(Arc::new(template))
    });
}

impl Check<'_> {
    fn crisis(&mut self, def: &mut TriangleDef, at: &KeyPath) {
        match &mut def.crisis {
            Some(crisis) => self.items(
                &at.key("crisis").key("choices"),
                &mut crisis.choices,
                |check, choice, at| {
                    check.conditions(&at.key("when"), &mut choice.when);
                    check.consequences(&at.key("then"), &mut choice.then, Setting::Story);
                },
            ),
            None if def.conflict_type == ConflictType::LatentTension => {}
            None => self
                .faults
                .error(at, "it can break, so it needs a `crisis` for the player to settle"),
        }
    }
}
