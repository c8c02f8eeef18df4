//! The trials worth watching. Ties go to the lower index, so the order of merging never matters.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::combat::Outcome;

/// The typical trial is chosen among this many, once the averages are known.
const SAMPLE: u32 = 200;

/// How one trial ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Trial {
    pub index: u32,
    /// What [`replay`](super::replay) and `augury fight --seed` take.
    pub dice_seed: u32,
    pub outcome: Outcome,
    pub rounds: u32,
    /// Heroes who fell at any time, even if they rose again.
    pub heroes_down: u32,
    pub hero_hp: u32,
    pub monster_hp: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(super) struct Notable {
    pub narrowest_win: Option<Trial>,
    pub worst_loss: Option<Trial>,
    /// In order of index.
    sample: Vec<Trial>,
}

impl Trial {
    pub fn is_win(&self) -> bool {
        self.outcome == Outcome::Victory
    }
}

impl Notable {
    #[inline]
    pub fn consider(&mut self, trial: Trial) {
        self.rank(trial);
        if trial.index < SAMPLE {
            self.keep(trial);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.narrowest_win.iter().chain(&other.worst_loss).for_each(|&trial| self.rank(trial));
        other.sample.iter().for_each(|&trial| self.keep(trial));
    }

    /// Among the fights with the usual outcome, the one of median length and median hit points.
    pub fn typical(&self, usual: Outcome) -> Option<Trial> {
        let mut alike: Vec<_> = self.sample.iter().filter(|t| t.outcome == usual).collect();
        alike.sort_by_key(|trial| trial.rounds);
        let rounds = alike.get(alike.len() / 2)?.rounds;
        alike.retain(|trial| trial.rounds == rounds);
        alike.sort_by_key(|trial| (trial.hero_hp, trial.monster_hp));
        Some(*alike[alike.len() / 2])
    }

    #[inline]
    fn rank(&mut self, trial: Trial) {
        if trial.is_win() {
            keep_least(&mut self.narrowest_win, trial, |t| (t.hero_hp, t.index));
        } else {
            keep_least(&mut self.worst_loss, trial, |t| {
                (t.outcome != Outcome::Defeat, Reverse(t.monster_hp), t.rounds, t.index)
            });
        }
    }

    #[cold]
    fn keep(&mut self, trial: Trial) {
        let place = self.sample.partition_point(|kept| kept.index < trial.index);
        self.sample.insert(place, trial);
    }
}

#[inline]
fn keep_least<K: Ord>(best: &mut Option<Trial>, trial: Trial, key: impl Fn(&Trial) -> K) {
    if best.as_ref().is_none_or(|best| key(&trial) < key(best)) {
        *best = Some(trial);
    }
}
