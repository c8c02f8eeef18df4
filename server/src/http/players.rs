//! Who is calling, and the calls that give out tokens.

use std::{net::SocketAddr, sync::Arc};

use augury_sim::protocol::{DeviceLink, PlayerReply, PlayerStatus, RedeemLink};
use axum::{
    Json,
    extract::{ConnectInfo, FromRequestParts, State},
    http::{HeaderMap, HeaderName, header, request::Parts},
    response::IntoResponse,
};

use super::{
    App, Error, Shared,
    body::Body,
    rate::{Caller, Cost},
};
use crate::store::{StoreError, Token, TokenHash};

const COOKIE: &str = "augury_player=";
/// The longest that browsers keep a cookie. Listing one's runs renews it.
const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;

/// The caller's token, within its rate. The store finds out whether it is anybody's.
pub struct Player(pub TokenHash);

impl FromRequestParts<Arc<App>> for Player {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Error> {
        let token = token(&parts.headers).ok_or(Error::NoToken)?.hash();
        app.rate.admit(token, Cost::Request)?;
        Ok(Self(token))
    }
}

pub async fn create(
    State(app): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Error> {
    let token = new_player(&app, peer).await?;
    Ok((set_cookie(&token, &headers), Json(PlayerReply { token: token.0 })))
}

/// Makes a browser a player unless it is one, so a page need not find that out first.
pub async fn ensure(
    State(app): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Error> {
    if let Some(hash) = token(&headers).map(|token| token.hash()) {
        app.rate.admit(hash, Cost::Request)?;
        match app.store.read(hash, move |session| session.player(hash)).await {
            Ok(_) => return Ok((None, Json(PlayerStatus { created: false }))),
            Err(StoreError::NoPlayer) => {}
            Err(error) => return Err(error.into()),
        }
    }
    let token = new_player(&app, peer).await?;
    Ok((Some(set_cookie(&token, &headers)), Json(PlayerStatus { created: true })))
}

async fn new_player(app: &App, peer: SocketAddr) -> Result<Token, Error> {
    app.rate.admit(Caller::Address(peer.ip()), Cost::NewPlayer)?;
    let token = Token::random();
    let hash = token.hash();
    app.store.write(hash, move |session| session.create_player(hash)).await?;
    Ok(token)
}

pub async fn link(State(app): Shared, Player(token): Player) -> Result<Json<DeviceLink>, Error> {
    Ok(Json(app.store.write(token, move |session| session.create_link(token)).await?))
}

pub async fn redeem(
    State(app): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    Body(link): Body<RedeemLink>,
) -> Result<impl IntoResponse, Error> {
    app.rate.admit(Caller::Address(peer.ip()), Cost::NewPlayer)?;
    let (old, token) = (token(&headers).map(|old| old.hash()), Token::random());
    let (code, new) = (Token(link.code.trim().into()).hash(), token.hash());
    app.store.write(new, move |session| session.redeem_link(code, old, new)).await?;
    Ok((set_cookie(&token, &headers), Json(PlayerReply { token: token.0 })))
}

pub fn renew_cookie(headers: &HeaderMap) -> Option<[(HeaderName, String); 1]> {
    cookie(headers).map(|token| set_cookie(&token, headers))
}

fn set_cookie(token: &Token, request: &HeaderMap) -> [(HeaderName, String); 1] {
    let over_tls = request.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
    let secure = if over_tls { "; Secure" } else { "" };
    let attributes = format!("Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax{secure}");
    [(header::SET_COOKIE, format!("{COOKIE}{}; {attributes}", token.0))]
}

fn token(headers: &HeaderMap) -> Option<Token> {
    let bearer = headers.get(header::AUTHORIZATION).and_then(|value| {
        let (scheme, token) = value.to_str().ok()?.split_once(' ')?;
        scheme.eq_ignore_ascii_case("bearer").then(|| Token(token.trim().into()))
    });
    bearer.or_else(|| cookie(headers))
}

fn cookie(headers: &HeaderMap) -> Option<Token> {
    // As bytes, because a neighbour's cookie need not be text.
    let lines = headers.get_all(header::COOKIE).iter();
    let mut cookies = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    let value = cookies.find_map(|cookie| cookie.trim_ascii().strip_prefix(COOKIE.as_bytes()))?;
    Some(Token(str::from_utf8(value).ok()?.into()))
}
