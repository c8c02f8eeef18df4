//! The news that the player has acknowledged, kept so that a reload neither skips nor repeats it.

use augury_sim::duel::CardId;
use augury_stage::browser::{recall, remember};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// Only the run last played is kept. In any other, at worst, the latest news is told again.
const KEY: &str = "augury.seen";

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Seen {
    run: Uuid,
    /// The latest combat whose result has been read.
    pub result: u32,
    /// The latest card that the player has agreed to leave behind.
    pub card: CardId,
}

impl Seen {
    pub fn load(run: Uuid) -> Self {
        recall(KEY).filter(|seen: &Self| seen.run == run).unwrap_or(Self { run, ..Self::default() })
    }

    pub fn save(&self) {
        remember(KEY, self);
    }
}
