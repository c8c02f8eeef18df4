//! What the browser keeps between visits, and the locks that tabs share it by.

mod database;
mod lock;
mod notices;
mod outbox;

use wasm_bindgen::JsValue;

pub use database::{Change, Database, Store};
pub use lock::Lock;
pub use notices::NoticeStore;
pub use outbox::Outbox;

/// The browser refused: its storage is full, switched off or damaged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StorageError;

impl From<JsValue> for StorageError {
    fn from(cause: JsValue) -> Self {
        web_sys::console::warn_1(&cause);
        Self
    }
}
