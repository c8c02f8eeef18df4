//! Open dice: whoever holds the state can predict every roll.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use super::Dice;

/// Marsaglia's xorshift32.
///
/// ```
/// use augury_sim::dice::{Dice, Xorshift32};
///
/// let Ok(draw) = Xorshift32::new(92).draw();
/// assert_eq!(draw, 24_873_849);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "u32")]
pub struct Xorshift32(u32);

impl Xorshift32 {
    /// Seed 0 would draw 0 for ever, so it is read as 1.
    #[inline]
    pub fn new(seed: u32) -> Self {
        Self(seed.max(1))
    }
}

impl From<u32> for Xorshift32 {
    fn from(seed: u32) -> Self {
        Self::new(seed)
    }
}

impl Dice for Xorshift32 {
    type Error = Infallible;

    #[inline]
    fn draw(&mut self) -> Result<u32, Infallible> {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        Ok(self.0)
    }
}
