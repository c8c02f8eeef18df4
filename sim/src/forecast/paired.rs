//! Two variants on the same seeds. Luck that they share cancels, so a small change shows.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Estimate, Forecaster, Tally};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Paired {
    pub baseline: Tally,
    pub variant: Tally,
    wins: Disagreements,
    falls: Disagreements,
}

/// Trials in which something happened in only one of the two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Disagreements {
    baseline: u32,
    variant: u32,
}

/// The variant less the baseline.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    pub trials: u32,
    pub win_rate: Estimate,
    /// Of the chance that any hero falls.
    pub risk: Estimate,
}

impl Paired {
    pub fn run(
        &mut self,
        baseline: &mut Forecaster,
        variant: &mut Forecaster,
        seed: u32,
        trials: Range<u32>,
    ) {
        for index in trials {
            let before = baseline.trial(seed, index, &mut self.baseline);
            let after = variant.trial(seed, index, &mut self.variant);
            self.wins.count(before.is_win(), after.is_win());
            self.falls.count(before.heroes_down > 0, after.heroes_down > 0);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.baseline.merge(&other.baseline);
        self.variant.merge(&other.variant);
        for (sum, more) in [(&mut self.wins, other.wins), (&mut self.falls, other.falls)] {
            sum.baseline += more.baseline;
            sum.variant += more.variant;
        }
    }

    pub fn comparison(&self) -> Comparison {
        let trials = self.baseline.trials();
        let change =
            |only: Disagreements| Estimate::difference(only.variant, only.baseline, trials);
        Comparison { trials, win_rate: change(self.wins), risk: change(self.falls) }
    }
}

impl Disagreements {
    fn count(&mut self, baseline: bool, variant: bool) {
        self.baseline += u32::from(baseline && !variant);
        self.variant += u32::from(variant && !baseline);
    }
}
