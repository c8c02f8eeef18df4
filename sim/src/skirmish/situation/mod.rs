//! Questions about a skirmish as it stands. The rules, the tactics and the page ask the same ones.

mod check;
mod edge;
mod hit;
mod objection;
mod odds;
mod preview;
mod resources;
mod skill;
mod targets;
mod walk;

pub use check::ActionRequest;
pub(super) use check::{Checked, Order};
pub use edge::{Edge, Reason};
pub(super) use edge::{Lean, Test};
pub(super) use hit::{Blow, Cast, Hit};
pub use objection::Objection;
pub(super) use odds::{hit_chance, save_chance};
pub use preview::{Choice, Preview, Prospect};
pub(super) use resources::Payment;
pub(super) use walk::Bodies;

use super::{Condition, Effect, Fighter, Modifiers, Side, Skirmish, SkirmishSetup, Space};
use crate::combat::{ActiveEffect, CombatantId, EffectId};

/// A setup and a state of it. It holds no secret, so nothing that it says gives one away.
#[derive(Clone, Copy, Debug)]
pub struct Situation<'a> {
    pub setup: &'a SkirmishSetup,
    pub state: &'a Skirmish,
}

impl<'a> Situation<'a> {
    #[inline]
    pub fn new(setup: &'a SkirmishSetup, state: &'a Skirmish) -> Self {
        Self { setup, state }
    }

    /// The hero whose turn it is, in a fight that has not ended.
    pub fn hero(self) -> Option<CombatantId> {
        let who = self.state.turn.who;
        (self.state.outcome.is_none() && self.setup.side(who) == Side::Heroes).then_some(who)
    }

    #[inline]
    pub fn space(self, who: CombatantId) -> Space {
        Space { corner: self.fighter(who).square, size: self.setup.creature(who).size }
    }

    /// With no map, any two are 1 apart.
    #[inline]
    pub fn distance(self, one: CombatantId, other: CombatantId) -> u16 {
        match self.setup.grid() {
            Some(_) => self.space(one).distance(self.space(other)),
            None => (one != other).into(),
        }
    }

    /// Whether no wall stands between the two.
    #[inline]
    pub fn sees(self, one: CombatantId, other: CombatantId) -> bool {
        self.setup.grid().is_none_or(|grid| grid.sees(self.space(one), self.space(other)))
    }

    /// With everything that adds to it now.
    pub fn armor_class(self, who: CombatantId) -> i32 {
        let mut ac = self.setup.creature(who).ac + i32::from(self.fighter(who).guard);
        self.each_modifier(who, |modifiers| ac += modifiers.ac);
        ac
    }

    /// In squares a turn.
    pub fn speed(self, who: CombatantId) -> u16 {
        if self.is_held(who) {
            return 0;
        }
        let mut speed = i32::from(self.setup.creature(who).speed);
        self.each_modifier(who, |modifiers| speed += modifiers.speed);
        speed.clamp(0, u8::MAX.into()) as u16 >> u16::from(self.is_slowed(who))
    }

    #[inline]
    pub(super) fn is_slowed(self, who: CombatantId) -> bool {
        self.effects_on(who).any(|(_, effect)| effect.modifiers.slowed)
    }

    pub(super) fn can_heal(self, who: CombatantId) -> bool {
        let mut can = self.is_present(who);
        self.each_modifier(who, |modifiers| can &= !modifiers.no_healing);
        can
    }

    pub fn is_concentrating(self, who: CombatantId) -> bool {
        let mut effects = self.state.effects.all().iter();
        effects
            .any(|active| active.source == who && self.setup.lasting(active.effect).concentration)
    }

    #[inline]
    pub(super) fn fighter(self, who: CombatantId) -> &'a Fighter {
        self.state.fighter(who)
    }

    #[inline]
    pub(super) fn reaches(self, who: CombatantId, target: CombatantId, range: u16) -> bool {
        self.distance(who, target) <= range && self.sees(who, target)
    }

    #[inline]
    pub(super) fn is_held(self, who: CombatantId) -> bool {
        self.fighter(who).conditions.meets([Condition::Grappled, Condition::Restrained])
    }

    #[inline]
    pub(super) fn effects_on(
        self,
        who: CombatantId,
    ) -> impl Iterator<Item = (&'a ActiveEffect, &'a Effect)> {
        self.state.effects.on(who).map(move |active| (active, self.setup.effect(active.effect)))
    }

    /// Whether `who` bears this effect, or another of its name.
    #[inline]
    pub(super) fn bears(self, who: CombatantId, effect: EffectId) -> bool {
        let family = |effect| self.setup.lasting(effect).family;
        self.state.effects.on(who).any(|active| family(active.effect) == family(effect))
    }

    /// Those still standing who have put `condition` on `who`.
    pub(super) fn sources(
        self,
        who: CombatantId,
        condition: Condition,
    ) -> impl Iterator<Item = CombatantId> {
        let applies = self.fighter(who).conditions.contains(condition);
        let effects = if applies { self.state.effects.all() } else { &[] };
        effects
            .iter()
            .filter(move |active| active.bearer == who && self.fighter(active.source).is_standing())
            .filter(move |active| self.setup.effect(active.effect).conditions.contains(condition))
            .map(|active| active.source)
    }

    /// Visits the modifiers of the effects on `who`, then those of the auras around it.
    #[inline]
    pub(super) fn each_modifier(self, who: CombatantId, mut visit: impl FnMut(&'a Modifiers)) {
        self.effects_on(who).for_each(|(_, effect)| visit(&effect.modifiers));
        // They are sorted by name, and only one of a name counts.
        let mut counted = None;
        for &(owner, index) in &self.setup.roles().auras {
            let aura = &self.setup.creature(owner).auras[index];
            if self.setup.side(owner) == self.setup.side(who)
                && self.fighter(owner).is_able()
                && self.distance(owner, who) <= aura.range
                && counted.replace(&aura.name) != Some(&aura.name)
            {
                visit(&aura.modifiers);
            }
        }
    }

    /// Whether an able member of `side`, other than `except`, is next to `who`.
    pub(super) fn is_flanked(self, who: CombatantId, side: Side, except: CombatantId) -> bool {
        self.setup.ids_of(side).any(|other| {
            other != except && self.fighter(other).is_able() && self.reaches(other, who, 1)
        })
    }

    /// Whether an able foe is next to `who` on a map.
    pub(super) fn is_engaged(self, who: CombatantId) -> bool {
        self.setup.grid().is_some() && self.is_flanked(who, self.setup.side(who).other(), who)
    }
}
