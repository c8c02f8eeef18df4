//! [`Sql`] on a PostgreSQL server.

use std::collections::HashMap;

use postgres::{
    Client, Statement,
    types::{ToSql, Type},
};

use super::{Cell, Dialect, Param, PostgresAddress, Row, Sql, SqlError};

pub(in crate::store) struct Postgres {
    client: Client,
    statements: HashMap<&'static str, Statement>,
}

impl Postgres {
    pub fn connect(address: &PostgresAddress) -> Result<Self, SqlError> {
        let mut client = address.connect()?;
        // A server that freezes in mid-transaction must not keep its runs from the others.
        client.batch_execute(
            "SET idle_in_transaction_session_timeout = '30s';
             SELECT set_config('synchronous_commit', 'on', false)
             WHERE current_setting('synchronous_commit') = 'off'",
        )?;
        Ok(Self { client, statements: HashMap::new() })
    }

    fn prepare(&mut self, sql: &'static str, params: &[Param]) -> Result<Statement, SqlError> {
        if let Some(statement) = self.statements.get(sql) {
            return Ok(statement.clone());
        }
        let types = params.iter().map(|param| match param {
            Param::Integer(_) => Type::INT8,
            Param::Text(_) => Type::TEXT,
            Param::Bytes(_) => Type::BYTEA,
        });
        let statement =
            self.client.prepare_typed(&sql.replace('?', "$"), &Vec::from_iter(types))?;
        self.statements.insert(sql, statement.clone());
        Ok(statement)
    }
}

impl Sql for Postgres {
    fn script(&mut self, sql: &str) -> Result<(), SqlError> {
        Ok(self.client.batch_execute(sql)?)
    }

    fn execute(&mut self, sql: &'static str, params: &[Param]) -> Result<u64, SqlError> {
        let statement = self.prepare(sql, params)?;
        Ok(self.client.execute(&statement, &values(params))?)
    }

    fn query(&mut self, sql: &'static str, params: &[Param]) -> Result<Vec<Row>, SqlError> {
        let statement = self.prepare(sql, params)?;
        let cells = |row: &postgres::Row| -> Result<_, SqlError> {
            Ok(Row((0..row.len()).map(|column| cell(row, column)).collect::<Result<_, _>>()?))
        };
        self.client.query(&statement, &values(params))?.iter().map(cells).collect()
    }

    fn begin(&mut self) -> Result<(), SqlError> {
        // After losing a race, the next statement has to see the winner's row.
        self.script("BEGIN ISOLATION LEVEL READ COMMITTED")
    }

    fn begin_reading(&mut self) -> Result<(), SqlError> {
        self.script("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
    }

    fn commit(&mut self) -> Result<(), SqlError> {
        self.script("COMMIT")
    }

    /// PostgreSQL checks each page as it is read, and a damaged one fails the statement.
    fn integrity_faults(&mut self) -> Result<Vec<String>, SqlError> {
        Ok(Vec::new())
    }

    fn dialect(&self) -> &'static Dialect {
        &Dialect {
            serial: "BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY",
            bytes: "BYTEA",
            lock_schema: "SELECT pg_advisory_xact_lock(hashtext('augury schema'))",
            find_table: "SELECT tablename::text FROM pg_tables
                         WHERE tablename = ?1 AND schemaname = current_schema()",
        }
    }
}

fn values<'a>(params: &'a [Param]) -> Vec<&'a (dyn ToSql + Sync)> {
    let value = |param: &'a Param| -> &'a (dyn ToSql + Sync) {
        match param {
            Param::Integer(value) => value,
            Param::Text(value) => value,
            Param::Bytes(value) => value,
        }
    };
    params.iter().map(value).collect()
}

fn cell(row: &postgres::Row, column: usize) -> Result<Cell, postgres::Error> {
    let cell = match *row.columns()[column].type_() {
        Type::INT8 => row.try_get::<_, Option<_>>(column)?.map(Cell::Integer),
        Type::BYTEA => row.try_get::<_, Option<_>>(column)?.map(Cell::Bytes),
        _ => row.try_get::<_, Option<_>>(column)?.map(Cell::Text),
    };
    Ok(cell.unwrap_or(Cell::Null))
}
