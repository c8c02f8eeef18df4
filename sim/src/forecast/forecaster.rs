//! Plays trials, to count them or to watch one.

use std::{ops::Range, sync::Arc};

use serde::Serialize;

use super::{Tally, Trial, recorder::Sheet, trial_seed};
use crate::{
    combat::Outcome,
    content::{Encounter, Rules},
    dice::Xorshift32,
    duel::{Duel, DuelSetup, DuelSink},
    event::Event,
    run::Fight,
    skirmish::{Scratch, Skirmish, SkirmishSetup, SkirmishSink},
};

/// Holds what trials can share, so keep one for each thread or worker.
pub struct Forecaster {
    table: Table,
    sheet: Sheet,
}

/// An encounter, set out to be played again and again with both sides automatic.
enum Table {
    Duel(Arc<DuelSetup>),
    Skirmish(Arc<SkirmishSetup>, Box<Scratch>),
}

enum Ended<'a> {
    Duel(&'a Arc<DuelSetup>, Duel),
    Skirmish(&'a Skirmish),
}

/// One whole fight, with every event.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Replay {
    pub outcome: Outcome,
    pub rounds: u32,
    /// At the end, by combatant id.
    pub hp: Vec<u32>,
    pub events: Vec<Event>,
    /// As it ended.
    #[serde(skip)]
    pub fight: Fight,
}

impl Forecaster {
    pub fn new(encounter: &Encounter) -> Self {
        Self { table: Table::new(encounter), sheet: Sheet::new(encounter) }
    }

    /// Adds the trials with these indices to `tally`.
    pub fn run(&mut self, seed: u32, trials: Range<u32>, tally: &mut Tally) {
        for index in trials {
            self.trial(seed, index, tally);
        }
    }

    /// The tally of the trials with these indices.
    pub fn tally(&mut self, seed: u32, trials: Range<u32>) -> Tally {
        let mut tally = Tally::default();
        self.run(seed, trials, &mut tally);
        tally
    }

    /// Adds one trial to `tally`, and says how it ended.
    pub fn trial(&mut self, seed: u32, index: u32, tally: &mut Tally) -> Trial {
        let dice_seed = trial_seed(seed, index);
        let mut recorder = self.sheet.begin(tally);
        self.table.play(dice_seed, &mut recorder);
        recorder.finish(index, dice_seed)
    }
}

/// Plays the fight that a trial with this dice seed counted.
pub fn replay(encounter: &Encounter, dice_seed: u32) -> Replay {
    let mut events = Vec::new();
    let (hp, fight) = match Table::new(encounter).play(dice_seed, &mut events) {
        Ended::Duel(setup, state) => {
            let hp = state.vitals.iter().map(|vitals| vitals.hp).collect();
            (hp, Fight::Duel { setup: Arc::clone(setup), state })
        }
        Ended::Skirmish(state) => {
            let hp = state.fighters.iter().map(|fighter| fighter.vitals.hp).collect();
            (hp, Fight::Skirmish { state: state.clone() })
        }
    };
    let outcome = fight.outcome().expect("a fight is played until it ends");
    Replay { outcome, rounds: fight.round(), hp, events, fight }
}

impl Table {
    fn new(encounter: &Encounter) -> Self {
        match &encounter.rules {
            Rules::Duel(setup) => Self::Duel(Arc::clone(setup)),
            Rules::Skirmish(setup) => Self::Skirmish(Arc::clone(setup), Scratch::new(setup).into()),
        }
    }

    #[inline]
    fn play(&mut self, dice_seed: u32, events: &mut (impl DuelSink + SkirmishSink)) -> Ended<'_> {
        let mut dice = Xorshift32::new(dice_seed);
        match self {
            Self::Duel(setup) => {
                let Ok(state) = Duel::play_out(setup, &mut dice, events);
                Ended::Duel(setup, state)
            }
            Self::Skirmish(setup, scratch) => {
                let Ok(state) = Skirmish::play_out(setup, scratch, &mut dice, events);
                Ended::Skirmish(state)
            }
        }
    }
}
