//! Fetches the script that defines the editor's element, the first time that it is needed.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Download {
    NotBegun,
    UnderWay,
    Failed,
    Done,
}

thread_local! {
    /// An element is defined once for the page, whichever tool asks for it.
    static DOWNLOAD: ArcRwSignal<Download> = ArcRwSignal::new(Download::NotBegun);
}

pub(super) fn download() -> Download {
    DOWNLOAD.with(ArcRwSignal::get)
}

/// Does nothing if it is here or on its way.
pub(super) fn fetch() {
    if matches!(untrack(download), Download::NotBegun | Download::Failed) {
        set(if add_script().is_ok() { Download::UnderWay } else { Download::Failed });
    }
}

fn set(download: Download) {
    DOWNLOAD.with(|signal| signal.set(download));
}

/// Not a module, since a browser may remember a module's failure and never ask again.
fn add_script() -> Result<(), JsValue> {
    let script: HtmlElement = document().create_element("script")?.unchecked_into();
    // A host may answer with a page of its own, which loads but defines nothing.
    let settle = Closure::once_into_js(|| {
        set(if custom_element("yaml-editor").is_truthy() {
            Download::Done
        } else {
            Download::Failed
        });
    });
    script.set_onload(Some(settle.unchecked_ref()));
    script.set_onerror(Some(settle.unchecked_ref()));
    script.set_attribute("src", "editor.js")?;
    document().body().ok_or(JsValue::NULL)?.append_child(&script).map(drop)
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = customElements, js_name = get)]
    fn custom_element(name: &str) -> JsValue;
}
