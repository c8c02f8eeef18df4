//! Carries out a checked command on a candidate view, which the caller keeps or discards whole.

use super::{
    Attempt, Command, EndedAttempt, Fight, Refusal, RunEvent, RunStatus, View, check::encounter,
    fight::Table, secrets::Hidden,
};
use crate::{
    combat::Outcome,
    content::{Content, DiceMode},
    dice::{Dice, Unknown, Xorshift32},
    event::{Event, Sink},
};

/// Why a command stopped short.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Halt {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Unknown(#[from] Unknown),
}

pub(crate) struct Execution<'a> {
    pub content: &'a Content,
    pub view: View,
    pub hidden: Hidden<'a>,
    pub events: Vec<Event>,
}

impl<'a> Execution<'a> {
    pub fn new(content: &'a Content, view: View, hidden: Hidden<'a>) -> Self {
        Self { content, view, hidden, events: Vec::new() }
    }

    /// The first step of a new run.
    pub fn begin(&mut self) -> Result<(), Halt> {
        self.begin_attempt(self.content.start.clone())
    }

    pub fn run(&mut self, command: &Command) -> Result<(), Halt> {
        self.view.sequence += 1;
        match command {
            Command::Attack { .. }
            | Command::Move { .. }
            | Command::PoisonStrike { .. }
            | Command::UseAction { .. }
            | Command::Escape {}
            | Command::EndTurn {}
            | Command::AutoTurn {} => self.act(command)?,
            Command::Retreat {} => self.leave_fight(),
            Command::Resolve {} => {
                let won = self.end_attempt()?.outcome == Outcome::Victory;
                self.end_run(if won { RunStatus::Completed } else { RunStatus::Failed });
            }
            Command::Restart {} => {
                self.leave_fight();
                let ended = self.end_attempt()?;
                self.begin_attempt(ended.encounter)?;
            }
            Command::AbandonRun {} => {
                if self.view.open_attempt().is_ok() {
                    self.leave_fight();
                    self.end_attempt()?;
                }
                self.end_run(RunStatus::Abandoned);
            }
        }
        Ok(())
    }

    fn begin_attempt(&mut self, slug: String) -> Result<(), Halt> {
        let encounter = encounter(self.content, &slug)?;
        let mut dice = match self.view.dice {
            DiceMode::Open => {
                let Ok(seed) = self.hidden.read()?.stream.draw();
                Some(Xorshift32::new(seed))
            }
            DiceMode::Sealed => None,
        };
        let combat_id = self.view.past_attempts.count + 1;
        self.events.emit(RunEvent::AttemptBegan { combat_id, encounter: slug.clone() });
        let (hidden, events) = (&mut self.hidden, &mut self.events);
        let fight = Fight::start(Table { encounter, open_dice: &mut dice, hidden, events })?;
        let began_at = self.view.sequence;
        self.view.attempt =
            Some(Attempt { combat_id, encounter: slug, began_at, dice, fight, resolved: false });
        Ok(())
    }

    fn act(&mut self, command: &Command) -> Result<(), Halt> {
        let attempt = self.view.attempt.as_mut().ok_or(Refusal::NoFight)?;
        let table = Table {
            encounter: encounter(self.content, &attempt.encounter)?,
            open_dice: &mut attempt.dice,
            hidden: &mut self.hidden,
            events: &mut self.events,
        };
        attempt.fight.act(command, table)
    }

    /// Retreats from the fight, if one is still going on.
    fn leave_fight(&mut self) {
        if let Some(attempt) = &mut self.view.attempt
            && attempt.fight.outcome().is_none()
        {
            attempt.fight.retreat(&mut self.events);
        }
    }

    fn end_attempt(&mut self) -> Result<EndedAttempt, Refusal> {
        let attempt = self.view.attempt.as_mut().ok_or(Refusal::NoFight)?;
        let ended = EndedAttempt {
            combat_id: attempt.combat_id,
            encounter: attempt.encounter.clone(),
            outcome: attempt.fight.outcome().ok_or(Refusal::FightNotOver)?,
            rounds: attempt.fight.round(),
            began_at: attempt.began_at,
            ended_at: self.view.sequence,
        };
        attempt.resolved = true;
        self.view.past_attempts.record(&ended);
        self.events.emit(RunEvent::AttemptEnded { attempt: ended.clone() });
        Ok(ended)
    }

    fn end_run(&mut self, status: RunStatus) {
        self.view.status = status;
        self.events.emit(RunEvent::RunEnded { status });
    }
}
