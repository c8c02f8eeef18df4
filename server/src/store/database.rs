//! Where the store lives: a SQLite file, or a PostgreSQL server.

use std::{
    fmt,
    path::{self, Path, PathBuf},
    str::FromStr,
};

use anyhow::{Context, bail, ensure};

use super::{
    Session, schema,
    sql::{Access, Postgres, PostgresAddress, Sql, SqlError, Sqlite},
};

#[derive(Clone)]
pub enum Database {
    Sqlite(PathBuf),
    Postgres(Box<PostgresAddress>),
}

impl Database {
    /// Creates the store if there is none, and brings its schema up to date.
    pub fn create(&self) -> anyhow::Result<Session> {
        let create = || -> anyhow::Result<_> {
            self.file().map(Sqlite::create_private).transpose()?;
            let mut sql = self.connect(Access::Write)?;
            schema::migrate(sql.as_mut())?;
            #[cfg(unix)]
            if let Some(file) = self.file() {
                Sqlite::make_private(file);
            }
            Ok(Session::new(sql))
        };
        create().with_context(|| format!("cannot open {self}"))
    }

    /// Opens a store that this release's server has made or migrated.
    pub fn open(&self, access: Access) -> anyhow::Result<Session> {
        let (sql, is_current) = self.open_as_it_is(access)?;
        ensure!(is_current, "{self} is from an older release; `augury serve` migrates it");
        Ok(Session::new(sql))
    }

    /// A connection to a store of any release so far, and whether its schema is today's.
    pub(super) fn open_as_it_is(&self, access: Access) -> anyhow::Result<(Box<dyn Sql>, bool)> {
        let open = || -> anyhow::Result<_> {
            let mut sql = self.connect(access)?;
            let version = schema::version(sql.as_mut())?;
            ensure!(version > 0, "it is not an Augury database");
            Ok((sql, version == schema::VERSION))
        };
        open().with_context(|| format!("cannot open {self}"))
    }

    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::Sqlite(path) => Some(path),
            Self::Postgres(_) => None,
        }
    }

    pub(super) fn connect(&self, access: Access) -> Result<Box<dyn Sql>, SqlError> {
        Ok(match self {
            Self::Sqlite(path) => Box::new(Sqlite::open(path, access)?),
            Self::Postgres(address) => Box::new(Postgres::connect(address)?),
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

    /// Whatever may hold a password is never taken for a file's name, which is logged.
    fn from_str(text: &str) -> anyhow::Result<Self> {
        let is_path = text.starts_with('.') || Path::new(text).is_absolute();
        let is_address = !is_path && text.contains(['=', '@']) && !Path::new(text).is_file();
        let is_scheme = |word: &str| word.chars().all(|c| c.is_alphanumeric() || "+:".contains(c));
        match text.split_once("://") {
            _ if PostgresAddress::is_url(text) => Ok(Self::Postgres(Box::new(text.parse()?))),
            Some((scheme, _)) if is_scheme(scheme) => {
                bail!("--db takes a file or a postgres:// URL, not {scheme}://")
            }
            _ if is_address => Ok(Self::Postgres(Box::new(text.parse()?))),
            // To SQLite, some bare names mean a database that vanishes with the process.
            _ => Ok(Self::Sqlite(path::absolute(text).context("bad --db")?)),
        }
    }
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(address) => address.fmt(f),
        }
    }
}
