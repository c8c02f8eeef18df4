//! The duel's stage.

use leptos::prelude::*;

use crate::{playback::Playback, session::Session};

#[component]
pub fn DuelStage(playback: Playback, session: Option<Session>) -> impl IntoView {
    let _ = (playback, session);
}
