//! Augury's rules: the browser predicts with them, the server decides with them, and the
//! designer forecasts with them.
//!
//! Fights ([`duel`]) are step functions that change state in place, generic over their
//! [`dice`] and over where their [`event`]s go. A [`run`] wraps the steps in commands, and the
//! [`protocol`] carries commands between a predictor and an authority.
//!
//! Nothing here does I/O or reads a clock, and equal inputs give equal bytes on every target.

pub mod campaign;
pub mod combat;
pub mod content;
pub mod dice;
pub mod digest;
pub mod duel;
pub mod event;
pub mod forecast;
pub mod periodic;
pub mod protocol;
pub mod run;
#[cfg(feature = "schema")]
mod schema;
pub mod shown;
pub mod site;
pub mod skirmish;

/// Raised whenever the same content, seed and commands would give another game or another hash.
pub const RULES_VERSION: u32 = 2;
