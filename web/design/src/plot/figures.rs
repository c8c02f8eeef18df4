//! Numbers as people read them.

/// A share with one decimal. Only certainty reads as 0% or 100%.
pub fn percent(share: f64) -> String {
    match share {
        0.0 => "0%".into(),
        1.0 => "100%".into(),
        ..0.0005 => "<0.1%".into(),
        0.9995.. => ">99.9%".into(),
        _ => format!("{:.1}%", share * 100.0),
    }
}

pub fn whole_percent(share: f64) -> String {
    format!("{}%", short(share * 100.0))
}

/// A difference of two shares, in percentage points and with its sign.
pub fn points(difference: f64) -> String {
    signed(difference * 100.0, 1)
}

pub fn signed(number: f64, decimals: usize) -> String {
    format!("{number:+.decimals$}").replace('-', "−")
}

/// At most two decimals, and none that are zero.
pub fn short(number: f64) -> String {
    ((number * 100.0).round() / 100.0 + 0.0).to_string()
}

pub fn thousands(count: impl Into<u64>) -> String {
    match count.into() {
        count @ ..1000 => count.to_string(),
        count => format!("{},{:03}", thousands(count / 1000), count % 1000),
    }
}

/// A date and time as the user's locale writes them, from milliseconds since 1970.
pub fn moment(millis: f64) -> String {
    js_sys::Date::new(&millis.into()).to_locale_string("default", &js_sys::Object::new()).into()
}
