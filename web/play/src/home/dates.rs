//! Moments as a player reads them. Each is in milliseconds since 1970.

use augury_stage::words::count;
use js_sys::{Date, JSON};

pub fn ago(millis: i64) -> String {
    match (Date::now() as i64 - millis) / 60_000 {
        ..1 => "just now".into(),
        minutes @ 1..60 => format!("{} ago", count(minutes, "minute")),
        minutes @ 60..1440 => format!("{} ago", count(minutes / 60, "hour")),
        minutes => format!("{} ago", count(minutes / 1440, "day")),
    }
}

/// In the browser's own language and time zone.
pub fn date_and_time(millis: i64) -> String {
    let style = JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).unwrap_or_default();
    Date::new(&(millis as f64).into()).to_locale_string("default", &style).into()
}
