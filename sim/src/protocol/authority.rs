//! The authority's decisions, the same for the server and for a page that has none.

use super::{ApiError, Cause, CommandRequest, Entry, Head, Receipt, SaveError, Written};
use crate::{
    RULES_VERSION,
    content::Content,
    dice::{SecretKey, SecretStream},
    digest::Revision,
    run::{Refusal, RunOptions, State, View},
};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Rejection {
    #[error("The run has moved on since this command was chosen.")]
    Stale(Box<Head>),
    #[error("This command id was already used for another command.")]
    IdReused,
    #[error(transparent)]
    Refused(#[from] Refusal),
}

impl Rejection {
    pub fn http_status(&self) -> u16 {
        match self {
            Self::Stale(_) | Self::IdReused => 409,
            Self::Refused(_) => 422,
        }
    }
}

impl From<Rejection> for ApiError {
    fn from(rejection: Rejection) -> Self {
        let message = rejection.to_string();
        let (code, head) = match rejection {
            Rejection::Stale(head) => ("stale", Some(*head)),
            Rejection::IdReused => ("idReused", None),
            Rejection::Refused(_) => ("refused", None),
        };
        Self { code, message, head, rules_version: RULES_VERSION }
    }
}

impl Entry {
    /// The first entry of a new run. `revision` names `content`.
    pub fn create(
        content: &Content,
        revision: Revision,
        options: &RunOptions,
        key: SecretKey,
    ) -> Result<Written, Refusal> {
        let start = State::start(content, revision, options, key)?;
        Ok(Written::new(Cause::Created { options: options.clone(), key }, start))
    }

    /// The entry that follows this one, the run's latest, for a command id not seen before.
    pub fn decide(
        &self,
        content: &Content,
        request: &CommandRequest,
    ) -> Result<Written, Rejection> {
        if !self.is_expected_by(request) {
            return Err(Rejection::Stale(Box::new(self.head())));
        }
        let step = self.state.apply(content, &request.command)?;
        Ok(Written::new(Cause::Command(request.clone()), step))
    }

    /// The answer to a request that bears this entry's command id.
    pub fn repeat(&self, request: &CommandRequest) -> Result<Receipt, Rejection> {
        match self.request() {
            Some(first) if first.command == request.command => {
                Ok(Receipt { duplicate: true, ..self.receipt() })
            }
            _ => Err(Rejection::IdReused),
        }
    }

    /// The entry that must follow this one before play goes on, if older rules wrote it.
    pub fn checkpoint(&self) -> Result<Option<Written>, SaveError> {
        if self.rules_version > RULES_VERSION {
            return Err(SaveError::NewerRun);
        }
        let cause = Cause::Checkpoint { previous_hash: self.hash };
        Ok((self.rules_version < RULES_VERSION).then(|| self.carry_over(cause)))
    }

    /// The entries that follow this one in a branch from it, off a run that stands at `head`.
    pub fn branch(
        &self,
        content: &Content,
        head: &View,
        key: SecretKey,
    ) -> Result<Vec<Written>, SaveError> {
        head.may_branch(content)?;
        self.reopen(Cause::Branched { key })
    }

    /// The entries that make a copy of this one a run of its own, under the present rules.
    pub(super) fn reopen(&self, cause: Cause) -> Result<Vec<Written>, SaveError> {
        let checkpoint = self.checkpoint()?;
        let reopened = checkpoint.as_deref().unwrap_or(self).carry_over(cause);
        Ok(checkpoint.into_iter().chain([reopened]).collect())
    }

    /// The next entry, for a cause that is no move in the game.
    pub(super) fn carry_over(&self, cause: Cause) -> Written {
        let mut state = self.state.clone();
        state.view.sequence = self.sequence().saturating_add(1);
        if let Cause::Branched { key } | Cause::Imported { key } = cause {
            state.secrets.stream = SecretStream::new(key);
        }
        Written::new(cause, (state, Vec::new()))
    }

    fn is_expected_by(&self, request: &CommandRequest) -> bool {
        match (&self.cause, self.sequence().checked_sub(request.expected_sequence)) {
            (_, Some(0)) => request.expected_hash == self.hash,
            // A command chosen just before an upgrade is still the player's choice.
            (Cause::Checkpoint { previous_hash }, Some(1)) => {
                request.expected_hash == *previous_hash
            }
            _ => false,
        }
    }
}
