//! Fills a pack's skills in from its table of effects, and tries each on whoever it could meet.

use augury_sim::{periodic::Skill, skirmish::Side};

use super::Check;
use crate::{
    KeyPath,
    effects::{EffectTable, compile_skill},
    encounter::{DuelistFile, SkirmishFile, side_key},
};

/// Whose steps a skill is among.
#[derive(Clone, Copy)]
pub(super) enum Caster<'a> {
    /// Any class can come by any card.
    Walker,
    Opponent(&'a DuelistFile),
}

pub(super) fn check_table(check: &mut Check) {
    check.one(check.source.effects.as_ref(), |check, table, at| {
        check.faults.bounded(&at.key("format"), table.format, 1..=EffectTable::FORMAT);
    });
}

impl Check<'_> {
    /// Reports the first pair for whom the model would give a reason and no amount.
    pub(super) fn skill(&mut self, at: &KeyPath, skill: &mut Skill, caster: Caster) {
        self.fill(at, skill);
        let source = self.source;
        let classes = source.classes.values().filter_map(|part| Some(&part.value.as_ref()?.walker));
        let opponents =
            source.opponents.values().filter_map(|part| Some(&part.value.as_ref()?.duelist));
        let (casters, targets): (Vec<_>, Vec<_>) = match caster {
            Caster::Walker => (classes.collect(), opponents.collect()),
            Caster::Opponent(opponent) => (vec![opponent], classes.collect()),
        };
        let mut pairs = casters.iter().flat_map(|by| targets.iter().map(move |on| (by, on)));
        let failure = pairs.find_map(|(by, on)| {
            let reason = skill.try_out(&by.attributes, &on.attributes).err()?;
            Some(format!(
                "with their `attributes`, {} cannot cast this on {}: {reason}",
                by.name, on.name
            ))
        });
        if let Some(cause) = failure {
            self.faults.error(at, cause);
        }
    }

    /// A skirmish tries its own skills, once they are filled in.
    pub(super) fn with_skills(&mut self, at: &KeyPath, skirmish: &SkirmishFile) -> SkirmishFile {
        let mut filled = skirmish.clone();
        for (side, entries) in
            Side::BOTH.into_iter().zip([&mut filled.heroes, &mut filled.monsters])
        {
            for (index, entry) in entries.iter_mut().enumerate() {
                let at = at.key(side_key(side)).index(index).key("actions");
                for (index, action) in entry.creature.actions.iter_mut().enumerate() {
                    self.fill(&at.index(index).key("skill"), &mut action.skill);
                }
            }
        }
        filled
    }

    fn fill(&mut self, at: &KeyPath, skill: &mut Skill) {
        let table = self.source.effects.as_ref().and_then(|part| part.value.as_ref());
        compile_skill(skill, table, at, &mut self.faults);
    }
}
