//! A measured chance, with its 95% interval.

use serde::{Deserialize, Serialize};

/// The normal quantile for 95%. Square roots are exact in IEEE 754, so intervals are too.
const Z: f64 = 1.959_963_984_540_054;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// Wilson's interval, which stays honest at 0 of `trials` and at all of them.
    pub fn proportion(count: u32, trials: u32) -> Self {
        if trials == 0 {
            return Self { value: 0.0, low: 0.0, high: 1.0 };
        }
        let (n, value) = (f64::from(trials), ratio(count.into(), trials));
        let centre = value + Z * Z / (2.0 * n);
        let reach = Z * (value * (1.0 - value) / n + Z * Z / (4.0 * n * n)).sqrt();
        let scale = 1.0 + Z * Z / n;
        let low = ((centre - reach) / scale).clamp(0.0, value);
        Self { value, low, high: ((centre + reach) / scale).clamp(value, 1.0) }
    }

    /// The change in a chance between paired trials, from the pairs that disagreed. Agresti and
    /// Min's interval adds half a pair of each kind, so that none disagreeing is not certainty.
    pub fn difference(gained: u32, lost: u32, trials: u32) -> Self {
        let value = ratio(gained.into(), trials) - ratio(lost.into(), trials);
        let n = f64::from(trials) + 2.0;
        let (up, down) = ((f64::from(gained) + 0.5) / n, (f64::from(lost) + 0.5) / n);
        let centre = up - down;
        let reach = Z * ((up + down - centre * centre) / n).sqrt();
        let low = (centre - reach).clamp(-1.0, value);
        Self { value, low, high: (centre + reach).clamp(value, 1.0) }
    }

    pub fn contains(&self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }
}

/// A mean over trials, and 0 over none.
pub(super) fn ratio(sum: u64, trials: u32) -> f64 {
    sum as f64 / f64::from(trials.max(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn near(estimate: Estimate, low: f64, high: f64) -> bool {
        (estimate.low - low).abs() < 5e-5 && (estimate.high - high).abs() < 5e-5
    }

    #[test]
    fn half_of_a_hundred_is_known_to_about_ten_points() {
        assert!(near(Estimate::proportion(50, 100), 0.4038, 0.5962));
    }

    #[test]
    fn never_seeing_something_does_not_rule_it_out() {
        assert!(near(Estimate::proportion(0, 20), 0.0, 0.1611));
        assert!(Estimate::difference(0, 0, 1_000).high > 0.0);
    }

    #[test]
    fn a_paired_difference_rests_on_the_pairs_that_disagreed() {
        assert!(near(Estimate::difference(30, 10, 998), 0.0075, 0.0325));
    }
}
