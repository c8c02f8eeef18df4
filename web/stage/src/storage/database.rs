//! IndexedDB, as a few sorted maps with text keys.

use js_sys::{Array, Promise};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbRequest, IdbTransactionMode};

use super::StorageError;

const VERSION: u32 = 1;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = IDBKeyRange)]
    fn bound(lower: &str, upper: &str) -> JsValue;
}

#[derive(Clone, Copy)]
pub enum Store {
    /// Commands that the authority has yet to answer.
    Outbox,
    /// The runs of a site that has no server.
    Saves,
}

impl Store {
    fn name(self) -> &'static str {
        match self {
            Self::Outbox => "outbox",
            Self::Saves => "saves",
        }
    }
}

pub enum Change {
    Put(String, JsValue),
    /// Fails the whole write if the key is taken.
    Add(String, JsValue),
    Delete(String),
    /// From the first key to the second, both included.
    DeleteRange(String, String),
    /// Fails the whole write unless the key is taken.
    Require(String),
}

#[derive(Clone)]
pub struct Database(IdbDatabase);

impl Database {
    /// Sites in different folders of one host each get their own.
    pub async fn open() -> Result<Self, StorageError> {
        let site = document().base_uri()?.unwrap_or_default();
        let factory = window().indexed_db()?.ok_or(StorageError)?;
        let opening = factory.open_with_u32(&format!("augury {site}"), VERSION)?;
        let request = opening.clone();
        let create = Closure::<dyn Fn() -> Result<(), JsValue>>::new(move || {
            let database: IdbDatabase = request.result()?.unchecked_into();
            for store in [Store::Outbox, Store::Saves] {
                database.create_object_store(store.name())?;
            }
            Ok(())
        });
        opening.set_onupgradeneeded(Some(create.as_ref().unchecked_ref()));
        Ok(Self(result_of(&opening).await?.unchecked_into()))
    }

    /// The values whose keys begin with `prefix`, in the order of their keys.
    pub async fn read(&self, store: Store, prefix: &str) -> Result<Vec<JsValue>, StorageError> {
        let store = self.0.transaction_with_str(store.name())?.object_store(store.name())?;
        let request = store.get_all_with_key(&bound(prefix, &format!("{prefix}\u{ffff}")))?;
        Ok(result_of(&request).await?.unchecked_into::<Array>().to_vec())
    }

    /// Makes all the changes or none.
    pub async fn write(&self, store: Store, changes: &[Change]) -> Result<(), StorageError> {
        let transaction =
            self.0.transaction_with_str_and_mode(store.name(), IdbTransactionMode::Readwrite)?;
        let store = transaction.object_store(store.name())?;
        let mut checks = Vec::new();
        for change in changes {
            match change {
                Change::Put(key, value) => store.put_with_key(value, &key.into())?,
                Change::Add(key, value) => store.add_with_key(value, &key.into())?,
                Change::Delete(key) => store.delete(&key.into())?,
                Change::DeleteRange(first, last) => store.delete(&bound(first, last))?,
                Change::Require(key) => {
                    let request = store.count_with_key(&key.into())?;
                    let (count, transaction) = (request.clone(), transaction.clone());
                    let check = Closure::<dyn Fn() -> Result<(), JsValue>>::new(move || {
                        if count.result()? == 0 { transaction.abort() } else { Ok(()) }
                    });
                    request.set_onsuccess(Some(check.as_ref().unchecked_ref()));
                    checks.push(check);
                    request
                }
            };
        }
        let committed = Promise::new(&mut |resolve, reject| {
            transaction.set_oncomplete(Some(&resolve));
            transaction.set_onabort(Some(&reject));
        });
        JsFuture::from(committed).await?;
        Ok(())
    }
}

async fn result_of(request: &IdbRequest) -> Result<JsValue, JsValue> {
    let done = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    JsFuture::from(done).await?;
    request.result()
}
