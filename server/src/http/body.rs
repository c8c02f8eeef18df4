//! Reads a request's JSON, query and path, and says exactly what is wrong with them.

use std::{mem::take, time::Duration};

use augury_author::{Diagnostic, KeyPath};
use axum::{
    body::{Bytes, HttpBody},
    extract::{FromRequest, FromRequestParts, Request},
    http::request::Parts,
};
use http_body_util::BodyExt;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::{Error, connections::PATIENCE};

const MAX_BODY: usize = 64 << 10;
const MAX_MESSAGE_CHARS: usize = 400;
const DISCARD_FOR: Duration = Duration::from_secs(5);

pub struct Body<T>(pub T);
pub struct Query<T>(pub T);
/// An address whose parts do not parse names nothing, so it is a 404.
pub struct Path<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Body<T> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self, Error> {
        let (mut body, mut bytes) = (Incoming::new(request, MAX_BODY), Vec::new());
        while let Some(chunk) = body.next().await? {
            bytes.extend_from_slice(&chunk);
        }
        parse(&bytes).map(Self)
    }
}

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Error> {
        match axum::extract::Query::try_from_uri(&parts.uri) {
            Ok(query) => Ok(Self(query.0)),
            Err(rejection) => Err(malformed("", &rejection.body_text())),
        }
    }
}

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Path<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Error> {
        let path = axum::extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0)).map_err(|_| Error::NoRoute)
    }
}

/// A body that is being read, within a limit of size and of patience.
pub struct Incoming {
    body: axum::body::Body,
    limit: usize,
    received: usize,
}

impl Incoming {
    pub fn new(request: Request, limit: usize) -> Self {
        Self { body: request.into_body(), limit, received: 0 }
    }

    pub async fn next(&mut self) -> Result<Option<Bytes>, Error> {
        if self.received as u64 + self.body.size_hint().lower() <= self.limit as u64 {
            let frame = timeout(PATIENCE, self.body.frame()).await.map_err(|_| Error::Stalled)?;
            let frame = frame
                .transpose()
                .map_err(|_| Error::Malformed("The body was cut short.".into()))?;
            let chunk = frame.and_then(|frame| frame.into_data().ok());
            self.received += chunk.as_ref().map_or(0, Bytes::len);
            if self.received <= self.limit {
                return Ok(chunk);
            }
        }
        Err(Error::TooLarge(self.limit))
    }
}

impl Drop for Incoming {
    /// Hanging up on a client that is still sending would keep it from reading the refusal.
    fn drop(&mut self) {
        let mut body = take(&mut self.body);
        if !body.is_end_stream() {
            let discard = async move { while let Some(Ok(_)) = body.frame().await {} };
            tokio::spawn(timeout(DISCARD_FOR, discard));
        }
    }
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Error> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    serde_json::from_slice(bytes).map_err(|error| {
        // Tracking the place costs time, so only a body that has failed is read in that way.
        let mut json = serde_json::Deserializer::from_slice(bytes);
        let place = match serde_path_to_error::deserialize::<_, T>(&mut json) {
            Err(placed) if error.is_data() && placed.path().iter().len() > 0 => {
                format!("{}: ", placed.path())
            }
            _ => String::new(),
        };
        malformed(&place, &error.to_string())
    })
}

fn malformed(place: &str, cause: &str) -> Error {
    let message = format!("{place}{}", suggest(cause).as_deref().unwrap_or(cause));
    Error::Malformed(message.chars().take(MAX_MESSAGE_CHARS).collect())
}

/// Turns serde's "unknown field `a`, expected one of `b`, `c`" into the nearest known word.
fn suggest(cause: &str) -> Option<String> {
    let (kind, rest) = [("key", "unknown field `"), ("value", "unknown variant `")]
        .into_iter()
        .find_map(|(kind, opening)| Some((kind, cause.split_once(opening)?.1)))?;
    let (word, known) =
        rest.rsplit_once("`, expected ").or_else(|| rest.rsplit_once("`, there "))?;
    let known = known.split('`').skip(1).step_by(2);
    Some(Diagnostic::unknown(&KeyPath::root(), kind, word, known).message())
}
