//! Anonymous players, and the tokens by which they are known.

mod devices;

use augury_sim::digest::Hex;

pub use devices::NewDevice;

use super::{
    Session, StoreError,
    session::random_bytes,
    sql::{Unreadable, params},
};

pub type TokenHash = Hex<32>;

/// A secret that only its holder keeps. It has no `Debug`, so that it cannot reach a log.
#[derive(Clone)]
pub struct Token(pub String);

impl Token {
    pub fn random() -> Self {
        Self(Hex(random_bytes()).to_string())
    }

    pub fn hash(&self) -> TokenHash {
        Hex::of_bytes(self.0.as_bytes())
    }
}

impl Session {
    pub fn create_player(&mut self, device: &NewDevice) -> Result<(), StoreError> {
        let row = self.sql.first("INSERT INTO players (run_count) VALUES (0) RETURNING id", &[])?;
        let player = row.ok_or(Unreadable("the new player has no id".into()))?.integer(0)?;
        self.add_device(device, player)
    }

    pub fn player(&mut self, token: TokenHash) -> Result<i64, StoreError> {
        self.player_if_any(token)?.ok_or(StoreError::NoPlayer)
    }

    fn player_if_any(&mut self, token: TokenHash) -> Result<Option<i64>, StoreError> {
        let find = "SELECT player FROM tokens WHERE hash = ?1";
        let row = self.sql.first(find, params![&token.to_string()])?;
        Ok(row.map(|row| row.integer(0)).transpose()?)
    }

    /// The token's player, whose runs and devices nobody else changes until this transaction ends.
    pub(super) fn lock_player(&mut self, token: TokenHash) -> Result<i64, StoreError> {
        let player = self.player(token)?;
        self.lock(player)?;
        // While this waited, another server may have joined the player to another.
        (self.player(token)? == player).then_some(player).ok_or(StoreError::Unavailable)
    }

    pub(super) fn lock(&mut self, player: i64) -> Result<(), StoreError> {
        self.sql.execute("UPDATE players SET deleted = deleted WHERE id = ?1", params![player])?;
        Ok(())
    }
}
