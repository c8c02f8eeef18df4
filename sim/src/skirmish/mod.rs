//! Heroes against monsters with d20 rules, on a map or without one.
//!
//! A [`SkirmishPlan`] compiles to a [`SkirmishSetup`], which never changes, and a [`Skirmish`] is
//! the state of one fight of it. A [`Situation`] answers questions about the two. The state moves
//! on by [`Skirmish::obey`] in play, and by [`Skirmish::play_out`] in a forecast.

mod battle;
mod creature;
mod cues;
mod event;
mod log;
mod map;
mod party;
mod record;
mod set;
mod setup;
mod situation;
mod state;
mod tactics;
mod targeting;

pub use battle::Scratch;
pub use creature::*;
pub use cues::Cues;
pub use event::{AttackResult, D20, Feature, Peril, SkirmishEvent, SkirmishSink};
pub use log::{Log, LogEntry, describe, describe_at};
pub use map::{Map, MapError, MapFault, Space, Square, Terrain};
pub use party::{Party, Veteran};
pub use set::{Member, Set};
pub use setup::{
    ActionId, Arrival, Combatant, Entry, Options, Place, Play, SetupError, SetupFault, Side,
    SkirmishPlan, SkirmishSetup, Tactics, Thrift, Traps, limits,
};
pub use situation::{ActionRequest, Choice, Edge, Objection, Preview, Prospect, Reason, Situation};
pub use state::{Fighter, Mark, Routine, Skirmish, Status, Turn};
pub use targeting::{Mode, Targeting, Waste};
