//! What is allowed now. It reads the view alone, so its answers give no secret away.

use super::{Attempt, Command, Refusal, RunStatus, View};
use crate::content::{Content, Encounter};

impl View {
    /// The one authority on whether a command is allowed.
    pub fn check(&self, content: &Content, command: &Command) -> Result<(), Refusal> {
        if self.status != RunStatus::Active {
            return Err(Refusal::RunOver);
        }
        match command {
            Command::AbandonRun {} => Ok(()),
            Command::Restart {} if !content.allow_restart => Err(Refusal::RestartNotAllowed),
            Command::Restart {} => self.open_attempt().map(drop),
            Command::Resolve {} => {
                self.open_attempt()?.fight.outcome().map(drop).ok_or(Refusal::FightNotOver)
            }
            Command::Retreat {} => self.live_attempt().map(drop),
            Command::Attack { .. }
            | Command::Move { .. }
            | Command::PoisonStrike { .. }
            | Command::UseAction { .. }
            | Command::Escape {}
            | Command::EndTurn {}
            | Command::AutoTurn {} => {
                let attempt = self.live_attempt()?;
                attempt.fight.check(encounter(content, &attempt.encounter)?, command)
            }
        }
    }

    /// The commands that are open now, each ready to send.
    pub fn legal(&self, content: &Content) -> Vec<Command> {
        let mut commands = self.live_attempt().map_or_else(
            |_| Vec::new(),
            |attempt| {
                encounter(content, &attempt.encounter)
                    .map_or_else(|_| Vec::new(), |encounter| attempt.fight.candidates(encounter))
            },
        );
        commands.extend([
            Command::Resolve {},
            Command::Retreat {},
            Command::Restart {},
            Command::AbandonRun {},
        ]);
        commands.retain(|command| self.check(content, command).is_ok());
        commands
    }

    /// The attempt that has yet to be resolved.
    pub fn open_attempt(&self) -> Result<&Attempt, Refusal> {
        self.attempt.as_ref().filter(|attempt| !attempt.resolved).ok_or(Refusal::NoFight)
    }

    /// The attempt that is still being fought.
    pub fn live_attempt(&self) -> Result<&Attempt, Refusal> {
        let attempt = self.open_attempt()?;
        attempt.fight.outcome().map_or(Ok(attempt), |_| Err(Refusal::FightOver))
    }
}

pub(super) fn encounter<'a>(content: &'a Content, slug: &str) -> Result<&'a Encounter, Refusal> {
    let found = content.encounters.get(slug);
    found.map(AsRef::as_ref).ok_or_else(|| Refusal::Damaged(format!("encounter \"{slug}\"")))
}
