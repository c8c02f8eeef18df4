//! A run's secret stream: no draw gives away another.

use std::{convert::Infallible, fmt};

use rand_chacha::{
    ChaCha12Rng,
    rand_core::{Rng, SeedableRng},
};
use serde::{Deserialize, Serialize};

use super::Dice;
use crate::digest::Hex;

/// The key of a run's stream. A host takes it from the operating system.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SecretKey(Hex<32>);

impl SecretKey {
    pub fn new(bytes: [u8; 32]) -> Self {
        Self(Hex(bytes))
    }

    /// A key that anyone can guess, for games that must be repeatable.
    pub fn from_seed(seed: u64) -> Self {
        Self(Hex::of(&seed))
    }
}

impl fmt::Debug for SecretKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SecretKey(..)")
    }
}

/// A position in the ChaCha12 stream of a key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SecretStream {
    key: SecretKey,
    position: u64,
}

impl SecretStream {
    pub fn new(key: SecretKey) -> Self {
        Self { key, position: 0 }
    }
}

impl Dice for SecretStream {
    type Error = Infallible;

    fn draw(&mut self) -> Result<u32, Infallible> {
        let SecretKey(Hex(key)) = self.key;
        let mut cipher = ChaCha12Rng::from_seed(key);
        cipher.set_word_pos(self.position.into());
        self.position = self.position.wrapping_add(1);
        Ok(cipher.next_u32())
    }
}
