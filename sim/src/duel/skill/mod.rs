//! Skills in a duel: sure damage, and effects that tick as their bearer's turns end.

use super::{Duel, DuelSetup, DuelSink, OPPONENT, Step, foe_of};
use crate::{
    combat::{ActiveEffect, CombatEvent, CombatantId, EffectId},
    periodic::{Casting, Skill, SkillResult, Unsupported},
};

impl DuelSetup {
    /// What a skill of `who`'s is worked out from, before they have attacked.
    pub(super) fn casting(&self, who: CombatantId) -> Casting<'_> {
        let [caster, target] = [who, foe_of(who)].map(|side| &self.duelist(side).attributes);
        Casting { caster, target, last_attack: 0, factor: self.pvp_factor }
    }

    pub fn effect_name(&self, effect: EffectId) -> Option<&str> {
        self.effect_names().nth(effect.0.into())
    }

    /// An effect's id is the place of the first mention of its name.
    fn effect_id(&self, name: &str) -> EffectId {
        EffectId(self.effect_names().position(|known| known == name).unwrap_or(0) as u16)
    }

    fn effect_names(&self) -> impl Iterator<Item = &str> {
        let cards = self.deck.iter().flat_map(|deck| &deck.faces).flat_map(|card| &card.steps);
        let steps = self.moves.iter().flat_map(|each| &each.steps).chain(cards);
        steps.filter_map(Step::skill).flat_map(Skill::afflictions).map(|each| each.name.as_str())
    }
}

impl Step {
    #[inline]
    pub fn skill(&self) -> Option<&Skill> {
        if let Self::Skill(skill) = self { Some(skill) } else { None }
    }
}

impl Duel {
    /// What a skill of `who`'s would be worked out from now.
    pub(super) fn casting<'a>(&self, setup: &'a DuelSetup, who: CombatantId) -> Casting<'a> {
        Casting { last_attack: self.last_attacks[who.index()], ..setup.casting(who) }
    }

    /// Whether `who` can cast every skill among `steps`.
    #[inline]
    pub(super) fn check_skills(
        &self,
        setup: &DuelSetup,
        who: CombatantId,
        steps: &[Step],
    ) -> Result<(), Unsupported> {
        let mut skills = steps.iter().filter_map(Step::skill);
        skills.try_for_each(|skill| self.check_skill(setup, who, skill))
    }

    pub(super) fn check_skill(
        &self,
        setup: &DuelSetup,
        who: CombatantId,
        skill: &Skill,
    ) -> Result<(), Unsupported> {
        let bears = |name: &str| {
            self.effects
                .on(foe_of(who))
                .any(|active| setup.effect_name(active.effect) == Some(name))
        };
        skill.check(self.casting(setup, who), bears)
    }

    /// The move at `index`, or the next after it that would not reapply an effect.
    pub(super) fn usable_move(&self, setup: &DuelSetup, index: u8) -> u8 {
        let count = setup.moves.len();
        let mut order = (0..count).map(|later| (usize::from(index) + later) % count);
        let usable =
            order.find(|&at| self.check_skills(setup, OPPONENT, &setup.moves[at].steps).is_ok());
        usable.map_or(index, |at| at as u8)
    }

    /// A skill that [`Self::check_skill`] refuses does nothing. That befalls only an opponent
    /// with no other move, or a second skill of the same effect on one card.
    pub(super) fn cast(
        &mut self,
        setup: &DuelSetup,
        source: CombatantId,
        skill: &Skill,
        events: &mut impl DuelSink,
    ) {
        if self.check_skill(setup, source, skill).is_err() {
            return;
        }
        let bearer = foe_of(source);
        for result in skill.results(self.casting(setup, source)).flatten() {
            let vitals = &mut self.vitals[bearer.index()];
            match result {
                _ if !vitals.is_standing() => break,
                SkillResult::Harm(amount) => {
                    events.emit(CombatEvent::SureHit { source, target: bearer, amount });
                    vitals.suffer(Some(source), bearer, amount, events);
                }
                SkillResult::Afflict { name, turns, periodic } => {
                    let (effect, duration) = (setup.effect_id(name), Some(turns));
                    let active = ActiveEffect {
                        effect,
                        source,
                        bearer,
                        duration,
                        periodic,
                        ..ActiveEffect::default()
                    };
                    self.effects.apply(active, events);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests;
