//! What only the authority knows, and how the rules reach it.

use std::mem::take;

use serde::{Deserialize, Serialize};

use crate::{
    dice::{Dice, SecretKey, SecretStream, Unknown, Xorshift32},
    digest::Digest,
    duel::is_default,
    site::Unlearned,
    skirmish::Square,
};

/// Kept apart from the view, so that no reply can hold a secret by oversight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Secrets {
    pub stream: SecretStream,
    #[serde(default, skip_serializing_if = "is_default")]
    pub unlearned: Unlearned,
    /// Those of the latest skirmish that have not been sprung.
    #[serde(default, skip_serializing_if = "is_default")]
    pub traps: Vec<Square>,
}

impl Secrets {
    pub(super) fn new(key: SecretKey) -> Self {
        Self { stream: SecretStream::new(key), unlearned: Unlearned::default(), traps: Vec::new() }
    }

    /// The private hash of a state whose view has this hash.
    pub(crate) fn hash_with(&self, view: Digest) -> Digest {
        Digest::of(&(view, self))
    }
}

/// The secrets during a command: present on the authority, absent in a prediction.
pub(crate) struct SecretAccess<'a>(pub Option<&'a mut Secrets>);

impl SecretAccess<'_> {
    pub fn read(&mut self) -> Result<&mut Secrets, Unknown> {
        self.0.as_deref_mut().ok_or(Unknown)
    }

    /// Lends the traps to a step. A view has none, so a prediction walks on.
    pub fn with_traps<T>(&mut self, step: impl FnOnce(&mut Self, &mut Vec<Square>) -> T) -> T {
        let mut traps = self.read().map(|secrets| take(&mut secrets.traps)).unwrap_or_default();
        let result = step(self, &mut traps);
        if let Ok(secrets) = self.read() {
            secrets.traps = traps;
        }
        result
    }

    /// A fight's dice: its open ones if it has any, and otherwise the secret stream.
    pub fn dice<'a>(&'a mut self, open: &'a mut Option<Xorshift32>) -> FightDice<'a> {
        match (open, self.read()) {
            (Some(open), _) => FightDice::Open(open),
            (None, Ok(secrets)) => FightDice::Sealed(&mut secrets.stream),
            (None, Err(Unknown)) => FightDice::Unknown,
        }
    }
}

pub(crate) enum FightDice<'a> {
    Open(&'a mut Xorshift32),
    Sealed(&'a mut SecretStream),
    Unknown,
}

impl Dice for FightDice<'_> {
    type Error = Unknown;

    fn draw(&mut self) -> Result<u32, Unknown> {
        let Ok(draw) = match self {
            Self::Open(dice) => dice.draw(),
            Self::Sealed(stream) => stream.draw(),
            Self::Unknown => return Err(Unknown),
        };
        Ok(draw)
    }
}
