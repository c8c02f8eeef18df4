//! Heroes against monsters with d20 rules, on a map or without one.

#![allow(dead_code, unused_imports)]

mod creature;
mod event;
mod map;
mod record;
mod set;
mod setup;
mod state;

pub use creature::*;
pub use event::{AttackResult, D20, Feature, Peril, SkirmishEvent, SkirmishSink};
pub use map::{Map, MapError, MapFault, Space, Square, Terrain};
pub use set::{Member, Set};
pub use setup::{
    ActionId, Arrival, Combatant, Entry, Options, Place, Play, SetupError, SetupFault, Side,
    SkirmishPlan, SkirmishSetup, Tactics, Thrift, Traps, limits,
};
pub use state::{Fighter, Mark, Routine, Skirmish, Status, Turn};

/// Memory that fights of one setup share.
#[derive(Clone, Debug)]
pub struct Scratch(Skirmish);

impl Scratch {
    pub fn new(_: &SkirmishSetup) -> Self {
        Self(Skirmish::default())
    }
}

impl Skirmish {
    /// The shape of the call; the rules follow.
    pub fn play_out<'a, D: crate::dice::Dice>(
        _: &SkirmishSetup,
        scratch: &'a mut Scratch,
        _: &mut D,
        _: &mut impl SkirmishSink,
    ) -> Result<&'a Self, D::Error> {
        Ok(&scratch.0)
    }
}
