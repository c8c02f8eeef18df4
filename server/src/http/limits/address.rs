//! Where a request comes from.

use std::{
    net::{IpAddr, Ipv6Addr, SocketAddr},
    sync::{Arc, Once},
};

use axum::{
    extract::{ConnectInfo, FromRequestParts},
    http::request::Parts,
};

use crate::http::{App, Error};

/// An IPv4 address, or the first half of an IPv6 one, since a household has all of the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

impl FromRequestParts<Arc<App>> for Address {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Error> {
        static ADVISED: Once = Once::new();
        // The proxy adds the last. Those before it are whatever the caller chose to say.
        let line = parts.headers.get_all("x-forwarded-for").iter().next_back();
        let last = line.and_then(|line| line.as_bytes().rsplit(|&byte| byte == b',').next());
        match last.and_then(parse) {
            Some(address) if app.behind_proxy => return Ok(address.into()),
            Some(_) => ADVISED.call_once(|| {
                tracing::warn!("without --behind-proxy, all of a proxy's callers share its limits");
            }),
            None => {}
        }
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
        Ok(peer.expect("each connection adds its peer").ip().into())
    }
}

/// Some proxies give a port too.
fn parse(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|hop: SocketAddr| hop.ip())).ok()
}
