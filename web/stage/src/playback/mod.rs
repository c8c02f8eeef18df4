//! Shows events one at a time. Only the picture waits on it: state and retries never do.

mod controls;
mod director;
mod pace;

use std::{collections::VecDeque, sync::Arc};

use augury_sim::{
    content::{Content, Encounter},
    event::Event,
    run::{Fight, View},
};
use leptos::prelude::*;

pub use controls::PlaybackControls;
pub use pace::millis;

use self::director::Batch;
use crate::browser::recall;

const SPEED_KEY: &str = "augury.speed";

/// The fight on stage.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub encounter: Arc<Encounter>,
    /// Tells one attempt from the next.
    pub combat_id: u32,
    /// A state that this attempt has or will have. What is on show follows from the [`Reel`].
    pub fight: Fight,
}

impl Scene {
    fn of(content: &Content, view: &View) -> Option<Self> {
        let attempt = view.attempt.as_ref()?;
        let encounter = Arc::clone(content.encounters.get(&attempt.encounter)?);
        Some(Self { encounter, combat_id: attempt.combat_id, fight: attempt.fight.clone() })
    }
}

/// An attempt's events, and how many of them have been shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reel {
    events: Vec<Event>,
    position: usize,
    edition: u32,
}

impl Reel {
    fn replace(&mut self, position: usize, events: Vec<Event>) {
        *self = Self { events, position, edition: self.edition + 1 };
    }

    /// Shown and upcoming together.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Changes when the events are replaced. Within one edition they are only added to.
    pub fn edition(&self) -> u32 {
        self.edition
    }

    /// From the start of the attempt up to and including the event now playing.
    pub fn shown(&self) -> &[Event] {
        &self.events[..self.position]
    }

    /// The rest of the batch now playing, or of the recording.
    pub fn upcoming(&self) -> &[Event] {
        &self.events[self.position..]
    }
}

/// The event being animated.
#[derive(Clone, Debug, PartialEq)]
pub struct Beat {
    /// Differs from beat to beat, so that equal events each get their animation.
    pub id: u32,
    pub event: Event,
    /// How long it has, at the present speed.
    pub millis: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Idle,
    Playing,
    /// A correction is taking back what was shown.
    Rewinding,
    /// A correction is playing what really happened.
    Correcting,
}

/// A handle on what the stage shows. Its getters are reactive.
#[derive(Clone, Copy)]
pub struct Playback {
    content: StoredValue<Option<Arc<Content>>>,
    view: RwSignal<Option<Arc<View>>>,
    scene: RwSignal<Option<Arc<Scene>>>,
    reel: RwSignal<Reel>,
    beat: RwSignal<Option<Beat>>,
    phase: RwSignal<Phase>,
    speed: RwSignal<f64>,
    /// The first is the one playing.
    queue: RwSignal<VecDeque<Batch>>,
    /// Numbers the waits, so that a timer which was overtaken does nothing.
    clock: StoredValue<u32>,
}

impl Default for Playback {
    fn default() -> Self {
        Self {
            content: StoredValue::default(),
            view: RwSignal::default(),
            scene: RwSignal::default(),
            reel: RwSignal::default(),
            beat: RwSignal::default(),
            phase: RwSignal::default(),
            speed: RwSignal::new(recall(SPEED_KEY).filter(|speed| *speed > 0.0).unwrap_or(1.0)),
            queue: RwSignal::default(),
            clock: StoredValue::default(),
        }
    }
}

impl Playback {
    pub fn scene(self) -> Option<Arc<Scene>> {
        self.scene.get()
    }

    /// The run as of the last batch played in full. A recording has none.
    pub fn view(self) -> Option<Arc<View>> {
        self.view.get()
    }

    pub fn with_reel<T>(self, read: impl FnOnce(&Reel) -> T) -> T {
        self.reel.with(read)
    }

    /// Absent at rest. Events that take no time (see [`millis`]) never become a beat.
    pub fn beat(self) -> Option<Beat> {
        self.beat.get()
    }

    pub fn phase(self) -> Phase {
        self.phase.get()
    }

    pub fn is_idle(self) -> bool {
        self.phase() == Phase::Idle
    }

    /// Whether a correction is playing, or waiting its turn.
    pub fn is_correcting(self) -> bool {
        self.queue.with(|queue| queue.iter().any(Batch::is_correction))
    }

    /// How many events of the attempt are on show.
    pub fn position(self) -> usize {
        self.reel.with(|reel| reel.position)
    }

    /// How many events there are to [`seek`](Self::seek) among.
    pub fn length(self) -> usize {
        self.reel.with(|reel| reel.events.len())
    }

    /// What durations are multiplied by: less at a higher speed, and while batches are waiting.
    pub fn tempo(self) -> f64 {
        let waiting =
            self.queue.with(|queue| queue.iter().skip(1).any(|next| !next.is_correction()));
        (if waiting { pace::HURRY } else { 1.0 }) / self.speed.get()
    }
}
