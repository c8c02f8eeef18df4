//! One walker against one opponent.

mod attack;
mod boost;
mod deck;
mod event;
mod piles;
mod preview;
mod round;
mod setup;
mod skill;
mod step;
mod tactics;

pub use attack::Odds;
pub use boost::{ActiveBoost, Boost, Rating};
pub use deck::{
    Card, CardId, CardKey, CardOp, Deck, DeckRules, Flow, Held, Lifetime, MAX_CARDS, Pile, Trigger,
    Zone,
};
pub use event::{DuelEvent, DuelSink};
pub use piles::Piles;
pub(crate) use preview::percent;
pub use preview::{HandCard, Intent};
pub use round::{Action, Duel};
pub use setup::{Carried, DuelSetup, Duelist, Move, Pattern, Stats};
pub use step::{Step, Strike};

use crate::combat::CombatantId;

pub const WALKER: CombatantId = CombatantId(0);
pub const OPPONENT: CombatantId = CombatantId(1);

/// The other side.
#[inline]
pub fn foe_of(who: CombatantId) -> CombatantId {
    if who == WALKER { OPPONENT } else { WALKER }
}

/// Keeps usual values out of a view, which is hashed and stored for every command.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
