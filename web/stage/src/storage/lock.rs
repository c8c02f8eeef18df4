//! Web Locks, which the browser releases when the tab that holds them goes.

use js_sys::{Function, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::StorageError;

// web-sys has these only among its unstable bindings.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"])]
    fn request(name: &str, options: &Object, granted: &JsValue) -> Result<Promise, JsValue>;
}

/// Held until it is dropped.
pub struct Lock {
    release: Function,
}

impl Lock {
    /// `None` while someone else holds it.
    pub async fn try_take(name: &str) -> Result<Option<Self>, StorageError> {
        let options = Object::new();
        Reflect::set(&options, &"ifAvailable".into(), &JsValue::TRUE)?;
        let (answer, reply) = deferred();
        let (released, release) = deferred();
        let lock = Self { release };
        let granted = Closure::once_into_js(move |grant: JsValue| {
            reply.call1(&JsValue::NULL, &grant).map(|_| released)
        });
        // The request itself settles first only if it is rejected.
        let requested = request(name, &options, &granted)?;
        let grant = JsFuture::from(Promise::race(&js_sys::Array::of2(&answer, &requested))).await?;
        Ok((!grant.is_null()).then_some(lock))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = self.release.call0(&JsValue::NULL);
    }
}

/// A promise, and the function that resolves it.
fn deferred() -> (Promise, Function) {
    let mut resolver = None;
    let promise = Promise::new(&mut |resolve, _| resolver = Some(resolve));
    (promise, resolver.expect("a promise runs its executor at once"))
}
