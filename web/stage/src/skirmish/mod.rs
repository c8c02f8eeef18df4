//! The skirmish on screen.
//!
//! The `context` folds the events on show into a state, which the board and the `turn_order` draw,
//! so a recording plays as a live fight does. With a session, `input` holds what the player has
//! selected by `pointer` or `keys`, and the `preview` and `marks` ask the rules what it would do.

mod action_bar;
pub mod art;
mod badge;
mod camera;
mod commands;
mod context;
mod dice_tray;
mod effects;
mod hints;
mod input;
mod keys;
mod layout;
mod marks;
mod narration;
mod odds;
mod pace;
mod payment;
mod piece;
mod pointer;
mod preview;
mod stage;
mod turn_order;
mod viewport;
mod zoom;

pub use narration::line;
pub use pace::millis;
pub use stage::SkirmishStage;
