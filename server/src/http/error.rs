//! Every way in which a request fails, with its status and its code.

use augury_sim::{
    RULES_VERSION,
    protocol::{ApiError, SaveError},
};
use axum::{
    Json,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};

use super::connections::PATIENCE;
use crate::store::StoreError;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Malformed(String),
    #[error("This call needs a player's token. POST /api/players makes one.")]
    NoToken,
    #[error("Another site may not send this request.")]
    CrossSite,
    #[error("There is nothing at this address.")]
    NoRoute,
    #[error("{0}")]
    NoScenario(String),
    #[error("This address does not take that method.")]
    WrongMethod,
    #[error("The body is over the limit of {} KiB.", .0 >> 10)]
    TooLarge(usize),
    #[error("Nothing more of the body came for {} seconds.", PATIENCE.as_secs())]
    Stalled,
    #[error("Too many {of}. Try again in {seconds} s.")]
    TooFast { of: &'static str, seconds: u64 },
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl From<SaveError> for Error {
    fn from(error: SaveError) -> Self {
        Self::Store(error.into())
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let (status, code) = match self {
            Self::Store(StoreError::Rejected(rejection)) => {
                return respond(rejection.http_status(), rejection.into());
            }
            Self::Malformed(_)
            | Self::Store(StoreError::Save(SaveError::NotASave | SaveError::CutShort)) => {
                (400, "malformed")
            }
            Self::NoToken | Self::Store(StoreError::NoPlayer) => (401, "noPlayer"),
            Self::CrossSite => (403, "crossSite"),
            Self::NoScenario(_) => (404, "noScenario"),
            Self::Store(StoreError::NoRun) => (404, "noRun"),
            Self::Store(StoreError::NoDevice) => (404, "noDevice"),
            Self::Store(StoreError::NoLink) => (404, "noLink"),
            Self::Store(StoreError::Save(SaveError::NoSuchSequence(_))) => (404, "noSequence"),
            Self::NoRoute | Self::Store(StoreError::NoContent) => (404, "notFound"),
            Self::WrongMethod => (405, "wrongMethod"),
            Self::Stalled => (408, "stalled"),
            Self::TooLarge(_) | Self::Store(StoreError::Save(SaveError::TooLarge)) => {
                (413, "tooLarge")
            }
            Self::Store(StoreError::TooManyRuns) => (422, "tooManyRuns"),
            Self::Store(StoreError::StorageFull(_)) => (422, "storageFull"),
            Self::Store(
                StoreError::LastDevice
                | StoreError::Save(SaveError::NoBranches | SaveError::NotEnded | SaveError::Sealed),
            ) => (422, "refused"),
            // In mid-deployment another server knows these rules, so the client must try again.
            Self::Store(StoreError::Save(SaveError::NewerRun)) => (503, "unavailable"),
            Self::Store(StoreError::Save(_)) => (422, "badSave"),
            Self::TooFast { seconds, .. } => {
                let refusal = respond(429, body("tooFast", self.to_string()));
                return ([(header::RETRY_AFTER, seconds.to_string())], refusal).into_response();
            }
            Self::Store(StoreError::Unreadable(ref cause)) => {
                // The cause may quote the stored state, and so a secret.
                tracing::error!(%cause, "a stored value cannot be read");
                return respond(500, body("damaged", "The stored run cannot be read.".into()));
            }
            Self::Store(StoreError::Sql(_) | StoreError::Unavailable) => (503, "unavailable"),
        };
        respond(status, body(code, self.to_string()))
    }
}

fn body(code: &'static str, message: String) -> ApiError {
    ApiError { code, message, head: None, rules_version: RULES_VERSION }
}

fn respond(status: u16, error: ApiError) -> Response {
    let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    let mut response = (status, Json(error)).into_response();
    let (name, value) = match status.as_u16() {
        401 => (header::WWW_AUTHENTICATE, "Bearer"),
        503 => (header::RETRY_AFTER, "1"),
        _ => return response,
    };
    response.headers_mut().insert(name, HeaderValue::from_static(value));
    response
}
