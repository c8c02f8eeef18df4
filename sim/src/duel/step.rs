//! What cards and opponents' moves are made of.

use serde::{Deserialize, Serialize};

use super::{
    ActiveBoost, Boost, CardOp, Duel, DuelEvent, DuelSetup, DuelSink, Odds, attack::Blow, foe_of,
    is_default,
};
use crate::{combat::CombatantId, dice::Dice, periodic::Skill};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Step {
    Strike(Strike),
    /// Raises the user's shield to this much. It lasts until it is worn down.
    Shield(u32),
    Heal(u32),
    /// Changes the walker's energy, whoever uses it.
    Energy(i32),
    /// Raises a stat of the user's.
    Boost(Boost),
    /// Lowers a stat of the foe's.
    Weaken(Boost),
    /// The opponent loses this round's turn.
    Stagger,
    /// Acts on the walker's cards, whoever uses it.
    Cards(CardOp),
    /// Sure damage and periodic effects, on the foe.
    Skill(Skill),
}

/// One or more attacks, as they differ from the basic one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Strike {
    /// Multiplies the attacker's damage.
    pub power: f64,
    pub times: u32,
    /// Adds to the attacker's accuracy.
    #[serde(skip_serializing_if = "is_default")]
    pub accuracy: f64,
    /// Ignores the target's defence.
    #[serde(skip_serializing_if = "is_default")]
    pub pierce: bool,
    /// Replaces the attacker's element.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub element: Option<String>,
}

impl Strike {
    pub const BASIC: Self =
        Self { power: 1.0, times: 1, accuracy: 0.0, pierce: false, element: None };
}

impl Default for Strike {
    fn default() -> Self {
        Self::BASIC
    }
}

pub(super) static BASIC_ATTACK: [Step; 1] = [Step::Strike(Strike::BASIC)];

impl Duel {
    /// The odds of one attack of `strike`, with the boosts that now hold.
    #[inline]
    pub fn odds(&self, setup: &DuelSetup, attacker: CombatantId, strike: &Strike) -> Odds {
        let side = |who| (setup.duelist(who), self.bonus(who));
        Odds::of(strike, side(attacker), side(foe_of(attacker)))
    }

    #[inline]
    pub(super) fn perform<D: Dice>(
        &mut self,
        setup: &DuelSetup,
        who: CombatantId,
        step: &Step,
        dice: &mut D,
        events: &mut impl DuelSink,
    ) -> Result<(), D::Error> {
        let own = &mut self.vitals[who.index()];
        match step {
            Step::Strike(strike) => self.strike(setup, who, strike, dice, events)?,
            Step::Shield(amount) => own.raise_shield(who, *amount, events),
            Step::Heal(amount) => own.heal(who, who, *amount, events),
            Step::Energy(by) => {
                let energy = self.energy.saturating_add_signed(*by);
                self.set_energy(energy.min(setup.walker.stats.energy), events);
            }
            &Step::Boost(boost) => {
                self.add_boost(ActiveBoost { source: who, target: who, boost }, events);
            }
            Step::Weaken(boost) => {
                let (target, boost) = (foe_of(who), boost.reversed());
                self.add_boost(ActiveBoost { source: who, target, boost }, events);
            }
            Step::Stagger => {
                if self.intent.take().is_some() {
                    events.emit(DuelEvent::Staggered {});
                }
            }
            Step::Skill(skill) => self.cast(setup, who, skill, events),
            Step::Cards(op) => {
                if let Some(deck) = &setup.deck {
                    self.piles.apply(deck, op, dice, events)?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn strike<D: Dice>(
        &mut self,
        setup: &DuelSetup,
        attacker: CombatantId,
        strike: &Strike,
        dice: &mut D,
        events: &mut impl DuelSink,
    ) -> Result<(), D::Error> {
        let (target, odds) = (foe_of(attacker), self.odds(setup, attacker, strike));
        let (chance, vitals) = (odds.hit_chance, &mut self.vitals[target.index()]);
        for _ in 0..strike.times {
            let Blow { roll, hit, crit, damage } = odds.roll(dice)?;
            events.emit(DuelEvent::Struck { attacker, target, roll, chance, hit, crit, damage });
            self.last_attacks[attacker.index()] = damage;
            if hit {
                vitals.suffer(Some(attacker), target, damage, events);
            }
            if !vitals.is_standing() {
                break;
            }
        }
        Ok(())
    }
}
