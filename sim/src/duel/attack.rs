//! The arithmetic of one duel attack, for rolling it and for showing its odds beforehand.

use std::ops::RangeInclusive;

use super::{Duelist, Rating, Strike, boost::Bonus};
use crate::dice::Dice;

const MIN_HIT_CHANCE: f64 = 0.05;
const MAX_HIT_CHANCE: f64 = 0.95;
const LEAST_VARIANCE: f64 = 0.85;
const VARIANCE_SPREAD: f64 = 0.30;

/// One duelist's attack on another, before any die is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    pub hit_chance: f64,
    pub crit_chance: f64,
    damage: f64,
    crit_mult: f64,
    defense: f64,
    resist: f64,
}

pub(super) struct Blow {
    pub roll: f64,
    pub hit: bool,
    pub crit: bool,
    pub damage: u32,
}

impl Odds {
    /// The odds of a basic attack, with no boost on either side.
    pub fn new(attacker: &Duelist, defender: &Duelist) -> Self {
        Self::of(&Strike::BASIC, (attacker, Bonus::default()), (defender, Bonus::default()))
    }

    #[inline]
    pub(super) fn of(
        strike: &Strike,
        (attacker, edge): (&Duelist, Bonus),
        (defender, cover): (&Duelist, Bonus),
    ) -> Self {
        let (attack, guard) = (&attacker.stats, &defender.stats);
        let element = strike.element.as_ref().or(attacker.element.as_ref());
        let resist = element.and_then(|element| guard.resist.get(element));
        let accuracy = attack.accuracy + edge[Rating::Accuracy] + strike.accuracy;
        let evasion = guard.evasion + cover[Rating::Evasion];
        Self {
            hit_chance: (accuracy - evasion).clamp(MIN_HIT_CHANCE, MAX_HIT_CHANCE),
            crit_chance: (attack.crit_chance + edge[Rating::CritChance]).clamp(0.0, 1.0),
            damage: (attack.damage + edge[Rating::Damage]) * strike.power,
            crit_mult: attack.crit_mult,
            defense: if strike.pierce { 0.0 } else { guard.defense + cover[Rating::Defense] },
            resist: resist.copied().unwrap_or(0.0),
        }
    }

    /// What a hit of middling force deals, weighed by the chances to hit and to crit.
    pub fn typical_damage(&self) -> f64 {
        let [plain, crit] = [false, true].map(|crit| f64::from(self.dealt(0.5, crit)));
        self.hit_chance * (plain + (crit - plain) * self.crit_chance)
    }

    /// The least and the most that a hit can deal.
    pub fn damage_range(&self, crit: bool) -> RangeInclusive<u32> {
        let highest_draw = f64::from(u32::MAX) / (f64::from(u32::MAX) + 1.0);
        self.dealt(0.0, crit)..=self.dealt(highest_draw, crit)
    }

    pub(super) fn roll<D: Dice>(&self, dice: &mut D) -> Result<Blow, D::Error> {
        let roll = dice.unit()?;
        if roll >= self.hit_chance {
            return Ok(Blow { roll, hit: false, crit: false, damage: 0 });
        }
        let variance = dice.unit()?;
        let crit = dice.unit()? < self.crit_chance;
        Ok(Blow { roll, hit: true, crit, damage: self.dealt(variance, crit) })
    }

    fn dealt(&self, variance: f64, crit: bool) -> u32 {
        let mut raw = self.damage * (LEAST_VARIANCE + VARIANCE_SPREAD * variance);
        if crit {
            raw *= self.crit_mult;
        }
        // The cast rounds toward zero, which is `floor` for everything that can exceed 1.
        (((raw - self.defense) * (1.0 - self.resist) + 0.5) as u32).max(1)
    }
}
