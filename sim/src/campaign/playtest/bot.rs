//! How each bot picks its next command. A bot sees the view, and never looks at its dice.

use std::mem::discriminant;

use serde::Serialize;

use super::tally::MOST_ATTEMPTS;
use crate::{
    content::{Choice, Consequence, Content},
    dice::{Dice, Xorshift32},
    duel::Action,
    run::{Command, Fight, View},
};

/// Below this share of its hit points, in percent, a sensible bot rests or takes healing.
const WOUNDED_PERCENT: u64 = 60;
/// The random bot retreats on one turn in this many, so that most of its fights are finished.
const PATIENCE: u32 = 200;
/// The random bot moves a skirmish's hero itself on one command in this many.
const MEDDLING: u32 = 8;

/// No bot abandons a run. The careless and the skilled one differ only in duels, so the gap
/// between them measures what the cards are worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Bot {
    /// Always makes the basic attack.
    Careless,
    /// Plays by [`Duel::choose`](crate::duel::Duel::choose).
    Skilled,
    /// Tries everything that is legal, until a fight has beaten it twice.
    Random,
}

impl Bot {
    /// `whim` settles what the bot has no opinion on. `None` means that nothing is left to do.
    pub fn command(self, view: &View, content: &Content, whim: &mut Xorshift32) -> Option<Command> {
        if self == Self::Random && takes_advice(view) {
            return Self::Skilled.command(view, content, whim);
        }
        let Ok(attempt) = view.open_attempt() else {
            let legal = view.legal(content);
            let sensible = (self != Self::Random).then(|| on_the_map(view, content, &legal, whim));
            return sensible.flatten().or_else(|| any_kind(legal, whim));
        };
        if attempt.fight.outcome().is_some() {
            return Some(Command::Resolve {});
        }
        let random = self == Self::Random;
        if random && one_in(PATIENCE, whim) {
            return Some(Command::Retreat {});
        }
        Some(match &attempt.fight {
            Fight::Duel { setup, state } => {
                let mut open =
                    state.actions(setup).filter(|&each| state.check(setup, each).is_ok());
                let action = match self {
                    Self::Careless => open.next(),
                    Self::Skilled => Some(state.choose(setup)),
                    Self::Random => any(open, whim),
                };
                action.unwrap_or(Action::Attack).into()
            }
            Fight::Skirmish { .. } if random && one_in(MEDDLING, whim) => {
                let mut legal = view.legal(content);
                legal.retain(|each| !matches!(each, Command::Retreat {} | Command::Restart {}));
                any_kind(legal, whim)?
            }
            Fight::Skirmish { .. } => Command::AutoTurn {},
        })
    }
}

/// Chance alone could take thousands of attempts at a hard fight. So from the third on, the random
/// bot prepares for and plays three in four as the skilled one would.
fn takes_advice(view: &View) -> bool {
    let attempt = view.progress.attempts_here + u32::from(view.open_attempt().is_err());
    attempt >= 3 && !attempt.is_multiple_of(4)
}

/// Spends tree points, rests before a fight when wounded, and otherwise presses on. Which node,
/// choice and road it takes is left to whim, so that many runs cover the whole pack. Whim can give
/// a build that cannot win, so at a fight that has beaten it for long it keeps changing its tree.
fn on_the_map(
    view: &View,
    content: &Content,
    legal: &[Command],
    whim: &mut Xorshift32,
) -> Option<Command> {
    let (hp, gauge) = view.hp(content).ok()?;
    let wounded = u64::from(hp) * 100 < u64::from(gauge.maximum) * WOUNDED_PERCENT;
    let must_fight = view.pending_encounter(content).is_some();
    let choice = |command: &Command| match command {
        Command::Choose { choice, .. } => view.choices(content).find(|each| each.id == *choice),
        _ => None,
    };
    let rebuilds = view.progress.attempts_here > MOST_ATTEMPTS && must_fight && one_in(2, whim);
    let urgency = |command: &Command| match command {
        Command::Refund { .. } if rebuilds => Some(0),
        Command::Allocate { .. } => Some(u32::from(rebuilds)),
        Command::Rest {} if wounded && must_fight => Some(1),
        Command::StartEncounter {} => Some(2),
        Command::Choose { .. } => choice(command).map(|choice| 3 + reluctance(choice, hp, wounded)),
        Command::Travel { .. } => Some(9),
        _ => None,
    };
    let most_urgent = legal.iter().filter_map(urgency).min()?;
    let mut best: Vec<_> = legal.iter().filter(|each| urgency(each) == Some(most_urgent)).collect();
    // A choice that takes a card is listed once for each, and must not be the likelier for that.
    let mut choices: Vec<_> = best.iter().filter_map(|each| Some(&choice(each)?.id)).collect();
    choices.dedup();
    if let Some(picked) = any(choices, whim) {
        best.retain(|each| choice(each).is_some_and(|choice| choice.id == *picked));
    }
    any(best, whim).cloned()
}

fn reluctance(choice: &Choice, hp: u32, wounded: bool) -> u32 {
    let kills = |each: &Consequence| matches!(each, Consequence::Hurt(amount) if *amount >= hp);
    let heals = |each: &Consequence| matches!(each, Consequence::HealPercent(_));
    if choice.then.iter().any(kills) {
        2
    } else {
        u32::from(!(wounded && choice.then.iter().any(heals)))
    }
}

/// Picks a kind of command first, so that a kind with many forms does not crowd out the rest.
fn any_kind(mut legal: Vec<Command>, whim: &mut Xorshift32) -> Option<Command> {
    legal.retain(|command| *command != Command::AbandonRun {});
    let mut kinds = Vec::new();
    for kind in legal.iter().map(discriminant) {
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    let kind = any(kinds, whim)?;
    any(legal.into_iter().filter(|command| discriminant(command) == kind), whim)
}

pub(super) fn any<T>(items: impl IntoIterator<Item = T>, whim: &mut Xorshift32) -> Option<T> {
    let items = Vec::from_iter(items);
    let Ok(face) = whim.roll(items.len() as u32);
    items.into_iter().nth(face as usize - 1)
}

fn one_in(chances: u32, whim: &mut Xorshift32) -> bool {
    whim.roll(chances) == Ok(1)
}
