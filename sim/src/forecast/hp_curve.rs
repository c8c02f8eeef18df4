//! Each side's share of its hit points, round by round, as histograms that merge exactly.

use serde::{Deserialize, Serialize};

use super::tally::merge_each;

/// Shares are kept to the nearest 1/`STEPS`.
const STEPS: usize = 50;
const LEVELS: usize = STEPS + 1;
/// One round's histograms: the heroes', then the monsters'.
const ROW: usize = 2 * LEVELS;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct HpCurve {
    /// A row for the end of each round, from round 1, of the fights that went on.
    going: Vec<u32>,
    /// Likewise of the fights that ended in that round. They also count in every later round, so
    /// that late rounds do not show only the long fights.
    ended: Vec<u32>,
}

/// Turns a side's hit points into a histogram level without dividing.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gauge(u64);

/// The state after a round, where round 0 is the start.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct HpByRound {
    pub round: u32,
    pub heroes: Band,
    pub monsters: Band,
}

/// Percentiles of a side's share of its full hit points, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Band {
    pub p10: f64,
    pub p25: f64,
    pub median: f64,
    pub p75: f64,
    pub p90: f64,
}

impl Gauge {
    pub fn new(full_hp: u32) -> Self {
        Self(((STEPS as u64) << 32) / u64::from(full_hp.max(1)))
    }

    #[inline]
    pub fn level(self, hp: u32) -> usize {
        (((u64::from(hp) * self.0 + (1 << 31)) >> 32) as usize).min(STEPS)
    }
}

impl HpCurve {
    #[inline]
    pub fn went_on(&mut self, round: u32, levels: [usize; 2]) {
        count(&mut self.going, round, levels);
    }

    #[inline]
    pub fn ended(&mut self, round: u32, levels: [usize; 2]) {
        count(&mut self.ended, round, levels);
    }

    pub fn merge(&mut self, other: &Self) {
        merge_each(&mut self.going, &other.going, |sum, more| *sum += more);
        merge_each(&mut self.ended, &other.ended, |sum, more| *sum += more);
    }

    /// From the start, at the shares in `start`, to the last round of the longest fight.
    pub fn bands(&self, start: [f64; 2]) -> Vec<HpByRound> {
        let [heroes, monsters] = start.map(Band::exactly);
        let mut bands = vec![HpByRound { round: 0, heroes, monsters }];
        let mut over = vec![0; ROW];
        let mut going = self.going.chunks(ROW);
        for (round, ended) in (1..).zip(self.ended.chunks(ROW)) {
            merge_each(&mut over, ended, |sum, more| *sum += more);
            let mut all = over.clone();
            merge_each(&mut all, going.next().unwrap_or_default(), |sum, more| *sum += more);
            let (heroes, monsters) = all.split_at(LEVELS);
            bands.push(HpByRound { round, heroes: Band::of(heroes), monsters: Band::of(monsters) });
        }
        bands
    }
}

#[inline]
fn count(rows: &mut Vec<u32>, round: u32, [heroes, monsters]: [usize; 2]) {
    let end = round as usize * ROW;
    if rows.len() < end {
        rows.resize(end, 0);
    }
    let row = &mut rows[end - ROW..end];
    row[heroes] += 1;
    row[LEVELS + monsters] += 1;
}

impl Band {
    fn exactly(share: f64) -> Self {
        Self { p10: share, p25: share, median: share, p75: share, p90: share }
    }

    fn of(histogram: &[u32]) -> Self {
        let share = |percent| percentile(histogram, percent) as f64 / STEPS as f64;
        Self { p10: share(10), p25: share(25), median: share(50), p75: share(75), p90: share(90) }
    }
}

/// The first index at or below which lie `percent` of a histogram's counts.
pub(super) fn percentile(histogram: &[u32], percent: u64) -> usize {
    let wanted = histogram.iter().map(|&count| u64::from(count)).sum::<u64>() * percent;
    let mut seen = 0;
    let reached = histogram.iter().position(|&count| {
        seen += u64::from(count) * 100;
        seen >= wanted
    });
    reached.unwrap_or(0)
}
