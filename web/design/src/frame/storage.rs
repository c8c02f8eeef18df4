//! The real browser, as the workspace sees it.

use augury_author::workspace::{Area, Browser, NoRoom};
use augury_stage::browser::random_id;
use js_sys::Promise;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Storage;

// Only a secure page has `navigator.storage`, so these calls can throw.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persisted() -> Result<Promise, JsValue>;
}

pub(super) struct ThisBrowser;

impl Browser for ThisBrowser {
    fn keys(&self, area: Area) -> Vec<String> {
        let Some(storage) = storage(area) else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|n| storage.key(n).ok()?).collect()
    }

    fn get(&self, area: Area, key: &str) -> Option<String> {
        storage(area)?.get_item(key).ok()?
    }

    fn set(&self, area: Area, key: &str, value: &str) -> Result<(), NoRoom> {
        storage(area).ok_or(NoRoom)?.set_item(key, value).map_err(|_| NoRoom)
    }

    fn remove(&self, area: Area, key: &str) {
        if let Some(storage) = storage(area) {
            let _ = storage.remove_item(key);
        }
    }

    fn now(&self) -> f64 {
        js_sys::Date::now()
    }

    fn new_id(&self) -> String {
        random_id().to_string()
    }
}

fn storage(area: Area) -> Option<Storage> {
    match area {
        Area::Local => window().local_storage().ok()?,
        Area::Session => window().session_storage().ok()?,
    }
}

/// Asks the browser not to clear this site's storage by itself. Firefox asks the user in turn.
pub(super) fn ask_to_persist() {
    let _ = persist();
}

pub(super) async fn is_persistent() -> bool {
    let Ok(answer) = persisted() else { return false };
    JsFuture::from(answer).await.is_ok_and(|answer| answer.is_truthy())
}
