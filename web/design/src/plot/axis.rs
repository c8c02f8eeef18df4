//! What an axis measures, and round numbers to mark along it.

use super::figures;

#[derive(Clone, Copy)]
pub struct Axis {
    pub title: &'static str,
    pub format: fn(f64) -> String,
    /// Values that the axis shows whatever the data.
    pub includes: &'static [f64],
    /// The least distance between two ticks.
    pub least_step: f64,
}

impl Axis {
    /// Whole numbers, over the range of the data.
    pub const fn whole(title: &'static str) -> Self {
        Self { title, format: figures::short, includes: &[], least_step: 1.0 }
    }

    /// Any numbers, over the range of the data.
    pub const fn number(title: &'static str) -> Self {
        Self { least_step: 0.01, ..Self::whole(title) }
    }

    /// From 0% to 100%.
    pub const fn share(title: &'static str) -> Self {
        Self { title, format: figures::whole_percent, includes: &[0.0, 1.0], least_step: 0.01 }
    }

    pub const fn including(self, includes: &'static [f64]) -> Self {
        Self { includes, ..self }
    }

    pub(super) fn fit(&self, values: impl Iterator<Item = f64>) -> Scale {
        let values = values.chain(self.includes.iter().copied());
        let ends = values.map(|v| (v, v)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        let (low, high) = ends.unwrap_or_default();
        let high = if high > low { high } else { low + self.least_step };
        let rough = ((high - low) / 6.0).max(self.least_step);
        let magnitude = 10f64.powf(rough.log10().floor());
        let round = [1.0, 2.0, 5.0].into_iter().find(|n| n * magnitude >= rough - 1e-9);
        Scale { low, high, step: round.unwrap_or(10.0) * magnitude }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Scale {
    low: f64,
    high: f64,
    step: f64,
}

impl Scale {
    /// Ends on a tick, so that the top of the plot stays still while results stream in.
    pub fn rounded_up(self) -> Self {
        Self { high: (self.high / self.step - 1e-9).ceil() * self.step, ..self }
    }

    /// How far along `value` lies, from 0 to 100.
    pub fn place(&self, value: f64) -> f64 {
        (value - self.low) / (self.high - self.low) * 100.0
    }

    pub fn value_at(&self, fraction: f64) -> f64 {
        self.low + fraction * (self.high - self.low)
    }

    pub fn ticks(self) -> impl Iterator<Item = f64> {
        let first = (self.low / self.step - 1e-9).ceil();
        (0..12)
            .map(move |n| (first + f64::from(n)) * self.step)
            .filter(move |t| *t <= self.high + 1e-9)
    }
}
