//! What a command between fights would cost the player, for telling them before they give it.

use super::{Closings, list};
use crate::{
    content::Content,
    run::{Command, Refusal, RunStatus, View},
};

/// A fight is not warned of a deadline that only a longer one than this would miss.
const LONG_FIGHT_ROUNDS: u32 = 30;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outlook {
    /// Hit points before and after, if they change.
    pub hp: Option<(u32, u32)>,
    /// The run would end, and not in an ending.
    pub is_fatal: bool,
    pub closes: Closings,
    /// What else would close with bad luck, after a clause such as `it lasts 9 rounds`.
    pub risk: Option<(String, Closings)>,
    /// The names of the cards that would be gained, but not brought to duels.
    pub left_behind: Vec<String>,
}

impl Outlook {
    /// A sentence for each thing that the player might regret.
    pub fn warnings(&self) -> Vec<String> {
        let fatal = self.is_fatal.then(|| "This ends the run, for good.".into());
        let closes = (!self.closes.is_empty()).then(|| format!("Closes {}.", self.closes));
        let risk =
            self.risk.as_ref().map(|(cause, closes)| format!("If {cause}, closes {closes}."));
        let left_behind = (!self.left_behind.is_empty())
            .then(|| format!("Your deck is full: {} will need a swap.", list(&self.left_behind)));
        [fatal, closes, risk, left_behind].into_iter().flatten().collect()
    }
}

impl View {
    /// It reads the view alone, so it gives no secret away.
    pub fn outlook(&self, content: &Content, command: &Command) -> Result<Outlook, Refusal> {
        if *command == (Command::StartEncounter {}) {
            self.check(content, command)?;
            return Ok(Outlook { risk: self.risk_of_a_long_fight(content), ..Outlook::default() });
        }
        let after = self.rehearse(content, command)?;
        let before = self.with_rewards_due(content);
        let hp = (self.hp(content)?.0, after.hp(content)?.0);
        let mut left_behind = self.new_cards_left_behind(content, &after)?;
        // A quest's reward is no reason to prefer one command to another.
        for reward in self.new_cards_left_behind(content, &before)? {
            if let Some(index) = left_behind.iter().position(|name| *name == reward) {
                left_behind.remove(index);
            }
        }
        Ok(Outlook {
            hp: (hp.0 != hp.1).then_some(hp),
            is_fatal: matches!(after.status, RunStatus::Failed | RunStatus::Abandoned),
            closes: Closings::between(&before, &after, content),
            risk: self.risk_of_being_overheard(content, command, &after),
            left_behind,
        })
    }

    fn new_cards_left_behind(
        &self,
        content: &Content,
        later: &Self,
    ) -> Result<Vec<String>, Refusal> {
        let (was, walker) = (self.walker()?, later.walker()?);
        let gained = walker.cards.iter().filter(|card| was.card(card.id).is_err());
        let left_behind = gained.filter(|card| !walker.brings(content, card));
        left_behind.map(|card| Ok(content.card(&card.key)?.name)).collect()
    }

    fn risk_of_a_long_fight(&self, content: &Content) -> Option<(String, Closings)> {
        let pace = content.battles.get(self.pending_encounter(content)?)?.minutes_per_round;
        let closed_by = |rounds: u32| self.closed_in(content, pace.saturating_mul(rounds));
        let lengths = Vec::from_iter(1..=LONG_FIGHT_ROUNDS);
        let rounds =
            *lengths.get(lengths.partition_point(|&rounds| closed_by(rounds).is_empty()))?;
        let plural = if rounds == 1 { "" } else { "s" };
        Some((format!("it lasts {rounds} round{plural}"), closed_by(rounds)))
    }

    fn risk_of_being_overheard(
        &self,
        content: &Content,
        command: &Command,
        after: &Self,
    ) -> Option<(String, Closings)> {
        let Command::Talk { npc } = *command else { return None };
        let mut worst = after.clone();
        worst.world.overhear_everything(self.site(content).ok()?, npc, self.progress.minutes());
        let closes = Closings::between(after, &worst, content);
        (!closes.is_empty()).then(|| ("the wrong secret is overheard".into(), closes))
    }
}
