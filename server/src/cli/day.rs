//! `augury day`: forecasts skirmishes in a row, with wounds and resources carried over.

use std::path::{Path, PathBuf};

use anyhow::Context;
use augury_sim::forecast::{Day, DayReport, DayTally};

use super::{
    Output,
    columns::{columns, rate},
    forecast::Trials,
    input,
};

#[derive(clap::Args)]
pub struct Args {
    /// Encounter files with the same heroes, in order. The word `rest` is a short rest
    #[arg(required = true, value_name = "FILE_OR_REST")]
    plan: Vec<PathBuf>,
    #[command(flatten)]
    trials: Trials,
}

impl Args {
    pub fn run(self, output: Output) -> anyhow::Result<()> {
        let mut fights = Vec::new();
        for step in &self.plan {
            if step == Path::new("rest") {
                let (_, rest_after) = fights.last_mut().context("a day begins with a fight")?;
                *rest_after = true;
            } else {
                fights.push((input::read_encounter(step)?.encounter, false));
            }
        }
        let day = Day::new(&fights)?;
        let tallies = self.trials.share(|ranges| {
            let (mut day, mut tally) = (day.clone(), DayTally::default());
            ranges.for_each(|range| day.run(self.trials.seed, range, &mut tally));
            tally
        })?;
        let mut all = DayTally::default();
        tallies.iter().for_each(|tally| all.merge(tally));
        let report = day.report(&all);
        output.print(&report, render(&report))
    }
}

fn render(report: &DayReport) -> String {
    let header = ["", "Reached", "Hp on entering", "Slots and uses", "Won", "Heroes lost"];
    let rows = report.fights.iter().flat_map(|fight| {
        let row = vec![
            fight.name.clone(),
            rate(fight.reached),
            rate(fight.hp_before),
            fight.resources_before.map_or_else(|| "none".to_owned(), rate),
            rate(fight.win_rate.value),
            format!("{:.2}", fight.heroes_lost),
        ];
        [row].into_iter().chain(fight.rest_after.then(|| vec!["  short rest".to_owned()]))
    });
    let win = report.win_rate;
    format!(
        "The party wins every fight on {} of {} days (95% interval {} to {}).\n\n{}",
        rate(win.value),
        report.trials,
        rate(win.low),
        rate(win.high),
        columns([header.map(String::from).into()].into_iter().chain(rows)),
    )
}
