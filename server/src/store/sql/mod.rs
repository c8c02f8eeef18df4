//! The little that the store asks of a database. Statements number their parameters `?1`, `?2`.

mod postgres;
mod postgres_address;
mod sqlite;
mod tls;

use std::str::FromStr;

use augury_sim::protocol::{
    SaveError,
    envelope::{self, Kind, SerdeJson},
};
use serde::de::DeserializeOwned;

pub(super) use self::postgres::Postgres;
pub(super) use postgres_address::PostgresAddress;
pub(super) use sqlite::{Sqlite, beside};

use super::StoreError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

/// The database failed, or holds something that the store never wrote.
#[derive(Debug, thiserror::Error)]
pub enum SqlError {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Postgres(#[from] ::postgres::Error),
    #[error("there is no such file")]
    Gone,
    #[error("a server opened the database while it was being read; try again")]
    Changed,
}

/// A stored value that cannot be read.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unreadable(pub String);

impl From<SaveError> for Unreadable {
    fn from(error: SaveError) -> Self {
        Self(match error {
            SaveError::Damaged(cause) => cause,
            other => other.to_string(),
        })
    }
}

pub(super) trait Sql: Send {
    /// Runs statements that have no parameters.
    fn script(&mut self, sql: &str) -> Result<(), SqlError>;
    /// Gives the number of rows changed.
    fn execute(&mut self, sql: &'static str, params: &[Param]) -> Result<u64, SqlError>;
    fn query(&mut self, sql: &'static str, params: &[Param]) -> Result<Vec<Row>, SqlError>;
    fn begin(&mut self) -> Result<(), SqlError>;
    /// Begins a transaction that sees the database as it stands now.
    fn begin_reading(&mut self) -> Result<(), SqlError>;
    /// Returns once the transaction would survive a power cut.
    fn commit(&mut self) -> Result<(), SqlError>;
    /// What the database finds wrong with its own files.
    fn integrity_faults(&mut self) -> Result<Vec<String>, SqlError>;
    fn dialect(&self) -> &'static Dialect;

    fn first(&mut self, sql: &'static str, params: &[Param]) -> Result<Option<Row>, SqlError> {
        Ok(self.query(sql, params)?.into_iter().next())
    }
}

/// Where the databases' languages differ.
pub(super) struct Dialect {
    /// The type of a primary key that counts up by itself.
    pub serial: &'static str,
    /// The type of a string of bytes.
    pub bytes: &'static str,
    /// Keeps other processes from changing the schema until this transaction ends.
    pub lock_schema: &'static str,
    /// Has a row if the table named `?1` exists.
    pub find_table: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Param<'a> {
    Integer(Option<i64>),
    Text(Option<&'a str>),
    Bytes(Option<&'a [u8]>),
}

impl From<i64> for Param<'_> {
    fn from(value: i64) -> Self {
        Self::Integer(Some(value))
    }
}

impl From<u32> for Param<'_> {
    fn from(value: u32) -> Self {
        Self::Integer(Some(value.into()))
    }
}

impl<'a> From<&'a str> for Param<'a> {
    fn from(value: &'a str) -> Self {
        Self::Text(Some(value))
    }
}

impl<'a> From<&'a String> for Param<'a> {
    fn from(value: &'a String) -> Self {
        Self::Text(Some(value))
    }
}

impl<'a> From<&'a [u8]> for Param<'a> {
    fn from(value: &'a [u8]) -> Self {
        Self::Bytes(Some(value))
    }
}

macro_rules! params {
    ($($value:expr),* $(,)?) => { &[$($crate::store::sql::Param::from($value)),*] };
}
pub(super) use params;

#[derive(Debug)]
pub(super) enum Cell {
    Null,
    Integer(i64),
    Text(String),
    Bytes(Vec<u8>),
}

#[derive(Debug)]
pub(super) struct Row(pub Vec<Cell>);

impl Row {
    /// Reads a column that may be null.
    pub fn optional<'a, T>(
        &'a self,
        column: usize,
        read: impl FnOnce(&'a Self, usize) -> Result<T, Unreadable>,
    ) -> Result<Option<T>, Unreadable> {
        (!matches!(self.0[column], Cell::Null)).then(|| read(self, column)).transpose()
    }

    pub fn flag(&self, column: usize) -> Result<bool, Unreadable> {
        Ok(self.integer::<i64>(column)? != 0)
    }

    pub fn integer<T: TryFrom<i64>>(&self, column: usize) -> Result<T, Unreadable> {
        match self.0[column] {
            Cell::Integer(value) => T::try_from(value).ok(),
            _ => None,
        }
        .ok_or_else(|| Unreadable("expected a whole number".into()))
    }

    pub fn text(&self, column: usize) -> Result<&str, Unreadable> {
        match &self.0[column] {
            Cell::Text(text) => Ok(text),
            _ => Err(Unreadable("expected text".into())),
        }
    }

    pub fn parse<T: FromStr<Err: ToString>>(&self, column: usize) -> Result<T, Unreadable> {
        self.text(column)?.parse().map_err(|error: T::Err| Unreadable(error.to_string()))
    }

    pub fn bytes(&self, column: usize) -> Result<&[u8], Unreadable> {
        match &self.0[column] {
            Cell::Bytes(bytes) => Ok(bytes),
            _ => Err(Unreadable("expected bytes".into())),
        }
    }
}

/// A value that the store wrote, in whichever release.
pub(super) fn opened<T: DeserializeOwned>(kind: Kind, text: &str) -> Result<T, StoreError> {
    envelope::read::<SerdeJson, T>(kind, text).map_err(|error| match error {
        SaveError::NewerRun => error.into(),
        _ => Unreadable::from(error).into(),
    })
}

pub(super) fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("the sim's types are plain data")
}
