//! What an HTTP reply means to the predictor.

use serde::{Deserialize, Serialize};

use crate::{RULES_VERSION, protocol::Rejection};

/// Why a call brought no result, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Failure {
    /// No answer. The command may or may not have been applied.
    #[error("The server cannot be reached.")]
    Unreachable,
    /// The authority is busy, or its storage is failing. The command may have been applied.
    #[error("{0}")]
    Unavailable(String),
    #[error(
        "This browser is not signed in. Its cookies may have been cleared, or the run may be \
        somebody else's."
    )]
    SignedOut,
    #[error(
        "You have no such run here. It may have been deleted, be somebody else's, or be missing \
        from a backup that was restored."
    )]
    NoRun,
    /// The player is at the limit of what they may store.
    #[error("{0}")]
    StorageFull(String),
    /// What the authority has stored cannot be read.
    #[error("{0}")]
    Damaged(String),
    /// The command was chosen on another state than the run's, which is at `sequence`.
    #[error("This run has been played in another tab or on another device.")]
    Stale { sequence: u32 },
    #[error("{0}")]
    Refused(String),
    /// Answered under another rules version, whose events and views this client cannot read.
    #[error("The game has been updated.")]
    OtherRules { refusal: Option<String> },
}

impl Failure {
    /// Whether the same call may succeed later, with nobody doing anything about it.
    pub fn is_temporary(&self) -> bool {
        matches!(self, Self::Unreachable | Self::Unavailable(_))
    }
}

impl From<Rejection> for Failure {
    fn from(rejection: Rejection) -> Self {
        match rejection {
            Rejection::Stale(head) => Self::Stale { sequence: head.sequence },
            _ => Self::Refused(rejection.to_string()),
        }
    }
}

/// The part of a reply that keeps its shape in every rules version.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Envelope {
    rules_version: Option<u32>,
    code: Option<String>,
    message: Option<String>,
    sequence: Option<u32>,
}

/// Whether a reply of the HTTP API is a success that this client can go on to read.
///
/// Only the server's own refusal gives up a command. A body in any other shape came from a proxy
/// or a captive portal.
pub fn check_reply(status: u16, body: &str) -> Result<(), Failure> {
    let envelope = serde_json::from_str::<Envelope>(body).ok();
    let is_json = envelope.is_some();
    let Envelope { rules_version, code, message, sequence } = envelope.unwrap_or_default();
    let has_other_rules = rules_version.is_some_and(|version| version != RULES_VERSION);
    Err(match (status, code.as_deref(), message) {
        (200..300, ..) if has_other_rules => Failure::OtherRules { refusal: None },
        (200..300, ..) if is_json => return Ok(()),
        (401, ..) if is_json => Failure::SignedOut,
        (404, Some("noRun"), _) => Failure::NoRun,
        (422, Some("storageFull"), Some(message)) => Failure::StorageFull(message),
        (500, Some("damaged"), Some(message)) => Failure::Damaged(message),
        (408 | 429 | 500.., _, Some(message)) => Failure::Unavailable(message),
        (429 | 500, _, None) => Failure::Unavailable(format!("The server gave error {status}.")),
        (400..500, _, refusal @ Some(_)) if has_other_rules => Failure::OtherRules { refusal },
        (400..500, code, Some(message)) => match (code, sequence) {
            (Some("stale"), Some(sequence)) => Failure::Stale { sequence },
            _ => Failure::Refused(message),
        },
        _ => Failure::Unreachable,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn failure(status: u16, code: &str) -> Failure {
        let body = format!(r#"{{"code":"{code}","message":"No.","sequence":7}}"#);
        check_reply(status, &body).unwrap_err()
    }

    #[test]
    fn only_the_servers_own_refusal_gives_up_a_command() {
        for status in [400, 404, 409, 413, 422] {
            assert_eq!(failure(status, "any"), Failure::Refused("No.".into()));
        }
        for status in [0, 200, 400, 401, 404, 409, 413, 422, 502, 503, 504] {
            assert_eq!(check_reply(status, "<html>"), Err(Failure::Unreachable));
        }
    }

    #[test]
    fn a_server_that_answers_is_not_called_unreachable() {
        for status in [408, 429, 500, 503] {
            assert_eq!(failure(status, "any"), Failure::Unavailable("No.".into()));
        }
        let unexplained = Failure::Unavailable("The server gave error 500.".into());
        assert_eq!(check_reply(500, "<html>"), Err(unexplained));
    }

    #[test]
    fn each_cause_that_the_server_names_is_told_apart() {
        assert_eq!(failure(401, "noPlayer"), Failure::SignedOut);
        assert_eq!(failure(404, "noRun"), Failure::NoRun);
        assert_eq!(failure(409, "stale"), Failure::Stale { sequence: 7 });
        assert_eq!(failure(422, "storageFull"), Failure::StorageFull("No.".into()));
        assert_eq!(failure(500, "damaged"), Failure::Damaged("No.".into()));
    }

    #[test]
    fn a_reply_under_other_rules_is_not_read() {
        let body = |version| format!(r#"{{"rulesVersion":{version},"message":"No."}}"#);
        let newer = body(RULES_VERSION + 1);
        assert_eq!(check_reply(200, &body(RULES_VERSION)), Ok(()));
        assert_eq!(check_reply(200, &newer), Err(Failure::OtherRules { refusal: None }));
        assert_eq!(
            check_reply(422, &newer),
            Err(Failure::OtherRules { refusal: Some("No.".into()) })
        );
    }
}
