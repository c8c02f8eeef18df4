//! The range of win rates that a build is guarded by.

use std::str::FromStr;

use anyhow::ensure;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Expectation {
    low: f64,
    high: f64,
}

impl Expectation {
    /// Names everything whose win rate is out of range.
    pub fn check<'a>(self, rates: impl IntoIterator<Item = (&'a str, f64)>) -> anyhow::Result<()> {
        let Self { low, high } = self;
        let outside = rates.into_iter().filter(|(_, rate)| !(low..=high).contains(rate));
        let complaints = Vec::from_iter(outside.map(|(name, rate)| {
            format!("{name}: the win rate is {rate}, outside the expected {low}..{high}")
        }));
        ensure!(complaints.is_empty(), "{}", complaints.join("\n"));
        Ok(())
    }
}

impl FromStr for Expectation {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "write two rates, as in 0.7..0.8 or 70%..80%";
        let (low, high) = text.split_once("..").ok_or(FORM)?;
        // In `70..80%`, the one sign speaks for both.
        let scale = if high.trim().ends_with('%') { 100.0 } else { 1.0 };
        let rate = |text: &str| {
            let number: f64 = text.trim().trim_end_matches('%').parse().map_err(|_| FORM)?;
            Some(number / scale).filter(|rate| (0.0..=1.0).contains(rate)).ok_or(FORM)
        };
        let (low, high) = (rate(low)?, rate(high)?);
        if low <= high { Ok(Self { low, high }) } else { Err("the lower rate comes first") }
    }
}
