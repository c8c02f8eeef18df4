//! Files to and from the user's disk.

use std::time::Duration;

use js_sys::Array;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Blob, Event, File, HtmlAnchorElement, HtmlInputElement, Url};

pub fn download(name: &str, text: &str) {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()));
    let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) else { return };
    if let Ok(anchor) = document().create_element("a") {
        let anchor: HtmlAnchorElement = anchor.unchecked_into();
        anchor.set_href(&url);
        anchor.set_download(name);
        anchor.click();
    }
    set_timeout(move || drop(Url::revoke_object_url(&url)), Duration::from_secs(60));
}

/// The files of a `change` event. The input is cleared, so that they can be picked again.
pub fn picked_files(event: &Event) -> Vec<File> {
    let input: HtmlInputElement = event_target(event);
    let files = input.files().map(|list| (0..list.length()).filter_map(|n| list.get(n)).collect());
    input.set_value("");
    files.unwrap_or_default()
}
