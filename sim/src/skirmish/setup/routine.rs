//! The attacks that make up an action, and how a creature's attacks compare.

use super::{
    Kit, Price,
    limits::{MAX_SLOT_LEVEL, MAX_STRIKES},
};
use crate::skirmish::{Action, ActionId, Aim, Routine, Timing, Trait};

/// The share of its damage that an attack is taken to deal, when its target is not known.
const USUAL_YIELD: f64 = 0.65;

impl Kit {
    /// An action with all of its attacks still to make.
    #[inline]
    pub fn routine(&self, id: ActionId, upcast: u8) -> Routine {
        let action = self.action(id);
        let extra = usize::from(action.upcast.map_or(0, |more| more.strikes)) * usize::from(upcast);
        let steps = match self.links[id.index()].actions.len() {
            0 => (usize::from(action.strikes.unwrap_or(1)) + extra).min(MAX_STRIKES),
            parts => parts,
        };
        Routine { action: id, left: u32::MAX >> (MAX_STRIKES - steps), upcast }
    }

    /// The action that one step of a routine is.
    #[inline]
    pub fn part(&self, id: ActionId, step: u32) -> ActionId {
        self.links[id.index()].actions.get(step as usize).copied().unwrap_or(id)
    }

    pub fn allows(&self, Routine { action, left, upcast }: Routine) -> bool {
        action.index() < self.links.len()
            && upcast < MAX_SLOT_LEVEL
            && left & !self.routine(action, upcast).left == 0
    }

    #[inline]
    pub fn regrows(&self) -> bool {
        self.creature.regeneration.is_some_and(|regeneration| regeneration.from_zero)
    }

    /// The mean damage of an action if all of it lands, on one target.
    pub fn punch(&self, id: ActionId) -> f64 {
        let mean = |action: &Action| {
            action.damage.mean() + action.save.as_ref().map_or(0.0, |save| save.damage.mean())
        };
        self.routine(id, 0).steps().map(|step| mean(self.action(self.part(id, step)))).sum()
    }

    pub(super) fn rank_attacks(&mut self) {
        let mut ranked: Vec<_> =
            self.actions().filter(|(_, action)| action.aim == Aim::Foe).map(|(id, _)| id).collect();
        ranked.sort_by(|&one, &other| self.punch(other).total_cmp(&self.punch(one)));
        let strongest = ranked.first().map_or(0.0, |&id| self.punch(id));
        ranked.retain(|id| {
            let links = &self.links[id.index()];
            links.price == Price::Free && links.requires.is_none() && links.follows == 0
        });
        let staple = ranked.iter().copied().find(|&id| self.action(id).time == Timing::Action);
        let rolls = |id| {
            self.routine(id, 0)
                .steps()
                .any(|step| self.action(self.part(id, step)).to_hit.is_some())
        };
        let attacks = ranked
            .iter()
            .copied()
            .filter(|&id| self.action(id).time == Timing::Action && rolls(id))
            .collect();
        let is_melee = |&id: &ActionId| {
            let action = self.action(id);
            let melee = action.to_hit.is_some() && !action.is_ranged() && !action.spell;
            melee
                && action.area.is_none()
                && action.against.is_empty()
                && matches!(action.time, Timing::Action | Timing::Part)
        };
        let (opportunity, first_melee) =
            (ranked.iter().copied().find(is_melee), ranked.iter().copied().filter(is_melee).min());
        let free_riders = self.creature.riders.iter().filter(|rider| rider.cost.is_none());
        let riders: f64 = free_riders.map(|rider| rider.damage.mean()).sum();
        self.threat = (USUAL_YIELD
            * ((strongest + staple.map_or(0.0, |id| self.punch(id))) / 2.0 + riders))
            .max(1.0);
        self.standoff = staple
            .map(|id| self.action(self.part(id, 0)))
            .filter(|action| action.is_ranged())
            .map(|action| action.range);
        (self.attacks, self.opportunity) = (attacks, opportunity);
        self.rampage = first_melee.filter(|_| self.creature.traits.contains(Trait::Rampage));
    }
}

impl Routine {
    /// The steps that are left, in order.
    #[inline]
    pub(crate) fn steps(self) -> impl Iterator<Item = u32> {
        (0..u32::BITS - self.left.leading_zeros()).filter(move |step| self.left >> step & 1 != 0)
    }
}
