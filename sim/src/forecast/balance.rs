//! The search for the setting of one number that comes nearest to a goal.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Estimate, Probe, SweepPoint, Tally};

/// The confirming forecast is this many times as long as one of the search.
const CONFIRMATION: u32 = 4;
/// A target is met if it is this near to the confirmed figure's interval, or as near as the search
/// could tell with its fewer trials.
const TOLERANCE: f64 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Goal {
    pub measure: Measure,
    /// From 0 to 1.
    pub target: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Measure {
    WinRate,
    /// The chance that any hero falls.
    Risk,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Balanced {
    pub setting: i32,
    /// Measured on seeds that the search never saw, so choosing the best did not flatter it.
    pub confirmed: Estimate,
    pub trials: u32,
    pub fit: Fit,
}

/// Whether the nearest setting meets the target, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Fit {
    Met,
    /// One step of the knob jumps over the target.
    BetweenSteps,
    /// The target lies beyond both ends of the knob's range.
    OutOfRange,
}

/// A bisection: run the [probe](Self::probe) that it asks for and [record](Self::record) the
/// tally, until there is a [result](Self::result).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Balance {
    goal: Goal,
    ends: [i32; 2],
    current: i32,
    seed: u32,
    trials: u32,
    /// By setting.
    tried: Vec<SweepPoint>,
    result: Option<Balanced>,
}

impl Balance {
    /// Of settings that do equally well, the one nearest to `current` is chosen.
    pub fn new(
        goal: Goal,
        range: RangeInclusive<i32>,
        current: i32,
        seed: u32,
        trials: u32,
    ) -> Self {
        let ends = [*range.start(), *range.end()];
        Self { goal, ends, current, seed, trials, tried: Vec::new(), result: None }
    }

    /// The forecast to run next, or none once there is a result.
    pub fn probe(&self) -> Option<Probe> {
        if self.result.is_some() {
            return None;
        }
        Some(match self.untried() {
            Some(setting) => Probe { setting, seed: self.seed, trials: self.trials },
            None => Probe {
                setting: self.nearest()?,
                seed: self.seed.wrapping_add(1),
                trials: self.trials.saturating_mul(CONFIRMATION),
            },
        })
    }

    /// Takes the tally of the current probe.
    pub fn record(&mut self, tally: &Tally) {
        let Some(Probe { setting, .. }) = self.probe() else { return };
        let point = SweepPoint::new(setting, tally);
        if self.untried().is_some() {
            self.tried.insert(self.tried.partition_point(|p| p.setting < setting), point);
        } else {
            let confirmed = self.measured(&point);
            let searched = self.tried.iter().filter(|tried| tried.setting == setting);
            let blur =
                searched.map(|tried| self.measured(tried)).map(|it| (it.high - it.low) / 2.0);
            let slack = blur.fold(TOLERANCE, f64::max);
            let near = confirmed.low - slack..=confirmed.high + slack;
            let fit = match self.crossing() {
                _ if near.contains(&self.goal.target) => Fit::Met,
                Some(_) => Fit::BetweenSteps,
                None => Fit::OutOfRange,
            };
            self.result = Some(Balanced { setting, confirmed, trials: tally.trials(), fit });
        }
    }

    /// The settings searched so far, for a plot.
    pub fn points(&self) -> &[SweepPoint] {
        &self.tried
    }

    pub fn result(&self) -> Option<Balanced> {
        self.result
    }

    fn untried(&self) -> Option<i32> {
        let is_new = |setting: &i32| self.tried.iter().all(|point| point.setting != *setting);
        let [least, most] = self.ends;
        match self.crossing() {
            Some((below, above)) => Some(below.midpoint(above)).filter(is_new),
            // The high end comes last: with a count, it is by far the slowest to forecast.
            None => [self.current.max(least).min(most), least, most].into_iter().find(is_new),
        }
    }

    /// Neighbouring tried settings that lie on either side of the target.
    fn crossing(&self) -> Option<(i32, i32)> {
        let pair =
            self.tried.windows(2).find(|pair| self.miss(&pair[0]) * self.miss(&pair[1]) < 0.0)?;
        Some((pair[0].setting, pair[1].setting))
    }

    fn nearest(&self) -> Option<i32> {
        let best = self.tried.iter().min_by(|a, b| {
            let change = |point: &SweepPoint| point.setting.abs_diff(self.current);
            self.miss(a).abs().total_cmp(&self.miss(b).abs()).then(change(a).cmp(&change(b)))
        });
        best.map(|point| point.setting)
    }

    fn miss(&self, point: &SweepPoint) -> f64 {
        self.measured(point).value - self.goal.target
    }

    fn measured(&self, point: &SweepPoint) -> Estimate {
        match self.goal.measure {
            Measure::WinRate => point.win_rate,
            Measure::Risk => point.risk,
        }
    }
}
