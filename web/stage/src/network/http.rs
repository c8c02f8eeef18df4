//! Calls to the server's API. Paths are relative to the page's base.

use augury_sim::protocol::predictor::{Failure, check_reply};
use gloo_net::http::{Request, RequestBuilder};
use serde::{Serialize, de::DeserializeOwned};
use web_sys::AbortSignal;

const TIMEOUT_MILLIS: u32 = 10_000;
/// A slow uplink still manages this, so a large upload gets time in proportion.
const BYTES_PER_MILLI: usize = 20;

pub async fn get<T: DeserializeOwned>(path: &str) -> Result<T, Failure> {
    let (status, body) = get_text(path).await?;
    read_reply(status, &body)
}

pub async fn post<T: DeserializeOwned>(path: &str, body: &impl Serialize) -> Result<T, Failure> {
    post_text(path, serde_json::to_string(body).expect("requests are plain data")).await
}

pub async fn post_text<T: DeserializeOwned>(path: &str, json: String) -> Result<T, Failure> {
    let request = Request::post(path).header("content-type", "application/json");
    let (status, body) = exchange(request, Some(json)).await?;
    read_reply(status, &body)
}

pub async fn put<T: DeserializeOwned>(path: &str) -> Result<T, Failure> {
    let (status, body) = exchange(Request::put(path), None).await?;
    read_reply(status, &body)
}

/// The status and the body, whatever they are.
pub async fn get_text(path: &str) -> Result<(u16, String), Failure> {
    exchange(Request::get(path), None).await
}

pub fn read_reply<T: DeserializeOwned>(status: u16, body: &str) -> Result<T, Failure> {
    check_reply(status, body)?;
    crate::json::parse(body).map_err(|_| Failure::Unreachable)
}

async fn exchange(request: RequestBuilder, body: Option<String>) -> Result<(u16, String), Failure> {
    let upload_millis = body.as_ref().map_or(0, |body| body.len() / BYTES_PER_MILLI) as u32;
    let timeout = AbortSignal::timeout_with_u32(TIMEOUT_MILLIS + upload_millis);
    let exchange = async {
        let response = request.abort_signal(Some(&timeout)).body(body)?.send().await?;
        Ok((response.status(), response.text().await?))
    };
    exchange.await.map_err(|_: gloo_net::Error| Failure::Unreachable)
}
