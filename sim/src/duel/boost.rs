//! Temporary changes to a duelist's stats, which never leave their fight.

use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::{Duel, DuelEvent, DuelSink, WALKER};
use crate::combat::CombatantId;

/// A stat that can be boosted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Rating {
    Damage,
    Defense,
    Accuracy,
    Evasion,
    CritChance,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Boost {
    pub stat: Rating,
    pub by: f64,
    /// A round here is the foe's next turn and then the source's own.
    pub rounds: u32,
}

impl Boost {
    pub(super) fn reversed(self) -> Self {
        Self { by: -self.by, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ActiveBoost {
    pub source: CombatantId,
    pub target: CombatantId,
    /// Its `rounds` are those left.
    pub boost: Boost,
}

/// The sum of the boosts on one duelist, by rating.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bonus([f64; 5]);

impl Bonus {
    #[inline]
    fn on<'a>(who: CombatantId, boosts: impl Iterator<Item = &'a ActiveBoost>) -> Self {
        let own = boosts.filter(|active| active.target == who);
        own.fold(Self::default(), |sum, active| sum.with(active.boost))
    }

    pub fn with(mut self, boost: Boost) -> Self {
        self.0[boost.stat as usize] += boost.by;
        self
    }
}

impl Index<Rating> for Bonus {
    type Output = f64;

    #[inline]
    fn index(&self, rating: Rating) -> &f64 {
        &self.0[rating as usize]
    }
}

impl Duel {
    #[inline]
    pub(super) fn bonus(&self, who: CombatantId) -> Bonus {
        Bonus::on(who, self.boosts.iter())
    }

    /// What will still hold once the walker has acted, when the opponent makes its move.
    pub(super) fn lasting_bonus(&self, who: CombatantId) -> Bonus {
        let lasts = |active: &&ActiveBoost| active.source != WALKER || active.boost.rounds > 1;
        Bonus::on(who, self.boosts.iter().filter(lasts))
    }

    pub(super) fn add_boost(&mut self, active: ActiveBoost, events: &mut impl DuelSink) {
        let ActiveBoost { source, target, boost } = active;
        self.boosts.push(active);
        events.emit(DuelEvent::Boosted { source, target, boost });
    }

    /// Counted as a turn begins, so that a boost made during the turn is left whole.
    #[inline]
    pub(super) fn age_boosts(&mut self, source: CombatantId) {
        for active in self.boosts.iter_mut().filter(|active| active.source == source) {
            active.boost.rounds = active.boost.rounds.saturating_sub(1);
        }
    }

    #[inline]
    pub(super) fn drop_spent_boosts(&mut self, events: &mut impl DuelSink) {
        self.boosts.retain(|&ActiveBoost { target, boost: Boost { stat, by, rounds }, .. }| {
            if rounds == 0 {
                events.emit(DuelEvent::BoostEnded { target, stat, by });
            }
            rounds > 0
        });
    }
}
