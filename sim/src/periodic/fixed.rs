//! Direct damage, which may scale with one of the caster's own values.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    Attributes, Unsupported, is_default,
    unsupported::{need, whole},
};

/// A direct change of `base + fixValue * fixType` to the target's hit points. Negative is harm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Direct {
    #[serde(skip_serializing_if = "is_default")]
    pub base: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub fix_type: Option<FixedInput>,
    #[serde(skip_serializing_if = "is_default")]
    pub fix_value: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum FixedInput {
    Throw,
    ShieldDef,
    LastSkillDmg,
    LastPhyDmg,
}

/// What one caster last did, signed so that harm is negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LastHits {
    /// Cleared when a cast starts, then the result of each of its direct components.
    pub skill: i32,
    /// Cleared before a basic attack sequence, then the negated damage of each attack.
    pub physical: i32,
}

impl Direct {
    /// The signed result, rounded toward zero. The target plays no part in it.
    pub fn result(&self, caster: &Attributes, last: LastHits) -> Result<i32, Unsupported> {
        let scaled = match (self.fix_type, self.fix_value) {
            (None, None) => 0.0,
            (input, factor) => {
                need(factor, "fixValue")? * need(input, "fixType")?.value(caster, last)?
            }
        };
        whole(f64::from(self.base) + scaled, "the direct damage")
    }
}

impl fmt::Display for Direct {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scaled = self.fix_type.zip(self.fix_value).map(|(input, factor)| {
            // The last hits are negative already.
            let (sign, name) = match input {
                FixedInput::Throw => (-1.0, "your throw"),
                FixedInput::ShieldDef => (-1.0, "your shield's defence"),
                FixedInput::LastSkillDmg => (1.0, "that"),
                FixedInput::LastPhyDmg => (1.0, "your last attack"),
            };
            format!("{}% of {name}", (sign * factor * 100.0 + 0.5).floor())
        });
        match (-i64::from(self.base), scaled) {
            (base, None) => write!(f, "Deal {base} sure damage"),
            (0, Some(scaled)) => write!(f, "Deal {scaled} as sure damage"),
            (base, Some(scaled)) => write!(f, "Deal {base} + {scaled} as sure damage"),
        }
    }
}

impl FixedInput {
    pub fn value(self, caster: &Attributes, last: LastHits) -> Result<f64, Unsupported> {
        match self {
            Self::Throw => throw(caster),
            Self::ShieldDef => need(caster.shield_def, "caster.shieldDef"),
            Self::LastSkillDmg => Ok(last.skill.into()),
            Self::LastPhyDmg => Ok(last.physical.into()),
        }
    }
}

fn throw(caster: &Attributes) -> Result<f64, Unsupported> {
    let (weapon, weapon_rate) = match (caster.throw_dmg, caster.throw_dmg_per) {
        (None, None) => (0.0, 1.0),
        (damage, rate) => (need(damage, "caster.throwDmg")?, need(rate, "caster.throwDmgPer")?),
    };
    // `finalDmg` already includes `dmgPer`, and a throw applies it a second time.
    let value = (need(caster.final_dmg, "caster.finalDmg")? + weapon)
        * weapon_rate
        * need(caster.all_range_rate, "caster.allRangeRate")?
        * need(caster.dmg_per, "caster.dmgPer")?;
    Ok(value.max(0.0))
}
