//! The skirmish on screen.
//!
//! Shown events are folded into a `tableau`, which the board and the roster draw, so a recording
//! plays as a live fight does. With a session, `orders` asks the rules what the hero could do.

mod arena;
pub mod art;
mod badge;
mod brief;
mod camera;
mod deeds;
mod flourish;
mod keys;
mod marks;
mod narration;
mod orders;
mod pace;
mod payment;
mod piece;
mod roster;
mod stage;
mod table;
mod tableau;
mod tray;
mod viewport;

pub use narration::line;
pub use pace::millis;
pub use stage::SkirmishStage;
