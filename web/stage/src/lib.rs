//! What Augury's pages share.
//!
//! A [`session`] runs the predictor against an authority and feeds a [`playback`], which a
//! [`FightStage`] and a [`CombatLog`] draw. A playback can also be fed from a recording.

pub mod browser;
pub mod duel;
pub mod effect;
mod fight;
pub mod files;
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

pub use fight::{FightStage, outcome_look};
pub use icon::{Glyph, Icon, icons};
pub use log::{CombatLog, Line};
pub use meter::Meter;
pub use retreat::RetreatButton;
pub use theme::ThemeToggle;
