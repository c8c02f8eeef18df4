//! Skills as content: filled in from the table, and kept within their limits.

use augury_sim::periodic::{Affliction, Cast, Component, Skill};

use super::{EffectRow, EffectTable};
use crate::{Diagnostics, KeyPath, limits};

const MOST_COMPONENTS: usize = 16;

/// Replaces each reference to the table with its rows, and checks the skill's own limits.
pub(crate) fn compile_skill(
    skill: &mut Skill,
    table: Option<&EffectTable>,
    at: &KeyPath,
    faults: &mut Diagnostics,
) {
    let rows = table.map_or(&[][..], |table| &table.effects);
    let mut components = Vec::new();
    for (index, component) in std::mem::take(&mut skill.0).into_iter().enumerate() {
        let Component::Table { skill, rank } = component else {
            components.push(component);
            continue;
        };
        let (at, before) = (at.index(index).key("table"), components.len());
        let of_skill = rows.iter().filter(|row| row.skill == skill);
        components
            .extend(of_skill.clone().filter(|row| row.rank == rank).map(EffectRow::component));
        let mut skipped = table.iter().flat_map(|table| &table.skipped);
        if let Some(row) = skipped.find(|row| row.skill == skill && row.rank == rank) {
            faults.error(
                &at,
                format!("row {} of the table is outside the model: {}", row.row, row.reason),
            );
        } else if of_skill.count() == 0 {
            faults.unknown(
                &at.key("skill"),
                "skill of the effects table",
                &skill,
                rows.iter().map(|row| &*row.skill),
            );
        } else if components.len() == before {
            faults.error(
                &at.key("rank"),
                format!("the effects table has no rank {rank} of `{skill}`"),
            );
        }
    }
    skill.0 = components;

    if skill.0.len() > MOST_COMPONENTS {
        return faults.error(at, format!("a skill may have at most {MOST_COMPONENTS} components"));
    }
    for (nth, affliction) in skill.afflictions().enumerate() {
        faults.name(at, &affliction.name);
        if skill.afflictions().take(nth).any(|earlier| earlier.name == affliction.name) {
            faults.error(at, format!("two of its effects are named `{}`", affliction.name));
        }
        if let Some(flat) = affliction.flat {
            faults.bounded(&at.key("flat").key("turns"), flat.turns, 1..=limits::ROUNDS);
            faults.bounded(&at.key("flat").key("damage"), flat.damage, 0..=limits::HP);
        }
    }
}

impl EffectRow {
    fn component(&self) -> Component {
        Component::Periodic(Box::new(Affliction {
            name: self.name.clone(),
            effect: Some(self.effect.clone()),
            cast: Some(Cast { magic_lv: self.rank, spell_time: self.spell_time }),
            flat: self.flat,
        }))
    }
}
