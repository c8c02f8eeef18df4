//! The little that the store asks of a database. Statements number their parameters `?1`, `?2`.

use std::str::FromStr;

use serde::de::DeserializeOwned;

/// The database failed, or holds something that the store never wrote.
#[derive(Debug, thiserror::Error)]
pub enum SqlError {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Postgres(#[from] postgres::Error),
    #[error("the database file is gone")]
    Gone,
}

/// A stored value that cannot be read.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unreadable(pub String);

pub(super) trait Sql: Send {
    /// Runs statements that have no parameters.
    fn script(&mut self, sql: &str) -> Result<(), SqlError>;
    /// Gives the number of rows changed.
    fn execute(&mut self, sql: &'static str, params: &[Param]) -> Result<u64, SqlError>;
    fn query(&mut self, sql: &'static str, params: &[Param]) -> Result<Vec<Row>, SqlError>;
    fn begin(&mut self) -> Result<(), SqlError>;
    /// Returns once the transaction would survive a power cut.
    fn commit(&mut self) -> Result<(), SqlError>;
    fn dialect(&self) -> &'static Dialect;

    fn first(&mut self, sql: &'static str, params: &[Param]) -> Result<Option<Row>, SqlError> {
        Ok(self.query(sql, params)?.into_iter().next())
    }
}

/// Where the databases' languages differ.
pub(super) struct Dialect {
    /// The type of a primary key that counts up by itself.
    pub serial: &'static str,
    /// Keeps other processes from changing the schema until this transaction ends.
    pub lock_schema: &'static str,
    /// Has a row if the table named `?1` exists.
    pub find_table: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Param<'a> {
    Integer(Option<i64>),
    Text(Option<&'a str>),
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

macro_rules! params {
    ($($value:expr),* $(,)?) => { &[$($crate::store::sql::Param::from($value)),*] };
}
pub(super) use params;

#[derive(Debug)]
pub(super) enum Cell {
    Null,
    Integer(i64),
    Text(String),
}

#[derive(Debug)]
pub(super) struct Row(pub Vec<Cell>);

impl Row {
    pub fn is_null(&self, column: usize) -> bool {
        matches!(self.0[column], Cell::Null)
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

    pub fn json<T: DeserializeOwned>(&self, column: usize) -> Result<T, Unreadable> {
        serde_json::from_str(self.text(column)?).map_err(|error| Unreadable(error.to_string()))
    }
}

pub(super) fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("the sim's types are plain data")
}
