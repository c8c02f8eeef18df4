//! What is allowed now. It reads the view alone, so its answers give no secret away.

use super::{Attempt, Command, Refusal, RunStatus, View, command::fight_action};
use crate::content::{Content, Encounter, Rules, part};

impl View {
    /// The one authority on whether a command is allowed.
    pub fn check(&self, content: &Content, command: &Command) -> Result<(), Refusal> {
        if self.status != RunStatus::Active {
            return Err(Refusal::RunOver);
        }
        match command {
            Command::AbandonRun {} if content.progression.allow_abandon => Ok(()),
            Command::AbandonRun {} => Err(Refusal::AbandonNotAllowed),
            Command::StartEncounter {} => self.check_start(content).map(drop),
            Command::Travel { to } => self.check_travel(content, to),
            Command::Choose { choice, card } => self.check_choose(content, choice, *card),
            Command::Rest {} => self.check_rest(content),
            Command::Allocate { node, effect } => self.check_allocate(content, node, effect),
            Command::Refund { node } => self.check_refund(content, node),
            Command::StowCard { card, compartment } => self.check_stow(content, *card, compartment),
            Command::SwapCards { card, other } => self.check_swap(content, *card, *other),
            Command::SelectModule { module } => self.check_select_module(content, module),
            Command::Talk { npc } => self.check_talk(content, *npc),
            Command::Confide { npc, about } => self.check_confide(content, *npc, *about),
            Command::Linger {} => self.check_linger(content).map(drop),
            Command::Settle { triangle, choice } => self.check_settle(content, *triangle, choice),
            Command::Restart {} if !content.allow_restart => Err(Refusal::RestartNotAllowed),
            Command::Restart {} => self.open_attempt().map(drop),
            Command::Resolve {} => {
                self.open_attempt()?.fight.outcome().map(drop).ok_or(Refusal::FightNotOver)
            }
            Command::Retreat {} => self.live_attempt().map(drop),
            fight_action!() => {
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
        commands.extend([Command::Resolve {}, Command::StartEncounter {}]);
        commands.extend(self.choice_commands(content));
        commands.extend(self.travel_commands(content));
        commands.extend(self.build_commands(content));
        commands.extend(self.site_commands(content));
        commands.extend([
            Command::Rest {},
            Command::Retreat {},
            Command::Restart {},
            Command::AbandonRun {},
        ]);
        commands.retain(|command| self.check(content, command).is_ok());
        commands
    }

    /// The pending encounter, if it can begin now.
    pub(super) fn check_start<'a>(&'a self, content: &'a Content) -> Result<&'a str, Refusal> {
        self.check_no_fight()?;
        let pending = self.pending_encounter(content).ok_or(Refusal::NothingToFight)?;
        if let (Rules::Duel(_), Some(walker)) = (&encounter(content, pending)?.rules, &self.walker)
        {
            Self::check_resources(content)?;
            walker.check_build(content)?;
        }
        Ok(pending)
    }

    pub(crate) fn check_no_fight(&self) -> Result<(), Refusal> {
        self.open_attempt().map_or(Ok(()), |_| Err(Refusal::FightUnderWay))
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
    part(&content.encounters, "encounter", slug).map(AsRef::as_ref)
}
