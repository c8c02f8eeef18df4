//! Feeds a playback and moves it along.

use std::{sync::Arc, time::Duration};

use augury_sim::{
    content::Content,
    event::Event,
    protocol::predictor::Correction,
    run::{RunEvent, View},
};
use leptos::prelude::*;

use super::{Beat, Phase, Playback, Scene, pace};

/// A longer correction shows only its end: the player has been away, and wants the present.
const LONGEST_CORRECTION: usize = 40;

#[derive(Default)]
pub(super) struct Batch {
    /// Taken when the batch begins.
    events: Vec<Event>,
    /// Where the events lead, if that is known.
    view: Option<Arc<View>>,
    /// The view and log to go back to first. Taken when the rewind begins.
    rewind: Option<(View, Vec<Event>)>,
    corrects: bool,
}

impl Batch {
    pub fn is_correction(&self) -> bool {
        self.corrects
    }
}

/// Where the latest attempt begins among `events`.
fn attempt_start(events: &[Event]) -> Option<usize> {
    events.iter().rposition(|event| matches!(event, Event::Run(RunEvent::AttemptBegan { .. })))
}

/// A run, live or from its journal.
impl Playback {
    /// Shows a view at once, with the `log` that led to it.
    pub fn show(self, content: Arc<Content>, view: View, log: Vec<Event>) {
        self.stop();
        self.content.set_value(Some(content));
        self.cut_to(view, log);
    }

    /// Plays `events` after those already playing. They lead to `view`, if that is known.
    pub fn play(self, events: Vec<Event>, view: Option<View>) {
        self.enqueue(Batch { events, view: view.map(Arc::new), ..Batch::default() });
    }

    /// Lets the running batch finish, then rewinds and plays the truth.
    pub fn correct(self, Correction { from, mut events, view, mut log, .. }: Correction) {
        self.queue.update(|queue| {
            let is_false = |batch: &Batch| {
                !batch.corrects
                    && batch.view.as_ref().is_none_or(|view| view.sequence > from.sequence)
            };
            while queue.len() > 1 && queue.back().is_some_and(is_false) {
                queue.pop_back();
            }
        });
        let from = if events.len() > LONGEST_CORRECTION {
            events.clear();
            view.clone()
        } else {
            log.truncate(log.len().saturating_sub(events.len()));
            from
        };
        let (view, rewind) = (Some(Arc::new(view)), Some((from, log)));
        self.enqueue(Batch { events, view, rewind, corrects: true });
    }

    /// Jumps to the end of all that is playing or waiting.
    pub fn skip(self) {
        if self.phase.get_untracked() != Phase::Idle {
            self.advance(true);
        }
    }

    fn cut_to(self, view: View, mut log: Vec<Event>) {
        log.drain(..attempt_start(&log).unwrap_or(0));
        self.reel.write().replace(log.len(), log);
        self.settle_on(Arc::new(view));
    }

    fn settle_on(self, view: Arc<View>) {
        let scene = self.content.with_value(|content| Scene::of(content.as_ref()?, &view));
        self.scene.set(scene.map(Arc::new));
        self.view.set(Some(view));
    }
}

/// A recorded fight.
impl Playback {
    /// Puts a recording on stage, paused before its first event.
    pub fn load(self, scene: Scene, events: Vec<Event>) {
        self.stop();
        self.reel.write().replace(0, events);
        self.scene.set(Some(Arc::new(scene)));
    }

    /// Pauses with the first `position` events on show.
    pub fn seek(self, position: usize) {
        self.stop();
        self.reel.update(|reel| reel.position = position.min(reel.events.len()));
    }

    /// Plays on to the end of the recording.
    pub fn resume(self) {
        self.enqueue(Batch::default());
    }

    /// Stops where it is, and drops whatever was waiting.
    pub fn stop(self) {
        self.clock.update_value(|clock| *clock += 1);
        self.queue.update(|queue| queue.clear());
        self.beat.set(None);
        self.phase.set(Phase::Idle);
    }
}

impl Playback {
    fn enqueue(self, batch: Batch) {
        self.queue.update(|queue| queue.push_back(batch));
        if self.phase.get_untracked() == Phase::Idle {
            self.advance(false);
        }
    }

    /// Goes on until something takes time. Nothing does when nobody is watching.
    fn advance(self, skipping: bool) {
        let skipping = skipping || document().hidden();
        while let Some((event, millis)) = self.step() {
            if millis > 0 && !skipping {
                return self.hold(event, millis);
            }
        }
        self.stop();
    }

    /// Takes the next step, and returns its event and length. `None` once the queue is empty.
    fn step(self) -> Option<(Option<Event>, u32)> {
        let (rewind, events, view, corrects) = {
            let mut queue = self.queue.write_untracked();
            let batch = queue.front_mut()?;
            let rewind = batch.rewind.take();
            let events =
                if rewind.is_some() { Vec::new() } else { std::mem::take(&mut batch.events) };
            (rewind, events, batch.view.clone(), batch.corrects)
        };
        if let Some((from, log)) = rewind {
            self.phase.set(Phase::Rewinding);
            self.cut_to(from, log);
            return Some((None, pace::REWIND_MILLIS));
        }
        self.phase.set(if corrects { Phase::Correcting } else { Phase::Playing });
        match attempt_start(&events).zip(view.clone()) {
            Some((start, view)) => {
                self.reel.write().replace(0, events[start..].to_vec());
                self.settle_on(view);
            }
            None => self.reel.write().events.extend(events),
        }

        let next = self.reel.with_untracked(|reel| reel.upcoming().first().cloned());
        if next.is_some() {
            self.reel.write().position += 1;
        } else {
            self.queue.write().pop_front();
            if let Some(view) = view {
                self.settle_on(view);
            }
        }
        let millis = next.as_ref().map_or(0, pace::millis);
        Some((next, millis))
    }

    fn hold(self, event: Option<Event>, millis: u32) {
        let millis = (f64::from(millis) * untrack(|| self.tempo())) as u32;
        let id = self.clock.get_value() + 1;
        self.clock.set_value(id);
        self.beat.set(event.map(|event| Beat { id, event, millis }));
        let wake = move || {
            // The clock is gone if the stage was closed meanwhile.
            if self.clock.try_get_value() == Some(id) {
                self.advance(false);
            }
        };
        set_timeout(wake, Duration::from_millis(millis.into()));
    }
}
