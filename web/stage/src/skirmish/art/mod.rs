//! The drawings of a skirmish: ground, tokens and dice. They know nothing of a fight, so the
//! designer's map editor draws with them too.

mod die;
mod portrait;
mod terrain;
mod token;

pub use die::Die;
pub use portrait::Portrait;
pub use terrain::{Ground, Terrain};
pub use token::{Token, TokenIcon};

/// The side of one square, in SVG units.
pub const SQUARE: f64 = 48.0;
