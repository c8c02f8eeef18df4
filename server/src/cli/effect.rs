//! `augury effect`: one periodic effect, worked out step by step.

use std::{fmt, path::PathBuf};

use augury_author::effects::{EffectInput, Inspection};

use super::{Output, input};

const BAR_WIDTH: u64 = 40;
const MOST_TICKS_DRAWN: u32 = 20;
const DEFENCE_INTERVALS: u32 = 8;

#[derive(clap::Args)]
pub struct Args {
    /// A YAML or JSON file with `effect`, `cast`, `caster` and `target`
    file: PathBuf,
}

impl Args {
    pub fn run(self, output: Output) -> anyhow::Result<()> {
        let (name, text) = input::read_text(&self.file)?;
        let (input, inspection) = EffectInput::load(&name, &text)?;
        output.print(&inspection, Explained(&input, &inspection))
    }
}

struct Explained<'a>(&'a EffectInput, &'a Inspection);

impl fmt::Display for Explained<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(input, inspection) = *self;
        let Inspection { power, duration, ticks, tick, total, .. } = *inspection;
        writeln!(f, "Power {power}, duration {duration}, ticks {ticks} × {tick}, total {total}\n")?;
        for step in &inspection.steps {
            writeln!(f, "{:<10} = {}", step.name, step.formula)?;
            writeln!(f, "{:<10} = {} = {}", "", step.numbers, step.shown_value())?;
        }

        writeln!(f, "\nDamage so far, by turn")?;
        let timeline = inspection.timeline(MOST_TICKS_DRAWN);
        bars(f, timeline.into_iter())?;
        if ticks > MOST_TICKS_DRAWN {
            writeln!(f, "and {} more ticks", ticks - MOST_TICKS_DRAWN)?;
        }
        writeln!(f, "\nTotal damage, by the target's {}", input.defence().0)?;
        bars(f, input.totals_by_defence(DEFENCE_INTERVALS).into_iter())
    }
}

fn bars(
    f: &mut fmt::Formatter<'_>,
    mut rows: impl Iterator<Item = (impl fmt::Display, u64)> + Clone,
) -> fmt::Result {
    let most = rows.clone().map(|(_, value)| value).max().unwrap_or(0).max(1);
    rows.try_for_each(|(label, value)| {
        let width = u128::from(value) * u128::from(BAR_WIDTH) / u128::from(most);
        writeln!(f, "{label:>10} {} {value}", "█".repeat(width as usize))
    })
}
