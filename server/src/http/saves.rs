//! Branching and exporting runs.

use std::sync::Arc;

use augury_sim::protocol::{BranchRun, RunReply};
use axum::{Json, extract::State, http::header, response::IntoResponse};
use futures_util::stream;
use uuid::Uuid;

use super::{
    Error, Shared,
    body::{Body, Path},
    limits::Address,
    players::Player,
};
use crate::store::{Export, StoreError};

pub async fn branch(
    State(app): Shared,
    Player(token): Player,
    address: Address,
    Path(run): Path<Uuid>,
    Body(request): Body<BranchRun>,
) -> Result<Json<RunReply>, Error> {
    app.limits.admit_new_run(token, address)?;
    let branch =
        app.store.read_long(move |session| session.plan_branch(token, run, &request)).await?;
    Ok(Json(app.store.write(token, move |session| session.add_run(&branch)).await?))
}

/// Each part is read when the caller has taken the one before. A failure cuts the reply off.
pub async fn export(
    State(app): Shared,
    Player(token): Player,
    Path(run): Path<Uuid>,
) -> Result<impl IntoResponse, Error> {
    let slot = app.limits.begin_transfer(token)?;
    let export = app.store.read_long(move |session| session.begin_export(token, run)).await?;
    let parts =
        stream::try_unfold((Some(export), slot), move |(export, slot): (Option<Export>, _)| {
            let app = Arc::clone(&app);
            async move {
                let Some(export) = export else { return Ok::<_, StoreError>(None) };
                let (part, rest) = app
                    .store
                    .read_long(move |session| session.continue_export(token, export))
                    .await?;
                Ok(Some((part, (rest, slot))))
            }
        });
    let attachment = format!("attachment; filename=\"augury-{run}.json\"");
    let kind = String::from("application/json");
    let headers = [(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, attachment)];
    Ok((headers, axum::body::Body::from_stream(parts)))
}
