//! Small services of the browser: randomness, preferences, the clock, copying and shortcuts.

use leptos::{ev, prelude::*};
use serde::{Serialize, de::DeserializeOwned};
use uuid::Uuid;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlInputElement, KeyboardEvent};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = document, js_name = execCommand)]
    fn exec_command(name: &str) -> bool;
}

pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    let filled =
        window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    filled.expect("a browser that runs wasm has getRandomValues");
    bytes
}

pub fn random_id() -> Uuid {
    uuid::Builder::from_random_bytes(random_bytes()).into_uuid()
}

/// Milliseconds since the page began to load.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// Copies a field's text, and says whether it could. Call it from a press.
pub fn copy_field(field: &HtmlInputElement) -> bool {
    field.select();
    // `navigator.clipboard` is missing on plain HTTP, which is how a home network is served.
    exec_command("copy")
}

/// A small value that [`remember`] kept in this browser.
pub fn recall<T: DeserializeOwned>(key: &str) -> Option<T> {
    crate::json::parse(&window().local_storage().ok()??.get_item(key).ok()??).ok()
}

/// Keeps a small value across visits, where the browser allows it.
pub fn remember(key: &str, value: &impl Serialize) {
    if let (Ok(Some(storage)), Ok(text)) = (window().local_storage(), serde_json::to_string(value))
    {
        let _ = storage.set_item(key, &text);
    }
}

pub fn remembered_keys() -> Vec<String> {
    let Ok(Some(storage)) = window().local_storage() else { return Vec::new() };
    (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
}

pub fn forget(key: &str) {
    if let Ok(Some(storage)) = window().local_storage() {
        let _ = storage.remove_item(key);
    }
}

/// Calls `on_key` with each plain key press, in lower case, for as long as the calling component
/// lives. Typing in a field or a dialog is left alone. `on_key` returns whether it used the key.
pub fn on_shortcut(on_key: impl Fn(&str) -> bool + 'static) {
    let listener = window_event_listener(ev::keydown, move |event| {
        let key = event.key().to_lowercase();
        let key = if key == "tab" && event.shift_key() { "shift+tab" } else { &key };
        if is_shortcut(&event) && on_key(key) {
            event.prevent_default();
        }
    });
    on_cleanup(move || listener.remove());
}

fn is_shortcut(event: &KeyboardEvent) -> bool {
    const FIELDS: &str = "input, textarea, select, dialog";
    // A slider or a tick box has a use for the arrows, but none for a letter.
    const TEXT_FIELDS: &str = "input:not([type=range], [type=checkbox]), textarea, select, dialog";
    let is_letter = event.key().len() == 1;
    let fields = if is_letter { TEXT_FIELDS } else { FIELDS };
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let typing = target.is_some_and(|target| matches!(target.closest(fields), Ok(Some(_))));
    // A key held down must not play move after move.
    let is_held = is_letter && event.repeat();
    !(typing || is_held || event.ctrl_key() || event.meta_key() || event.alt_key())
}
