//! `augury prune`

use std::time::Duration;

use serde_json::json;

use super::{Output, database::DatabaseArg};
use crate::store::Access;

#[derive(clap::Args)]
pub struct Args {
    /// How long a run must have gone without a move, such as 90days or 1year
    #[arg(long, value_name = "TIME", value_parser = age)]
    older_than: Duration,
    /// Only count them
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    database: DatabaseArg,
}

impl Args {
    pub fn run(self, output: Output) -> anyhow::Result<()> {
        let access = if self.dry_run { Access::Read } else { Access::Write };
        let runs = self.database.parse()?.open(access)?.prune(self.older_than, self.dry_run)?;
        let verb = if self.dry_run { "that would be deleted" } else { "deleted" };
        output.print(
            &json!({ "runs": runs, "deleted": !self.dry_run }),
            format_args!("Runs {verb}: {runs}"),
        )
    }
}

fn age(text: &str) -> anyhow::Result<Duration> {
    // Somebody who means six months would delete nearly everything.
    let is_bare_m = |unit: &str| unit.trim().eq_ignore_ascii_case("m");
    anyhow::ensure!(
        !text.split(|c: char| c.is_ascii_digit()).any(is_bare_m),
        "write minutes or months, not m"
    );
    Ok(humantime::parse_duration(text)?)
}
