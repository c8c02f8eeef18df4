//! Lasting effects: who bears what, for how long, and what it deals as the bearer's turns end.
//!
//! What an effect is called, and whatever else it does, is for the fight's own setup to say.

use serde::{Deserialize, Serialize};

use super::{CombatEvent, CombatantId, NextTick, Periodic, Vitals};
use crate::event::Sink;

/// An effect's place among those that its fight's setup defines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct EffectId(pub u16);

/// The moment at which an effect grows one turn older.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Clock {
    #[default]
    BearerTurnEnd,
    SourceTurnStart,
    /// The turn in which the effect was applied does not count.
    SourceTurnEnd,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct ActiveEffect {
    pub effect: EffectId,
    pub source: CombatantId,
    pub bearer: CombatantId,
    pub clock: Clock,
    pub elapsed: u32,
    /// Absent when time alone does not end it.
    pub duration: Option<u32>,
    pub periodic: Periodic,
}

impl ActiveEffect {
    pub fn turns_left(&self) -> Option<u32> {
        self.duration.map(|duration| duration.saturating_sub(self.elapsed))
    }

    pub fn next_tick(&self, max_hp: u32) -> Option<NextTick> {
        self.periodic.next_tick(self.elapsed, self.turns_left(), max_hp)
    }

    /// Deals what is due as one of the bearer's turns ends. It draws no dice.
    fn tick(&self, vitals: &mut Vitals, events: &mut impl Sink<CombatEvent>) {
        let Self { effect, source, bearer, elapsed, duration, periodic, .. } = *self;
        let is_due = periodic.period().is_some_and(|period| elapsed % period == 0);
        if is_due && duration.is_none_or(|duration| elapsed <= duration) {
            let (amount, kind) = (periodic.amount(vitals.max_hp), periodic.kind());
            events.emit(CombatEvent::EffectTicked { source, bearer, effect, amount, kind });
            vitals.suffer(Some(source), bearer, periodic.dealt(amount, vitals), events);
        }
    }

    fn age(&mut self, events: &mut impl Sink<CombatEvent>) {
        self.elapsed += 1;
        if let Some(turns_left @ 1..) = self.turns_left() {
            let Self { bearer, effect, .. } = *self;
            events.emit(CombatEvent::EffectAged { bearer, effect, turns_left });
        }
    }
}

/// Every effect in one fight, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Effects(Vec<ActiveEffect>);

impl Effects {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub fn all(&self) -> &[ActiveEffect] {
        &self.0
    }

    #[inline]
    pub fn on(&self, bearer: CombatantId) -> impl Iterator<Item = &ActiveEffect> {
        self.0.iter().filter(move |active| active.bearer == bearer)
    }

    /// Forgets every effect in silence, and keeps the memory for the next fight.
    #[inline]
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Applies an effect. If the bearer already has it, it starts afresh.
    pub fn apply(&mut self, new: ActiveEffect, events: &mut impl Sink<CombatEvent>) {
        let ActiveEffect { effect, source, bearer, periodic, .. } = new;
        self.0.retain(|old| (old.bearer, old.effect) != (bearer, effect));
        self.0.push(new);
        let turns = new.turns_left();
        events.emit(CombatEvent::EffectApplied { source, bearer, effect, turns, periodic });
    }

    /// Keeps a copy in step with a fight's events, for a page that shows them one by one.
    pub fn follow(&mut self, event: CombatEvent) {
        match event {
            CombatEvent::EffectApplied { source, bearer, effect, turns: duration, periodic } => {
                let new = ActiveEffect {
                    effect,
                    source,
                    bearer,
                    duration,
                    periodic,
                    ..ActiveEffect::default()
                };
                self.apply(new, &mut ());
            }
            CombatEvent::EffectAged { bearer, effect, .. } => {
                let aged =
                    self.0.iter_mut().filter(|old| (old.bearer, old.effect) == (bearer, effect));
                aged.for_each(|active| active.elapsed += 1);
            }
            CombatEvent::EffectEnded { bearer, effect } => {
                self.0.retain(|old| (old.bearer, old.effect) != (bearer, effect));
            }
            _ => {}
        }
    }

    /// Ends the effects that `ends` picks, and says whether there were any.
    pub fn end_where(
        &mut self,
        mut ends: impl FnMut(&ActiveEffect) -> bool,
        events: &mut impl Sink<CombatEvent>,
    ) -> bool {
        let before = self.0.len();
        for ActiveEffect { bearer, effect, .. } in self.0.extract_if(.., |active| ends(active)) {
            events.emit(CombatEvent::EffectEnded { bearer, effect });
        }
        self.0.len() < before
    }

    /// Ages the effects that count the starts of `who`'s turns.
    pub fn begin_turn(&mut self, who: CombatantId, events: &mut impl Sink<CombatEvent>) {
        for active in &mut self.0 {
            if active.source == who && active.clock != Clock::BearerTurnEnd {
                active.age(events);
            }
        }
        let expired = |active: &ActiveEffect| {
            active.clock == Clock::SourceTurnStart && active.turns_left() == Some(0)
        };
        self.end_where(expired, events);
    }

    /// Ticks and ages the effects on `who`, whose `vitals` these are, and ends those that ran out.
    /// The caller sees to a bearer who falls.
    pub fn end_turn(
        &mut self,
        who: CombatantId,
        vitals: &mut Vitals,
        events: &mut impl Sink<CombatEvent>,
    ) {
        for active in self.0.iter_mut().filter(|active| active.bearer == who) {
            if active.clock == Clock::BearerTurnEnd {
                active.age(events);
            }
            if vitals.is_standing() {
                active.tick(vitals, events);
            }
        }
        self.end_where(|active| active.turns_left() == Some(0), events);
    }
}
