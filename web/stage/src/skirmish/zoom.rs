//! The buttons and keys that zoom the board.

use leptos::prelude::*;

use super::camera::Camera;
use crate::{Icon, browser::on_shortcut, icons};

const STEP: f64 = 1.4;

/// The style sheet shows the two steps where there is room, and otherwise the one switch.
#[component]
pub fn ZoomButtons(camera: RwSignal<Camera>) -> impl IntoView {
    let zoom = move |factor| camera.write().zoom_on_centre(factor);
    on_shortcut(move |key| {
        match key {
            "+" | "=" => zoom(STEP),
            "-" => zoom(1.0 / STEP),
            _ => return false,
        }
        true
    });
    let shows_all = Memo::new(move |_| camera.read().shows_all());
    view! {
        <div class="zoom" hidden=move || camera.read().needs_no_zoom()>
            <button class="button zoom-step" aria-label="Zoom out" data-repeatable on:click=move |_| zoom(1.0 / STEP)>
                <Icon icon=icons::LuZoomOut />
            </button>
            <button class="button zoom-step" aria-label="Zoom in" data-repeatable on:click=move |_| zoom(STEP)>
                <Icon icon=icons::LuZoomIn />
            </button>
            <button
                class="button zoom-switch"
                aria-label="Whole board"
                aria-pressed=move || shows_all.get().to_string()
                on:click=move |_| camera.write().switch_overview()
            >
                <Icon icon=icons::LuScan />
            </button>
        </div>
    }
}
