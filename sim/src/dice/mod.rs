//! Where chance comes from.

mod formula;
mod scripted;
mod stream;
mod xorshift;

pub(crate) use formula::DiceText;
pub use formula::{Formula, FormulaError, Term};
pub use scripted::Scripted;
pub use stream::{SecretKey, SecretStream};
pub use xorshift::Xorshift32;

/// The rules needed a die or a secret that this view does not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("only the server can tell what happens next")]
pub struct Unknown;

/// A source of uniform 32-bit draws.
pub trait Dice {
    /// [`Unknown`] where the dice may be hidden, and `Infallible` everywhere else.
    type Error;

    fn draw(&mut self) -> Result<u32, Self::Error>;

    /// A face from 1 to `sides`.
    #[inline]
    fn roll(&mut self, sides: u32) -> Result<u32, Self::Error> {
        Ok(1 + ((u64::from(self.draw()?) * u64::from(sides)) >> 32) as u32)
    }

    /// A number from 0 up to, but never reaching, 1.
    #[inline]
    fn unit(&mut self) -> Result<f64, Self::Error> {
        Ok(f64::from(self.draw()?) / DRAWS)
    }
}

/// How many different draws there are.
const DRAWS: f64 = (1u64 << 32) as f64;
