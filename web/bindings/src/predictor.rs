//! The predictor, for a host written in JavaScript.

use augury_sim::protocol::predictor::{self, Failure, Input, Request};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

use crate::value::{from_js, from_js_or_default, to_js};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Reply<T> {
    Ok(T),
    Failure(Failure),
}

fn reply_from_js<T: DeserializeOwned>(reply: JsValue) -> Result<Result<T, Failure>, JsError> {
    Ok(match from_js(reply)? {
        Reply::Ok(value) => Ok(value),
        Reply::Failure(failure) => Err(failure),
    })
}

/// What a reply of the HTTP API means. Give status 0 when no reply came.
#[wasm_bindgen(js_name = readReply, unchecked_return_type = "Reply<unknown>")]
pub fn read_reply(status: u16, body: &str) -> Result<JsValue, JsError> {
    to_js(&match predictor::check_reply(status, body) {
        Ok(()) => Reply::Ok(serde_json::from_str::<serde_json::Value>(body)?),
        Err(failure) => Reply::Failure(failure),
    })
}

/// Predicts one run. After each call, perform what `takeRequests` returns.
#[wasm_bindgen]
pub struct Predictor {
    machine: predictor::Predictor,
    requests: Vec<Request>,
}

#[wasm_bindgen]
impl Predictor {
    /// Sends the commands that an earlier page left in `outbox`, then asks for the run.
    #[wasm_bindgen(constructor)]
    pub fn open(
        #[wasm_bindgen(unchecked_optional_param_type = "Sim.CommandRequest[]")] outbox: JsValue,
    ) -> Result<Self, JsError> {
        let (machine, requests) = predictor::Predictor::open(from_js_or_default(outbox)?);
        Ok(Self { machine, requests })
    }

    /// The work that is due, in order.
    #[wasm_bindgen(js_name = takeRequests, unchecked_return_type = "Sim.Request[]")]
    pub fn take_requests(&mut self) -> Result<JsValue, JsError> {
        to_js(&std::mem::take(&mut self.requests))
    }

    /// The player acts. `id` is a fresh UUID. Throws the reason if the player cannot.
    pub fn act(
        &mut self,
        id: &str,
        #[wasm_bindgen(unchecked_param_type = "Sim.Command")] command: JsValue,
    ) -> Result<(), JsError> {
        self.requests.extend(self.machine.act(id.parse()?, from_js(command)?)?);
        Ok(())
    }

    /// Answers a `persist` request.
    pub fn persisted(&mut self, id: &str) -> Result<(), JsError> {
        self.tell(Input::Persisted(id.parse()?));
        Ok(())
    }

    /// Answers a `send` request.
    pub fn replied(
        &mut self,
        id: &str,
        #[wasm_bindgen(unchecked_param_type = "Reply<Sim.Receipt>")] reply: JsValue,
    ) -> Result<(), JsError> {
        self.tell(Input::Replied { id: id.parse()?, reply: reply_from_js(reply)? });
        Ok(())
    }

    /// Answers a `refetch` request.
    pub fn fetched(
        &mut self,
        ticket: u32,
        #[wasm_bindgen(unchecked_param_type = "Reply<Sim.Snapshot>")] reply: JsValue,
    ) -> Result<(), JsError> {
        self.tell(Input::Fetched { ticket, reply: reply_from_js(reply)? });
        Ok(())
    }

    /// Answers a `wakeAfter` request, or says that the network is back.
    pub fn wake(&mut self) {
        self.tell(Input::Wake);
    }

    /// Asks whether the run has moved elsewhere.
    pub fn refresh(&mut self) {
        self.tell(Input::Refresh);
    }

    /// The predicted view, or null while the player has to wait for the server.
    #[wasm_bindgen(getter, unchecked_return_type = "Sim.View | null")]
    pub fn view(&self) -> Result<JsValue, JsError> {
        to_js(&self.machine.view())
    }

    /// The commands that are open on the predicted view.
    #[wasm_bindgen(unchecked_return_type = "Sim.Command[]")]
    pub fn legal(&self) -> Result<JsValue, JsError> {
        let known = self.machine.view().zip(self.machine.content());
        to_js(&known.map(|(view, content)| view.legal(content)).unwrap_or_default())
    }

    #[wasm_bindgen(getter, unchecked_return_type = "Sim.Link")]
    pub fn link(&self) -> Result<JsValue, JsError> {
        to_js(&self.machine.link())
    }

    #[wasm_bindgen(getter)]
    pub fn mismatches(&self) -> u32 {
        self.machine.mismatches()
    }

    fn tell(&mut self, input: Input) {
        self.requests.extend(self.machine.handle(input));
    }
}
