//! Where the store lives: a SQLite file, or a PostgreSQL server.

use std::{fmt, path::PathBuf, str::FromStr};

use anyhow::{Context, bail, ensure};

use super::{
    Session,
    postgres::Postgres,
    schema,
    sql::{Sql, SqlError},
    sqlite::Sqlite,
};

#[derive(Clone, Debug)]
pub enum Database {
    Sqlite(PathBuf),
    Postgres(Box<postgres::Config>),
}

impl Database {
    /// Creates the store if there is none, and brings its schema up to date.
    pub fn create(&self) -> anyhow::Result<Session> {
        self.prepare(true).with_context(|| format!("cannot open {self}"))
    }

    /// Opens a store that a server has made.
    pub fn open(&self) -> anyhow::Result<Session> {
        self.prepare(false).with_context(|| format!("cannot open {self}"))
    }

    fn prepare(&self, create: bool) -> anyhow::Result<Session> {
        let mut sql = self.connect(create)?;
        ensure!(create || schema::exists(sql.as_mut())?, "it is not an Augury database");
        schema::migrate(sql.as_mut(), schema::MIGRATIONS)?;
        Ok(Session::new(sql))
    }

    pub(super) fn connect(&self, create: bool) -> Result<Box<dyn Sql>, SqlError> {
        Ok(match self {
            Self::Sqlite(path) => Box::new(Sqlite::open(path, create)?),
            Self::Postgres(config) => Box::new(Postgres::connect(config)?),
        })
    }

    /// How many transactions are worth having open at once.
    pub(super) fn writers(&self) -> usize {
        match self {
            Self::Sqlite(_) => 1,
            Self::Postgres(_) => 4,
        }
    }
}

impl FromStr for Database {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        match text.split_once("://") {
            Some(("postgres" | "postgresql", _)) => {
                Ok(Self::Postgres(Box::new(text.parse().context("bad PostgreSQL URL")?)))
            }
            Some((scheme, _)) => bail!("--db takes a file or a postgres:// URL, not {scheme}://"),
            // To SQLite, some bare names mean a database that vanishes with the process.
            None => Ok(Self::Sqlite(std::path::absolute(text).context("bad --db")?)),
        }
    }
}

/// Never shows a password.
impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(config) => {
                let name = config.get_dbname().or(config.get_user());
                write!(f, "the PostgreSQL database {}", name.unwrap_or("of this user"))
            }
        }
    }
}
