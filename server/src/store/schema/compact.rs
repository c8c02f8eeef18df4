//! The part of schema 2 that SQL cannot do: it packs each whole entry into a record.

use augury_sim::{digest::Hex, protocol::record::Packer};
use uuid::Uuid;

use crate::store::{
    quota,
    session::random_bytes,
    sql::{Param, Sql, params},
};

pub(super) fn pack_entries(sql: &mut dyn Sql) -> anyhow::Result<()> {
    let id = Hex::<4>::of_bytes(&random_bytes()).to_string();
    sql.execute("INSERT INTO settings VALUES ('id', ?1), ('probe', '')", params![&id])?;
    let next = "SELECT id, player FROM runs WHERE id > ?1 ORDER BY id LIMIT 1";
    let mut run = 0_i64;
    while let Some(row) = sql.first(next, params![run])? {
        run = row.integer(0)?;
        let bytes = quota::charged(pack_run(sql, run)?);
        sql.execute(
            "UPDATE players SET stored_bytes = stored_bytes + ?2 WHERE id = ?1",
            params![row.integer::<i64>(1)?, bytes],
        )?;
    }
    Ok(sql.script("DROP TABLE entries")?)
}

/// The text is not parsed, so it comes through unchanged, whatever its shape. Gives the bytes stored.
fn pack_run(sql: &mut dyn Sql, run: i64) -> anyhow::Result<i64> {
    let (mut packer, mut total, mut sequence) = (Packer::default(), 0, -1_i64);
    loop {
        let rows = sql.query(
            "SELECT sequence, written_at, command_id, entry FROM entries
             WHERE run = ?1 AND sequence > ?2 ORDER BY sequence LIMIT 200",
            params![run, sequence],
        )?;
        if rows.is_empty() {
            return Ok(total);
        }
        for row in rows {
            sequence = row.integer(0)?;
            let record = packer.pack(row.integer(0)?, row.text(3)?);
            let id = row.optional(2, |row, column| row.parse::<Uuid>(column))?;
            let id = Param::Bytes(id.as_ref().map(|id| id.as_bytes().as_slice()));
            total += quota::row_bytes(record.len());
            sql.execute(
                "INSERT INTO steps VALUES (?1, ?2, ?1, ?3, ?4, ?5, ?6)",
                params![run, sequence, row.integer::<i64>(1)?, total, id, &*record],
            )?;
        }
    }
}
