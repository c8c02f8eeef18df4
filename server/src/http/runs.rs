//! Starting, playing, reading and deleting runs.

use std::time::Instant;

use augury_author::{Diagnostic, KeyPath};
use augury_sim::{
    protocol::{AttemptPage, CommandRequest, CreateRun, EventPage, Head, Receipt, RunReply},
    run::Command,
};
use axum::{
    Json,
    extract::State,
    http::{HeaderMap, StatusCode},
    response::IntoResponse,
};
use serde::Deserialize;
use uuid::Uuid;

use super::{
    App, Error, Shared,
    body::{Body, Path, Query},
    limits::Address,
    players::{Player, renew_cookie},
};
use crate::store::{RunOrder, Session, StoreError};

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct RunFilter {
    scenario: Option<String>,
    #[serde(default)]
    order: RunOrder,
    before: Option<Uuid>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct EventFilter {
    after: Option<u32>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct AttemptFilter {
    node: Option<String>,
    #[serde(default)]
    after: u32,
}

pub async fn create(
    State(app): Shared,
    Player(token): Player,
    address: Address,
    Body(request): Body<CreateRun>,
) -> Result<Json<RunReply>, Error> {
    app.limits.admit_new_run(token, address)?;
    let name = request.scenario.clone();
    let revision = app.catalog.get(&name).map(|offer| offer.scenario.revision);
    let create = move |session: &mut Session| session.create_run(token, &request, revision);
    match app.store.write(token, create).await {
        Err(StoreError::NoContent) => Err(no_scenario(&app, &name)),
        reply => Ok(Json(reply?)),
    }
}

pub async fn list(
    State(app): Shared,
    Player(token): Player,
    Query(RunFilter { scenario, order, before }): Query<RunFilter>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Error> {
    if let Some(name) = scenario.as_ref().filter(|name| name.contains(char::is_control)) {
        return Err(no_scenario(&app, name));
    }
    let list =
        move |session: &mut Session| session.list_runs(token, scenario.as_deref(), order, before);
    Ok((renew_cookie(&app, &headers), Json(app.store.read(token, list).await?)))
}

// Opening a run may write its checkpoint, so `open` and `legal` are writes.
pub async fn open(
    State(app): Shared,
    Player(token): Player,
    Path(run): Path<Uuid>,
) -> Result<Json<RunReply>, Error> {
    Ok(Json(app.store.write(token, move |session| session.open_run(token, run)).await?))
}

pub async fn delete(
    State(app): Shared,
    Player(token): Player,
    Path(run): Path<Uuid>,
) -> Result<StatusCode, Error> {
    let rows = app.store.write(token, move |session| session.delete_run(token, run)).await?;
    app.sweep(rows).await;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn legal(
    State(app): Shared,
    Player(token): Player,
    Path(run): Path<Uuid>,
) -> Result<Json<Vec<Command>>, Error> {
    Ok(Json(app.store.write(token, move |session| session.legal(token, run)).await?))
}

pub async fn submit(
    State(app): Shared,
    Player(token): Player,
    address: Address,
    Path(run): Path<Uuid>,
    Body(request): Body<CommandRequest>,
) -> Result<Json<Receipt>, Error> {
    app.limits.stored_steps.admit(address, 1)?;
    let (began, predicted) = (Instant::now(), request.predicted_hash);
    let result = app.store.write(token, move |session| session.submit(token, run, &request)).await;
    app.metrics.count_command(predicted, &result, began.elapsed());
    Ok(Json(result?))
}

pub async fn events(
    State(app): Shared,
    Player(token): Player,
    Path(run): Path<Uuid>,
    Query(EventFilter { after }): Query<EventFilter>,
) -> Result<Json<EventPage>, Error> {
    Ok(Json(app.store.read(token, move |session| session.events(token, run, after)).await?))
}

pub async fn attempts(
    State(app): Shared,
    Player(token): Player,
    Path(run): Path<Uuid>,
    Query(AttemptFilter { node, after }): Query<AttemptFilter>,
) -> Result<Json<AttemptPage>, Error> {
    let read = move |session: &mut Session| session.attempts(token, run, node.as_deref(), after);
    Ok(Json(app.store.read(token, read).await?))
}

pub async fn at(
    State(app): Shared,
    Player(token): Player,
    Path((run, sequence)): Path<(Uuid, u32)>,
) -> Result<Json<Head>, Error> {
    Ok(Json(app.store.read(token, move |session| session.head_at(token, run, sequence)).await?))
}

fn no_scenario(app: &App, name: &str) -> Error {
    let known = app.catalog.offers().map(|offer| offer.scenario.scenario.as_str());
    Error::NoScenario(Diagnostic::unknown(&KeyPath::root(), "scenario", name, known).message())
}
