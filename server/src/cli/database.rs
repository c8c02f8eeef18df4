//! The `--db` option, which several subcommands share.

use crate::store::Database;

#[derive(clap::Args)]
pub struct DatabaseArg {
    /// A SQLite file, a postgres:// URL, or PostgreSQL's "key=value" settings
    #[arg(
        long,
        default_value = "augury.db",
        value_name = "FILE_OR_URL",
        env = "AUGURY_DB",
        hide_env_values = true
    )]
    db: String,
}

impl DatabaseArg {
    /// Not left to clap, which would repeat a bad URL with its password.
    pub fn parse(&self) -> anyhow::Result<Database> {
        self.db.parse()
    }
}
