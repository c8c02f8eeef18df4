//! `augury backup`

use std::path::{self, PathBuf};

use anyhow::Context;
use serde_json::json;

use super::{Output, database::DatabaseArg};
use crate::store::backup::back_up;

#[derive(clap::Args)]
pub struct Args {
    /// The file to write, which must not exist
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseArg,
}

impl Args {
    pub fn run(self, output: Output) -> anyhow::Result<()> {
        let (database, file) = (self.database.parse()?, path::absolute(&self.file)?);
        let database =
            database.file().context("this copies SQLite files; back PostgreSQL up with pg_dump")?;
        back_up(database, &file)?;
        output.print(&json!({ "file": file }), format_args!("Wrote {}", file.display()))
    }
}
