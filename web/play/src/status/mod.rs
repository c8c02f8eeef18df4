//! Tells the player how the page stands with the server, on every screen.

mod badge;
mod notices;

pub use badge::{NetworkButton, SyncBadge};
pub use notices::Notices;
