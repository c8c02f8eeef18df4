//! Linking, listing and unlinking a player's devices.

use augury_sim::{
    digest::{Digest, Hex},
    protocol::{DeviceLink, DeviceList, PlayerReply, RedeemLink},
};
use axum::{
    Json,
    extract::State,
    http::{HeaderMap, StatusCode, header},
    response::IntoResponse,
};

use super::{
    Error, Shared,
    body::{Body, Path},
    limits::Address,
    players::{Player, token},
};
use crate::store::{NewDevice, Token};

/// A mark in a user agent, and the name that it gives. Most browsers also claim to be later ones.
const BROWSERS: [(&str, &str); 7] = [
    ("Edg", "Edge"),
    ("OPR/", "Opera"),
    ("Firefox/", "Firefox"),
    ("FxiOS/", "Firefox"),
    ("Chrome/", "Chrome"),
    ("CriOS/", "Chrome"),
    ("Safari/", "Safari"),
];
const SYSTEMS: [(&str, &str); 7] = [
    ("Android", "Android"),
    ("iPhone", "iPhone"),
    ("iPad", "iPad"),
    ("Windows", "Windows"),
    ("Mac OS", "Mac"),
    ("CrOS", "ChromeOS"),
    ("Linux", "Linux"),
];

pub async fn link(State(app): Shared, Player(token): Player) -> Result<Json<DeviceLink>, Error> {
    Ok(Json(app.store.write(token, move |session| session.create_link(token)).await?))
}

pub async fn redeem(
    State(app): Shared,
    address: Address,
    headers: HeaderMap,
    Body(RedeemLink { code, command_id }): Body<RedeemLink>,
) -> Result<impl IntoResponse, Error> {
    app.limits.new_players.admit(address, 1)?;
    let (code, own) = (Token(code.trim().into()), token(&app, &headers));
    // A resend comes to the same token, though the first reply never arrived.
    let derived = command_id.map(|id| Token(Hex::<32>::of(&(&code.0, id)).to_string()));
    let new = derived.unwrap_or_else(Token::random);
    let (device, own_hash) = (new_device(&new, &headers), own.as_ref().map(Token::hash));
    let redeemed = app
        .store
        .write(device.token, move |session| session.redeem_link(code.hash(), own_hash, &device));
    let chosen = redeemed.await?;
    let token = own.filter(|own| own.hash() == chosen).unwrap_or(new);
    Ok((app.cookie.set(&token, &headers), Json(PlayerReply { token: token.0 })))
}

pub async fn list(State(app): Shared, Player(token): Player) -> Result<Json<DeviceList>, Error> {
    Ok(Json(app.store.read(token, move |session| session.devices(token)).await?))
}

pub async fn unlink(
    State(app): Shared,
    Player(token): Player,
    Path(device): Path<Digest>,
) -> Result<StatusCode, Error> {
    app.store.write(token, move |session| session.unlink(token, device)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Only names from the lists here are stored, never the caller's own text.
pub fn new_device(token: &Token, request: &HeaderMap) -> NewDevice {
    let agent = request.get(header::USER_AGENT).and_then(|agent| agent.to_str().ok());
    let find = |names: [(&'static str, &'static str); 7]| {
        names.into_iter().find(|(mark, _)| agent.is_some_and(|agent| agent.contains(mark)))
    };
    let name = match (find(BROWSERS), find(SYSTEMS)) {
        (Some((_, browser)), Some((_, system))) => format!("{browser} on {system}"),
        (Some((_, browser)), None) => browser.into(),
        (None, _) => "A program".into(),
    };
    NewDevice { token: token.hash(), name }
}
