//! Listing a player's runs.

use augury_sim::protocol::{Parent, RunPage, RunSummary};
use serde::Deserialize;
use uuid::Uuid;

use super::{Run, run_columns};
use crate::store::{
    Session, StoreError, TokenHash,
    session::end_page,
    sql::{Param, Row, params},
};

const PAGE: u32 = 50;

/// Which runs come first: those last begun, or those last played.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum RunOrder {
    #[default]
    Begun,
    Played,
}

macro_rules! select {
    ($scenario:literal, $order:literal) => {
        concat!(
            "SELECT ",
            run_columns!(),
            ", title, parent, parent_sequence, made.written_at, latest.written_at
             FROM runs
             JOIN steps AS made ON made.run = id AND made.sequence = made_at_sequence
             JOIN steps AS latest ON latest.run = id
              AND latest.sequence = (SELECT MAX(sequence) FROM steps WHERE run = id)
             WHERE player = ?1 AND listed = 1 AND ",
            $scenario,
            $order,
            " LIMIT ?5"
        )
    };
    ($order:literal) => {
        [select!("?2 IS NULL", $order), select!("scenario = ?2", $order)]
    };
}

impl Session {
    pub fn list_runs(
        &mut self,
        token: TokenHash,
        scenario: Option<&str>,
        order: RunOrder,
        before: Option<Uuid>,
    ) -> Result<RunPage, StoreError> {
        let player = self.player(token)?;
        let (id, played_at) = match before.map(|run| self.run(token, run)).transpose()? {
            Some(run) => (run.id, self.tip(run.id)?.written_at),
            None => (i64::MAX, i64::MAX),
        };
        let select = match order {
            RunOrder::Begun => select!(" AND id < ?3 ORDER BY id DESC"),
            RunOrder::Played => select!(
                " AND (latest.written_at, id) < (?4, ?3) ORDER BY latest.written_at DESC, id DESC"
            ),
        };
        let rows = self.sql.query(
            select[usize::from(scenario.is_some())],
            params![player, Param::Text(scenario), id, played_at, PAGE + 1],
        )?;
        let mut runs = rows.iter().map(|row| self.summary(row)).collect::<Result<_, _>>()?;
        let next = end_page(&mut runs, PAGE).map(|last| last.run_id);
        Ok(RunPage { runs, next })
    }

    fn summary(&mut self, row: &Row) -> Result<RunSummary, StoreError> {
        let run = Run::read(row)?;
        let parent = row.optional(8, Row::parse)?.zip(row.optional(9, Row::integer)?);
        let mut summary = RunSummary {
            parent: parent.map(|(run_id, sequence)| Parent { run_id, sequence }),
            verified: run.verified,
            updated_at: row.integer(11)?,
            ..RunSummary::new(run.public_id, run.scenario, row.text(7)?.into(), row.integer(10)?)
        };
        match self.head(run.id).and_then(|head| Ok((head, self.content(run.revision)?))) {
            Ok((head, content)) => summary.stand_at(&head.state.view, &content),
            Err(error @ StoreError::Sql(_)) => return Err(error),
            // It must not hide the others. Opening it gives the cause, and it can be deleted.
            Err(_) => {}
        }
        Ok(summary)
    }
}
