//! One walker against one opponent.

mod attack;
mod event;
mod round;
mod setup;

pub use attack::Odds;
pub use event::{DuelEvent, DuelSink};
pub use round::Duel;
pub use setup::{DuelSetup, Duelist, Stats};

use crate::combat::CombatantId;

pub const WALKER: CombatantId = CombatantId(0);
pub const OPPONENT: CombatantId = CombatantId(1);
