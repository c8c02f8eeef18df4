//! What must come out the same natively and in every browser.

#![allow(clippy::unwrap_used, reason = "clippy does not know a browser test for a test")]

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

mod effects;
mod recorded;
mod sites;
mod vectors;

/// Marks a test for both targets.
#[cfg(not(target_arch = "wasm32"))]
use std::prelude::v1::test as everywhere;

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as everywhere;

/// The records of a JSON Lines file, of which there must be `count`.
fn records<T: serde::de::DeserializeOwned>(text: &str, count: usize) -> Vec<T> {
    let read = |line| serde_json::from_str(line).expect("a well-formed record");
    let records: Vec<T> = text.lines().map(read).collect();
    assert_eq!(records.len(), count);
    records
}
