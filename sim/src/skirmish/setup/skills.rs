//! A plan's skills, tried on every foe, so that none can fail in the fight.

use super::{Entry, Place, SetupError, SetupFault, Side, SkirmishPlan, SkirmishSetup};
use crate::{
    combat::CombatantId,
    periodic::Casting,
    skirmish::{Action, Aim, Creature},
};

impl SkirmishSetup {
    pub(crate) fn casting(
        &self,
        who: CombatantId,
        target: CombatantId,
        last_attack: u32,
    ) -> Casting<'_> {
        let [caster, target] = [who, target].map(|one| &*self.creature(one).attributes);
        Casting { caster, target, last_attack, factor: self.plan.options.pvp_factor }
    }
}

pub(super) fn check(plan: &SkirmishPlan) -> Result<(), SetupError> {
    for side in Side::BOTH {
        for (entry, Entry { creature, .. }) in plan.entries(side).iter().enumerate() {
            for (action, written) in creature.actions.iter().enumerate() {
                let place = Place::Action { side, entry, action };
                try_on(plan.entries(side.other()), creature, written)
                    .map_err(|fault| SetupError { place, fault })?;
            }
        }
    }
    Ok(())
}

fn try_on(foes: &[Entry], caster: &Creature, action: &Action) -> Result<(), SetupFault> {
    if action.skill.is_empty() {
        return Ok(());
    } else if action.aim != Aim::Foe {
        return Err(SetupFault::SkillOnAlly);
    }
    foes.iter().try_for_each(|Entry { creature: foe, .. }| {
        let tried = action.skill.try_out(&caster.attributes, &foe.attributes);
        tried.map_err(|reason| SetupFault::Skill { target: foe.name.clone(), reason })
    })
}
