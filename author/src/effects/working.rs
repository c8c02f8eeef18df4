//! The formula, step by step, with its numbers filled in. Every result here is the sim's own.

use std::collections::BTreeMap;

use augury_sim::periodic::{Application, Branch, Correction, Kind, Snapshot};
use serde::Serialize;

use super::EffectInput;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Step {
    pub name: &'static str,
    pub formula: String,
    /// The formula with a number in place of each name.
    pub numbers: String,
    pub value: f64,
}

impl Step {
    pub fn shown_value(&self) -> String {
        shown(self.value)
    }
}

/// To four decimals at most, with a true minus sign.
fn shown(value: f64) -> String {
    let rounded = (value * 1e4).round() / 1e4;
    format!("{}{}", if rounded < 0.0 { "−" } else { "" }, rounded.abs())
}

/// The steps so far, and every number that a later one may name.
struct Sheet {
    values: BTreeMap<&'static str, f64>,
    steps: Vec<Step>,
}

pub(super) fn steps(input: &EffectInput, application: &Application, tick: u64) -> Vec<Step> {
    let (effect, snapshot) = (&input.effect, application.snapshot);
    let Snapshot { power, duration, amount, hp_percent, .. } = snapshot;
    let mut sheet = Sheet { values: inputs(input), steps: Vec::new() };

    match application.correction {
        Some(correction) => sheet.correct(effect.kind, correction),
        None if effect.fixed_power => sheet.step("correction", "0 (fixedPower is set)", 0),
        None if effect.show_power_lv => sheet.step("correction", "0 (showPowerLv is set)", 0),
        None => sheet.step("correction", "0 (power does not scale it)", 0),
    }
    let caps = match (effect.max_skill_lv, effect.buff_max_lv) {
        (None, None) => "magicLv + correction",
        (Some(_), None) => "min(magicLv + correction, maxSkillLv)",
        (None, Some(_)) => "min(magicLv + correction, buffMaxLv)",
        (Some(_), Some(_)) => "min(magicLv + correction, maxSkillLv, buffMaxLv)",
    };
    sheet.step("power", caps, power);

    let by_levels = match effect.level_diff_arg {
        0 => "100",
        _ => "max(0, 100 + levelDiffArg × (casterLevel − targetLevel))",
    };
    let by_rank = "max(0, 100 + effectTimeSkillArg × magicLv)";
    sheet.step(
        "duration",
        &format!("trunc(effectTime × {by_rank} × {by_levels} / 10000)"),
        duration,
    );
    sheet.step("ticks", "trunc(duration / period)", snapshot.ticks());

    let scaled = "trunc(max(0, −base × (100 + skillLvArg × power)) / 100)";
    if hp_percent {
        sheet.step("percent", scaled, amount);
    }
    sheet.step(
        "tick",
        if hp_percent { "trunc(percent × maxHp / 100)" } else { scaled },
        tick as f64,
    );
    sheet.steps
}

impl Sheet {
    fn correct(&mut self, kind: Kind, correction: Correction) {
        let Correction { times, source, raw, branch, weighed, ranks } = correction;
        let source_formula = match kind {
            Kind::Magical => "mdmg",
            Kind::Physical => "mainDmg / mainAtkSpeed",
        };
        let raw_formula = "base × (1 + magicLv × skillLvArg / 100) − source × exRate × spellTime × dotArg / times";
        let final_formula = match branch {
            Branch::Physical => "raw × (atk + 100) / (def + 200)",
            Branch::MagicalHarm => {
                "trunc(raw × times × (1 − resist)) / times × (matk + 100) / (mdef + 200)"
            }
            Branch::MagicalGain => "raw × magicPower",
        };
        self.step("times", "max(1, trunc(effectTime / period))", times);
        self.step("source", source_formula, source);
        self.step("raw", raw_formula, raw);
        self.step("final", final_formula, weighed);
        self.step(
            "correction",
            "trunc((final − base) / (base × skillLvArg / 100) − magicLv)",
            ranks,
        );
    }

    fn step(&mut self, name: &'static str, formula: &str, value: impl Into<f64>) {
        let fill = |piece: &str| {
            let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
            match self.values.get(word).copied() {
                Some(value) if value < 0.0 => format!("({}){}", shown(value), &piece[word.len()..]),
                Some(value) => format!("{}{}", shown(value), &piece[word.len()..]),
                None => piece.to_owned(),
            }
        };
        let numbers = formula.split_inclusive(|c: char| !c.is_alphabetic()).map(fill).collect();
        let value = value.into();
        self.steps.push(Step { name, formula: formula.to_owned(), numbers, value });
        self.values.insert(name, value);
    }
}

fn inputs(
    EffectInput { effect, cast, caster, target }: &EffectInput,
) -> BTreeMap<&'static str, f64> {
    let by_element = |values: &BTreeMap<String, f64>| values.get(effect.element.as_ref()?).copied();
    let values = [
        ("base", Some(effect.base.into())),
        ("skillLvArg", Some(effect.skill_lv_arg.into())),
        ("period", Some(effect.period.into())),
        ("effectTime", Some(effect.effect_time.into())),
        ("effectTimeSkillArg", Some(effect.effect_time_skill_arg.into())),
        ("levelDiffArg", Some(effect.level_diff_arg.into())),
        ("maxSkillLv", effect.max_skill_lv.map(f64::from)),
        ("buffMaxLv", effect.buff_max_lv.map(f64::from)),
        ("magicLv", Some(cast.magic_lv.into())),
        ("spellTime", cast.spell_time),
        ("casterLevel", caster.level.map(f64::from)),
        ("exRate", caster.ex_rate),
        ("dotArg", caster.dot_arg),
        ("mdmg", caster.mdmg),
        ("matk", caster.matk),
        ("magicPower", by_element(&caster.magic_power)),
        ("mainDmg", caster.main_dmg),
        ("mainAtkSpeed", caster.main_atk_speed),
        ("atk", caster.atk),
        ("targetLevel", target.level.map(f64::from)),
        ("maxHp", target.max_hp.map(f64::from)),
        ("def", target.def),
        ("mdef", target.mdef),
        ("resist", by_element(&target.resist)),
    ];
    values.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}
