//! Calls to the server's API. Paths are relative to the page's base.

use augury_sim::protocol::predictor::{Failure, check_reply};
use gloo_net::http::{Request, RequestBuilder};
use serde::{Serialize, de::DeserializeOwned};
use web_sys::AbortSignal;

const TIMEOUT_MILLIS: u32 = 10_000;
/// The size of a file is not known until it comes.
const FILE_TIMEOUT_MILLIS: u32 = 300_000;
/// A slow uplink still manages this, so a large upload gets time in proportion.
const BYTES_PER_MILLI: usize = 20;

pub async fn get<T: DeserializeOwned>(path: &str) -> Result<T, Failure> {
    let (status, body) = exchange(Request::get(path), None, TIMEOUT_MILLIS).await?;
    read_reply(status, &body)
}

pub async fn post<T: DeserializeOwned>(path: &str, body: &impl Serialize) -> Result<T, Failure> {
    post_text(path, serde_json::to_string(body).expect("requests are plain data")).await
}

pub async fn post_text<T: DeserializeOwned>(path: &str, json: String) -> Result<T, Failure> {
    let request = Request::post(path).header("content-type", "application/json");
    let (status, body) = exchange(request, Some(json), TIMEOUT_MILLIS).await?;
    read_reply(status, &body)
}

pub async fn put<T: DeserializeOwned>(path: &str) -> Result<T, Failure> {
    let (status, body) = exchange(Request::put(path), None, TIMEOUT_MILLIS).await?;
    read_reply(status, &body)
}

pub async fn delete(path: &str) -> Result<(), Failure> {
    match exchange(Request::delete(path), None, TIMEOUT_MILLIS).await? {
        (204, _) => Ok(()),
        (status, body) => check_reply(status, &body),
    }
}

/// A body that is passed on unread, so it may be large and of any rules version.
pub async fn get_file(path: &str) -> Result<String, Failure> {
    match exchange(Request::get(path), None, FILE_TIMEOUT_MILLIS).await? {
        (200, file) => Ok(file),
        (status, error) => read_reply(status, &error),
    }
}

/// A file of a static host, some of which answer 403 for one that they lack.
pub async fn get_if_there(path: &str) -> Result<Option<String>, Failure> {
    match exchange(Request::get(path), None, TIMEOUT_MILLIS).await? {
        (200, file) => Ok(Some(file)),
        (403 | 404, _) => Ok(None),
        (status, error) => read_reply(status, &error),
    }
}

fn read_reply<T: DeserializeOwned>(status: u16, body: &str) -> Result<T, Failure> {
    check_reply(status, body)?;
    let unreadable = |_| Failure::Unavailable("The server's answer cannot be read.".into());
    crate::json::parse(body).map_err(unreadable)
}

async fn exchange(
    request: RequestBuilder,
    body: Option<String>,
    millis: u32,
) -> Result<(u16, String), Failure> {
    let upload_millis = body.as_ref().map_or(0, |body| body.len() / BYTES_PER_MILLI) as u32;
    let timeout = AbortSignal::timeout_with_u32(millis + upload_millis);
    let exchange = async {
        let response = request.abort_signal(Some(&timeout)).body(body)?.send().await?;
        Ok((response.status(), response.text().await?))
    };
    exchange.await.map_err(|_: gloo_net::Error| Failure::Unreachable)
}
