//! Who is calling, and the calls that make and delete a player.

use std::sync::Arc;

use augury_sim::protocol::{PlayerReply, PlayerStatus};
use axum::{
    Json,
    extract::{FromRequestParts, State},
    http::{HeaderMap, StatusCode, header, request::Parts},
    response::IntoResponse,
};

use super::{App, Error, Shared, cookie::SetCookie, devices::new_device, limits::Address};
use crate::store::{StoreError, Token, TokenHash};

/// The caller's token, within its rate. The store finds out whether it is anybody's.
pub struct Player(pub TokenHash);

impl FromRequestParts<Arc<App>> for Player {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Error> {
        let token = token(app, &parts.headers).ok_or(Error::NoToken)?.hash();
        app.limits.requests.admit(token, 1)?;
        Ok(Self(token))
    }
}

pub async fn create(
    State(app): Shared,
    address: Address,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Error> {
    let token = new_player(&app, address, &headers).await?;
    Ok((app.cookie.set(&token, &headers), Json(PlayerReply { token: token.0 })))
}

/// Makes a browser a player unless it is one, so a page need not find that out first.
pub async fn ensure(
    State(app): Shared,
    address: Address,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Error> {
    if let Some(hash) = token(&app, &headers).map(|token| token.hash()) {
        app.limits.requests.admit(hash, 1)?;
        match app.store.read(hash, move |session| session.player(hash)).await {
            Ok(_) => return Ok((None, Json(PlayerStatus { created: false }))),
            Err(StoreError::NoPlayer) => {}
            Err(error) => return Err(error.into()),
        }
    }
    let token = new_player(&app, address, &headers).await?;
    Ok((Some(app.cookie.set(&token, &headers)), Json(PlayerStatus { created: true })))
}

pub async fn delete(
    State(app): Shared,
    Player(token): Player,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Error> {
    let rows = app.store.write(token, move |session| session.delete_player(token)).await?;
    app.sweep(rows).await;
    let clear = bearer(&headers).is_none().then(|| app.cookie.clear(&headers));
    Ok((StatusCode::NO_CONTENT, clear, ()))
}

async fn new_player(app: &App, address: Address, headers: &HeaderMap) -> Result<Token, Error> {
    app.limits.new_players.admit(address, 1)?;
    let token = Token::random();
    let device = new_device(&token, headers);
    app.store.write(device.token, move |session| session.create_player(&device)).await?;
    Ok(token)
}

/// For a reply to a request whose token has proved good.
pub fn renew_cookie(app: &App, headers: &HeaderMap) -> Option<SetCookie> {
    let token = app.cookie.read(headers).filter(|_| bearer(headers).is_none())?;
    Some(app.cookie.set(&token, headers))
}

pub fn token(app: &App, headers: &HeaderMap) -> Option<Token> {
    bearer(headers).or_else(|| app.cookie.read(headers))
}

fn bearer(headers: &HeaderMap) -> Option<Token> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| Token(token.trim().into()))
}
