//! Plays trials, to count them or to watch one.

use std::{ops::Range, sync::Arc};

use serde::Serialize;

use super::{Tally, Trial, recorder::Sheet, roster::roster, trial_seed};
use crate::{
    combat::Outcome,
    content::{Encounter, Rules},
    dice::Xorshift32,
    duel::{Duel, DuelSetup, DuelSink},
    event::Event,
    run::Fight,
};

/// Holds what trials can share, so keep one for each thread or worker.
pub struct Forecaster {
    table: Table,
    sheet: Sheet,
}

/// An encounter, set out to be played again and again with both sides automatic.
enum Table {
    Duel(Arc<DuelSetup>),
}

/// One whole fight, with every event.
#[derive(Clone, Debug, PartialEq, Serialize)]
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
        Self { table: Table::new(encounter), sheet: Sheet::new(&roster(encounter)) }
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
    let fight = Table::new(encounter).play(dice_seed, &mut events);
    let hp = match &fight {
        Fight::Duel { state, .. } => state.vitals.iter().map(|vitals| vitals.hp).collect(),
    };
    let outcome = fight.outcome().expect("a fight is played until it ends");
    Replay { outcome, rounds: fight.round(), hp, events, fight }
}

impl Table {
    fn new(encounter: &Encounter) -> Self {
        match &encounter.rules {
            Rules::Duel(setup) => Self::Duel(Arc::clone(setup)),
        }
    }

    #[inline]
    fn play(&mut self, dice_seed: u32, events: &mut impl DuelSink) -> Fight {
        let mut dice = Xorshift32::new(dice_seed);
        match self {
            Self::Duel(setup) => {
                let Ok(state) = Duel::play_out(setup, &mut dice, events);
                Fight::Duel { setup: Arc::clone(setup), state }
            }
        }
    }
}
