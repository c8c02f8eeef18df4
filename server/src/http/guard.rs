//! What every request passes through: the cross-site check, a deadline, safe headers, the log.

use std::time::{Duration, Instant};

use axum::{
    extract::{MatchedPath, Request, State},
    http::{HeaderMap, HeaderValue, header},
    middleware::Next,
    response::{IntoResponse, Response},
};

use super::{Error, Shared};
use crate::store::StoreError;

pub const IMPORTS: &str = "/api/imports";

const DEADLINE: Duration = Duration::from_secs(60);
/// A large file may come up a slow line.
const IMPORT_DEADLINE: Duration = Duration::from_secs(10 * 60);

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self'; img-src 'self' data:; connect-src 'self'; worker-src 'self'; \
    manifest-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'";

pub async fn every_request(State(app): Shared, request: Request, next: Next) -> Response {
    let began = Instant::now();
    let method = request.method().clone();
    let route = request.extensions().get::<MatchedPath>().cloned();
    let mut response = if !method.is_safe() && is_cross_site(request.headers()) {
        Error::CrossSite.into_response()
    } else {
        let deadline = if request.uri().path() == IMPORTS { IMPORT_DEADLINE } else { DEADLINE };
        let answer = tokio::time::timeout(deadline, next.run(request)).await;
        answer.unwrap_or_else(|_| Error::from(StoreError::Unavailable).into_response())
    };

    let headers = response.headers_mut();
    for (name, value) in [
        (
            header::CONTENT_SECURITY_POLICY,
            const { HeaderValue::from_static(CONTENT_SECURITY_POLICY) },
        ),
        (header::X_CONTENT_TYPE_OPTIONS, const { HeaderValue::from_static("nosniff") }),
        (header::CACHE_CONTROL, const { HeaderValue::from_static("no-store") }),
    ] {
        headers.entry(name).or_insert(value);
    }

    // The route's pattern is logged, never the address or a header, so no token can be.
    let route = route.as_ref().map_or("pages", MatchedPath::as_str);
    let status = response.status().as_u16();
    app.metrics.count_response(status);
    tracing::debug!(%method, route, status, micros = began.elapsed().as_micros() as u64, "request");
    response
}

/// A browser says where a request came from. Any other client has no cookie but its own.
fn is_cross_site(headers: &HeaderMap) -> bool {
    let text = |name| headers.get(name).and_then(|value| value.to_str().ok());
    match (text("sec-fetch-site"), text("origin")) {
        (Some(site), _) => !matches!(site, "same-origin" | "none"),
        // A page cannot set either header on a request to another origin.
        (None, Some(origin)) => !["host", "x-forwarded-host"]
            .into_iter()
            .filter_map(text)
            .any(|host| is_at(origin, host)),
        (None, None) => false,
    }
}

/// A proxy may drop the port. A page on another port of the host is sent the cookie in any case.
fn is_at(origin: &str, host: &str) -> bool {
    let port = origin.split_once("://").and_then(|(_, place)| place.strip_prefix(host));
    port.is_some_and(|port| port.is_empty() || port.starts_with(':'))
}
