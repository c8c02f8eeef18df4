//! How much one caller may ask of the server. Each server process counts for itself.

mod address;
mod rate;
mod slots;

use std::time::Duration;

pub use address::Address;
pub use slots::{Slot, Slots};

use super::Error;
use crate::store::TokenHash;
use rate::Limiter;

/// The `--rate-limit` at which the figures here hold. They all scale with it.
pub const USUAL_RATE: u32 = 100;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// What a new run or a branch counts as, in requests and in steps.
const NEW_RUN: u32 = 10;
/// What an import or an export counts as, in requests.
const TRANSFER: u32 = 100;

pub struct Limits {
    pub requests: Limiter<TokenHash>,
    /// A new player is a new allowance of everything else, so these three go by address.
    pub new_players: Limiter<Address>,
    pub stored_steps: Limiter<Address>,
    pub imported_kibibytes: Limiter<Address>,
    pub connections: Slots<Address>,
    transfers: Slots<TokenHash>,
}

impl Limits {
    /// `rate` is in requests a second, for one player.
    pub fn new(rate: u32) -> Self {
        let scale = f64::from(rate) / f64::from(USUAL_RATE);
        // A low rate slows people down, and must not lock them out.
        let at_least = |usual: f64| usual * scale.max(0.25);
        let half_an_hour = Duration::from_secs(30 * 60);
        Self {
            requests: Limiter::new("requests", 500.0 * scale, Duration::from_secs(5)),
            new_players: Limiter::new(
                "new players from your address",
                at_least(60.0),
                half_an_hour,
            ),
            stored_steps: Limiter::new("moves from your address today", at_least(1e6), DAY),
            imported_kibibytes: Limiter::new(
                "imports from your address today",
                at_least(1_048_576.0),
                DAY,
            ),
            connections: Slots::new(at_least(2000.0) as usize),
            transfers: Slots::new(at_least(4.0) as usize),
        }
    }

    pub fn admit_new_run(&self, token: TokenHash, address: Address) -> Result<(), Error> {
        self.requests.admit(token, NEW_RUN)?;
        self.stored_steps.admit(address, NEW_RUN)
    }

    /// Lets a player begin an import or an export, which lasts as long as the slot.
    pub fn begin_transfer(&self, token: TokenHash) -> Result<Slot<TokenHash>, Error> {
        let busy = Error::TooFast { of: "imports and exports at once", seconds: 1 };
        let slot = self.transfers.take(token).ok_or(busy)?;
        self.requests.admit(token, TRANSFER)?;
        Ok(slot)
    }
}
