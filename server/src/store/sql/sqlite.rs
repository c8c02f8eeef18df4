//! [`Sql`] on a SQLite file.

use std::{
    fs::{self, OpenOptions},
    io,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::{
    Connection, ErrorCode, OpenFlags, ToSql, params_from_iter,
    types::{Assign, ValueRef},
};

use super::{Access, Cell, Dialect, Param, Row, Sql, SqlError};

pub(in crate::store) struct Sqlite {
    connection: Connection,
    path: PathBuf,
    /// When the file was last changed, if it is being read without locks.
    unchanged_since: Option<SystemTime>,
}

/// The file whose name is that of `path` with `suffix` after it.
pub(in crate::store) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

impl Sqlite {
    /// Makes the file, if there is none, for its owner alone. SQLite's other files take after it.
    pub fn create_private(path: &Path) -> io::Result<()> {
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        match options.write(true).create_new(true).open(path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(()),
            created => created.map(drop),
        }
    }

    /// Closes the files of a database that anybody can read, as release 0.1.0 left them.
    #[cfg(unix)]
    pub fn make_private(path: &Path) {
        use std::os::unix::fs::PermissionsExt;
        for file in ["", "-wal", "-shm"].map(|suffix| beside(path, suffix)) {
            let is_open =
                fs::metadata(&file).is_ok_and(|file| file.permissions().mode() & 0o004 != 0);
            if is_open
                && let Err(error) = fs::set_permissions(&file, fs::Permissions::from_mode(0o600))
            {
                tracing::warn!(%error, file = %file.display(), "anybody on this machine can read it");
            }
        }
    }

    pub fn open(path: &Path, access: Access) -> Result<Self, SqlError> {
        let (mut name, mut unchanged_since) = (path.to_owned(), None);
        let flags = match access {
            Access::Write => OpenFlags::SQLITE_OPEN_READ_WRITE,
            Access::Read => OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI,
        };
        // To lock a file that no server has open, SQLite would have to make two more beside it.
        if access == Access::Read && !has_log(path) {
            let encoded = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
            name = format!("file:{encoded}?immutable=1").into();
            unchanged_since = Some(modified(path).ok_or(SqlError::Gone)?);
        }
        let connection =
            Connection::open_with_flags(name, flags | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
        connection.busy_timeout(Duration::from_secs(5))?;
        connection.set_prepared_statement_cache_capacity(96);
        if access == Access::Write {
            // In WAL mode, anything less than FULL may lose the last commits to a power cut.
            // Reading the schema takes the lock that `is_in_use` finds.
            connection.execute_batch(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
                 PRAGMA wal_autocheckpoint = 2000; PRAGMA journal_size_limit = 16000000;
                 PRAGMA cache_size = -8000; PRAGMA secure_delete = ON;
                 SELECT COUNT(*) FROM sqlite_schema",
            )?;
        }
        Ok(Self { connection, path: path.into(), unchanged_since })
    }

    /// Whether another process has the file open. A missing or ruined one is not in use.
    pub fn is_in_use(path: &Path) -> bool {
        let lock = || {
            let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
            connection.busy_timeout(Duration::ZERO)?;
            connection.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
        };
        lock().is_err_and(|error| error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy))
    }

    /// Writes a consistent copy, without holding up the database's writers.
    pub fn copy_to(&self, file: &str) -> Result<(), SqlError> {
        self.connection.execute("VACUUM INTO ?1", [file])?;
        self.check_file()
    }

    fn check_file(&self) -> Result<(), SqlError> {
        match self.unchanged_since {
            Some(time) if modified(&self.path) != Some(time) => Err(SqlError::Changed),
            // SQLite goes on writing to a deleted file, which nobody will ever read again.
            _ => self.path.exists().then_some(()).ok_or(SqlError::Gone),
        }
    }
}

fn has_log(path: &Path) -> bool {
    path.canonicalize().is_ok_and(|path| beside(&path, "-wal").exists())
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
}

impl Sql for Sqlite {
    fn script(&mut self, sql: &str) -> Result<(), SqlError> {
        Ok(self.connection.execute_batch(sql)?)
    }

    fn execute(&mut self, sql: &'static str, params: &[Param]) -> Result<u64, SqlError> {
        Ok(self.connection.prepare_cached(sql)?.execute(params_from_iter(params))? as u64)
    }

    fn query(&mut self, sql: &'static str, params: &[Param]) -> Result<Vec<Row>, SqlError> {
        let mut statement = self.connection.prepare_cached(sql)?;
        let columns = statement.column_count();
        let rows = statement.query_map(params_from_iter(params), |row| {
            (0..columns).map(|column| cell(row, column)).collect::<Result<_, _>>().map(Row)
        })?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    fn begin(&mut self) -> Result<(), SqlError> {
        self.execute("BEGIN IMMEDIATE", &[]).map(drop)
    }

    fn begin_reading(&mut self) -> Result<(), SqlError> {
        self.execute("BEGIN", &[]).map(drop)
    }

    fn commit(&mut self) -> Result<(), SqlError> {
        self.execute("COMMIT", &[])?;
        self.check_file()
    }

    fn integrity_faults(&mut self) -> Result<Vec<String>, SqlError> {
        let mut check = self.connection.prepare("PRAGMA integrity_check(20)")?;
        // After its findings, a check of ruined pages may itself fail.
        let lines = check.query_map([], |row| row.get(0))?;
        let lines = lines.map(|line| line.unwrap_or_else(|error| error.to_string()));
        let faults = lines.filter(|line| line != "ok").collect();
        self.check_file()?;
        Ok(faults)
    }

    fn dialect(&self) -> &'static Dialect {
        &Dialect {
            serial: "INTEGER PRIMARY KEY",
            bytes: "BLOB",
            // `begin` has already locked the whole file.
            lock_schema: "",
            find_table: "SELECT name FROM sqlite_schema WHERE name = ?1",
        }
    }
}

impl ToSql for Param<'_> {
    fn to_sql(&self, target: Assign) -> rusqlite::Result<()> {
        match self {
            Self::Integer(value) => value.to_sql(target),
            Self::Text(value) => value.to_sql(target),
            Self::Bytes(value) => value.to_sql(target),
        }
    }
}

fn cell(row: &rusqlite::Row, column: usize) -> rusqlite::Result<Cell> {
    Ok(match row.get_ref(column)? {
        ValueRef::Null => Cell::Null,
        ValueRef::Integer(value) => Cell::Integer(value),
        ValueRef::Blob(bytes) => Cell::Bytes(bytes.into()),
        _ => Cell::Text(row.get(column)?),
    })
}
