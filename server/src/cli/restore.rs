//! `augury restore`

use std::path::{self, PathBuf};

use anyhow::Context;
use serde_json::json;

use super::{Output, database::DatabaseArg};
use crate::store::backup::restore;

#[derive(clap::Args)]
pub struct Args {
    /// A file that `augury backup` wrote
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseArg,
}

impl Args {
    pub fn run(self, output: Output) -> anyhow::Result<()> {
        let (database, file) = (self.database.parse()?, path::absolute(&self.file)?);
        let database =
            database.file().context("this restores SQLite files; use pg_restore for PostgreSQL")?;
        let kept = restore(&file, database)
            .with_context(|| format!("cannot restore {}", file.display()))?;
        let replaced =
            kept.as_ref().map(|kept| format!(" What it replaced is kept as {}.", kept.display()));
        output.print(
            &json!({ "database": database, "kept": kept }),
            format_args!("Restored {}.{}", database.display(), replaced.unwrap_or_default()),
        )
    }
}
