//! The d20 attack. Its dice fall in this order: d20s, bonus dice, then damage.

use super::{Battle, Shown, Step};
use crate::{
    combat::CombatantId,
    dice::{Dice, Formula},
    skirmish::{
        Action, AttackResult, D20, DamageType, Edge, Feature, Mark, Modifiers, Set, Situation,
        SkirmishEvent, SkirmishSink, Timing,
        situation::{Cast, Hit, Lean},
    },
};

impl<D: Dice, S: SkirmishSink, const RICH: bool> Battle<'_, D, S, RICH> {
    /// Says whether it hit.
    #[inline(always)]
    pub fn attack(
        &mut self,
        cast: Cast,
        action: &Action,
        to_hit: i32,
        target: CombatantId,
    ) -> Step<D, bool> {
        let attacker = cast.who;
        let unswayed = !RICH && self.state.effects.is_empty();
        let edge = if unswayed {
            Edge::default()
        } else {
            self.now().attack_edge(attacker, action, target)
        };
        let d20 = self.roll_d20(edge.lean())?;
        let face = i32::from(d20.kept());
        let mut critical =
            d20.kept() >= if RICH { self.setup.creature(attacker).crit_range } else { 20 };
        let (mut bonus, mut ac) = (to_hit, self.setup.creature(target).ac);
        if RICH {
            ac = self.now().armor_class(target);
            bonus += self.roll_bonus(attacker, |modifiers| modifiers.attacks)?;
            if face > 1 && !critical {
                bonus += self.contest(attacker, action, target, face + bonus, &mut ac)?;
            }
        }
        let hits = critical | (face > 1) & (face + bonus >= ac);
        let attacked = move |result, damage| SkirmishEvent::Attacked {
            attacker,
            target,
            action: cast.action,
            d20,
            bonus,
            ac,
            result,
            damage,
        };
        if !hits {
            self.events.emit(attacked(AttackResult::Miss, 0));
            if RICH {
                self.fighter(attacker).last_attack = 0;
                self.after_attack(attacker, action, target);
            }
            return Ok(false);
        }
        critical |= RICH && self.now().is_defenseless(attacker, action, target);
        let (result, times) =
            if critical { (AttackResult::Critical, 2) } else { (AttackResult::Hit, 1) };
        if RICH {
            let hit = self.now().hit(cast, target, edge, critical);
            let (damage, kinds) = self.roll_hit(hit, times)?;
            if self.setup.kit(attacker).has_skills {
                self.fighter(attacker).last_attack = damage;
            }
            self.events.emit(attacked(result, damage));
            self.after_attack(attacker, action, target);
            self.land(hit, damage, kinds, critical)?;
        } else {
            let mut damage = 0;
            for part in &action.damage.0 {
                damage +=
                    part.dice.roll_times(times, &mut Shown(self.dice, self.events))?.max(0) as u32;
            }
            self.events.emit(attacked(result, damage));
            self.harm(Some(attacker), target, damage, Set::default(), critical)?;
        }
        Ok(true)
    }

    #[inline(always)]
    pub(super) fn roll_d20(&mut self, lean: Lean) -> Step<D, D20> {
        let first = self.dice.roll(20)? as u8;
        Ok(match lean {
            Lean::Even => D20::Plain(first),
            Lean::Advantage => D20::Advantage(first, self.dice.roll(20)? as u8),
            Lean::Disadvantage => D20::Disadvantage(first, self.dice.roll(20)? as u8),
        })
    }

    pub(super) fn roll_bonus(
        &mut self,
        who: CombatantId,
        dice: impl Fn(&Modifiers) -> Formula,
    ) -> Step<D, i32> {
        let mut total = Ok(0);
        Situation::new(self.setup, self.state).each_modifier(who, |modifiers| {
            if let Ok(sum) = total {
                total = dice(modifiers).roll(self.dice).map(|rolled| sum + rolled);
            }
        });
        total
    }

    /// Spends inspiration if it could make up `shortfall`, and gives what it adds.
    pub(super) fn call_on_inspiration(&mut self, who: CombatantId, shortfall: i32) -> Step<D, i32> {
        match self.now().inspiration(who) {
            Some((effect, dice)) if (1..=*dice.range().end()).contains(&shortfall) => {
                self.end_effects(|active, _| (active.bearer, active.effect) == (who, effect));
                dice.roll(self.dice)
            }
            _ => Ok(0),
        }
    }

    /// Lets each side turn a close roll its way. Gives what the attacker adds to `total`.
    fn contest(
        &mut self,
        attacker: CombatantId,
        action: &Action,
        target: CombatantId,
        total: i32,
        ac: &mut i32,
    ) -> Step<D, i32> {
        let mut added = self.call_on_inspiration(attacker, *ac - total)?;
        let margin = total + added - *ac;
        let parry = self
            .now()
            .answers(target, action)
            .find(|(_, reaction)| (0..reaction.ac).contains(&margin));
        if let Some((index, reaction)) =
            parry.map(|(index, reaction)| (index, (reaction.ac, reaction.lasts)))
        {
            let (more, lasts) = reaction;
            *ac += more;
            if lasts {
                self.fighter(target).guard = more as i16;
            }
            self.react(target, index);
            added += self.call_on_inspiration(attacker, *ac - total - added)?;
        }
        Ok(added)
    }

    fn react(&mut self, who: CombatantId, index: usize) {
        self.fighter(who).marks.insert(Mark::Reacted);
        self.events
            .emit(SkirmishEvent::FeatureUsed { who, feature: Feature::Reaction(index as u8) });
        let payment = self.now().payment(who, self.setup.kit(who).reaction_prices[index], None);
        self.pay(who, payment.unwrap_or_default());
    }

    /// The damage that gets through, and the types that it had.
    fn roll_hit(&mut self, hit: Hit, times: u32) -> Step<D, (u32, Set<DamageType>)> {
        let Hit { cast: cast @ Cast { who, .. }, target, .. } = hit;
        let kit = self.setup.kit(who);
        let blow = self.roll_blow(times, |now, visit| now.each_hit_part(hit, &mut { visit }))?;
        for index in hit.riders() {
            self.fighter(who).riders_used |= 1 << index;
            self.events
                .emit(SkirmishEvent::FeatureUsed { who, feature: Feature::Rider(index as u8) });
            let payment = self.now().payment(who, kit.rider_links[index].price, cast.rider_slot);
            self.pay(who, payment.unwrap_or_default());
        }
        self.absorb(target, &blow);
        let mut damage = blow.against(&self.now().defenses(target), self.now().is_magical(cast));
        let cushion = self
            .now()
            .answers(target, kit.action(cast.action))
            .find(|(_, reaction)| reaction.halves || !reaction.reduces.is_zero());
        if let Some(index) = cushion.map(|(index, _)| index).filter(|_| damage > 0) {
            let reaction = &self.setup.creature(target).reactions[index];
            self.react(target, index);
            damage = damage.saturating_sub(reaction.reduces.roll(self.dice)?.max(0) as u32)
                >> u32::from(reaction.halves);
        }
        Ok((damage, blow.kinds))
    }

    fn land(&mut self, hit: Hit, damage: u32, kinds: Set<DamageType>, critical: bool) -> Step<D> {
        let Hit { cast, target, .. } = hit;
        let kit = self.setup.kit(cast.who);
        let action = kit.action(cast.action);
        if !action.damage.is_empty() {
            self.harm(Some(cast.who), target, damage, kinds, critical)?;
        }
        if action.drains {
            self.drain(target, damage);
        }
        for index in hit.riders() {
            if let Some(effect) = kit.rider_links[index].effect {
                self.apply_effect(cast.who, target, effect);
            }
            if let Some(save) = &kit.creature.riders[index].save {
                self.force_save(
                    cast,
                    target,
                    save,
                    Formula::default(),
                    &kit.rider_links[index],
                    &mut None,
                )?;
            }
        }
        Ok(())
    }

    fn after_attack(&mut self, attacker: CombatantId, action: &Action, target: CombatantId) {
        if self.now().is_reckless(attacker, action) {
            self.fighter(attacker).marks.insert(Mark::Reckless);
        }
        self.end_effects(|active, lasting| {
            active.bearer == attacker && lasting.effect.ends_on_attack
                || active.bearer == target && lasting.effect.ends_when_attacked
        });
    }

    /// Answers a hit with the thorns of `who`, and with the first reaction that it has for that.
    pub(super) fn retaliate(
        &mut self,
        who: CombatantId,
        attacker: CombatantId,
        attack: &Action,
    ) -> Step<D> {
        for (id, action) in self.setup.kit(who).actions() {
            let now = self.now();
            let ready = match action.time {
                Timing::Thorns => !attack.is_ranged(),
                Timing::Reaction => now.can_react(who),
                _ => false,
            };
            if ready
                && !self.is_over()
                && now.is_willing(who, id)
                && now.check_means(who, id, None).is_ok()
                && now.check_target(who, id, attacker).is_ok()
            {
                let upcast = self.commit(who, id, None, attacker, None).upcast;
                self.affect(Cast::new(who, id, upcast), attacker, &mut None)?;
            }
        }
        Ok(())
    }
}
