//! Many seeded trials of one encounter, played by the same steps as a real fight.
//!
//! A [`Forecaster`] adds a range of trials to a [`Tally`]. Each trial's dice depend only on the
//! forecast's seed and the trial's index, and a tally holds only integers, so any split of the
//! trials among threads or workers merges to the same tally. A [`Report`] reads it for people.

mod balance;
mod csv;
mod day;
mod estimate;
mod forecaster;
mod hp_curve;
mod notable;
mod paired;
mod recorder;
mod report;
mod roster;
mod sweep;
mod tactics;
mod tally;
mod verdict;

pub use balance::{Balance, Balanced, Fit, Goal, Measure};
pub use day::{Day, DayError, DayFightReport, DayReport, DayTally, MAX_FIGHTS};
pub use estimate::Estimate;
pub use forecaster::{Forecaster, Replay, replay};
pub use hp_curve::{Band, HpByRound};
pub use notable::Trial;
pub use paired::{Comparison, Paired};
pub use report::{ActionUse, CombatantReport, Hotspot, Report};
pub use sweep::{Probe, Sweep, SweepPoint};
pub use tactics::with_monster_play;
pub use tally::Tally;
pub use verdict::{Difficulty, percent};

/// The most trials in one forecast.
pub const MAX_TRIALS: u32 = 1_000_000_000;

/// The dice seed of one trial. Neighbouring xorshift32 seeds start with similar draws, so the
/// index goes through SplitMix64's mixer.
#[inline]
pub fn trial_seed(seed: u32, index: u32) -> u32 {
    let z = (u64::from(seed) << 32 | u64::from(index)).wrapping_add(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    (z >> 32) as u32
}
