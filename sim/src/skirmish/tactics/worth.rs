//! What an action is expected to gain on one creature, counted in hit points.

use crate::{
    combat::{CombatantId, EffectId},
    skirmish::{
        ActionId, Aim, Condition, Damage, DamagePart, DamageType, Effect, Mark, Priority, Save,
        Set, Situation, Timing,
        setup::Price,
        situation::{Cast, Lean, Test, hit_chance, save_chance},
    },
};

/// How many turns an effect is expected to matter for, at most.
const HORIZON: f64 = 3.0;
/// What one point on a d20 does to the damage that gets through, as a share of it.
const PER_POINT: f64 = 0.08;
/// What advantage or disadvantage does likewise.
const PER_EDGE: f64 = 0.3;
/// Hit points given back to one who is still standing are worth this much of damage dealt.
const MENDING: f64 = 0.6;
/// The share of one ally's turns in which foes are expected to go for it.
const EXPOSURE: f64 = 0.5;

/// The share of its bearer's threat that a condition takes away.
fn hindrance(condition: Condition) -> f64 {
    use Condition::*;
    match condition {
        Paralyzed | Unconscious => 1.5,
        Stunned => 1.3,
        Incapacitated | Petrified => 1.0,
        Blinded | Restrained => 2.0 * PER_EDGE,
        Frightened | Poisoned | Charmed => PER_EDGE,
        Prone => PER_EDGE / 2.0,
        Grappled => 0.05,
        Deafened | Invisible => 0.0,
    }
}

impl Situation<'_> {
    /// The harm done to a foe of the user, or to an ally caught by mistake; or the good done to an ally.
    pub(crate) fn worth(self, cast: Cast, target: CombatantId) -> f64 {
        if self.action(cast).aim == Aim::Foe {
            self.harm_done(cast, target)
        } else {
            self.good_done(cast, target)
        }
    }

    fn harm_done(self, cast: Cast, target: CombatantId) -> f64 {
        let (who, action) = (cast.who, self.action(cast));
        let (fighter, threat) = (self.fighter(target), self.setup.kit(target).threat);
        if !fighter.is_standing() {
            return if self.is_futile(who, cast.action, target) { 0.0 } else { HORIZON * threat };
        }
        let (defenses, magical) = (self.defenses(target), self.is_magical(cast));
        let through = |part: DamagePart| {
            part.dice.mean().max(0.1) * f64::from(defenses.against(2, part.kind, magical)) / 2.0
        };
        let (mut damage, mut lands, mut extra) = (0.0, 1.0, 0.0);
        if let Some(mut to_hit) = action.to_hit {
            let edge = self.attack_edge(who, action, target);
            self.each_modifier(who, |modifiers| to_hit += modifiers.attacks.mean() as i32);
            let crit_range = self.setup.creature(who).crit_range;
            let (hit, critical) =
                hit_chance(self.armor_class(target) - to_hit, crit_range, edge.lean());
            self.each_hit_part(self.hit(cast, target, edge, false), &mut |part| {
                damage += through(part)
            });
            // A critical hit doubles the dice, which are most of the damage.
            (lands, extra) = (hit, critical * damage * 0.6);
        } else {
            self.each_own_part(cast, &mut |part| damage += through(part));
        }
        let links = &self.setup.kit(who).links[cast.action.index()];
        let mut hindered = links.effect.map_or(0.0, |effect| self.burden(who, target, effect));
        let skill_within = |turns| f64::from(self.skill_damage(who, cast.action, target, turns));
        damage += skill_within(0);
        hindered += (skill_within(HORIZON as u32) - skill_within(0)).min(fighter.vitals.hp.into());
        if let Some(save) = &action.save {
            let fails = self.likely_failure(target, save, Test::of(save, action));
            let (on_failure, on_success) = match (save.half, self.evades(target, save)) {
                (_, true) => (0.5, 0.0),
                (half, false) => (1.0, if half { 0.5 } else { 0.0 }),
            };
            let share = fails * on_failure + (1.0 - fails) * on_success;
            save.damage.each_part(None, action.upcast_dice(true), cast.upcast, &mut |part| {
                damage += share * through(part)
            });
            hindered +=
                fails * links.save_effect.map_or(0.0, |effect| self.burden(who, target, effect));
        }
        let left = f64::from(fighter.vitals.hp + fighter.vitals.shield);
        if damage >= left { lands * (left + threat) } else { lands * (damage + hindered) + extra }
    }

    fn likely_failure(self, who: CombatantId, save: &Save, test: Test) -> f64 {
        let needed = save.dc - self.setup.creature(who).saves.of(save.ability);
        let fails =
            self.save_edge(who, test).map_or(1.0, |edge| 1.0 - save_chance(needed, edge.lean()));
        let price = self.setup.kit(who).legendary_resistance;
        let resists = save.effect.is_some()
            && price != Price::Free
            && self.payment(who, price, None).is_some();
        // Making a legend spend its resistance is worth something, but not the effect.
        if resists { fails / 4.0 } else { fails }
    }

    /// What an effect would cost a foe who bore it.
    fn burden(self, who: CombatantId, target: CombatantId, id: EffectId) -> f64 {
        let effect = self.setup.effect(id);
        let steady = f64::from(effect.damage) + effect.ongoing.mean();
        if !self.can_bear(target, id) || self.is_inured(target, who, id) {
            return 0.0;
        } else if self.bears(target, id) {
            // Renewing it only puts off its end.
            return steady / HORIZON + if effect.modifiers.exposed { 0.01 } else { 0.0 };
        }
        let (mine, theirs, modifiers) =
            (self.setup.kit(who), self.setup.kit(target).threat, &effect.modifiers);
        let fresh = (effect.conditions | effect.worsens)
            - self.fighter(target).conditions
            - self.setup.creature(target).condition_immunities;
        let hindrance = fresh.iter().map(hindrance).fold(0.0, f64::max)
            - PER_POINT * modifiers.attacks.mean()
            - PER_POINT / 2.0 * f64::from(modifiers.speed.signum())
            + PER_EDGE
                * f64::from(u8::from(modifiers.disadvantage) + 2 * u8::from(modifiers.slowed));
        let opening = if modifiers.exposed { 2.0 * PER_EDGE } else { 0.0 }
            - PER_POINT * f64::from(modifiers.ac);
        let able = if self.fighter(target).is_able() { 1.0 } else { 0.0 };
        let each_turn =
            steady + able * hindrance * theirs + opening * mine.threat + modifiers.mark.mean();
        each_turn * self.expected_turns(target, effect)
    }

    fn expected_turns(self, bearer: CombatantId, effect: &Effect) -> f64 {
        let brief = effect.ends_on_attack
            || effect.ends_when_attacked
            || effect.ends_on_damage
            || effect.escape_dc.is_some()
            || effect.conditions == [Condition::Prone].into();
        let stays = effect.repeat_save.map_or(1.0, |save| {
            let needed = save.dc - self.setup.creature(bearer).saves.of(save.ability);
            1.0 - save_chance(needed, Lean::Even)
        });
        let turns = if brief { 1.0 } else { 1.0 + stays + stays * stays };
        effect.turns.map_or(turns, |limit| turns.min(limit.into()))
    }

    fn good_done(self, cast: Cast, target: CombatantId) -> f64 {
        let (action, fighter) = (self.action(cast), self.fighter(target));
        let (kit, vitals) = (self.setup.kit(cast.who), fighter.vitals);
        let links = &kit.links[cast.action.index()];
        let boost = action.upcast_boon().mean() * f64::from(cast.upcast);
        let has_far_to_go = action.then_move > 0
            && self.setup.grid().is_some()
            && kit.standoff.is_none()
            && !self.is_engaged(cast.who);
        let mut worth = if has_far_to_go { PER_POINT * kit.threat } else { 0.0 };
        if let Some(heal) = action.heal.filter(|_| self.can_heal(target)) {
            let restored = (heal.mean() + boost).min((vitals.max_hp - vitals.hp).into());
            if fighter.is_down() {
                // The fallen come first: nothing that the healer could deal is worth as much.
                return restored + HORIZON * 2.0 * (kit.threat + self.setup.kit(target).threat);
            } else if vitals.hp <= vitals.max_hp / 2 && self.would_spend(cast.who, links.price) {
                worth += MENDING * restored;
            }
        }
        if let Some(temp_hp) =
            action.temp_hp.filter(|_| vitals.shield == 0 && fighter.is_standing())
        {
            worth += MENDING * EXPOSURE * (temp_hp.mean() + boost);
        }
        match links.effect {
            Some(effect) if self.can_bear(target, effect) && !self.bears(target, effect) => {
                worth + self.benefit(cast.who, target, effect)
            }
            _ => worth,
        }
    }

    /// What an effect would gain an ally who bore it.
    fn benefit(self, who: CombatantId, target: CombatantId, id: EffectId) -> f64 {
        let (effect, kit) = (self.setup.effect(id), self.setup.kit(target));
        let modifiers = &effect.modifiers;
        let edge = |applies| if applies { PER_EDGE } else { 0.0 };
        let unseen = effect.conditions.contains(Condition::Invisible);
        let offense = PER_POINT * modifiers.attacks.mean() + edge(modifiers.advantage || unseen);
        let defense = PER_POINT * (f64::from(modifiers.ac) + modifiers.saves.mean() / 2.0)
            + edge(modifiers.obscured || unseen)
            + edge(!modifiers.resist.is_empty())
            - edge(modifiers.exposed);
        let family = self.setup.lasting(id).family;
        let unlocked =
            kit.actions().filter(|(action, _)| kit.links[action.index()].requires == Some(family));
        let unlocked: f64 = unlocked
            .map(|(id, action)| MENDING * kit.punch(id) * action.target_count(0) as f64)
            .sum();
        let each_turn =
            (offense + EXPOSURE * defense) * kit.threat + modifiers.damage.mean() + unlocked;
        let inspiring =
            if target == who { 0.0 } else { PER_POINT * modifiers.inspiration.mean() * kit.threat };
        // A defense that lasts a single turn, as dodging does, only delays the fight.
        let stalls =
            effect.turns == Some(1) && offense == 0.0 && self.action_takes_the_turn(who, id);
        if stalls { 0.0 } else { each_turn * self.expected_turns(target, effect) + inspiring }
    }

    fn action_takes_the_turn(self, who: CombatantId, effect: EffectId) -> bool {
        let kit = self.setup.kit(who);
        kit.actions().any(|(id, action)| {
            kit.links[id.index()].effect == Some(effect)
                && action.time == Timing::Action
                && action.priority != Priority::First
        })
    }

    /// Whether the action is barred against `target`, or can do nothing to it.
    pub(super) fn is_futile(self, who: CombatantId, id: ActionId, target: CombatantId) -> bool {
        let (action, creature) = (self.setup.action(who, id), self.setup.creature(target));
        let on_save = action.save.as_ref().map(|save| &save.damage);
        let parts = || {
            [Some(&action.damage), on_save]
                .into_iter()
                .flatten()
                .flat_map(|damage: &Damage| &damage.0)
        };
        if !self.fighter(target).is_standing() {
            // Only what stops regeneration is of use on the fallen, and only once.
            let kinds: Set<DamageType> = parts().filter_map(|part| part.kind).collect();
            return self.fighter(target).marks.contains(Mark::RegenerationStopped)
                || !creature
                    .regeneration
                    .is_some_and(|regeneration| regeneration.stopped_by.meets(kinds));
        }
        let defenses = &creature.defenses;
        let immune = || {
            let magical = self.is_magical(Cast::new(who, id, 0));
            parts().next().is_some()
                && parts().all(|part| defenses.against(2, part.kind, magical) == 0)
        };
        self.check_fitness(who, id, target).is_err()
            || !(defenses.immune | defenses.immune_nonmagical | defenses.absorb).is_empty()
                && immune()
    }

    /// Whether tactics may use the action at all.
    pub(crate) fn is_willing(self, who: CombatantId, id: ActionId) -> bool {
        let kit = self.setup.kit(who);
        kit.action(id).priority != Priority::Never
            && self.would_spend(who, kit.links[id.index()].price)
    }

    #[inline]
    pub(super) fn spends_on_riders(self, who: CombatantId) -> bool {
        self.setup.kit(who).rider_links.iter().all(|links| self.would_spend(who, links.price))
    }
}
