//! Paying for an action, and doing what it says.

use super::{Battle, Shown, Step};
use crate::{
    combat::CombatantId,
    dice::{Dice, Formula},
    skirmish::{
        ActionId, DamagePart, Grant, Mark, Routine, Situation, SkirmishEvent, SkirmishSink, Square,
        Status, Timing,
        situation::{Blow, Cast, Payment},
    },
};

/// Damage that is rolled when it is first needed, and then serves every target of one action.
pub(super) type SharedRoll = Option<[Option<Blow>; 2]>;

impl<D: Dice, S: SkirmishSink, const RICH: bool> Battle<'_, D, S, RICH> {
    /// Spends the time and the resources that an action takes, and gives the steps that it has.
    #[inline(always)]
    pub fn commit(
        &mut self,
        who: CombatantId,
        id: ActionId,
        slot: Option<u8>,
        target: CombatantId,
        at: Option<Square>,
    ) -> Routine {
        if !RICH {
            self.state.turn.actions = 0;
            self.events.emit(SkirmishEvent::ActionUsed { who, action: id, target, at, slot });
            return Routine { action: id, left: 1, upcast: 0 };
        }
        let slowed = self.now().is_slowed(who);
        let (kit, turn) = (self.setup.kit(who), &mut self.state.turn);
        match kit.action(id).time {
            Timing::Action | Timing::Bonus if slowed => (turn.actions, turn.bonus) = (0, false),
            Timing::Action => turn.actions -= 1,
            Timing::Bonus => turn.bonus = false,
            Timing::Free => turn.free_taken |= 1 << id.0,
            Timing::Legendary(points) => self.fighter(who).legendary -= points,
            Timing::Reaction => self.fighter(who).marks.insert(Mark::Reacted),
            Timing::Part | Timing::Lair | Timing::Aura | Timing::Thorns | Timing::Death => {}
        }
        kit.routine(id, self.declare(who, id, slot, target, at))
    }

    /// Announces an action and pays its price. Gives the levels by which it is upcast.
    fn declare(
        &mut self,
        who: CombatantId,
        id: ActionId,
        slot: Option<u8>,
        target: CombatantId,
        at: Option<Square>,
    ) -> u8 {
        let kit = self.setup.kit(who);
        let payment =
            self.now().payment(who, kit.links[id.index()].price, slot).unwrap_or_default();
        self.events.emit(SkirmishEvent::ActionUsed {
            who,
            action: id,
            target,
            at,
            slot: payment.slot,
        });
        self.pay(who, payment);
        self.state.turn.slot_spent |= payment.slot.is_some() && who == self.state.turn.who;
        if kit.action(id).concentration {
            self.lose_concentration(who);
        }
        payment.upcast
    }

    pub(super) fn pay(&mut self, who: CombatantId, Payment { pool, amount, .. }: Payment) {
        if amount > 0 {
            self.set_resource(who, pool, self.now().resources(who)[usize::from(pool)] - amount);
        }
    }

    pub(super) fn set_resource(&mut self, who: CombatantId, resource: u8, after: u16) {
        let left = &mut self.state.pools[self.setup.pools(who)][usize::from(resource)];
        let before = std::mem::replace(left, after);
        self.events.emit(SkirmishEvent::ResourceChanged { who, resource, before, after });
    }

    /// Carries out one step of the action `whole`, which has been committed to.
    #[inline]
    pub fn take_step(
        &mut self,
        whole: ActionId,
        cast: Cast,
        target: CombatantId,
        others: &[CombatantId],
        at: Option<Square>,
    ) -> Step<D> {
        if !RICH {
            return self.affect(cast, target, &mut None);
        }
        if cast.action != whole {
            self.declare(cast.who, cast.action, None, target, at);
        }
        let first = self.work.affected.len();
        Situation::new(self.setup, self.state).gather(
            cast,
            target,
            others,
            at,
            &mut self.work.affected,
        );
        let mut shared = None;
        for index in first..self.work.affected.len() {
            let target = self.work.affected[index];
            if self.now().is_present(target) && !self.is_over() {
                self.affect(cast, target, &mut shared)?;
            }
        }
        self.work.affected.truncate(first);
        let action = self.setup.action(cast.who, cast.action);
        if let Some(grant) = action.grants.filter(|_| cast.who == self.state.turn.who) {
            self.grant(cast.who, grant);
        }
        if action.then_move > 0 { self.hasten(cast.who, action.then_move.into()) } else { Ok(()) }
    }

    pub fn grant(&mut self, who: CombatantId, grant: Grant) {
        let speed = self.now().speed(who);
        let turn = &mut self.state.turn;
        match grant {
            Grant::Action => turn.actions = turn.actions.saturating_add(1),
            Grant::Dash => turn.movement = turn.movement.saturating_add(speed),
            Grant::Disengage => turn.disengaged = true,
        }
        turn.hurried |= grant != Grant::Action;
        self.work.flooded = false;
    }

    /// Everything that an action does to one creature.
    #[inline]
    pub(super) fn affect(
        &mut self,
        cast: Cast,
        target: CombatantId,
        shared: &mut SharedRoll,
    ) -> Step<D> {
        let kit = self.setup.kit(cast.who);
        let action = kit.action(cast.action);
        let before = *self.state.fighter(target);
        if let Some(to_hit) = action.to_hit {
            if !self.attack(cast, action, to_hit, target)? {
                return Ok(());
            }
        } else if RICH && !action.damage.is_empty() {
            let blow = self.roll_once(&mut shared.get_or_insert_default()[0], |now, visit| {
                now.each_own_part(cast, &mut { visit })
            })?;
            self.strike(cast, target, blow)?;
        }
        let links = &kit.links[cast.action.index()];
        if let Some(effect) = links.effect {
            self.apply_effect(cast.who, target, effect);
        }
        if !RICH {
            return Ok(());
        }
        if !action.skill.is_empty() {
            self.cast_skill(cast, target)?;
        }
        if let Some(dice) = action.heal {
            let amount = self.roll_boon(dice, action.upcast_boon(), cast.upcast)?;
            self.heal(cast.who, target, amount);
        }
        if let Some(dice) = action.temp_hp {
            let levels = if action.heal.is_some() { 0 } else { cast.upcast };
            let amount = self.roll_boon(dice, action.upcast_boon(), levels)?;
            self.state.fighters[target.index()].vitals.raise_shield(target, amount, self.events);
        }
        if let Some(save) = &action.save {
            let roll = &mut shared.get_or_insert_default()[1];
            let failed =
                self.force_save(cast, target, save, action.upcast_dice(true), links, roll)?;
            if failed && save.drains {
                self.drain(
                    target,
                    before.vitals.hp.saturating_sub(self.state.fighter(target).vitals.hp),
                );
            }
        }
        if before.is_standing() && !self.state.fighter(target).is_standing() {
            self.after_felling(cast, target);
        }
        if action.to_hit.is_some() { self.retaliate(target, cast.who, action) } else { Ok(()) }
    }

    fn after_felling(&mut self, Cast { who, action, .. }: Cast, target: CombatantId) {
        let kit = self.setup.kit(who);
        if let Some(effect) = kit.links[action.index()].on_down
            && let Status::Dying { .. } = self.state.fighter(target).status
            && !self.is_over()
        {
            self.fighter(target).status = Status::Stable;
            self.events.emit(SkirmishEvent::DeathSaved {
                who: target,
                roll: None,
                status: Status::Stable,
            });
            self.apply_effect(who, target, effect);
        }
        let (half_a_move, turn) = (self.now().speed(who) / 2, &mut self.state.turn);
        let in_melee = kit.action(action).to_hit.is_some() && !kit.action(action).is_ranged();
        if let Some(attack) = kit
            .rampage
            .filter(|_| in_melee && turn.who == who && turn.bonus && turn.routine.is_none())
        {
            (turn.bonus, turn.movement) = (false, turn.movement.saturating_add(half_a_move));
            turn.routine = Some(Routine { action: attack, left: 1, upcast: 0 });
            self.work.flooded = false;
        }
    }

    /// Deals damage that needed no attack roll.
    pub(super) fn strike(&mut self, cast: Cast, target: CombatantId, blow: Blow) -> Step<D> {
        let amount = blow.against(&self.now().defenses(target), self.now().is_magical(cast));
        self.absorb(target, &blow);
        self.harm(Some(cast.who), target, amount, blow.kinds, false)
    }

    pub(super) fn absorb(&mut self, who: CombatantId, blow: &Blow) {
        let amount = blow.absorbed(&self.setup.creature(who).defenses);
        if amount > 0 {
            self.heal(who, who, amount);
        }
    }

    pub(super) fn roll_once(
        &mut self,
        rolled: &mut Option<Blow>,
        parts: impl FnOnce(Situation, &mut dyn FnMut(DamagePart)),
    ) -> Step<D, Blow> {
        match *rolled {
            Some(blow) => Ok(blow),
            None => Ok(*rolled.insert(self.roll_blow(1, parts)?)),
        }
    }

    /// Rolls `times` the dice of each part that `parts` visits.
    pub(super) fn roll_blow(
        &mut self,
        times: u32,
        parts: impl FnOnce(Situation, &mut dyn FnMut(DamagePart)),
    ) -> Step<D, Blow> {
        let mut blow = Ok(Blow::default());
        let mut dice = Shown(self.dice, self.events);
        parts(Situation::new(self.setup, self.state), &mut |part| {
            if let Ok(total) = &mut blow {
                match part.dice.roll_times(times, &mut dice) {
                    Ok(amount) => total.add(part.kind, amount),
                    Err(unknown) => blow = Err(unknown),
                }
            }
        });
        blow
    }

    pub(super) fn roll_boon(&mut self, dice: Formula, extra: Formula, levels: u8) -> Step<D, u32> {
        let mut shown = Shown(self.dice, self.events);
        let mut total = dice.roll(&mut shown)?;
        for _ in 0..levels {
            total += extra.roll(&mut shown)?;
        }
        Ok(total.max(0) as u32)
    }
}
