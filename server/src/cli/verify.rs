//! `augury verify`

use anyhow::ensure;

use super::{Output, database::DatabaseArg};
use crate::store::Verification;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    database: DatabaseArg,
}

impl Args {
    pub fn run(self, output: Output) -> anyhow::Result<()> {
        let report = self.database.parse()?.verify()?;
        output.print(&report, describe(&report))?;
        let faults = report.faults.len();
        ensure!(faults == 0, "{faults} of {} runs do not replay", report.runs);
        ensure!(report.damage.is_empty(), "the database is damaged");
        Ok(())
    }
}

fn describe(report: &Verification) -> String {
    let Verification { runs, replayed, not_replayed, unverified_imports, damage, faults } = report;
    let mut lines =
        vec![format!("Runs: {runs}"), format!("Steps replayed to the same hashes: {replayed}")];
    if *not_replayed > 0 {
        lines.push(format!("Steps not replayed, because older rules wrote them: {not_replayed}"));
    }
    if *unverified_imports > 0 {
        lines.push(format!("Unverified imports: {unverified_imports}"));
    }
    lines.extend(damage.iter().map(|damage| format!("Damage: {damage}")));
    lines.extend(faults.iter().map(|fault| format!("Run {}: {}", fault.run_id, fault.cause)));
    lines.join("\n")
}
