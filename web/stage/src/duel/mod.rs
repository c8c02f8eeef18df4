//! The duel's stage.

mod narration;

use leptos::prelude::*;

pub use narration::{line, percent};

use crate::{playback::Playback, session::Session};

#[component]
pub fn DuelStage(playback: Playback, session: Option<Session>) -> impl IntoView {
    let _ = (playback, session);
}
