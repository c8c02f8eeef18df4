//! `augury forecast`: plays an encounter many times and reports the odds.

mod context;
mod expectation;
mod pack;
mod table;
mod trials;

use std::path::PathBuf;

use anyhow::ensure;
use augury_author::LoadedEncounter;
use augury_sim::forecast::Report;

use super::{Output, input};
use context::Context;
use expectation::Expectation;
pub use trials::Trials;

#[derive(clap::Args)]
pub struct Args {
    /// An encounter file in YAML or JSON, or a pack's folder [default: the pack you are in]
    file: Option<PathBuf>,
    #[command(flatten)]
    trials: Trials,
    /// Fail unless the win rate is in this range, as in 0.7..0.8 or 70%..80%. A pack's is the
    /// share of campaigns that the skilled bot completes, in each mode
    #[arg(long, value_name = "LOW..HIGH")]
    expect_win_rate: Option<Expectation>,
    /// Also give the win rates against focused and scattered monsters [default: if heroes have levels]
    #[arg(long)]
    tactics: bool,
    /// Print every figure as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Of a pack, play only this mode
    #[arg(long)]
    mode: Option<String>,
}

#[derive(serde::Serialize)]
struct Forecast<'a> {
    #[serde(flatten)]
    report: &'a Report,
    #[serde(flatten)]
    context: &'a Context,
}

impl Args {
    pub fn run(self, output: Output) -> anyhow::Result<()> {
        let path = input::or_enclosing_pack(self.file)?;
        if path.is_dir() {
            ensure!(
                !self.csv && !self.tactics,
                "--csv and --tactics are for one encounter, not a pack"
            );
            return pack::run(
                &path,
                self.mode.as_deref(),
                self.trials,
                self.expect_win_rate,
                output,
            );
        }
        ensure!(self.mode.is_none(), "--mode is for a pack, not one encounter");
        let LoadedEncounter { file, encounter, .. } = input::read_encounter(&path)?;
        let report = Report::new(&encounter, &self.trials.tally(&encounter)?);
        let context = Context::new(&file, &encounter, self.trials, self.tactics)?;
        let text =
            if self.csv { report.to_csv() } else { format!("{}{context}", table::render(&report)) };
        output.print(&Forecast { report: &report, context: &context }, text)?;
        self.expect_win_rate
            .map_or(Ok(()), |expected| expected.check([(&*report.name, report.win_rate)]))
    }
}
