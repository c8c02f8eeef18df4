//! The schema's versions. A released migration is never edited: a change is a new one at the end.

mod compact;

use anyhow::ensure;

use super::sql::{Sql, params};

struct Migration {
    sql: &'static str,
    /// Runs after the SQL, in the same transaction.
    then: fn(&mut dyn Sql) -> anyhow::Result<()>,
}

const MIGRATIONS: &[Migration] = &[
    Migration { sql: include_str!("1.sql"), then: |_| Ok(()) },
    Migration { sql: include_str!("2.sql"), then: compact::pack_entries },
];

pub(super) const VERSION: usize = MIGRATIONS.len();

/// 0 if the database is not Augury's. One from a newer release is refused.
pub(super) fn version(sql: &mut dyn Sql) -> anyhow::Result<usize> {
    applied(sql, VERSION)
}

/// Applies the migrations that the database lacks: all of them, or none.
pub(super) fn migrate(sql: &mut dyn Sql) -> anyhow::Result<()> {
    apply(sql, MIGRATIONS)
}

fn applied(sql: &mut dyn Sql, known: usize) -> anyhow::Result<usize> {
    if sql.first(sql.dialect().find_table, params!["augury_schema"])?.is_none() {
        return Ok(0);
    }
    let applied = sql.query("SELECT version FROM augury_schema", &[])?.len();
    ensure!(
        applied <= known,
        "its schema is version {applied}, from a newer release; this one knows {known}"
    );
    Ok(applied)
}

fn apply(sql: &mut dyn Sql, migrations: &[Migration]) -> anyhow::Result<()> {
    let dialect = sql.dialect();
    sql.begin()?;
    sql.script(dialect.lock_schema)?;
    let applied = applied(sql, migrations.len())?;
    if applied == 0 {
        sql.script("CREATE TABLE augury_schema (version BIGINT PRIMARY KEY)")?;
    }
    for (version, migration) in (1_u32..).zip(migrations).skip(applied) {
        if applied > 0 {
            tracing::info!(version, "migrating the database");
        }
        let script = migration.sql.replace("{serial}", dialect.serial);
        sql.script(&script.replace("{bytes}", dialect.bytes))?;
        (migration.then)(sql)?;
        sql.execute("INSERT INTO augury_schema VALUES (?1)", params![version])?;
    }
    Ok(sql.commit()?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::sql::{Access, Sqlite};

    fn migrate(sql: &mut dyn Sql, scripts: &[&'static str]) -> anyhow::Result<()> {
        apply(sql, &Vec::from_iter(scripts.iter().map(|sql| Migration { sql, then: |_| Ok(()) })))
    }

    #[test]
    fn migrations_apply_once_and_whole_and_never_backwards() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("db");
        Sqlite::create_private(&file).unwrap();
        let open = || Sqlite::open(&file, Access::Write).unwrap();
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
