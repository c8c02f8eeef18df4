//! `augury backup`

use std::path::{self, PathBuf};

use anyhow::{Context, bail, ensure};
use serde_json::json;

use super::{Output, database::DatabaseArg};
use crate::store::Database;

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
        if let Database::Postgres(_) = database {
            bail!("this copies SQLite files; back PostgreSQL up with pg_dump");
        }
        ensure!(!file.exists(), "{} already exists", file.display());
        // A backup that was cut short must never bear the name of a whole one.
        let write = || -> anyhow::Result<()> {
            let draft = tempfile::NamedTempFile::new_in(file.parent().context("it is no file")?)?;
            database.open()?.copy_to(draft.path().to_str().context("its name is not UTF-8")?)?;
            draft.as_file().sync_all()?;
            draft.persist_noclobber(&file)?;
            Ok(())
        };
        write().with_context(|| format!("cannot write {}", file.display()))?;
        output.print(&json!({ "file": file }), format_args!("Wrote {}", file.display()))
    }
}
