//! A duel's state, and the steps that take it from round to round.

use serde::{Deserialize, Serialize};

use super::{
    ActiveBoost, Card, CardId, DuelEvent, DuelSetup, DuelSink, Held, OPPONENT, Pattern, Piles,
    Step, Trigger, WALKER, is_default, step::BASIC_ATTACK,
};
use crate::{
    combat::{CombatEvent, CombatantId, Effects, Outcome, Vitals},
    dice::Dice,
    run::Refusal,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Duel {
    /// The round being played, or the one in which the duel ended.
    pub round: u32,
    /// By combatant id.
    pub vitals: [Vitals; 2],
    pub energy: u32,
    pub outcome: Option<Outcome>,
    /// Which move the opponent will use this round: absent once it is used or lost.
    pub intent: Option<u8>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub boosts: Vec<ActiveBoost>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub piles: Piles,
    #[serde(default, skip_serializing_if = "Effects::is_empty")]
    pub effects: Effects,
    /// The damage of each side's last attack, which a skill may scale with.
    #[serde(default, skip_serializing_if = "is_default")]
    pub last_attacks: [u32; 2],
}

/// What the walker does with a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Attack,
    Play(CardId),
}

impl Duel {
    /// The state that a duel's events begin from.
    #[inline]
    pub fn before_first_round(setup: &DuelSetup) -> Self {
        let walker = &setup.walker.stats;
        let wounded = Vitals { hp: setup.starting_hp(), ..Vitals::full(walker.hp) };
        Self {
            round: 0,
            vitals: [wounded, Vitals::full(setup.opponent.stats.hp)],
            energy: setup.carried.energy.unwrap_or(walker.energy),
            outcome: None,
            intent: None,
            boosts: Vec::new(),
            piles: setup.deck.as_ref().map(Piles::new).unwrap_or_default(),
            effects: Effects::default(),
            last_attacks: [0; 2],
        }
    }

    /// Begins the first round, which already ends the duel if the walker cannot pay for it.
    pub fn start<D: Dice>(
        setup: &DuelSetup,
        dice: &mut D,
        events: &mut impl DuelSink,
    ) -> Result<Self, D::Error> {
        let mut duel = Self::before_first_round(setup);
        duel.fire(setup, Trigger::EncounterStarted, dice, events)?;
        duel.begin_round(setup, dice, events)?;
        Ok(duel)
    }

    /// Plays a whole duel. The walker always attacks, or with a deck plays by [`Self::choose`].
    pub fn play_out<D: Dice>(
        setup: &DuelSetup,
        dice: &mut D,
        events: &mut impl DuelSink,
    ) -> Result<Self, D::Error> {
        let mut duel = Self::start(setup, dice, events)?;
        while duel.outcome.is_none() {
            let action = if setup.deck.is_some() { duel.choose(setup) } else { Action::Attack };
            duel.act(setup, action, dice, events)?;
        }
        Ok(duel)
    }

    /// The cards that the walker may choose among, whether or not they can be paid for.
    pub fn hand<'a>(&'a self, setup: &'a DuelSetup) -> impl Iterator<Item = (Held, &'a Card)> {
        setup.deck.iter().flat_map(|deck| {
            self.piles.playable(deck).filter_map(|held| Some((held, deck.face(held.face)?)))
        })
    }

    /// The basic attack, then each card in hand.
    pub fn actions<'a>(&'a self, setup: &'a DuelSetup) -> impl Iterator<Item = Action> {
        [Action::Attack].into_iter().chain(self.hand(setup).map(|(held, _)| Action::Play(held.id)))
    }

    /// Whether the walker can take an action in a duel that has not ended.
    #[inline]
    pub fn check(&self, setup: &DuelSetup, action: Action) -> Result<(), Refusal> {
        let (cost, steps) = self.terms(setup, action).ok_or(Refusal::CardNotInHand)?;
        if cost > self.energy {
            return Err(Refusal::NotEnoughEnergy { cost, energy: self.energy });
        }
        Ok(self.check_skills(setup, WALKER, steps)?)
    }

    /// Whether the walker can pay for no action at all, which forces a retreat.
    #[inline]
    pub fn is_exhausted(&self, setup: &DuelSetup) -> bool {
        self.energy < setup.walker.stats.energy_cost_per_action
            && self.actions(setup).all(|action| self.check(setup, action).is_err())
    }

    /// A round in which the walker makes the basic attack.
    pub fn attack<D: Dice>(
        &mut self,
        setup: &DuelSetup,
        dice: &mut D,
        events: &mut impl DuelSink,
    ) -> Result<(), D::Error> {
        self.act(setup, Action::Attack, dice, events)
    }

    /// The walker pays for a checked action and takes it, the opponent answers, and the next
    /// round begins.
    #[inline]
    pub fn act<D: Dice>(
        &mut self,
        setup: &DuelSetup,
        action: Action,
        dice: &mut D,
        events: &mut impl DuelSink,
    ) -> Result<(), D::Error> {
        match action {
            Action::Attack => {
                self.pay(setup.walker.stats.energy_cost_per_action, events);
                self.take_turn(setup, WALKER, &BASIC_ATTACK, dice, events)?;
            }
            Action::Play(card) => self.play(setup, card, dice, events)?,
        }
        if self.end_if_decided(events) {
            return Ok(());
        }

        let steps = self.intended_steps(setup);
        if let Some(index) = self.intent.take().filter(|_| !setup.moves.is_empty()) {
            events.emit(DuelEvent::MoveUsed { index });
        }
        self.take_turn(setup, OPPONENT, steps, dice, events)?;
        if self.end_if_decided(events) {
            return Ok(());
        }

        self.fire(setup, Trigger::RoundEnded, dice, events)?;
        self.begin_round(setup, dice, events)
    }

    /// The walker leaves by choice.
    pub fn retreat(&mut self, events: &mut impl DuelSink) {
        events.emit(DuelEvent::Retreated { forced: false });
        self.end(Outcome::Abandoned, events);
    }

    /// Runs the deck's flows for a trigger. A duel with no deck draws no dice for one.
    #[inline]
    pub(crate) fn fire<D: Dice>(
        &mut self,
        setup: &DuelSetup,
        trigger: Trigger,
        dice: &mut D,
        events: &mut impl DuelSink,
    ) -> Result<(), D::Error> {
        setup.deck.as_ref().map_or(Ok(()), |deck| self.piles.fire(deck, trigger, dice, events))
    }

    /// What an action costs and does.
    #[inline]
    pub(super) fn terms<'a>(
        &'a self,
        setup: &'a DuelSetup,
        action: Action,
    ) -> Option<(u32, &'a [Step])> {
        match action {
            Action::Attack => Some((setup.walker.stats.energy_cost_per_action, &BASIC_ATTACK)),
            Action::Play(id) => {
                let (_, card) = self.hand(setup).find(|(held, _)| held.id == id)?;
                Some((card.cost, &card.steps))
            }
        }
    }

    #[inline]
    pub(super) fn intended_steps<'a>(&self, setup: &'a DuelSetup) -> &'a [Step] {
        let Some(index) = self.intent else { return &[] };
        setup.moves.get(usize::from(index)).map_or(&BASIC_ATTACK, |intended| &intended.steps)
    }

    #[inline]
    pub(super) fn set_energy(&mut self, after: u32, events: &mut impl DuelSink) {
        events.emit(DuelEvent::EnergyChanged { before: self.energy, after });
        self.energy = after;
    }

    #[inline]
    fn pay(&mut self, cost: u32, events: &mut impl DuelSink) {
        self.set_energy(self.energy.saturating_sub(cost), events);
    }

    fn play<D: Dice>(
        &mut self,
        setup: &DuelSetup,
        id: CardId,
        dice: &mut D,
        events: &mut impl DuelSink,
    ) -> Result<(), D::Error> {
        let (Some(deck), Some((from, held))) = (&setup.deck, self.piles.lift(id)) else {
            return Ok(());
        };
        let card = &deck.faces[usize::from(held.face)];
        events.emit(DuelEvent::CardPlayed { card: id, face: held.face });
        self.pay(card.cost, events);
        self.take_turn(setup, WALKER, &card.steps, dice, events)?;
        let to = deck.rules.zone(card.goes_to.as_ref().unwrap_or(&deck.rules.played_cards_go_to));
        self.piles.put(held, from, to.unwrap_or(from), events);
        self.fire(setup, Trigger::CardPlayed, dice, events)
    }

    #[inline]
    fn take_turn<D: Dice>(
        &mut self,
        setup: &DuelSetup,
        who: CombatantId,
        steps: &[Step],
        dice: &mut D,
        events: &mut impl DuelSink,
    ) -> Result<(), D::Error> {
        self.age_boosts(who);
        for step in steps {
            self.perform(setup, who, step, dice, events)?;
            if self.fallen().is_some() {
                return Ok(());
            }
        }
        self.drop_spent_boosts(events);
        if !self.effects.is_empty() {
            self.effects.end_turn(who, &mut self.vitals[who.index()], events);
        }
        Ok(())
    }

    #[inline]
    fn begin_round<D: Dice>(
        &mut self,
        setup: &DuelSetup,
        dice: &mut D,
        events: &mut impl DuelSink,
    ) -> Result<(), D::Error> {
        if self.round >= setup.round_limit {
            self.end(Outcome::Draw, events);
            return Ok(());
        }
        self.round += 1;
        events.emit(CombatEvent::RoundBegan { round: self.round });
        self.fire(setup, Trigger::RoundStarted, dice, events)?;
        if self.is_exhausted(setup) {
            events.emit(DuelEvent::Retreated { forced: true });
            self.end(Outcome::Abandoned, events);
            return Ok(());
        }

        let moves = setup.moves.len() as u32;
        let index = match (moves, setup.pattern) {
            (0 | 1, _) => 0,
            (_, Pattern::Cycle) => (self.round - 1) % moves,
            (_, Pattern::Random) => dice.roll(moves)? - 1,
        } as u8;
        let index = if moves > 1 { self.usable_move(setup, index) } else { index };
        self.intent = Some(index);
        if moves > 0 {
            events.emit(DuelEvent::IntentShown { index });
        }
        Ok(())
    }

    #[inline]
    fn fallen(&self) -> Option<CombatantId> {
        [OPPONENT, WALKER].into_iter().find(|who| !self.vitals[who.index()].is_standing())
    }

    #[inline]
    fn end_if_decided(&mut self, events: &mut impl DuelSink) -> bool {
        let Some(who) = self.fallen() else { return false };
        events.emit(CombatEvent::Defeated { who });
        self.end(if who == WALKER { Outcome::Defeat } else { Outcome::Victory }, events);
        true
    }

    fn end(&mut self, outcome: Outcome, events: &mut impl DuelSink) {
        (self.outcome, self.intent) = (Some(outcome), None);
        events.emit(CombatEvent::FightEnded { outcome });
    }
}
