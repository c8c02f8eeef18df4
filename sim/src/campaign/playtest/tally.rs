//! Counts over many bot runs. They are all integers, so any split of the runs merges the same.

use std::ops::Range;

use super::{Bot, BotRun};
use crate::{
    combat::Outcome,
    content::{Catalog, Content},
    duel::Action,
    run::{Command, Fight, Refusal, RunStatus, View},
};

/// A bot gives up at a node after this many attempts, as a player would have long before.
pub(super) const MOST_ATTEMPTS: u32 = 20;
/// Stops a bot that wanders a map with loops: this many commands without reaching a new node.
const MOST_COMMANDS: u32 = 20_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CampaignTally {
    pub(super) totals: Totals,
    pub(super) nodes: Catalog<NodeCounts>,
    pub(super) cards: Catalog<CardCounts>,
}

macro_rules! counts {
    ($name:ident { $($(#[$doc:meta])* $field:ident,)+ }) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub(super) struct $name {
            $($(#[$doc])* pub $field: u64,)+
        }

        impl $name {
            fn merge(&mut self, other: &Self) {
                $(self.$field += other.$field;)+
            }
        }
    };
}

counts!(Totals {
    runs,
    completed,
    gave_up,
    /// Of the completed runs.
    minutes,
    /// Counting only the first attempt at each node, since retries weigh toward the hard ones.
    duels,
    duels_won,
});

counts!(NodeCounts {
    reached,
    /// Summed over first arrivals, in thousandths of the maximum.
    hp_on_arrival,
    /// The runs that fought here.
    fought,
    won_first,
    attempts,
    /// The runs that went no further, however they ended.
    ended,
});

counts!(CardCounts {
    /// The rounds in which it could have been played.
    playable,
    played,
});

impl CampaignTally {
    /// Plays these runs of a seed.
    pub fn play(content: &Content, bot: Bot, seed: u32, runs: Range<u32>) -> Result<Self, Refusal> {
        let mut tally = Self::default();
        for index in runs {
            let mut run = BotRun::start(content, bot, seed, index)?;
            let (mut visited, mut arrived_at) = (0, 0);
            loop {
                let view = &run.state.view;
                if view.progress.visited.len() > visited {
                    (visited, arrived_at) = (view.progress.visited.len(), view.sequence);
                    tally.arrived(view, content)?;
                }
                let Some(command) = run.next_command() else { break };
                if gives_up(&run.state.view, &command, arrived_at) {
                    break;
                }
                tally.chose(&run.state.view, &command);
                run.state = run.state.into_next(content, &command)?;
            }
            tally.stopped(&run.state.view);
        }
        Ok(tally)
    }

    pub fn merge(&mut self, other: &Self) {
        self.totals.merge(&other.totals);
        for (id, counts) in &other.nodes {
            self.nodes.entry(id.clone()).or_default().merge(counts);
        }
        for (id, counts) in &other.cards {
            self.cards.entry(id.clone()).or_default().merge(counts);
        }
    }

    fn node(&mut self, view: &View) -> &mut NodeCounts {
        self.nodes.entry(view.progress.node.clone()).or_default()
    }

    fn arrived(&mut self, view: &View, content: &Content) -> Result<(), Refusal> {
        let ((hp, gauge), node) = (view.hp(content)?, self.node(view));
        node.reached += 1;
        node.hp_on_arrival += u64::from(hp) * 1000 / u64::from(gauge.maximum);
        Ok(())
    }

    fn chose(&mut self, view: &View, command: &Command) {
        let Ok(attempt) = view.open_attempt() else { return };
        if let Some(outcome) = attempt.fight.outcome() {
            let first = u64::from(view.progress.attempts_here == 1);
            let won = first * u64::from(outcome == Outcome::Victory);
            self.node(view).merge(&NodeCounts {
                fought: first,
                won_first: won,
                attempts: 1,
                ..NodeCounts::default()
            });
            if let Fight::Duel { .. } = attempt.fight {
                self.totals.merge(&Totals { duels: first, duels_won: won, ..Totals::default() });
            }
        } else if let Fight::Duel { setup, state } = &attempt.fight {
            // A temporary card is no part of anyone's deck, and two copies are one option.
            let mut options = Catalog::new();
            for (held, card) in state.hand(setup).filter(|(held, _)| held.until.is_none()) {
                if state.check(setup, Action::Play(held.id)).is_ok() {
                    let played = *command == Command::PlayCard { card: held.id };
                    *options.entry(card.key.card.clone()).or_default() |= u64::from(played);
                }
            }
            for (card, played) in options {
                self.cards.entry(card).or_default().merge(&CardCounts { playable: 1, played });
            }
        }
    }

    fn stopped(&mut self, view: &View) {
        let completed = u64::from(view.status == RunStatus::Completed);
        self.node(view).ended += 1;
        self.totals.merge(&Totals {
            runs: 1,
            completed,
            gave_up: u64::from(view.status == RunStatus::Active),
            minutes: completed * u64::from(view.progress.minutes()),
            ..Totals::default()
        });
    }
}

fn gives_up(view: &View, command: &Command, arrived_at: u32) -> bool {
    view.sequence - arrived_at >= MOST_COMMANDS
        || (*command == Command::StartEncounter {} && view.progress.attempts_here >= MOST_ATTEMPTS)
}
