//! `augury forecast`: plays an encounter many times and reports the odds.

mod expectation;
mod table;
mod trials;

use std::path::PathBuf;

use augury_sim::forecast::Report;

use super::{Output, input};
use expectation::Expectation;
pub use trials::Trials;

#[derive(clap::Args)]
pub struct Args {
    /// An encounter file, in YAML or JSON
    file: PathBuf,
    #[command(flatten)]
    trials: Trials,
    /// Fail unless the win rate is in this range, as in 0.7..0.8 or 70%..80%
    #[arg(long, value_name = "LOW..HIGH")]
    expect_win_rate: Option<Expectation>,
    /// Print every figure as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

impl Args {
    pub fn run(self, output: Output) -> anyhow::Result<()> {
        let (_, encounter) = input::read_encounter(&self.file)?;
        let report = Report::new(&encounter, &self.trials.tally(&encounter)?);
        output.print(&report, if self.csv { report.to_csv() } else { table::render(&report) })?;
        self.expect_win_rate.map_or(Ok(()), |expected| expected.check(&report))
    }
}
