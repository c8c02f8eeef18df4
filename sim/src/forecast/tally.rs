//! The counts from some of a forecast's trials.

use serde::{Deserialize, Serialize};

use super::{Estimate, Trial, hp_curve::HpCurve, notable::Notable};
use crate::combat::Outcome;

/// Its size follows the encounter and its longest fight, never the number of trials.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    /// By [`Outcome`], in the order of its variants.
    pub(super) outcomes: [u32; 4],
    /// Fights by the round in which they ended.
    pub(super) rounds: Vec<u32>,
    /// Fights by how many heroes fell.
    pub(super) heroes_down: Vec<u32>,
    /// By combatant id.
    pub(super) combatants: Vec<Totals>,
    /// Of each combatant's usage rows, one combatant after another.
    pub(super) uses: Vec<u64>,
    /// Falls of heroes by square, in reading order.
    pub(super) falls: Vec<u32>,
    pub(super) hp: HpCurve,
    pub(super) notable: Notable,
}

/// One combatant's sums over all trials. Damage excludes overkill.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(super) struct Totals {
    /// Fights in which it fell.
    pub fell: u32,
    pub dealt: u64,
    /// The part of `dealt` that came from ticks.
    pub periodic: u64,
    pub taken: u64,
    pub hp_left: u64,
}

impl Tally {
    pub fn trials(&self) -> u32 {
        self.outcomes.iter().sum()
    }

    pub fn count(&self, outcome: Outcome) -> u32 {
        self.outcomes[outcome as usize]
    }

    pub fn win_rate(&self) -> Estimate {
        Estimate::proportion(self.count(Outcome::Victory), self.trials())
    }

    /// The chance that any hero falls.
    pub fn risk(&self) -> Estimate {
        Estimate::proportion(self.heroes_down.iter().skip(1).sum(), self.trials())
    }

    /// Adds other trials of the same encounter and seed.
    pub fn merge(&mut self, other: &Self) {
        self.outcomes.iter_mut().zip(other.outcomes).for_each(|(sum, more)| *sum += more);
        for (sums, more) in [
            (&mut self.rounds, &other.rounds),
            (&mut self.heroes_down, &other.heroes_down),
            (&mut self.falls, &other.falls),
        ] {
            merge_each(sums, more, |sum, more| *sum += more);
        }
        merge_each(&mut self.combatants, &other.combatants, Totals::merge);
        merge_each(&mut self.uses, &other.uses, |sum, more| *sum += more);
        self.hp.merge(&other.hp);
        self.notable.merge(&other.notable);
    }

    #[inline]
    pub(super) fn add(&mut self, trial: Trial) {
        self.outcomes[trial.outcome as usize] += 1;
        count(&mut self.rounds, trial.rounds as usize);
        count(&mut self.heroes_down, trial.heroes_down as usize);
        self.notable.consider(trial);
    }
}

impl Totals {
    fn merge(&mut self, other: &Self) {
        self.fell += other.fell;
        self.dealt += other.dealt;
        self.periodic += other.periodic;
        self.taken += other.taken;
        self.hp_left += other.hp_left;
    }
}

/// Histograms grow to their highest value, so only a record-breaking fight allocates.
#[inline]
pub(super) fn count(histogram: &mut Vec<u32>, value: usize) {
    if histogram.len() <= value {
        histogram.resize(value + 1, 0);
    }
    histogram[value] += 1;
}

pub(super) fn merge_each<T: Default>(sums: &mut Vec<T>, more: &[T], merge: impl Fn(&mut T, &T)) {
    sums.resize_with(sums.len().max(more.len()), T::default);
    sums.iter_mut().zip(more).for_each(|(sum, more)| merge(sum, more));
}
