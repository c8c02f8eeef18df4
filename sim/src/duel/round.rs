//! A duel's state, and the steps that take it from round to round.

use serde::{Deserialize, Serialize};

use super::{DuelEvent, DuelSetup, DuelSink, OPPONENT, Odds, WALKER, attack::Strike};
use crate::{
    combat::{CombatEvent, CombatantId, Outcome, Vitals},
    dice::Dice,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Duel {
    /// The round being played, or the one in which the duel ended.
    pub round: u32,
    /// By combatant id.
    pub vitals: [Vitals; 2],
    pub energy: u32,
    pub outcome: Option<Outcome>,
}

impl Duel {
    /// Begins the first round, which already ends the duel if the walker cannot pay for it.
    pub fn start(setup: &DuelSetup, events: &mut impl DuelSink) -> Self {
        let mut duel = Self {
            round: 0,
            vitals: [&setup.walker, &setup.opponent].map(|side| Vitals::full(side.stats.hp)),
            energy: setup.walker.stats.energy,
            outcome: None,
        };
        duel.begin_round(setup, events);
        duel
    }

    /// Plays a whole duel in which the walker always attacks.
    pub fn play_out<D: Dice>(
        setup: &DuelSetup,
        dice: &mut D,
        events: &mut impl DuelSink,
    ) -> Result<Self, D::Error> {
        let mut duel = Self::start(setup, events);
        while duel.outcome.is_none() {
            duel.attack(setup, dice, events)?;
        }
        Ok(duel)
    }

    /// The walker pays and attacks, the opponent answers, and the next round begins.
    pub fn attack<D: Dice>(
        &mut self,
        setup: &DuelSetup,
        dice: &mut D,
        events: &mut impl DuelSink,
    ) -> Result<(), D::Error> {
        let before = self.energy;
        self.energy = before.saturating_sub(setup.walker.stats.energy_cost_per_action);
        events.emit(DuelEvent::EnergyChanged { before, after: self.energy });

        for (attacker, target, if_it_falls) in
            [(WALKER, OPPONENT, Outcome::Victory), (OPPONENT, WALKER, Outcome::Defeat)]
        {
            self.strike(setup, attacker, target, dice, events)?;
            if !self.vitals[target.index()].is_standing() {
                events.emit(CombatEvent::Defeated { who: target });
                self.end(if_it_falls, events);
                return Ok(());
            }
        }
        self.begin_round(setup, events);
        Ok(())
    }

    /// The walker leaves by choice.
    pub fn retreat(&mut self, events: &mut impl DuelSink) {
        events.emit(DuelEvent::Retreated { forced: false });
        self.end(Outcome::Abandoned, events);
    }

    fn begin_round(&mut self, setup: &DuelSetup, events: &mut impl DuelSink) {
        if self.round >= setup.round_limit {
            return self.end(Outcome::Draw, events);
        }
        self.round += 1;
        events.emit(CombatEvent::RoundBegan { round: self.round });
        if self.energy < setup.walker.stats.energy_cost_per_action {
            events.emit(DuelEvent::Retreated { forced: true });
            self.end(Outcome::Abandoned, events);
        }
    }

    fn strike<D: Dice>(
        &mut self,
        setup: &DuelSetup,
        attacker: CombatantId,
        target: CombatantId,
        dice: &mut D,
        events: &mut impl DuelSink,
    ) -> Result<(), D::Error> {
        let odds = Odds::new(setup.duelist(attacker), setup.duelist(target));
        let Strike { roll, hit, crit, damage } = odds.roll(dice)?;
        let chance = odds.hit_chance;
        events.emit(DuelEvent::Struck { attacker, target, roll, chance, hit, crit, damage });
        if hit {
            self.vitals[target.index()].suffer(Some(attacker), target, damage, events);
        }
        Ok(())
    }

    fn end(&mut self, outcome: Outcome, events: &mut impl DuelSink) {
        self.outcome = Some(outcome);
        events.emit(CombatEvent::FightEnded { outcome });
    }
}
