//! A player's devices, and the links that bring another one in.

use augury_sim::{
    digest::{Digest, Hex},
    protocol::{Device, DeviceLink, DeviceList},
};

use super::{Token, TokenHash};
use crate::store::{
    Session, StoreError,
    session::now,
    sql::{Row, params},
};

const LINK_LIFETIME_MS: i64 = 24 * 60 * 60 * 1000;

#[derive(Clone)]
pub struct NewDevice {
    pub token: TokenHash,
    pub name: String,
}

impl Session {
    /// Replaces the player's earlier link, if any.
    pub fn create_link(&mut self, token: TokenHash) -> Result<DeviceLink, StoreError> {
        let player = self.lock_player(token)?;
        let (code, expires_at) = (Token::random(), now() + LINK_LIFETIME_MS);
        self.sql.execute(
            "INSERT INTO links VALUES (?1, ?2, ?3, 0)
             ON CONFLICT (player) DO UPDATE SET hash = ?2, expires_at = ?3, used = 0",
            params![player, &code.hash().to_string(), expires_at],
        )?;
        Ok(DeviceLink { code: code.0, expires_at })
    }

    /// Makes a device the link's player, and gives the token that it is to use: its `own` if
    /// that is good, in which case its runs come along, and otherwise that of `new`.
    pub fn redeem_link(
        &mut self,
        code: TokenHash,
        own: Option<TokenHash>,
        new: &NewDevice,
    ) -> Result<TokenHash, StoreError> {
        let (player, _) = self.link(code)?;
        self.lock(player)?;
        let (_, used) = self.link(code)?;
        let token = match own {
            Some(own) if self.player_if_any(own)?.is_some() => own,
            _ => new.token,
        };
        match self.player_if_any(token)? {
            // A resend, or the link's maker trying it out.
            Some(known) if known == player => return Ok(token),
            _ if used => return Err(StoreError::NoLink),
            Some(_) => self.merge(token, player)?,
            None => self.add_device(new, player)?,
        }
        self.sql.execute("UPDATE links SET used = 1 WHERE player = ?1", params![player])?;
        Ok(token)
    }

    pub fn devices(&mut self, token: TokenHash) -> Result<DeviceList, StoreError> {
        let player = self.player(token)?;
        let devices = self.tokens(player)?.into_iter();
        let mark = |(hash, device)| Device { current: hash == token, ..device };
        Ok(DeviceList { devices: devices.map(mark).collect() })
    }

    pub fn unlink(&mut self, token: TokenHash, id: Digest) -> Result<(), StoreError> {
        let player = self.lock_player(token)?;
        let tokens = self.tokens(player)?;
        let (hash, _) =
            tokens.iter().find(|(_, device)| device.id == id).ok_or(StoreError::NoDevice)?;
        if tokens.len() == 1 {
            return Err(StoreError::LastDevice);
        }
        self.sql.execute("DELETE FROM tokens WHERE hash = ?1", params![&hash.to_string()])?;
        // The device may have made itself a way back in.
        self.sql.execute("DELETE FROM links WHERE player = ?1", params![player])?;
        Ok(())
    }

    pub(super) fn add_device(&mut self, device: &NewDevice, player: i64) -> Result<(), StoreError> {
        self.sql.execute(
            "INSERT INTO tokens VALUES (?1, ?2, ?3, ?4)",
            params![&device.token.to_string(), player, &device.name, now()],
        )?;
        Ok(())
    }

    /// A link's player, and whether it has been used.
    fn link(&mut self, code: TokenHash) -> Result<(i64, bool), StoreError> {
        let find = "SELECT player, used FROM links WHERE hash = ?1 AND expires_at > ?2";
        let row = self.sql.first(find, params![&code.to_string(), now()])?;
        let row = row.ok_or(StoreError::NoLink)?;
        Ok((row.integer(0)?, row.flag(1)?))
    }

    fn tokens(&mut self, player: i64) -> Result<Vec<(TokenHash, Device)>, StoreError> {
        let read = |row: &Row| {
            let hash: TokenHash = row.parse(0)?;
            let name = row.optional(1, Row::text)?.unwrap_or("An earlier device").into();
            let linked_at = row.optional(2, Row::integer)?;
            Ok((hash, Device { id: Hex::of(&hash), name, linked_at, current: false }))
        };
        let list = "SELECT hash, name, linked_at FROM tokens WHERE player = ?1
                    ORDER BY COALESCE(linked_at, 0), hash";
        self.sql.query(list, params![player])?.iter().map(read).collect()
    }

    /// Moves all that the token's player has to another.
    fn merge(&mut self, token: TokenHash, player: i64) -> Result<(), StoreError> {
        let former = self.lock_player(token)?;
        let brought = self.usage(former)?;
        self.reserve(player, brought)?;
        for statement in [
            "UPDATE runs SET player = ?2 WHERE player = ?1",
            "UPDATE tokens SET player = ?2 WHERE player = ?1",
        ] {
            self.sql.execute(statement, params![former, player])?;
        }
        // The row stays, because its id went into those of the runs and must not be given out again.
        for statement in [
            "DELETE FROM links WHERE player = ?1",
            "UPDATE players SET run_count = 0, stored_bytes = 0 WHERE id = ?1",
        ] {
            self.sql.execute(statement, params![former])?;
        }
        Ok(())
    }
}
