//! Why a plan cannot be played, and where in it the fault lies.

use super::Side;
use crate::{periodic::Unsupported, skirmish::Square};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{fault}")]
pub struct SetupError {
    pub place: Place,
    pub fault: SetupFault,
}

/// A part of a plan. Entries and actions count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    RoundLimit,
    Traps,
    Square(Square),
    Side(Side),
    Entry { side: Side, entry: usize },
    Action { side: Side, entry: usize, action: usize },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupFault {
    #[error("this side needs at least one combatant who is there from the start")]
    EmptySide,
    #[error("on a map, {0} needs a token")]
    NoToken(String),
    #[error("the token {0} is not on the map")]
    TokenMissing(char),
    #[error("the token {0} belongs to two entries")]
    TokenShared(char),
    #[error("no entry has the token {0}")]
    UnknownToken(char),
    #[error("{0} is too large to stand here; its token marks its top left square")]
    NoRoom(String),
    #[error("traps need a map")]
    TrapsWithoutMap,
    #[error("{what} must be from {least} to {most}")]
    OutOfRange { what: &'static str, least: i64, most: i64 },
    #[error("there is no {what} called \"{name}\"")]
    Unknown { what: &'static str, name: String },
    #[error("\"{0}\" cannot be a part of a multiattack, because it has parts of its own")]
    NestedMultiattack(String),
    #[error("this skill cannot be cast on {target}: {reason}")]
    Skill { target: String, reason: Unsupported },
    #[error("a skill can only be aimed at foes")]
    SkillOnAlly,
    #[error("thorns make no attack roll; leave out toHit")]
    ThornsRoll,
}
