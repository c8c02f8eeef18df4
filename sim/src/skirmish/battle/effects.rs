//! Effects in a skirmish: the conditions that they impose, and what ends them early.

use super::{Battle, Step};
use crate::{
    combat::{ActiveEffect, CombatEvent, CombatantId, EffectId, Periodic},
    dice::{Dice, Formula},
    skirmish::{Condition, Mark, Situation, SkirmishEvent, SkirmishSink, setup::Lasting},
};

impl Situation<'_> {
    pub(crate) fn is_inured(self, who: CombatantId, source: CombatantId, effect: EffectId) -> bool {
        self.state.inured.contains(&(who, source, effect))
    }

    /// Whether `who` is standing, and not immune to every condition of the effect.
    pub(crate) fn can_bear(self, who: CombatantId, effect: EffectId) -> bool {
        let conditions = self.setup.effect(effect).conditions;
        let immunities = self.setup.creature(who).condition_immunities;
        (self.fighter(who).is_standing()
            || self.fighter(who).is_down() && self.setup.lasting(effect).lingers)
            && (conditions.is_empty() || !(conditions - immunities).is_empty())
    }
}

impl<D: Dice, S: SkirmishSink, const RICH: bool> Battle<'_, D, S, RICH> {
    pub(super) fn apply_effect(&mut self, source: CombatantId, bearer: CombatantId, id: EffectId) {
        let effect = self.setup.effect(id);
        let periodic =
            if effect.damage > 0 { Periodic::Flat(effect.damage) } else { Periodic::None };
        self.afflict(source, bearer, id, effect.turns.map(u32::from), periodic);
    }

    pub(super) fn afflict(
        &mut self,
        source: CombatantId,
        bearer: CombatantId,
        id: EffectId,
        duration: Option<u32>,
        periodic: Periodic,
    ) {
        if self.is_over() || !self.now().can_bear(bearer, id) {
            return;
        }
        let Lasting { effect, family, .. } = self.setup.lasting(id);
        self.end_effects(|old, lasting| {
            old.bearer == bearer && old.effect != id && lasting.family == *family
        });
        let active = ActiveEffect {
            effect: id,
            source,
            bearer,
            clock: effect.clock,
            duration,
            periodic,
            ..ActiveEffect::default()
        };
        self.state.effects.apply(active, self.events);
        self.refresh_conditions();
    }

    #[inline]
    pub(super) fn end_effects(&mut self, ends: impl Fn(&ActiveEffect, &Lasting) -> bool) {
        let setup = self.setup;
        let ends = |active: &ActiveEffect| ends(active, setup.lasting(active.effect));
        if self.state.effects.all().iter().any(ends) {
            self.state.effects.end_where(ends, self.events);
            self.refresh_conditions();
        }
    }

    /// Works out everybody's conditions afresh, and lets go of what the helpless were holding.
    pub(super) fn refresh_conditions(&mut self) {
        if !RICH {
            return;
        }
        let (setup, state) = (self.setup, &mut *self.state);
        for (who, fighter) in setup.ids().zip(&mut state.fighters) {
            fighter.conditions = setup.creature(who).inborn_conditions();
            fighter.conditions.set(Condition::Prone, fighter.marks.contains(Mark::Floored));
            fighter.conditions.set(Condition::Unconscious, fighter.is_down());
        }
        for active in state.effects.all() {
            let immunities = setup.creature(active.bearer).condition_immunities;
            state.fighters[active.bearer.index()].conditions |=
                setup.effect(active.effect).conditions - immunities;
        }
        let fighters = &state.fighters;
        let dropped = |active: &ActiveEffect| {
            let lasting = setup.lasting(active.effect);
            let held =
                lasting.concentration || lasting.effect.conditions.contains(Condition::Grappled);
            held && !fighters[active.source.index()].is_able()
        };
        if state.effects.end_where(dropped, self.events) {
            self.refresh_conditions();
        } else if self.now().is_held(self.state.turn.who) {
            self.state.turn.movement = 0;
        }
        self.work.flooded = false;
    }

    pub(super) fn lose_concentration(&mut self, who: CombatantId) {
        self.end_effects(|active, lasting| active.source == who && lasting.concentration);
    }

    /// Ends the grapples whose holder has walked out of reach.
    pub(super) fn loosen_grapples(&mut self) {
        let now = self.now();
        let slipped = self.state.effects.all().iter().copied().find(|active| {
            let reach = || {
                now.setup
                    .kit(active.source)
                    .actions()
                    .filter(|(_, action)| !action.is_ranged())
                    .map(|(_, action)| action.range)
                    .max()
            };
            now.setup.effect(active.effect).conditions.contains(Condition::Grappled)
                && now.distance(active.source, active.bearer) > reach().unwrap_or(1)
        });
        if let Some(slipped) = slipped {
            self.end_effects(|active, _| *active == slipped);
            self.loosen_grapples();
        }
    }

    pub(super) fn stand_up(&mut self, who: CombatantId) {
        if self.fighter(who).marks.contains(Mark::Floored) {
            self.fighter(who).marks.remove(Mark::Floored);
            self.events.emit(SkirmishEvent::StoodUp { who });
        }
        // One who is held down by more than being Prone stays under that effect.
        self.end_effects(|active, lasting| {
            active.bearer == who && lasting.effect.conditions == [Condition::Prone].into()
        });
        self.refresh_conditions();
    }

    /// As the turn of `who` begins.
    #[inline]
    pub(super) fn age_effects(&mut self, who: CombatantId) {
        let before = self.state.effects.all().len();
        if before > 0 {
            self.state.effects.begin_turn(who, self.events);
            if self.state.effects.all().len() < before {
                self.refresh_conditions();
            }
        }
    }

    /// As the turn of `who` ends.
    pub(super) fn tick_effects(&mut self, who: CombatantId) -> Step<D> {
        let (before, vitals) = (self.state.effects.all().len(), self.state.fighter(who).vitals);
        if before == 0 {
            return Ok(());
        }
        let after = &mut self.state.fighters[who.index()].vitals;
        self.state.effects.end_turn(who, after, self.events);
        let lost = (vitals.hp - after.hp) + (vitals.shield - after.shield);
        if self.state.effects.all().len() < before {
            self.refresh_conditions();
        }
        if lost > 0 { self.after_harm(who, lost, 0) } else { Ok(()) }
    }

    pub(super) fn suffer_ongoing(&mut self, who: CombatantId) -> Step<D> {
        self.for_each_effect_on(who, |battle, ActiveEffect { source, bearer, effect, .. }| {
            let lasting = battle.setup.lasting(effect);
            let ongoing = &lasting.effect.ongoing;
            if ongoing.is_empty() {
                return Ok(());
            }
            let blow = battle.roll_blow(1, |_, visit| {
                ongoing.each_part(None, Formula::default(), 0, &mut { visit })
            })?;
            battle.absorb(who, &blow);
            let amount = blow.against(&battle.now().defenses(who), lasting.magical);
            battle.events.emit(CombatEvent::EffectTicked {
                source,
                bearer,
                effect,
                amount,
                kind: None,
            });
            battle.harm(Some(source), who, amount, blow.kinds, false)
        })
    }

    /// Visits each effect on `who` by id, even if a visit ends it or another.
    #[inline]
    pub(super) fn for_each_effect_on(
        &mut self,
        who: CombatantId,
        mut visit: impl FnMut(&mut Self, ActiveEffect) -> Step<D>,
    ) -> Step<D> {
        let mut done = None;
        while let Some(&active) = self
            .state
            .effects
            .on(who)
            .filter(|active| Some(active.effect) > done)
            .min_by_key(|active| active.effect)
            && !self.is_over()
        {
            done = Some(active.effect);
            visit(self, active)?;
        }
        Ok(())
    }
}
