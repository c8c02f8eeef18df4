//! Numbers as a player reads them.

use std::{fmt::Display, ops::RangeInclusive};

/// "1 move", "2 moves".
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

pub fn percent(share: f64) -> String {
    format!("{}%", (share * 100.0).round() as i32)
}

/// "+3", "−3" with a true minus sign, or "0".
pub fn signed(number: i64) -> String {
    let sign = ["−", "", "+"][(number.signum() + 1) as usize];
    format!("{sign}{}", number.unsigned_abs())
}

/// "7–9", or "7" where there is no spread.
pub fn span(range: RangeInclusive<u32>) -> String {
    let (least, most) = range.into_inner();
    if least == most { most.to_string() } else { format!("{least}–{most}") }
}
