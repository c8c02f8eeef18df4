//! A periodic effect as a designer authors it, and one casting of it.

use serde::{Deserialize, Serialize};

use super::{Unsupported, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Effect {
    pub kind: Kind,
    #[serde(default, rename = "type", skip_serializing_if = "is_default")]
    pub purpose: Purpose,
    /// Picks the resist and the magic power of a magical effect.
    #[serde(default, skip_serializing_if = "is_default")]
    pub element: Option<String>,
    /// The change in hit points of one tick at power 0, so harm is negative.
    pub base: i32,
    /// The percent of `base` that each point of power adds.
    pub skill_lv_arg: i32,
    /// Turns from one tick to the next.
    pub period: u32,
    /// Turns that it lasts, before rank and levels stretch it.
    pub effect_time: u32,
    /// The percent of time that each rank adds.
    #[serde(default, skip_serializing_if = "is_default")]
    pub effect_time_skill_arg: i32,
    /// The percent of time added for each level that the caster has over the target.
    #[serde(default, skip_serializing_if = "is_default")]
    pub level_diff_arg: i32,
    /// A tick is a percent of the bearer's maximum hit points.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hp_percent: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub fixed_power: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub show_power_lv: bool,
    /// A tick leaves at least 1 hit point.
    #[serde(default, skip_serializing_if = "is_default")]
    pub no_kill: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub max_skill_lv: Option<i32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub buff_max_lv: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Kind {
    Magical,
    Physical,
}

/// What an effect is for. Tables hold all three, and the model covers damage alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Purpose {
    #[default]
    Damage,
    Drain,
    Heal,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Cast {
    /// The rank at which the skill is cast.
    pub magic_lv: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub spell_time: Option<f64>,
}

impl Effect {
    /// Whether the model covers this effect, whoever casts it on whom.
    pub fn check(&self) -> Result<(), Unsupported> {
        match self.purpose {
            Purpose::Drain => Err(Unsupported::Drain),
            Purpose::Heal => Err(Unsupported::Heal),
            Purpose::Damage if self.base >= 0 => Err(Unsupported::BaseNotNegative(self.base)),
            Purpose::Damage if self.period == 0 => Err(Unsupported::NoPeriod),
            Purpose::Damage => Ok(()),
        }
    }

    /// Whether the caster's and the target's numbers move its power away from the rank.
    pub fn is_corrected(&self) -> bool {
        !self.fixed_power && !self.show_power_lv && self.skill_lv_arg != 0
    }
}
