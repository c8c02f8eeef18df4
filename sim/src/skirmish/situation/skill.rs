//! What an action's skill would come to on one target.

use super::Situation;
use crate::{
    combat::CombatantId,
    periodic::{Casting, Unsupported},
    skirmish::ActionId,
};

impl<'a> Situation<'a> {
    pub(crate) fn casting(self, who: CombatantId, target: CombatantId) -> Casting<'a> {
        self.setup.casting(who, target, self.fighter(who).last_attack)
    }

    /// An action with no skill always passes.
    #[inline]
    pub(crate) fn check_skill(
        self,
        who: CombatantId,
        id: ActionId,
        target: CombatantId,
    ) -> Result<(), Unsupported> {
        let skill = &self.setup.action(who, id).skill;
        if skill.is_empty() {
            return Ok(());
        }
        let bears = |name: &str| {
            self.effects_on(target).any(|(_, effect)| effect.name.eq_ignore_ascii_case(name))
        };
        skill.check(self.casting(who, target), bears)
    }

    /// What the action's skill would deal within the target's next `turns`.
    #[inline]
    pub(crate) fn skill_damage(
        self,
        who: CombatantId,
        id: ActionId,
        target: CombatantId,
        turns: u32,
    ) -> u32 {
        let skill = &self.setup.action(who, id).skill;
        if skill.is_empty() || self.check_skill(who, id, target).is_err() {
            return 0;
        }
        let damage = skill.damage_within(
            self.casting(who, target),
            self.fighter(target).vitals.max_hp,
            turns,
        );
        damage.try_into().unwrap_or(u32::MAX)
    }
}
