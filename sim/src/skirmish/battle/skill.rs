//! Carrying out an action's skill.

use super::{Battle, Step};
use crate::{
    combat::{CombatEvent, CombatantId},
    dice::Dice,
    periodic::SkillResult,
    skirmish::{Set, SkirmishSink, situation::Cast},
};

impl<D: Dice, S: SkirmishSink, const RICH: bool> Battle<'_, D, S, RICH> {
    /// A target that the skill could not be aimed at, as an area may catch, is left alone.
    pub(super) fn cast_skill(
        &mut self,
        Cast { who, action, .. }: Cast,
        target: CombatantId,
    ) -> Step<D> {
        if self.now().check_skill(who, action, target).is_err() {
            return Ok(());
        }
        let setup = self.setup;
        let casting = setup.casting(who, target, self.state.fighter(who).last_attack);
        let mut effects = setup.kit(who).links[action.index()].afflictions.iter();
        for result in setup.action(who, action).skill.results(casting).flatten() {
            match result {
                _ if self.is_over() || !self.now().is_present(target) => break,
                SkillResult::Harm(amount) => {
                    self.events.emit(CombatEvent::SureHit { source: who, target, amount });
                    self.harm(Some(who), target, amount, Set::default(), false)?;
                }
                SkillResult::Afflict { turns, periodic, .. } => {
                    if let Some(&effect) = effects.next() {
                        self.afflict(who, target, effect, Some(turns), periodic);
                    }
                }
            }
        }
        Ok(())
    }
}
