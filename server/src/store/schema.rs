//! The schema's versions. A released migration is never edited: a change is a new one at the end.

use anyhow::ensure;

use super::sql::{Sql, SqlError, params};

pub(super) const MIGRATIONS: &[&str] = &[include_str!("migrations/1.sql")];

pub(super) fn exists(sql: &mut dyn Sql) -> Result<bool, SqlError> {
    Ok(sql.first(sql.dialect().find_table, params!["augury_schema"])?.is_some())
}

/// Applies the migrations that the database lacks: all of them, or none.
pub(super) fn migrate(sql: &mut dyn Sql, migrations: &[&str]) -> anyhow::Result<()> {
    let dialect = sql.dialect();
    sql.begin()?;
    sql.script(dialect.lock_schema)?;
    if !exists(sql)? {
        sql.script("CREATE TABLE augury_schema (version BIGINT PRIMARY KEY)")?;
    }
    let applied = sql.query("SELECT version FROM augury_schema", &[])?.len();
    ensure!(
        applied <= migrations.len(),
        "its schema is version {applied}, from a newer release; this one knows {}",
        migrations.len()
    );
    for (version, migration) in (1_u32..).zip(migrations).skip(applied) {
        sql.script(&migration.replace("{serial}", dialect.serial))?;
        sql.execute("INSERT INTO augury_schema VALUES (?1)", params![version])?;
    }
    Ok(sql.commit()?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::sqlite::Sqlite;

    #[test]
    fn migrations_apply_once_and_whole_and_never_backwards() {
        let folder = tempfile::tempdir().unwrap();
        let open = || Sqlite::open(&folder.path().join("db"), true).unwrap();
        let (create, add) = ("CREATE TABLE t (id {serial})", "INSERT INTO t DEFAULT VALUES");
        let rows = || open().query("SELECT id FROM t", &[]).unwrap().len();

        migrate(&mut open(), &[create]).unwrap();
        migrate(&mut open(), &[create, add, "nonsense"]).unwrap_err();
        assert_eq!(rows(), 0);
        migrate(&mut open(), &[create, add]).unwrap();
        migrate(&mut open(), &[create, add]).unwrap();
        assert_eq!(rows(), 1);
        let older = migrate(&mut open(), &[create]).unwrap_err();
        assert!(older.to_string().contains("from a newer release"));
    }
}
