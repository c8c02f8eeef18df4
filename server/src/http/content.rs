//! What there is to play. It is the same for everyone, and needs no token.

use augury_sim::{digest::Revision, protocol::ScenarioList};
use axum::{Json, extract::State, http::header, response::IntoResponse};

use super::{Error, Shared, body::Path, pages::FOREVER};
use crate::store::TokenHash;

pub async fn scenarios(State(app): Shared) -> Json<ScenarioList> {
    Json(app.catalog.list())
}

pub async fn revision(
    State(app): Shared,
    Path(revision): Path<Revision>,
) -> Result<impl IntoResponse, Error> {
    let pinned = app.store.read(TokenHash::default(), move |session| session.content(revision));
    Ok(([(header::CACHE_CONTROL, FOREVER)], Json(pinned.await?.without_secrets())))
}
