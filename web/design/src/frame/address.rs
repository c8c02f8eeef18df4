//! The fragment of the page's address: `#tool`, or `#tool=LINK` for a shared file.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsValue;

#[derive(Clone, PartialEq)]
pub(super) struct Address {
    pub tool: String,
    pub link: Option<String>,
}

impl Address {
    pub fn current() -> Self {
        let fragment = location_hash().unwrap_or_default();
        match fragment.split_once('=') {
            Some((tool, link)) => Self { tool: tool.into(), link: Some(link.into()) },
            None => Self { tool: fragment, link: None },
        }
    }
}

pub(super) fn follow() -> ReadSignal<Address> {
    let (address, set) = signal(Address::current());
    let listener = window_event_listener(ev::hashchange, move |_| set.set(Address::current()));
    on_cleanup(move || listener.remove());
    address
}

pub(super) fn of_link(tool: &str, link: &str) -> String {
    let page = location().href().unwrap_or_default();
    format!("{}#{tool}={link}", page.split(['#', '?']).next().unwrap_or_default())
}

/// Otherwise a reload would open the link again, in place of what has been made of it.
pub(super) fn drop_link(tool: &str) {
    let address = Address::current();
    if address.tool == tool
        && address.link.is_some()
        && let Ok(history) = window().history()
    {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&format!("#{tool}")));
    }
}
