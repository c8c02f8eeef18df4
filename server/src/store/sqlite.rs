//! [`Sql`] on a SQLite file.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{
    Connection, OpenFlags, ToSql, params_from_iter,
    types::{Assign, ValueRef},
};

use super::sql::{Cell, Dialect, Param, Row, Sql, SqlError};

pub(super) struct Sqlite {
    connection: Connection,
    path: PathBuf,
}

impl Sqlite {
    pub fn open(path: &Path, create: bool) -> Result<Self, SqlError> {
        let mut flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        flags.set(OpenFlags::SQLITE_OPEN_CREATE, create);
        let connection = Connection::open_with_flags(path, flags)?;
        connection.busy_timeout(Duration::from_secs(5))?;
        connection.set_prepared_statement_cache_capacity(64);
        // In WAL mode, anything less than FULL may lose the last commits to a power cut.
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
             PRAGMA wal_autocheckpoint = 4000; PRAGMA cache_size = -16000",
        )?;
        Ok(Self { connection, path: path.into() })
    }

    /// SQLite goes on writing to a deleted file, which nobody will ever read again.
    fn check_file(&self) -> Result<(), SqlError> {
        self.path.exists().then_some(()).ok_or(SqlError::Gone)
    }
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

    fn commit(&mut self) -> Result<(), SqlError> {
        self.execute("COMMIT", &[])?;
        self.check_file()
    }

    fn dialect(&self) -> &'static Dialect {
        &Dialect {
            serial: "INTEGER PRIMARY KEY",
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
        }
    }
}

fn cell(row: &rusqlite::Row, column: usize) -> rusqlite::Result<Cell> {
    Ok(match row.get_ref(column)? {
        ValueRef::Null => Cell::Null,
        ValueRef::Integer(value) => Cell::Integer(value),
        _ => Cell::Text(row.get(column)?),
    })
}
