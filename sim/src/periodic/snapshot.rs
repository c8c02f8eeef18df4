//! The second step: a stored power becomes an amount, as often as the effect ticks.

use serde::{Deserialize, Serialize};

use super::{Effect, Kind, Unsupported};

/// All that an applied effect remembers. It holds nothing of either actor, so a later change to
/// their numbers cannot reach it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PeriodicSnapshot"))]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    pub kind: Kind,
    /// May be negative.
    pub power: i32,
    /// What the power is worth each tick: hit points, or a percent of the maximum.
    pub amount: u32,
    pub hp_percent: bool,
    pub no_kill: bool,
    pub period: u32,
    /// In turns of the bearer.
    pub duration: u32,
}

impl Snapshot {
    pub(super) fn new(effect: &Effect, power: i32, duration: u32) -> Result<Self, Unsupported> {
        let Effect { kind, base, skill_lv_arg, hp_percent, no_kill, period, .. } = *effect;
        let percent = 100 + i128::from(skill_lv_arg) * i128::from(power);
        let amount = u32::try_from((-i128::from(base) * percent).max(0) / 100)
            .map_err(|_| Unsupported::TooLarge("the tick"))?;
        Ok(Self { kind, power, amount, hp_percent, no_kill, period, duration })
    }

    /// The amount of one tick, on a bearer whose maximum hit points are now `max_hp`.
    #[inline]
    pub fn tick(&self, max_hp: u32) -> u64 {
        let amount = u64::from(self.amount);
        if self.hp_percent { amount * u64::from(max_hp) / 100 } else { amount }
    }

    /// How many times it ticks if it runs its course.
    pub fn ticks(&self) -> u32 {
        self.duration.checked_div(self.period).unwrap_or(0)
    }
}
