//! One effect, cast by one caster on one target, with nothing else around it.

use std::collections::BTreeMap;

use augury_sim::periodic::{self, Attributes, Cast, Effect, Kind, Snapshot, Unsupported};
use serde::{Deserialize, Serialize};

use super::{Step, working};
use crate::{Diagnostic, Diagnostics, KeyPath, read};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct EffectInput {
    pub effect: Effect,
    pub cast: Cast,
    pub caster: Attributes,
    pub target: TargetInput,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "camelCase")]
pub struct TargetInput {
    pub level: Option<u32>,
    pub max_hp: Option<u32>,
    pub def: Option<f64>,
    pub mdef: Option<f64>,
    pub resist: BTreeMap<String, f64>,
    /// It bears this effect already.
    pub has_effect: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Inspection {
    pub power: i32,
    pub duration: u32,
    pub ticks: u32,
    pub tick: u64,
    pub total: u64,
    pub period: u32,
    pub steps: Vec<Step>,
}

impl EffectInput {
    /// Reads and inspects a file. A reason to give no amount is placed like any other fault.
    pub fn load(file: &str, text: &str) -> Result<(Self, Inspection), Diagnostics> {
        let (input, document): (Self, _) = read(file, text)?;
        let mut faults = Diagnostics::default();
        faults.resistances(&KeyPath::of("target").key("resist"), &input.target.resist);
        document.locate(faults).finish(())?;
        let placed = |reason: Unsupported| {
            document.locate(Diagnostic::new(&culprit(&reason), reason.to_string()).into())
        };
        let inspection = input.inspect().map_err(placed)?;
        Ok((input, inspection))
    }

    pub fn inspect(&self) -> Result<Inspection, Unsupported> {
        let TargetInput { level, max_hp, def, mdef, resist, has_effect } = self.target.clone();
        if has_effect {
            return Err(Unsupported::AlreadyApplied("this effect".into()));
        }
        let target = Attributes { level, def, mdef, resist, ..Attributes::default() };
        let application = periodic::apply(&self.effect, &self.cast, &self.caster, &target)?;
        let snapshot = application.snapshot;
        let Snapshot { power, duration, period, hp_percent, .. } = snapshot;
        if hp_percent && max_hp.is_none() {
            return Err(Unsupported::Missing("target.maxHp"));
        }
        let (tick, ticks) = (snapshot.tick(max_hp.unwrap_or_default()), snapshot.ticks());
        let total = tick.checked_mul(ticks.into()).ok_or(Unsupported::TooLarge("the total"))?;
        let steps = working::steps(self, &application, tick);
        Ok(Inspection { power, duration, ticks, tick, total, period, steps })
    }

    /// The key and the value of the defence that this kind of effect meets.
    pub fn defence(&self) -> (&'static str, Option<f64>) {
        match self.effect.kind {
            Kind::Magical => ("mdef", self.target.mdef),
            Kind::Physical => ("def", self.target.def),
        }
    }

    /// The total damage at evenly spaced defences, from 0 to well past the target's own.
    pub fn totals_by_defence(&self, intervals: u32) -> Vec<(f64, u64)> {
        let own = self.defence().1.unwrap_or_default();
        let most = (own / 100.0).ceil().max(2.0) * 200.0;
        let total = |step: u32| {
            let defence = most * f64::from(step) / f64::from(intervals);
            let target =
                TargetInput { def: Some(defence), mdef: Some(defence), ..self.target.clone() };
            Some((defence, Self { target, ..self.clone() }.inspect().ok()?.total))
        };
        (0..=intervals).filter_map(total).collect()
    }
}

impl Inspection {
    /// The turn of each of the first `most` ticks, and the damage dealt by then.
    pub fn timeline(&self, most: u32) -> Vec<(u32, u64)> {
        (1..=self.ticks.min(most))
            .map(|nth| (nth * self.period, u64::from(nth) * self.tick))
            .collect()
    }
}

fn culprit(reason: &Unsupported) -> KeyPath {
    let keys = match reason {
        Unsupported::Missing(input)
        | Unsupported::MissingElement { input, .. }
        | Unsupported::AboveLimit { input, .. }
        | Unsupported::Divisor { input, .. } => input,
        Unsupported::BaseNotNegative(_) => "effect.base",
        Unsupported::Drain | Unsupported::Heal => "effect.type",
        Unsupported::NoPeriod => "effect.period",
        Unsupported::AlreadyApplied(_) => "target.hasEffect",
        Unsupported::TooLarge(_) | Unsupported::NoFlatForm => "effect",
    };
    keys.split('.').fold(KeyPath::root(), |at, key| at.key(key))
}
