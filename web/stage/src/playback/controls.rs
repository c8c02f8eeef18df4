//! The player's say in how fast things play.

use leptos::prelude::*;

use super::{Playback, SPEED_KEY};
use crate::{Icon, browser::remember, icons};

const SPEEDS: [(f64, &str); 4] = [(1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (0.5, "½×")];

/// A button that cycles through the speeds, and one that skips what is playing.
#[component]
pub fn PlaybackControls(playback: Playback) -> impl IntoView {
    let chosen =
        move || SPEEDS.iter().position(|(speed, _)| *speed == playback.speed.get()).unwrap_or(0);
    let cycle = move |_| {
        let (speed, _) = SPEEDS[(chosen() + 1) % SPEEDS.len()];
        playback.speed.set(speed);
        remember(SPEED_KEY, &speed);
    };
    view! {
        <div class="row playback-controls">
            <button class="button quiet" title="Animation speed" data-repeatable on:click=cycle>
                <Icon icon=icons::LuGauge />
                <span class="visually-hidden">"Speed "</span>
                {move || SPEEDS[chosen()].1}
            </button>
            <button
                class="button quiet"
                aria-label="Skip animation"
                title="Skip animation"
                on:click=move |_| playback.skip()
            >
                <Icon icon=icons::LuSkipForward />
            </button>
        </div>
    }
}
