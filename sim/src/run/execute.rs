//! Carries out a checked command on a candidate view, which the caller keeps or discards whole.

use super::{
    Command, Refusal, RunEvent, RunStatus, View, check::encounter, command::fight_action,
    fight::FightContext, secrets::SecretAccess,
};
use crate::{
    content::Content,
    dice::Unknown,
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
    pub secrets: SecretAccess<'a>,
    pub events: Vec<Event>,
}

impl<'a> Execution<'a> {
    pub fn new(content: &'a Content, view: View, secrets: SecretAccess<'a>) -> Self {
        Self { content, view, secrets, events: Vec::new() }
    }

    /// The first step of a new run. One that opens on a fight begins with that fight started.
    pub fn begin(&mut self) -> Result<(), Halt> {
        self.arrive(&self.content.start)?;
        self.complete_quests()?;
        self.end_if_over()?;
        self.start_if_able()
    }

    pub fn run(&mut self, command: &Command) -> Result<(), Halt> {
        self.view.sequence += 1;
        let on_the_map = self.view.open_attempt().is_err();
        match command {
            fight_action!() => self.act(command)?,
            Command::Retreat {} => self.leave_fight(),
            Command::Resolve {} => self.resolve()?,
            Command::Restart {} => {
                self.leave_fight();
                self.close_attempt(true)?;
                self.end_if_over()?;
                self.start_if_able()?;
            }
            Command::StartEncounter {} => self.begin_attempt()?,
            Command::Travel { to } => self.travel(to)?,
            Command::Choose { choice, card } => self.choose(choice, *card)?,
            Command::Rest {} => self.rest()?,
            Command::Allocate { node, effect } => self.allocate(node, effect)?,
            Command::Refund { node } => self.refund(node)?,
            Command::StowCard { card, compartment } => self.stow(*card, compartment)?,
            Command::SwapCards { card, other } => self.swap(*card, *other)?,
            Command::SelectModule { module } => self.select_module(module)?,
            Command::Talk { npc } => self.talk(*npc)?,
            Command::Confide { npc, about } => self.confide(*npc, *about)?,
            Command::Linger {} => self.linger()?,
            Command::Settle { triangle, choice } => self.settle(*triangle, choice)?,
            Command::AbandonRun {} => {
                if self.view.open_attempt().is_ok() {
                    self.leave_fight();
                    self.end_attempt()?;
                }
                self.end_run(RunStatus::Abandoned);
            }
        }
        if on_the_map && self.view.status == RunStatus::Active && self.view.check_no_fight().is_ok()
        {
            self.complete_quests()?;
        }
        self.end_if_over()
    }

    fn start_if_able(&mut self) -> Result<(), Halt> {
        let able = self.view.check(self.content, &Command::StartEncounter {}).is_ok();
        if able { self.begin_attempt() } else { Ok(()) }
    }

    fn act(&mut self, command: &Command) -> Result<(), Halt> {
        let attempt = self.view.attempt.as_mut().ok_or(Refusal::NoFight)?;
        let context = FightContext {
            encounter: encounter(self.content, &attempt.encounter)?,
            open_dice: &mut attempt.dice,
            secrets: &mut self.secrets,
            events: &mut self.events,
        };
        attempt.fight.act(command, context)
    }

    /// Retreats from the fight, if one is still going on.
    fn leave_fight(&mut self) {
        if let Some(attempt) = &mut self.view.attempt
            && attempt.fight.outcome().is_none()
        {
            attempt.fight.retreat(&mut self.events);
        }
    }

    pub fn end_run(&mut self, status: RunStatus) {
        self.view.status = status;
        self.events.emit(RunEvent::RunEnded { status });
    }
}
