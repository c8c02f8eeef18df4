//! A fight under either set of rules, as the run drives it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Command, Refusal, execute::Halt, secrets::SecretAccess};
use crate::{
    combat::Outcome,
    content::{Encounter, Rules},
    dice::Xorshift32,
    duel::{Action, Duel, DuelSetup, OPPONENT},
    event::Event,
    skirmish::{Situation, Skirmish, SkirmishSetup},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Fight {
    /// The setup is part of the state because a campaign composes it anew for each attempt.
    Duel { setup: Arc<DuelSetup>, state: Duel },
    /// Its setup is its encounter's.
    Skirmish { state: Skirmish },
}

/// What a fight's steps work with besides its own state.
pub(super) struct FightContext<'a, 's> {
    pub encounter: &'a Encounter,
    pub open_dice: &'a mut Option<Xorshift32>,
    pub secrets: &'a mut SecretAccess<'s>,
    pub events: &'a mut Vec<Event>,
}

impl Fight {
    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Duel { state, .. } => state.outcome,
            Self::Skirmish { state } => state.outcome,
        }
    }

    pub fn round(&self) -> u32 {
        match self {
            Self::Duel { state, .. } => state.round,
            Self::Skirmish { state } => state.round,
        }
    }

    pub(super) fn start(context: FightContext) -> Result<Self, Halt> {
        Ok(match &context.encounter.rules {
            Rules::Skirmish(setup) => {
                let secrets = context.secrets.read()?;
                let Ok(()) = setup.place_traps(&mut secrets.stream, &mut secrets.traps);
                let mut dice = context.secrets.dice(context.open_dice);
                Self::Skirmish { state: Skirmish::start(setup, &mut dice, context.events)? }
            }
            Rules::Duel(setup) => {
                let state = Duel::start(
                    setup,
                    &mut context.secrets.dice(context.open_dice),
                    context.events,
                )?;
                Self::Duel { setup: Arc::clone(setup), state }
            }
        })
    }

    /// Checks an action in a fight that has not ended.
    pub(super) fn check(&self, encounter: &Encounter, command: &Command) -> Result<(), Refusal> {
        match self {
            Self::Duel { setup, state } => state.check(setup, duel_action(command)?),
            Self::Skirmish { state } => {
                Ok(Situation::new(setup_of(state, encounter)?, state).check(command)?)
            }
        }
    }

    /// Actions worth checking: every legal one is among them, or represented.
    pub(super) fn candidates(&self, encounter: &Encounter) -> Vec<Command> {
        match self {
            Self::Duel { setup, state } => state.actions(setup).map(Command::from).collect(),
            Self::Skirmish { state } => setup_of(state, encounter)
                .map(|setup| Situation::new(setup, state).candidates())
                .unwrap_or_default(),
        }
    }

    /// Plays an action that [`Self::check`] accepted.
    pub(super) fn act(&mut self, command: &Command, context: FightContext) -> Result<(), Halt> {
        match self {
            Self::Duel { setup, state } => {
                let mut dice = context.secrets.dice(context.open_dice);
                state.act(setup, duel_action(command)?, &mut dice, context.events)?
            }
            Self::Skirmish { state } => {
                let setup = setup_of(state, context.encounter)?;
                let obeyed = context.secrets.with_traps(|secrets, traps| {
                    state.obey(
                        setup,
                        command,
                        traps,
                        &mut secrets.dice(context.open_dice),
                        context.events,
                    )
                });
                obeyed.map_err(Refusal::from)??
            }
        }
        Ok(())
    }

    pub(super) fn retreat(&mut self, events: &mut Vec<Event>) {
        match self {
            Self::Duel { state, .. } => state.retreat(events),
            Self::Skirmish { state } => state.retreat(events),
        }
    }
}

fn setup_of<'a>(state: &Skirmish, encounter: &'a Encounter) -> Result<&'a SkirmishSetup, Refusal> {
    match &encounter.rules {
        Rules::Skirmish(setup) if state.fits(setup) => Ok(setup),
        _ => Err(Refusal::Damaged("such skirmish".into())),
    }
}

fn duel_action(command: &Command) -> Result<Action, Refusal> {
    match *command {
        Command::Attack { target: None | Some(OPPONENT) } => Ok(Action::Attack),
        Command::Attack { .. } => Err(Refusal::NotAFoe),
        Command::PlayCard { card } => Ok(Action::Play(card)),
        _ => Err(Refusal::NotInADuel),
    }
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        match action {
            Action::Attack => Self::Attack { target: None },
            Action::Play(card) => Self::PlayCard { card },
        }
    }
}
