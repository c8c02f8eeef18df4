//! Events that only a duel emits.

use serde::{Deserialize, Serialize};

use super::{Boost, CardId, Rating};
use crate::{
    combat::{CombatEvent, CombatantId},
    event::Sink,
};

/// A `face` indexes the deck's faces, a zone its zones, and `index` the opponent's moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum DuelEvent {
    EnergyChanged {
        before: u32,
        after: u32,
    },
    /// An attack, which hits when `roll` is below `chance`. A hit is followed by its `Damaged`.
    Struck {
        attacker: CombatantId,
        target: CombatantId,
        roll: f64,
        chance: f64,
        hit: bool,
        crit: bool,
        damage: u32,
    },
    Retreated {
        /// The walker could not pay for another action.
        forced: bool,
    },
    /// The opponent will use this move when its turn comes.
    IntentShown {
        index: u8,
    },
    /// The move's steps follow.
    MoveUsed {
        index: u8,
    },
    /// The opponent loses this round's turn.
    Staggered {},
    Boosted {
        source: CombatantId,
        target: CombatantId,
        boost: Boost,
    },
    BoostEnded {
        target: CombatantId,
        stat: Rating,
        by: f64,
    },
    /// The card's steps follow, and then its `CardMoved`.
    CardPlayed {
        card: CardId,
        face: u16,
    },
    CardMoved {
        card: CardId,
        face: u16,
        from: u8,
        to: u8,
    },
    CardCreated {
        card: CardId,
        face: u16,
        zone: u8,
    },
    CardDestroyed {
        card: CardId,
        face: u16,
        zone: u8,
    },
    ZoneShuffled {
        zone: u8,
    },
}

/// Takes everything that a duel emits.
pub trait DuelSink: Sink<CombatEvent> + Sink<DuelEvent> {}

impl<S: Sink<CombatEvent> + Sink<DuelEvent>> DuelSink for S {}
