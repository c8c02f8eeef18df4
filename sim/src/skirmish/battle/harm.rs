//! Losing and regaining hit points, falling, and the end of the fight.

use super::{Battle, Step};
use crate::{
    combat::{CombatEvent, CombatantId, Outcome},
    dice::Dice,
    skirmish::{
        Ability, DamageType, Feature, Mark, Peril, Set, Side, SkirmishEvent, SkirmishSink, Status,
        Timing, Trait,
        situation::{Cast, Test},
    },
};

/// Successes that make a dying hero stable, or failures that end it.
const DEATH_SAVES: u8 = 3;
const DEATH_SAVE_DC: u8 = 10;
const LEAST_CONCENTRATION_DC: i32 = 10;
const FORTITUDE_DC: i32 = 5;

impl<D: Dice, S: SkirmishSink, const RICH: bool> Battle<'_, D, S, RICH> {
    /// Deals damage that has already passed the target's defenses.
    #[inline(always)]
    pub(super) fn harm(
        &mut self,
        source: Option<CombatantId>,
        target: CombatantId,
        mut amount: u32,
        kinds: Set<DamageType>,
        critical: bool,
    ) -> Step<D> {
        let before = *self.state.fighter(target);
        let buffer = before.vitals.hp + before.vitals.shield;
        if RICH {
            let regeneration = self.setup.creature(target).regeneration;
            if amount > 0
                && regeneration.is_some_and(|regeneration| regeneration.stopped_by.meets(kinds))
            {
                self.fighter(target).marks.insert(Mark::RegenerationStopped);
            }
            if before.is_standing()
                && amount >= buffer
                && self.clings_on(target, amount, kinds, critical)?
            {
                amount = buffer - 1;
            }
        }
        self.state.fighters[target.index()].vitals.suffer(source, target, amount, self.events);
        let excess = amount.saturating_sub(buffer);
        if RICH && before.is_down() {
            return self.harm_the_fallen(target, excess, critical);
        }
        self.after_harm(target, amount, excess)
    }

    /// `excess` is what was left of `amount` after the last hit point.
    #[inline(always)]
    pub(super) fn after_harm(&mut self, who: CombatantId, amount: u32, excess: u32) -> Step<D> {
        if !self.state.fighter(who).vitals.is_standing() {
            return if RICH { self.fall(who, excess) } else { self.defeat(who) };
        }
        if RICH && amount > 0 && !self.state.effects.is_empty() {
            self.end_effects(|active, lasting| {
                active.bearer == who && lasting.effect.ends_on_damage
            });
            let dc = LEAST_CONCENTRATION_DC.max((amount / 2) as i32);
            if self.now().is_concentrating(who)
                && self.roll_save(who, Test::plain(Ability::Con, dc), Peril::LosingConcentration)?
                    < 0
            {
                self.lose_concentration(who);
            }
        }
        Ok(())
    }

    /// Whether a trait leaves `who` 1 hp where this damage would leave none.
    fn clings_on(
        &mut self,
        who: CombatantId,
        amount: u32,
        kinds: Set<DamageType>,
        critical: bool,
    ) -> Step<D, bool> {
        let kit = self.setup.kit(who);
        if kit.creature.traits.contains(Trait::Relentless)
            && kit.creature.relentless_limit.is_none_or(|limit| amount <= limit)
            && let Some(payment) = self.now().payment(who, kit.relentless, None)
        {
            self.events.emit(SkirmishEvent::FeatureUsed { who, feature: Feature::Relentless });
            self.pay(who, payment);
            return Ok(true);
        }
        let dc = FORTITUDE_DC.saturating_add_unsigned(amount);
        Ok(kit.creature.traits.contains(Trait::UndeadFortitude)
            && !(critical || kinds.contains(DamageType::Radiant))
            && self.roll_save(who, Test::plain(Ability::Con, dc), Peril::Falling)? >= 0)
    }

    fn fall(&mut self, who: CombatantId, excess: u32) -> Step<D> {
        let kit = self.setup.kit(who);
        let may_rally = kit.side == Side::Heroes && self.setup.plan().options.death_saves;
        let status = if kit.regrows() {
            Status::Stable
        } else if may_rally && excess < self.state.fighter(who).vitals.max_hp {
            self.discharge(who);
            Status::Dying { successes: 0, failures: 0 }
        } else {
            return self.defeat(who);
        };
        self.fighter(who).status = status;
        self.fighter(who).marks.insert(Mark::Floored);
        self.events.emit(SkirmishEvent::Downed { who });
        self.end_effects(|active, _| active.bearer == who);
        self.refresh_conditions();
        self.see_who_has_lost();
        Ok(())
    }

    #[inline(always)]
    pub(super) fn defeat(&mut self, who: CombatantId) -> Step<D> {
        self.discharge(who);
        self.fighter(who).status = Status::Defeated;
        self.events.emit(CombatEvent::Defeated { who });
        if !self.state.effects.is_empty() {
            self.aside().end_effects(|active, _| active.bearer == who);
        }
        if !RICH {
            self.work.queue.remove(who);
        } else {
            self.fighter(who).marks = Set::default();
            self.refresh_conditions();
            self.burst(who)?;
        }
        self.see_who_has_lost();
        Ok(())
    }

    /// Takes `who` off the list of the active, and off its squares.
    #[inline(always)]
    fn discharge(&mut self, who: CombatantId) {
        let active = &mut self.work.active[self.setup.side(who) as usize];
        if RICH && !active.contains(&who) {
            return;
        }
        let before = active.len();
        // Shifts the later ids down without a branch that depends on which one fell.
        let ids = &mut active[..];
        for index in 1..before {
            ids[index - 1] = ids[index - usize::from(ids[index - 1] < who)];
        }
        active.pop();
        // One who falls in mid-walk is on no square, and may be passing over an ally's.
        let walking = RICH && self.work.walker == Some(who);
        if !walking {
            self.set_body(who, false);
        }
    }

    fn burst(&mut self, who: CombatantId) -> Step<D> {
        for (action, _) in
            self.setup.kit(who).actions().filter(|(_, action)| action.time == Timing::Death)
        {
            let cast = Cast::new(who, action, 0);
            let (now, details) = (self.now(), self.setup.action(who, action));
            let at = now.setup.grid().and(details.area).map(|_| now.fighter(who).square);
            let foes = self.work.active[self.setup.side(who).other() as usize].iter().copied();
            let nearest = foes
                .filter(|&foe| now.check_target(who, action, foe).is_ok())
                .min_by_key(|&foe| now.distance(who, foe));
            if let Some(target) = nearest.or(at.map(|_| who)).filter(|_| !self.is_over()) {
                self.commit(who, action, None, target, at);
                self.take_step(action, cast, target, &[], at)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn see_who_has_lost(&mut self) {
        for (side, outcome) in [(Side::Heroes, Outcome::Defeat), (Side::Monsters, Outcome::Victory)]
        {
            let routed = self.work.active[side as usize].is_empty();
            if !self.is_over() && if RICH { self.has_lost(side, routed) } else { routed } {
                self.end(outcome);
            }
        }
    }

    fn has_lost(&self, side: Side, routed: bool) -> bool {
        let (roles, now) = (self.setup.roles(), self.now());
        let is_waiting = |who| now.fighter(who).status == Status::Waiting;
        let bosses = &roles.bosses[side as usize];
        routed
            && !roles.latecomers.iter().any(|&who| self.setup.side(who) == side && is_waiting(who))
            || !bosses.is_empty()
                && bosses.iter().all(|&who| now.fighter(who).status == Status::Defeated)
    }

    fn harm_the_fallen(&mut self, who: CombatantId, amount: u32, critical: bool) -> Step<D> {
        if amount == 0 || self.setup.kit(who).regrows() {
            return Ok(());
        }
        let massive = amount >= self.state.fighter(who).vitals.max_hp;
        self.tally_death_saves(
            who,
            None,
            0,
            if massive { DEATH_SAVES } else { 1 + u8::from(critical) },
        )
    }

    pub(super) fn roll_death_save(&mut self, who: CombatantId) -> Step<D> {
        match self.dice.roll(20)? as u8 {
            20 => {
                self.events.emit(SkirmishEvent::DeathSaved {
                    who,
                    roll: Some(20),
                    status: Status::Standing,
                });
                self.heal(who, who, 1);
                Ok(())
            }
            1 => self.tally_death_saves(who, Some(1), 0, 2),
            roll @ DEATH_SAVE_DC.. => self.tally_death_saves(who, Some(roll), 1, 0),
            roll => self.tally_death_saves(who, Some(roll), 0, 1),
        }
    }

    fn tally_death_saves(
        &mut self,
        who: CombatantId,
        roll: Option<u8>,
        made: u8,
        failed: u8,
    ) -> Step<D> {
        let (successes, failures) = match self.state.fighter(who).status {
            Status::Dying { successes, failures } => {
                (successes.saturating_add(made), failures.saturating_add(failed))
            }
            _ => (made, failed),
        };
        let status = match (successes, failures) {
            (_, DEATH_SAVES..) => Status::Defeated,
            (DEATH_SAVES.., _) => Status::Stable,
            _ => Status::Dying { successes, failures },
        };
        self.fighter(who).status = status;
        self.events.emit(SkirmishEvent::DeathSaved { who, roll, status });
        if status == Status::Defeated { self.defeat(who) } else { Ok(()) }
    }

    pub(super) fn heal(&mut self, source: CombatantId, target: CombatantId, amount: u32) {
        if !self.now().can_heal(target) {
            return;
        }
        let fighter = &mut self.state.fighters[target.index()];
        fighter.vitals.heal(source, target, amount, self.events);
        if fighter.is_down() && fighter.vitals.is_standing() {
            fighter.status = Status::Standing;
            self.events.emit(SkirmishEvent::CameRound { who: target });
            self.enlist(target);
            self.refresh_conditions();
        }
    }

    /// Lowers the maximum, though never below the hit points that are left, or 1.
    pub(super) fn drain(&mut self, who: CombatantId, amount: u32) {
        let vitals = &mut self.state.fighters[who.index()].vitals;
        let (before, after) =
            (vitals.max_hp, vitals.max_hp.saturating_sub(amount).max(vitals.hp).max(1));
        if after < before && self.state.outcome.is_none() {
            vitals.max_hp = after;
            self.events.emit(SkirmishEvent::MaxHpChanged { who, before, after });
        }
    }
}
