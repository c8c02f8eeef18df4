//! What a worker can be asked to count, and the worker's end of it.

use std::{cell::RefCell, collections::VecDeque, ops::Range, sync::Arc};

use augury_sim::{
    content::Encounter,
    forecast::{Day, DayTally, Forecaster, Paired, Tally},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

/// A forecaster learns its map as it goes, so a worker keeps those of the latest jobs.
const KEPT_JOBS: usize = 4;

#[derive(Serialize, Deserialize)]
pub enum Job {
    /// Counts a [`Tally`].
    Alone(Arc<Encounter>),
    /// Counts a [`Paired`].
    Against { baseline: Arc<Encounter>, variant: Arc<Encounter> },
    /// Each fight, and whether a short rest follows it. Counts a [`DayTally`].
    Day(Vec<(Encounter, bool)>),
}

/// A result whose chunks can be added up in any order.
pub trait Count: Default + DeserializeOwned {
    fn merge(&mut self, other: &Self);
}

impl Count for Tally {
    fn merge(&mut self, other: &Self) {
        Tally::merge(self, other);
    }
}

impl Count for Paired {
    fn merge(&mut self, other: &Self) {
        Paired::merge(self, other);
    }
}

impl Count for DayTally {
    fn merge(&mut self, other: &Self) {
        DayTally::merge(self, other);
    }
}

/// Takes a seed and a range of trials, and gives their count as JSON.
type Counter = Box<dyn FnMut(u32, Range<u32>) -> serde_json::Result<String>>;

impl Job {
    fn counter(self) -> Result<Counter, JsError> {
        Ok(match self {
            Self::Alone(encounter) => {
                let mut forecaster = Forecaster::new(&encounter);
                Box::new(move |seed, trials| serde_json::to_string(&forecaster.tally(seed, trials)))
            }
            Self::Against { baseline, variant } => {
                let (mut baseline, mut variant) =
                    (Forecaster::new(&baseline), Forecaster::new(&variant));
                Box::new(move |seed, trials| {
                    let mut paired = Paired::default();
                    paired.run(&mut baseline, &mut variant, seed, trials);
                    serde_json::to_string(&paired)
                })
            }
            Self::Day(fights) => {
                let mut day = Day::new(&fights)?;
                Box::new(move |seed, trials| {
                    let mut tally = DayTally::default();
                    day.run(seed, trials, &mut tally);
                    serde_json::to_string(&tally)
                })
            }
        })
    }
}

thread_local! {
    static COUNTERS: RefCell<VecDeque<(String, Counter)>> = RefCell::default();
}

/// Called by `worker.js` with each message.
#[wasm_bindgen]
pub fn work(job: String, seed: u32, first: u32, end: u32) -> Result<String, JsError> {
    COUNTERS.with_borrow_mut(|counters| {
        let kept = counters.iter().position(|(kept, _)| *kept == job);
        let mut counter = match kept.and_then(|place| counters.remove(place)) {
            Some((_, counter)) => counter,
            None => serde_json::from_str::<Job>(&job)?.counter()?,
        };
        let count = counter(seed, first..end)?;
        counters.truncate(KEPT_JOBS - 1);
        counters.push_front((job, counter));
        Ok(count)
    })
}
