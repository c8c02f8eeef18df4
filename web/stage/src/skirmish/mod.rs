//! The skirmish on screen.
//!
//! Progress events are folded into a `shown_state`, which the board and the order of turns draw, so a recording
//! plays as a live fight does. With a session, `input` asks the rules what the hero could do.

mod action_bar;
pub mod art;
mod badge;
mod camera;
mod context;
mod dice_tray;
mod effects;
mod input;
mod keys;
mod layout;
mod marks;
mod narration;
mod pace;
mod payment;
mod piece;
mod preview;
mod shown_state;
mod stage;
mod turn_order;
mod viewport;

pub use narration::line;
pub use pace::millis;
pub use stage::SkirmishStage;
