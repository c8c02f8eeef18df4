//! The built client: its files, and its index pages for the routes that it handles itself.

use augury_sim::digest::Digest;
use axum::{
    extract::State,
    http::{HeaderMap, Method, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use bytes::Bytes;

use super::{Error, PageFiles, Shared};

pub const FOREVER: &str = "public, max-age=31536000, immutable";
const NOT_BUILT: &str = "This binary was built without its pages. Build it with `./x build`.\n";

pub async fn serve(
    State(app): Shared,
    method: Method,
    uri: Uri,
    request: HeaderMap,
) -> Result<Response, Error> {
    if !method.is_safe() {
        return Err(Error::WrongMethod);
    }
    let name = file_for(uri.path());
    let file = match name {
        "index.html" => app.pages.read(name).map(|index| (based_at(uri.path(), index), None)),
        _ => smallest(&app.pages, name, &request),
    };
    let Some((bytes, encoding)) = file else {
        let unbuilt = (StatusCode::NOT_FOUND, NOT_BUILT).into_response();
        return matches!(name, "index.html" | "design/index.html")
            .then_some(unbuilt)
            .ok_or(Error::NoRoute);
    };
    // Whatever keeps its name across releases is revalidated, so that old and new never mix.
    let tag = (!is_fingerprinted(name)).then(|| format!("\"{}\"", Digest::of_bytes(&bytes)));
    let known = request.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
    let unchanged = tag.as_ref().zip(known).is_some_and(|(tag, known)| known.contains(tag));
    let caching = (
        [
            (header::CACHE_CONTROL, if tag.is_some() { "no-cache" } else { FOREVER }),
            (header::VARY, "accept-encoding"),
        ],
        tag.map(|tag| [(header::ETAG, tag)]),
    );
    if unchanged {
        return Ok((StatusCode::NOT_MODIFIED, caching, ()).into_response());
    }
    let kind = mime_guess::from_path(name).first_raw().unwrap_or("application/octet-stream");
    let encoding = encoding.map(|encoding| [(header::CONTENT_ENCODING, encoding)]);
    Ok((caching, [(header::CONTENT_TYPE, kind)], encoding, bytes).into_response())
}

fn file_for(path: &str) -> &str {
    let path = path.trim_start_matches('/');
    match (path.split('/').next(), path.contains('.')) {
        (Some("play"), _) => "index.html",
        (_, true) => path,
        (Some("design"), false) => "design/index.html",
        (_, false) => "index.html",
    }
}

/// Makes the page's base relative to `path`, so that it is right behind a proxy on any sub-path.
fn based_at(path: &str, index: Bytes) -> Bytes {
    let Ok(text) = str::from_utf8(&index) else { return index };
    let up = "../".repeat(path.matches('/').count().saturating_sub(1));
    text.replacen(r#"<base href="/">"#, &format!(r#"<base href="./{up}">"#), 1).into()
}

fn smallest(
    pages: &PageFiles,
    name: &str,
    request: &HeaderMap,
) -> Option<(Bytes, Option<&'static str>)> {
    let accepted = request.get(header::ACCEPT_ENCODING).and_then(|list| list.to_str().ok());
    let accepts = |encoding| {
        accepted.unwrap_or_default().split(',').any(|item| {
            let (name, weight) = item.split_once(';').unwrap_or((item, ""));
            let weight = weight.trim().strip_prefix("q=").and_then(|weight| weight.parse().ok());
            name.trim() == encoding && weight != Some(0.0)
        })
    };
    [("br", "br"), ("gzip", "gz")]
        .into_iter()
        .filter(|(encoding, _)| accepts(*encoding))
        .find_map(|(encoding, suffix)| {
            Some((pages.read(&format!("{name}.{suffix}"))?, Some(encoding)))
        })
        .or_else(|| Some((pages.read(name)?, None)))
}

/// Trunk ends a file's name with the hash of its content, as in `play-0123456789abcdef_bg.wasm`.
fn is_fingerprinted(name: &str) -> bool {
    let file = name.rsplit('/').next().unwrap_or(name);
    let hash = file.rsplit_once('-').and_then(|(_, end)| end.split(['.', '_']).next());
    hash.is_some_and(|hash| hash.len() >= 12 && hash.bytes().all(|byte| byte.is_ascii_hexdigit()))
}
