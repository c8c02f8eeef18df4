//! Files to and from the user's disk.

use std::time::Duration;

use augury_author::limits::FILE_BYTES;
use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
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

/// The file's text, or what to tell the user.
pub async fn read_file(file: &File) -> Result<String, String> {
    let name = file.name();
    if file.size() > FILE_BYTES as f64 {
        return Err(format!("{name} is larger than the limit of {} MB.", FILE_BYTES >> 20));
    }
    let bytes = JsFuture::from(file.array_buffer()).await;
    let bytes = Uint8Array::new(&bytes.map_err(|_| format!("{name} could not be read."))?).to_vec();
    augury_author::decode(&name, &bytes).map_err(|faults| faults.to_string())
}
