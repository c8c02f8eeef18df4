//! An attempt's beginning and its end, each one transaction.

use std::sync::Arc;

use super::{
    Attempt, EndedAttempt, Execution, Fight, Halt, Refusal, RunEvent, RunStatus, check::encounter,
    fight::FightContext,
};
use crate::{
    campaign::BeforeResolve,
    combat::Outcome,
    content::{Battle, Content, DiceMode, Rules, Transition},
    dice::{Dice, Xorshift32},
    duel::Trigger,
    event::Sink,
};

impl Execution<'_> {
    /// Begins the pending encounter, with the companions and the build as they are now.
    pub(super) fn begin_attempt(&mut self) -> Result<(), Halt> {
        let content = self.content;
        let pending = self.view.check_start(content)?;
        let companions = content.battles.get(pending).into_iter().flat_map(|b| &b.companions);
        let slug = Battle::variant(pending, companions.map(|c| self.view.meets_all(content, c)));
        let mut dice = match self.view.dice {
            DiceMode::Open => {
                let Ok(seed) = self.secrets.read()?.stream.draw();
                Some(Xorshift32::new(seed))
            }
            DiceMode::Sealed => None,
        };
        let combat_id = self.view.past_attempts.count + 1;
        self.events.emit(RunEvent::AttemptBegan { combat_id, encounter: slug.clone() });

        let mut encounter = encounter(content, &slug)?.clone();
        if let (Rules::Duel(setup), Some(walker)) = (&mut encounter.rules, &self.view.walker) {
            let mut captured = walker.capture(content, setup)?;
            captured.carried = self.carry_in(&captured.walker.stats)?;
            *setup = Arc::new(captured);
        }
        let (secrets, events) = (&mut self.secrets, &mut self.events);
        let context = FightContext { encounter: &encounter, open_dice: &mut dice, secrets, events };
        let fight = Fight::start(context)?;
        self.view.progress.attempts_here += 1;
        self.view.attempt = Some(Attempt {
            combat_id,
            node: self.view.progress.node.clone(),
            encounter: slug,
            began_at: self.view.sequence,
            dice,
            fight,
            resolved: false,
            result: None,
        });
        Ok(())
    }

    /// Settles the ended fight. Only this attempt and the pinned policy decide where it leads.
    pub(super) fn resolve(&mut self) -> Result<(), Halt> {
        let (content, before) = (self.content, BeforeResolve::capture(&self.view, self.content));
        let attempt = self.view.open_attempt()?;
        let outcome = attempt.fight.outcome().ok_or(Refusal::FightNotOver)?;
        let battle = content.battles.get(Battle::slug_of(&attempt.encounter));
        let retry = content.progression.retries(outcome_for_policies(content, &attempt.fight)?);
        let was_challenge = !self.view.progress.challenges.is_empty();

        self.close_attempt(retry)?;
        if let (Outcome::Victory, Some(battle)) = (outcome, battle) {
            self.apply(&battle.rewards, None)?;
        }
        let attempt = self.view.attempt.as_ref().ok_or(Refusal::NoFight)?;
        let result = Box::new(before.compare(&self.view, content, &attempt.fight, outcome, retry));
        self.view.attempt.as_mut().ok_or(Refusal::NoFight)?.result = Some(result.clone());
        self.events.emit(RunEvent::Resolved { result });
        if retry {
            return Ok(());
        }

        let transition = content.progression.transition(outcome);
        match (transition, outcome) {
            (Transition::Fail | Transition::Abandon, _) => {}
            _ if was_challenge => drop(self.view.progress.challenges.remove(0)),
            // A node's choices are spoils, which only a victor is offered.
            (Transition::Continue, Outcome::Victory) => self.offer_choices()?,
            _ => self.complete_node()?,
        }
        self.follow(transition)
    }

    /// Carries out of the ended fight what lasts: the cards' places, resources and time.
    pub(super) fn close_attempt(&mut self, retry: bool) -> Result<(), Halt> {
        let attempt = self.view.attempt.as_mut().ok_or(Refusal::NoFight)?;
        let outcome = outcome_for_policies(self.content, &attempt.fight)?;
        if let (Fight::Duel { setup, state }, Some(walker)) =
            (&mut attempt.fight, &mut self.view.walker)
        {
            let mut dice = self.secrets.dice(&mut attempt.dice);
            state.fire(setup, Trigger::EncounterEnded, &mut dice, &mut self.events)?;
            if let Some(deck) = &setup.deck {
                walker.collect(deck, &state.piles);
            }
            let (setup, state) = (Arc::clone(setup), state.clone());
            self.carry_out(&setup.walker.stats, &state, outcome, retry)?;
        } else if retry && self.view.walker.is_some() {
            self.reset_for_retry()?;
        }
        let ended = self.end_attempt()?;
        if let Some(battle) = self.content.battles.get(Battle::slug_of(&ended.encounter)) {
            self.pass_minutes(battle.minutes_per_round.saturating_mul(ended.rounds));
        }
        Ok(())
    }

    pub(super) fn end_attempt(&mut self) -> Result<EndedAttempt, Refusal> {
        let attempt = self.view.attempt.as_mut().ok_or(Refusal::NoFight)?;
        let ended = EndedAttempt {
            combat_id: attempt.combat_id,
            node: attempt.node.clone(),
            encounter: attempt.encounter.clone(),
            outcome: attempt.fight.outcome().ok_or(Refusal::FightNotOver)?,
            rounds: attempt.fight.round(),
            began_at: attempt.began_at,
            ended_at: self.view.sequence,
            deck: attempt.deck(),
        };
        attempt.resolved = true;
        self.view.past_attempts.record(&ended);
        self.events.emit(RunEvent::AttemptEnded { attempt: ended.clone() });
        Ok(ended)
    }

    pub(crate) fn follow(&mut self, transition: Transition) -> Result<(), Halt> {
        match transition {
            Transition::Continue => {}
            Transition::Complete => {
                // No later move will come to complete them.
                self.complete_quests()?;
                self.end_run(RunStatus::Completed);
            }
            Transition::Fail => self.end_run(RunStatus::Failed),
            Transition::Abandon => self.end_run(RunStatus::Abandoned),
        }
        Ok(())
    }
}

/// A fight's outcome, except that running out of energy never ends a run which dying would not.
fn outcome_for_policies(content: &Content, fight: &Fight) -> Result<Outcome, Refusal> {
    let (policy, outcome) = (&content.progression, fight.outcome().ok_or(Refusal::FightNotOver)?);
    let counts_as_defeat = outcome == Outcome::Abandoned
        && !policy.retries(outcome)
        && matches!(policy.transition(outcome), Transition::Fail | Transition::Abandon)
        && policy.retries(Outcome::Defeat)
        // With the same empty store, every later attempt would end as it began.
        && content.resources.renews_energy_on_retry()
        && matches!(fight, Fight::Duel { setup, state } if state.is_exhausted(setup));
    Ok(if counts_as_defeat { Outcome::Defeat } else { outcome })
}
