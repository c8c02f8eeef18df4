//! What Augury's pages share.
//!
//! A [`session`] runs the predictor against an authority and feeds a [`playback`], which a
//! [`FightStage`] and a [`CombatLog`] draw. A playback can also be fed from a recording.

pub mod browser;
mod confirm;
pub mod duel;
pub mod effect;
mod fight;
pub mod files;
pub mod gesture;
mod icon;
pub mod json;
mod log;
mod meter;
pub mod network;
pub mod playback;
mod retreat;
pub mod session;
pub mod site;
pub mod skirmish;
pub mod storage;
mod theme;
pub mod words;

pub use confirm::{ConfirmButton, ConfirmDialog};
pub use fight::{FightStage, outcome_look};
pub use icon::{Glyph, Icon, icons};
pub use log::{CombatLog, Line};
pub use meter::Meter;
pub use retreat::{RestartButton, RetreatButton};
pub use theme::ThemeToggle;
