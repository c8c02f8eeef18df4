//! What an HTTP reply means to the predictor.

use serde::{Deserialize, Serialize};

use crate::{RULES_VERSION, protocol::Rejection};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Failure {
    /// No answer, or one worth asking again for. The command may or may not have been applied.
    #[error("The server cannot be reached.")]
    Unreachable,
    #[error("The server does not know this player.")]
    SignedOut,
    #[error("{0}")]
    Refused(String),
    /// Answered under another rules version, whose events and views this client cannot read.
    #[error("The game has been updated.")]
    OtherRules { refusal: Option<String> },
}

impl From<Rejection> for Failure {
    fn from(rejection: Rejection) -> Self {
        Self::Refused(rejection.to_string())
    }
}

/// The part of a reply that keeps its shape in every rules version.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Envelope {
    rules_version: Option<u32>,
    message: Option<String>,
}

/// Whether a reply of the HTTP API is a success that this client can go on to read.
///
/// Only the server's own refusal gives up a command. A body in any other shape came from a proxy
/// or a captive portal, and counts as no answer.
pub fn check_reply(status: u16, body: &str) -> Result<(), Failure> {
    let envelope: Envelope = serde_json::from_str(body).map_err(|_| Failure::Unreachable)?;
    let refusal = match status {
        200..300 => None,
        401 => return Err(Failure::SignedOut),
        408 | 429 => return Err(Failure::Unreachable),
        400..500 => Some(envelope.message.ok_or(Failure::Unreachable)?),
        _ => return Err(Failure::Unreachable),
    };
    if envelope.rules_version.is_some_and(|version| version != RULES_VERSION) {
        return Err(Failure::OtherRules { refusal });
    }
    refusal.map_or(Ok(()), |message| Err(Failure::Refused(message)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_servers_own_refusal_gives_up_a_command() {
        let error = r#"{"code":"any","message":"No."}"#;
        for status in [400, 404, 409, 413, 422] {
            assert_eq!(check_reply(status, error), Err(Failure::Refused("No.".into())));
            assert_eq!(check_reply(status, "<html>"), Err(Failure::Unreachable));
        }
        for status in [408, 429, 500, 503] {
            assert_eq!(check_reply(status, error), Err(Failure::Unreachable));
        }
        assert_eq!(check_reply(401, error), Err(Failure::SignedOut));
        assert_eq!(check_reply(200, "<html>"), Err(Failure::Unreachable));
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
