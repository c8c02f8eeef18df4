//! The page's end of one worker.

use std::{fmt, ops::Range};

use futures::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use js_sys::{Array, Promise};
use leptos::prelude::document;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, Url, Worker};

/// How long a cancelled chunk may hold a worker before the worker is replaced.
const PATIENCE_MILLIS: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WorkerFailed;

impl fmt::Display for WorkerFailed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("A forecast worker stopped. Your draft is safe: edit it, or reload the page.")
    }
}

impl From<JsValue> for WorkerFailed {
    fn from(cause: JsValue) -> Self {
        web_sys::console::error_1(&cause);
        Self
    }
}

/// Starts its worker when first needed, and again after a failure.
#[derive(Default)]
pub(super) struct WorkerHandle(Option<Running>);

struct Running {
    worker: Worker,
    started: Promise,
    /// The reply to a chunk whose forecast has been cancelled.
    unclaimed: Option<Promise>,
}

impl WorkerHandle {
    pub async fn ready(&mut self) -> Result<(), WorkerFailed> {
        if let Some(unclaimed) = self.0.as_ref().and_then(|running| running.unclaimed.clone()) {
            let reply = select(JsFuture::from(unclaimed), TimeoutFuture::new(PATIENCE_MILLIS));
            match (reply.await, &mut self.0) {
                (Either::Left((Ok(_), _)), Some(running)) => running.unclaimed = None,
                _ => self.0 = None,
            }
        }
        let running = match &self.0 {
            Some(running) => running,
            None => self.0.insert(Running::start()?),
        };
        JsFuture::from(running.started.clone()).await.inspect_err(|_| self.0 = None)?;
        Ok(())
    }

    /// Gives the count, and the milliseconds that the worker spent on it. Call [`Self::ready`] first.
    pub async fn run<C: DeserializeOwned>(
        &mut self,
        job: &JsValue,
        seed: u32,
        trials: Range<u32>,
    ) -> Result<(C, f64), WorkerFailed> {
        let running = self.0.as_mut().ok_or(WorkerFailed)?;
        let message = Array::of4(job, &seed.into(), &trials.start.into(), &trials.end.into());
        let reply = running.unclaimed.insert(ask(&running.worker, &message)?).clone();
        let reply: MessageEvent = JsFuture::from(reply).await?.unchecked_into();
        running.unclaimed = None;
        let reply: Array = reply.data().unchecked_into();
        let count = reply.get(0).as_string().and_then(|json| serde_json::from_str(&json).ok());
        count.zip(reply.get(1).as_f64()).ok_or(WorkerFailed)
    }
}

impl Running {
    fn start() -> Result<Self, WorkerFailed> {
        let boot = document().query_selector("script[data-js]")?;
        let bindings = boot.and_then(|boot| boot.get_attribute("data-js")).ok_or(WorkerFailed)?;
        let page = document().base_uri()?.ok_or(WorkerFailed)?;
        // The script itself has no hash in its name, so it borrows that of the bindings.
        let worker = Worker::new(&format!("worker.js?{bindings}"))?;
        let bindings = Url::new_with_base(&bindings, &page)?.href();
        let started = ask(&worker, &Array::of2(&bindings.into(), &wasm_bindgen::module()))?;
        Ok(Self { worker, started, unclaimed: None })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// A worker answers each message once, and is never sent another before it has.
fn ask(worker: &Worker, message: &JsValue) -> Result<Promise, JsValue> {
    worker.post_message(message)?;
    Ok(Promise::new(&mut |resolve, reject| {
        worker.set_onmessage(Some(&resolve));
        worker.set_onerror(Some(&reject));
    }))
}
