//! Branching, exporting and importing runs.

use augury_sim::protocol::{BranchRun, RunReply, SaveError, SavedRun};
use axum::{
    Json,
    extract::{Request, State},
    http::header,
    response::IntoResponse,
};
use serde::Deserialize;
use uuid::Uuid;

use super::{
    Error, MAX_SAVE, Shared,
    body::{self, Body, Path, Query},
    players::Player,
    rate::Cost,
};
use crate::store::{Origin, StoreError, fresh_key, guarded};

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ImportQuery {
    command_id: Uuid,
}

pub async fn branch(
    State(app): Shared,
    Player(token): Player,
    Path(run): Path<Uuid>,
    Body(request): Body<BranchRun>,
) -> Result<Json<RunReply>, Error> {
    app.rate.admit(token, Cost::WholeJournal)?;
    Ok(Json(app.store.write(token, move |session| session.branch(token, run, &request)).await?))
}

pub async fn export(
    State(app): Shared,
    Player(token): Player,
    Path(run): Path<Uuid>,
) -> Result<impl IntoResponse, Error> {
    app.rate.admit(token, Cost::WholeJournal)?;
    let _turn = app.saves.acquire().await;
    let save = app.store.read(token, move |session| session.export(token, run)).await?;
    let file = aside(move || Ok(serde_json::to_vec(&save).expect("a save is plain data"))).await?;
    // A file that could never be imported would only look like a backup.
    if file.len() > MAX_SAVE {
        return Err(Error::TooLarge(MAX_SAVE));
    }
    let attachment = format!("attachment; filename=\"augury-{run}.json\"");
    let kind = String::from("application/json");
    Ok(([(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, attachment)], file))
}

pub async fn import(
    State(app): Shared,
    Player(token): Player,
    Query(ImportQuery { command_id }): Query<ImportQuery>,
    request: Request,
) -> Result<Json<RunReply>, Error> {
    app.rate.admit(token, Cost::WholeJournal)?;
    app.store.read(token, move |session| session.player(token)).await?;
    let file = body::receive(request, MAX_SAVE).await?;
    let _turn = app.saves.acquire().await;
    let save: SavedRun = aside(move || body::parse(&file)).await?;
    // Content comes from this server alone: compiled content from a stranger is unchecked.
    let revision = save.revision;
    let content = match app.store.read(token, move |session| session.content(revision)).await {
        Err(StoreError::NoContent) => Err(SaveError::OtherContent.into()),
        content => content,
    }?;
    let (origin, imported, scenario) = aside(move || {
        let imported = guarded(|| save.import(&content, fresh_key()))?;
        Ok((Origin::new(token, command_id, &save), imported, save.scenario))
    })
    .await?;
    let stored =
        app.store.write(token, move |session| session.import(origin, &scenario, &imported));
    Ok(Json(stored.await?))
}

/// Does long work off the thread that serves everyone's commands.
async fn aside<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Error> + Send + 'static,
) -> Result<T, Error> {
    tokio::task::spawn_blocking(work).await.map_err(|_| StoreError::Unavailable)?
}
