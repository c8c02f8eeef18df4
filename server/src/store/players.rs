//! Anonymous players, their tokens, and the links that bring another device in.

use augury_sim::{digest::Hex, protocol::DeviceLink};

use super::{
    Session, StoreError,
    session::{now, random_bytes},
    sql::{Unreadable, params},
};

const LINK_LIFETIME_MS: i64 = 24 * 60 * 60 * 1000;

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
    pub fn create_player(&mut self, token: TokenHash) -> Result<(), StoreError> {
        let row = self.sql.first("INSERT INTO players (run_count) VALUES (0) RETURNING id", &[])?;
        let player = row.ok_or(Unreadable("the new player has no id".into()))?.integer(0)?;
        self.add_token(token, player)
    }

    /// Replaces the player's earlier link, if any.
    pub fn create_link(&mut self, token: TokenHash) -> Result<DeviceLink, StoreError> {
        let player = self.player(token)?;
        let (code, expires_at) = (Token::random(), now() + LINK_LIFETIME_MS);
        self.sql.execute(
            "INSERT INTO links VALUES (?1, ?2, ?3)
             ON CONFLICT (player) DO UPDATE SET hash = ?2, expires_at = ?3",
            params![player, &code.hash().to_string(), expires_at],
        )?;
        Ok(DeviceLink { code: code.0, expires_at })
    }

    /// Gives the link's player a `new` token. The runs of the device's `old` one come along.
    pub fn redeem_link(
        &mut self,
        code: TokenHash,
        old: Option<TokenHash>,
        new: TokenHash,
    ) -> Result<(), StoreError> {
        let find = "SELECT player FROM links WHERE hash = ?1 AND expires_at > ?2";
        let row = self.sql.first(find, params![&code.to_string(), now()])?;
        let player = row.ok_or(StoreError::NoLink)?.integer(0)?;
        match old.map(|old| self.player(old)) {
            Some(Ok(former)) if former != player => self.merge(former, player)?,
            None | Some(Ok(_) | Err(StoreError::NoPlayer)) => {}
            Some(Err(error)) => return Err(error),
        }
        self.add_token(new, player)
    }

    pub fn player(&mut self, token: TokenHash) -> Result<i64, StoreError> {
        let find = "SELECT player FROM tokens WHERE hash = ?1";
        let row = self.sql.first(find, params![&token.to_string()])?;
        Ok(row.ok_or(StoreError::NoPlayer)?.integer(0)?)
    }

    fn add_token(&mut self, token: TokenHash, player: i64) -> Result<(), StoreError> {
        self.sql
            .execute("INSERT INTO tokens VALUES (?1, ?2)", params![&token.to_string(), player])?;
        Ok(())
    }

    fn merge(&mut self, former: i64, player: i64) -> Result<(), StoreError> {
        for statement in [
            "UPDATE players SET run_count = run_count + (SELECT COUNT(*) FROM runs WHERE player = ?1)
             WHERE id = ?2",
            "UPDATE runs SET player = ?2 WHERE player = ?1",
            "UPDATE tokens SET player = ?2 WHERE player = ?1",
        ] {
            self.sql.execute(statement, params![former, player])?;
        }
        self.sql.execute("DELETE FROM links WHERE player = ?1", params![former])?;
        Ok(())
    }
}
