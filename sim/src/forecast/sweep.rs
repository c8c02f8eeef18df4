//! One number varied over a range, with a forecast at each setting.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Estimate, Tally};

/// A forecast to run: trials `0..trials` of `seed`, with the knob at `setting`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Probe {
    pub setting: i32,
    pub seed: u32,
    pub trials: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct SweepPoint {
    pub setting: i32,
    pub win_rate: Estimate,
    pub risk: Estimate,
}

/// Its probes share one seed, which keeps the curve smooth, and may run in any order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Sweep {
    pending: Vec<Probe>,
    points: Vec<SweepPoint>,
}

impl Sweep {
    /// At most `steps` evenly spaced settings, both ends included.
    pub fn new(range: RangeInclusive<i32>, steps: u16, seed: u32, trials: u32) -> Self {
        let (first, last) = (i64::from(*range.start()), i64::from(*range.end()));
        let gaps = (i64::from(steps) - 1).min(last - first).max(1);
        let setting = |step| (first + ((last - first) * step + gaps / 2) / gaps) as i32;
        let mut pending: Vec<_> =
            (0..=gaps).map(|step| Probe { setting: setting(step), seed, trials }).collect();
        pending.dedup();
        Self { pending, points: Vec::new() }
    }

    /// The probes not yet recorded. The sweep is done when there are none.
    pub fn pending(&self) -> &[Probe] {
        &self.pending
    }

    pub fn record(&mut self, setting: i32, tally: &Tally) {
        self.pending.retain(|probe| probe.setting != setting);
        let place = self.points.partition_point(|point| point.setting < setting);
        self.points.insert(place, SweepPoint::new(setting, tally));
    }

    /// The results so far, by setting.
    pub fn points(&self) -> &[SweepPoint] {
        &self.points
    }
}

impl SweepPoint {
    pub(super) fn new(setting: i32, tally: &Tally) -> Self {
        Self { setting, win_rate: tally.win_rate(), risk: tally.risk() }
    }
}
