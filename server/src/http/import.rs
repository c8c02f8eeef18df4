//! Importing a run: one file at a time, replayed on a thread of its own and stored as it goes.

use std::{mem::take, sync::Arc};

use augury_sim::{
    content::Content,
    digest::Digest,
    protocol::{Importer, RunReply, SaveError, envelope::SerdeJson},
};
use axum::{
    Json,
    extract::{Request, State},
};
use serde::Deserialize;
use tokio::runtime::Handle;
use uuid::Uuid;

use super::{
    App, Error, Shared,
    body::{Incoming, Query},
    limits::Address,
    players::Player,
};
use crate::store::{
    Arriving, Origin, Pinned, Session, StepRow, StepRows, StoreError, TokenHash, fresh_key, guarded,
};

/// How much is stored in one turn, which is as long as another player's move can be kept waiting.
const BYTES_AT_ONCE: i64 = 64 << 10;

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ImportQuery {
    command_id: Uuid,
}

pub async fn import(
    State(app): Shared,
    player: Result<Player, Error>,
    address: Address,
    query: Result<Query<ImportQuery>, Error>,
    request: Request,
) -> Result<Json<RunReply>, Error> {
    // First, so that whatever refuses the request, its sender gets to read why.
    let body = Incoming::new(request, app.max_save);
    let (Player(token), Query(ImportQuery { command_id })) = (player?, query?);
    let slot = app.limits.begin_transfer(token)?;
    app.limits.imported_kibibytes.admit(address, 0)?;
    app.store.read(token, move |session| session.player(token)).await?;
    let upload = app.uploads.receive(body).await?;
    let turn = Arc::clone(&app.import_turn).acquire_owned().await;
    let done = tokio::task::spawn_blocking(move || {
        let _held = (slot, turn);
        Import { app: &app, token, address }.run(command_id, &upload.read()?)
    });
    Ok(Json(done.await.map_err(|_| StoreError::Unavailable)??))
}

/// Its methods block.
struct Import<'a> {
    app: &'a App,
    token: TokenHash,
    address: Address,
}

impl Import<'_> {
    fn run(&self, command_id: Uuid, file: &[u8]) -> Result<RunReply, Error> {
        let origin = Origin::new(self.token, command_id, &Digest::of_bytes(file));
        if let Some(first) = self.read(move |session| session.first_reply(origin))? {
            return Ok(first);
        }
        let file = Importer::open(str::from_utf8(file).map_err(|_| SaveError::NotASave)?)?;
        let content = self.content(&file)?;
        let (scenario, title, revision) =
            (file.scenario().to_owned(), content.title.clone(), file.revision());
        let import =
            self.write(move |session| session.begin_import(origin, &scenario, &title, revision))?;
        let reply = guarded(|| Ok::<_, StoreError>(self.replay(&file, &content, import)));
        if let Ok(rows) = self.write(move |session| session.close_import(import)) {
            Handle::current().block_on(self.app.sweep(rows));
        }
        reply?
    }

    /// From this server alone: compiled content from a stranger is unchecked.
    fn content(&self, file: &Importer) -> Result<Pinned, Error> {
        let (scenario, revision) = (file.scenario().to_owned(), file.revision());
        let content = self.read(move |session| match session.content(revision) {
            Err(StoreError::NoContent) => Err(SaveError::OtherContent.into()),
            _ if session.is_mislabelled(&scenario, revision)? => {
                Err(SaveError::OtherScenario(scenario).into())
            }
            content => content,
        })?;
        // Release 0.1.0 kept no names for the revisions that nobody played.
        file.check_scenario(&content, &self.app.catalog.list().scenarios)?;
        Ok(content)
    }

    fn replay(
        &self,
        file: &Importer,
        content: &Content,
        import: Arriving,
    ) -> Result<RunReply, Error> {
        let (mut maker, mut rows, mut stored) = (StepRows::default(), Vec::new(), 0);
        let store = |rows: Vec<StepRow>, bytes: i64| {
            self.app.limits.imported_kibibytes.admit(self.address, (bytes >> 10) as u32 + 1)?;
            self.write(move |session| session.extend_import(import, &rows))
        };
        let verified = file.import::<SerdeJson, Error>(content, fresh_key(), |entry| {
            rows.push(maker.next(entry));
            let waiting = maker.total_bytes() - stored;
            if waiting >= BYTES_AT_ONCE {
                store(take(&mut rows), waiting)?;
                stored += waiting;
            }
            Ok(())
        })?;
        store(rows, maker.total_bytes() - stored)?;
        self.write(move |session| session.finish_import(import, verified))
    }

    fn read<T: Send + 'static>(
        &self,
        task: impl FnOnce(&mut Session) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, Error> {
        Ok(Handle::current().block_on(self.app.store.read_long(task))?)
    }

    fn write<T: Send + 'static>(
        &self,
        task: impl FnOnce(&mut Session) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, Error> {
        Ok(Handle::current().block_on(self.app.store.write(self.token, task))?)
    }
}
