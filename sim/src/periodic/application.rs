//! The first step: the caster is weighed against the target, once.

use std::collections::BTreeMap;

use super::{
    Attributes, Cast, Effect, Kind, Snapshot, Unsupported,
    unsupported::{need, whole},
};

const PLAYER_LEVEL_LIMIT: u32 = 80;
const NPC_LEVEL_LIMIT: u32 = 200;
const ATTACK_OFFSET: f64 = 100.0;
const DEFENCE_OFFSET: i32 = 200;

/// A snapshot, with the working that led to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Application {
    /// Absent when the effect's power is its rank.
    pub correction: Option<Correction>,
    pub snapshot: Snapshot,
}

/// How far the two actors' numbers move the power from the rank.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Correction {
    /// Ticks in the raw effect time, which may differ from the ticks that happen.
    pub times: u32,
    pub source: f64,
    pub raw: f64,
    pub branch: Branch,
    /// The tick that the power is chosen to approximate.
    pub weighed: f64,
    pub ranks: i32,
}

/// Which formula weighed the raw tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branch {
    Physical,
    MagicalHarm,
    /// The raw tick was not negative, so nothing resisted it.
    MagicalGain,
}

/// Works out the power and the duration that an effect keeps for as long as it lasts.
pub fn apply(
    effect: &Effect,
    cast: &Cast,
    caster: &Attributes,
    target: &Attributes,
) -> Result<Application, Unsupported> {
    effect.check()?;
    let level = need(caster.level, "caster.level")?;
    let limit = if caster.npc { NPC_LEVEL_LIMIT } else { PLAYER_LEVEL_LIMIT };
    for (input, value) in [("caster.level", level), ("cast.magicLv", cast.magic_lv)] {
        if value > limit {
            return Err(Unsupported::AboveLimit { input, value, limit });
        }
    }

    let correction =
        effect.is_corrected().then(|| correct(effect, cast, caster, target)).transpose()?;
    let ranks = correction.map_or(0, |correction| correction.ranks);
    let uncapped =
        ranks.checked_add_unsigned(cast.magic_lv).ok_or(Unsupported::TooLarge("power"))?;
    let power =
        [effect.max_skill_lv, effect.buff_max_lv].into_iter().flatten().fold(uncapped, i32::min);
    let duration = duration(effect, cast, level, target)?;
    Ok(Application { correction, snapshot: Snapshot::new(effect, power, duration)? })
}

fn correct(
    effect: &Effect,
    cast: &Cast,
    caster: &Attributes,
    target: &Attributes,
) -> Result<Correction, Unsupported> {
    let times = (effect.effect_time / effect.period).max(1);
    let [base, per_rank] = [effect.base, effect.skill_lv_arg].map(f64::from);
    let [rank, spread] = [cast.magic_lv, times].map(f64::from);

    let source = match effect.kind {
        Kind::Magical => need(caster.mdmg, "caster.mdmg")?,
        Kind::Physical => {
            need(caster.main_dmg, "caster.mainDmg")?
                / divisor(caster.main_atk_speed, "caster.mainAtkSpeed", 0)?
        }
    };
    let share = source
        * need(caster.ex_rate, "caster.exRate")?
        * need(cast.spell_time, "cast.spellTime")?
        * need(caster.dot_arg, "caster.dotArg")?;
    let raw = base * (1.0 + rank * per_rank / 100.0) - share / spread;

    let (branch, weighed) = match effect.kind {
        Kind::Physical => {
            let attack = need(caster.atk, "caster.atk")? + ATTACK_OFFSET;
            (Branch::Physical, raw * attack / divisor(target.def, "target.def", DEFENCE_OFFSET)?)
        }
        Kind::Magical if raw < 0.0 => {
            let resist = by_element(effect, &target.resist, "target.resist")?;
            let attack = need(caster.matk, "caster.matk")? + ATTACK_OFFSET;
            let defence = divisor(target.mdef, "target.mdef", DEFENCE_OFFSET)?;
            let resisted = (raw * spread * (1.0 - resist)).trunc() / spread;
            (Branch::MagicalHarm, resisted * attack / defence)
        }
        Kind::Magical => {
            let power = by_element(effect, &caster.magic_power, "caster.magicPower")?;
            (Branch::MagicalGain, raw * power)
        }
    };
    let ranks = whole((weighed - base) / (base * per_rank / 100.0) - rank, "the correction")?;
    Ok(Correction { times, source, raw, branch, weighed, ranks })
}

fn duration(
    effect: &Effect,
    cast: &Cast,
    caster_level: u32,
    target: &Attributes,
) -> Result<u32, Unsupported> {
    let level_lead = match effect.level_diff_arg {
        0 => 0,
        _ => i64::from(caster_level) - i64::from(need(target.level, "target.level")?),
    };
    let percent = |each: i32, count: i64| (100 + i128::from(each) * i128::from(count)).max(0);
    let scale = percent(effect.effect_time_skill_arg, cast.magic_lv.into())
        * percent(effect.level_diff_arg, level_lead);
    scale
        .checked_mul(effect.effect_time.into())
        .and_then(|scaled| u32::try_from(scaled / 10_000).ok())
        .ok_or(Unsupported::TooLarge("the duration"))
}

fn divisor(value: Option<f64>, input: &'static str, offset: i32) -> Result<f64, Unsupported> {
    let divisor = need(value, input)? + f64::from(offset);
    (divisor > 0.0).then_some(divisor).ok_or(Unsupported::Divisor { input, floor: -offset })
}

fn by_element(
    effect: &Effect,
    values: &BTreeMap<String, f64>,
    input: &'static str,
) -> Result<f64, Unsupported> {
    let element = need(effect.element.as_ref(), "effect.element")?;
    let missing = || Unsupported::MissingElement { input, element: element.clone() };
    values.get(element).copied().ok_or_else(missing)
}
