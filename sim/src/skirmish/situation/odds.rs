//! The exact chances of a d20.

use super::Lean;
use crate::dice::Formula;

/// The chance that the kept die shows `face` or more.
#[inline]
fn at_least(face: i32, lean: Lean) -> f64 {
    let one = f64::from((21 - face).clamp(0, 20)) / 20.0;
    match lean {
        Lean::Even => one,
        Lean::Advantage => 1.0 - (1.0 - one) * (1.0 - one),
        Lean::Disadvantage => one * one,
    }
}

/// The chances of any hit and of a critical one, when the die must show `needed`.
#[inline]
pub(crate) fn hit_chance(needed: i32, crit_range: u8, lean: Lean) -> (f64, f64) {
    let critical = i32::from(crit_range);
    (at_least(needed.clamp(2, critical), lean), at_least(critical, lean))
}

/// The chance of making a saving throw, on which 1 and 20 are ordinary faces.
#[inline]
pub(crate) fn save_chance(needed: i32, lean: Lean) -> f64 {
    at_least(needed, lean)
}

/// The chance of each total of some bonus dice.
pub(super) struct Spread {
    least: i32,
    chances: Vec<f64>,
}

impl Spread {
    pub fn certain(total: i32) -> Self {
        Self { least: total, chances: vec![1.0] }
    }

    pub fn add(&mut self, dice: Formula) {
        self.least += dice.range().start();
        for term in dice.terms() {
            let sides = usize::from(term.sides);
            for _ in 0..term.count.unsigned_abs() {
                let mut sums = vec![0.0; self.chances.len() + sides - 1];
                for (total, chance) in self.chances.iter().enumerate() {
                    sums[total..][..sides].iter_mut().for_each(|sum| *sum += chance / sides as f64);
                }
                self.chances = sums;
            }
        }
    }

    /// The mean of `chance` over the totals.
    pub fn weigh(&self, chance: impl Fn(i32) -> f64) -> f64 {
        (self.least..).zip(&self.chances).map(|(total, weight)| weight * chance(total)).sum()
    }
}
