//! The cookie that holds a browser's token.
//!
//! Browsers share cookies between the ports of a host, so each database names its own.

use axum::http::{HeaderMap, HeaderName, header};

use crate::store::Token;

/// Read as well, since release 0.1.0 set it, and never written, since it may be another database's.
pub const SHARED_NAME: &str = "augury_player";
/// The longest that browsers keep a cookie. Listing one's runs renews it.
const SECONDS: u32 = 400 * 24 * 60 * 60;

pub type SetCookie = [(HeaderName, String); 1];

pub struct Cookie {
    name: String,
}

impl Cookie {
    pub fn of_database(id: &str) -> Self {
        Self { name: format!("{SHARED_NAME}_{id}") }
    }

    pub fn read(&self, request: &HeaderMap) -> Option<Token> {
        value(request, &self.name).or_else(|| value(request, SHARED_NAME))
    }

    pub fn set(&self, token: &Token, request: &HeaderMap) -> SetCookie {
        self.header(&token.0, SECONDS, request)
    }

    pub fn clear(&self, request: &HeaderMap) -> SetCookie {
        self.header("", 0, request)
    }

    fn header(&self, value: &str, seconds: u32, request: &HeaderMap) -> SetCookie {
        let over_tls = request.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
        let secure = if over_tls { "; Secure" } else { "" };
        let attributes = format!("Path=/; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}");
        [(header::SET_COOKIE, format!("{}={value}; {attributes}", self.name))]
    }
}

fn value(request: &HeaderMap, name: &str) -> Option<Token> {
    // As bytes, because a neighbour's cookie need not be text.
    let lines = request.get_all(header::COOKIE).iter();
    let mut cookies = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    let value = cookies
        .find_map(|cookie| cookie.trim_ascii().strip_prefix(name.as_bytes())?.strip_prefix(b"="))?;
    Some(Token(str::from_utf8(value).ok()?.into()))
}
