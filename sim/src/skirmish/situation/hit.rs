//! What goes into a hit's damage, and how much of it gets through.

use super::{Edge, Lean, Situation};
use crate::{
    combat::{CombatantId, EffectId},
    dice::Formula,
    skirmish::{
        Ability, Action, ActionId, Condition, Damage, DamagePart, DamageType, Defenses, Mark,
        Reaction, Rider, Save, Set, Trait, Trigger, setup::Price,
    },
};

/// One use of an action that has been paid for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cast {
    pub who: CombatantId,
    pub action: ActionId,
    /// Slot levels above the action's own.
    pub upcast: u8,
    /// Whether riders that cost something are used.
    pub spend: bool,
    /// The level of the slot that pays for a rider. Unless set, the lowest that will do.
    pub rider_slot: Option<u8>,
}

impl Cast {
    /// With nothing spent on riders.
    #[inline]
    pub fn new(who: CombatantId, action: ActionId, upcast: u8) -> Self {
        Self { who, action, upcast, spend: false, rider_slot: None }
    }
}

/// An attack that hits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    pub cast: Cast,
    pub target: CombatantId,
    /// A bit for each rider that applies.
    pub riders: u16,
}

/// Damage by type, before the target's defenses.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Blow {
    untyped: u32,
    typed: [u32; DamageType::ALL.len()],
    pub kinds: Set<DamageType>,
}

impl Blow {
    /// A negative amount adds nothing: damage never heals.
    #[inline]
    pub fn add(&mut self, kind: Option<DamageType>, amount: i32) {
        self.kinds |= kind.into_iter().collect();
        let total = kind.map_or(&mut self.untyped, |kind| &mut self.typed[kind as usize]);
        *total = total.saturating_add(amount.max(0) as u32);
    }

    pub fn halved(self) -> Self {
        Self { untyped: self.untyped / 2, typed: self.typed.map(|amount| amount / 2), ..self }
    }

    /// The part that heals one with these defenses.
    pub fn absorbed(&self, defenses: &Defenses) -> u32 {
        defenses.absorb.iter().map(|kind| self.typed[kind as usize]).fold(0, u32::saturating_add)
    }

    pub fn against(&self, defenses: &Defenses, magical: bool) -> u32 {
        let through = |kind| defenses.against(self.typed[kind as usize], Some(kind), magical);
        self.kinds.iter().map(through).fold(self.untyped, u32::saturating_add)
    }
}

impl Action {
    /// What a higher slot adds to each level, for `damage` that is this action's own or its save's.
    #[inline]
    pub(crate) fn upcast_dice(&self, for_save: bool) -> Formula {
        let applies = self.damage.is_empty() == for_save;
        self.upcast.filter(|_| applies).map(|upcast| upcast.dice).unwrap_or_default()
    }

    /// What each level adds to the healing or temporary hit points of an action that deals no damage.
    pub(crate) fn upcast_boon(&self) -> Formula {
        let harms = self.save.as_ref().is_some_and(|save| !save.damage.is_empty());
        if harms { Formula::default() } else { self.upcast_dice(true) }
    }
}

impl Damage {
    /// Visits its parts, then `extra` once for each level. Untyped parts become `kind`.
    #[inline]
    pub(crate) fn each_part(
        &self,
        kind: Option<DamageType>,
        extra: Formula,
        levels: u8,
        visit: &mut impl FnMut(DamagePart),
    ) {
        self.0.iter().for_each(|part| visit(DamagePart { kind: part.kind.or(kind), ..*part }));
        if let Some(first) = self.0.first() {
            (0..levels).for_each(|_| visit(DamagePart { dice: extra, kind: first.kind.or(kind) }));
        }
    }
}

impl<'a> Situation<'a> {
    #[inline]
    pub(crate) fn action(self, cast: Cast) -> &'a Action {
        self.setup.action(cast.who, cast.action)
    }

    #[inline]
    pub(crate) fn is_magical(self, cast: Cast) -> bool {
        let action = self.action(cast);
        let enchanted = self.setup.creature(cast.who).traits.contains(Trait::MagicWeapons);
        action.spell || action.magical || (enchanted && action.to_hit.is_some())
    }

    /// With the resistances of its effects.
    pub(crate) fn defenses(self, who: CombatantId) -> Defenses {
        let mut defenses = self.setup.creature(who).defenses;
        self.each_modifier(who, |modifiers| defenses.resist |= modifiers.resist);
        if self.fighter(who).conditions.contains(Condition::Petrified) {
            defenses.resist = DamageType::ALL.iter().copied().collect();
        }
        defenses
    }

    /// The hit that `cast` would be. It takes at most one rider that costs something.
    pub(crate) fn hit(self, cast: Cast, target: CombatantId, edge: Edge, critical: bool) -> Hit {
        let (kit, action) = (self.setup.kit(cast.who), self.action(cast));
        let (mut riders, mut may_spend) = (0, cast.spend);
        for (index, (rider, links)) in kit.creature.riders.iter().zip(&kit.rider_links).enumerate()
        {
            let free = links.price == Price::Free;
            let used = rider.once_per_turn && self.fighter(cast.who).riders_used >> index & 1 != 0;
            let rides = if links.actions.is_empty() {
                !action.spell
            } else {
                links.actions.contains(&cast.action)
            };
            if rides
                && !used
                && !(rider.melee_only && action.is_ranged())
                && (free
                    || may_spend && self.payment(cast.who, links.price, cast.rider_slot).is_some())
                && self.triggers(rider, cast.who, target, edge, critical)
            {
                riders |= 1 << index;
                may_spend &= free;
            }
        }
        Hit { cast, target, riders }
    }

    fn triggers(
        self,
        rider: &Rider,
        who: CombatantId,
        target: CombatantId,
        edge: Edge,
        critical: bool,
    ) -> bool {
        let flanked = || self.is_flanked(target, self.setup.side(who), who);
        let (turn, vitals) = (&self.state.turn, self.fighter(target).vitals);
        match rider.when {
            Trigger::Always => true,
            Trigger::Sneak => {
                edge.lean() == Lean::Advantage || edge.lean() == Lean::Even && flanked()
            }
            Trigger::AllyAdjacent => flanked(),
            Trigger::TargetWounded => vitals.hp < vitals.max_hp,
            Trigger::TargetSurprised => self.fighter(target).marks.contains(Mark::Surprised),
            Trigger::Critical => critical,
            Trigger::Charge(_) if self.setup.grid().is_none() => {
                turn.who == who && self.state.round == 1
            }
            Trigger::Charge(squares) => turn.who == who && turn.moved >= squares.into(),
        }
    }

    /// Visits the action's own damage.
    #[inline]
    pub(crate) fn each_own_part(self, cast: Cast, visit: &mut impl FnMut(DamagePart)) {
        let (action, vitals) = (self.action(cast), self.fighter(cast.who).vitals);
        let thinned = !action.bloodied_damage.is_empty() && vitals.hp <= vitals.max_hp / 2;
        let damage = if thinned { &action.bloodied_damage } else { &action.damage };
        damage.each_part(None, action.upcast_dice(false), cast.upcast, visit);
    }

    /// Visits a hit's damage in the order it is rolled: the action's, riders', effects', marks'.
    pub(crate) fn each_hit_part(self, hit: Hit, visit: &mut impl FnMut(DamagePart)) {
        let Hit { cast, target, .. } = hit;
        let (kit, action) = (self.setup.kit(cast.who), self.action(cast));
        let Some(&DamagePart { kind, .. }) = action.damage.0.first() else { return };
        self.each_own_part(cast, visit);
        for index in hit.riders() {
            let rider = &kit.creature.riders[index];
            let payment = self.payment(cast.who, kit.rider_links[index].price, cast.rider_slot);
            rider.damage.each_part(
                kind,
                rider.upcast,
                payment.map_or(0, |paid| paid.upcast),
                visit,
            );
        }
        let mut add = |damage: &Damage| damage.each_part(kind, Formula::default(), 0, visit);
        if !action.spell {
            self.each_modifier(cast.who, |modifiers| add(&modifiers.damage));
        }
        let marks = self.effects_on(target).filter(|(active, _)| active.source == cast.who);
        marks.for_each(|(_, effect)| add(&effect.modifiers.mark));
    }

    /// Whether Evasion applies.
    #[inline]
    pub(crate) fn evades(self, who: CombatantId, save: &Save) -> bool {
        save.half
            && save.ability == Ability::Dex
            && self.setup.creature(who).traits.contains(Trait::Evasion)
            && self.fighter(who).is_able()
    }

    /// The die that `who` may add to one failed roll, and the effect that gives it.
    pub(crate) fn inspiration(self, who: CombatantId) -> Option<(EffectId, Formula)> {
        let dice = self
            .effects_on(who)
            .map(|(active, effect)| (active.effect, effect.modifiers.inspiration));
        dice.into_iter().find(|(_, dice)| !dice.is_zero())
    }

    #[inline]
    pub(crate) fn can_react(self, who: CombatantId) -> bool {
        let fighter = self.fighter(who);
        fighter.is_able()
            && !fighter.marks.meets([Mark::Reacted, Mark::Surprised])
            && !self.is_slowed(who)
    }

    /// The reactions with which `who` could answer this attack, each with its place.
    pub(crate) fn answers(
        self,
        who: CombatantId,
        attack: &Action,
    ) -> impl Iterator<Item = (usize, &'a Reaction)> {
        let (kit, ranged) = (self.setup.kit(who), attack.is_ranged());
        kit.creature.reactions.iter().enumerate().filter(move |&(index, reaction)| {
            let price = kit.reaction_prices[index];
            self.can_react(who)
                && !(if ranged { reaction.melee_only } else { reaction.ranged_only })
                && self.would_spend(who, price)
                && self.payment(who, price, None).is_some()
        })
    }
}

impl Hit {
    /// The places of its riders among the attacker's.
    pub fn riders(self) -> impl Iterator<Item = usize> {
        let count = u16::BITS - self.riders.leading_zeros();
        (0..count as usize).filter(move |index| self.riders >> index & 1 != 0)
    }
}
