//! The run as far as the authority has confirmed it.

use std::sync::Arc;

use super::{Correction, Snapshot};
use crate::{content::Content, event::Event, protocol::StepEvents, run::View};

#[derive(Clone, Debug)]
pub(super) struct Confirmed {
    pub content: Arc<Content>,
    pub view: View,
    /// From the view's log start to the view, so that it does not grow with the run.
    steps: Vec<StepEvents>,
}

impl Confirmed {
    pub fn new(Snapshot { content, view, mut steps }: Snapshot) -> Self {
        steps.retain(|step| (view.log_start()..=view.sequence).contains(&step.sequence));
        Self { content, view, steps }
    }

    /// Takes one step on, and returns the view that it left.
    pub fn advance(&mut self, view: View, events: Vec<Event>) -> View {
        self.steps.push(StepEvents { sequence: view.sequence, events });
        let ended = self.steps.partition_point(|step| step.sequence < view.log_start());
        self.steps.drain(..ended);
        std::mem::replace(&mut self.view, view)
    }

    pub fn log(&self) -> Vec<Event> {
        self.events_from(0)
    }

    /// The way here from an earlier view, after which `withdrawn` was wrongly shown.
    pub fn correction(&self, from: View, withdrawn: Vec<Event>) -> Box<Correction> {
        let events = self.events_from(from.sequence + 1);
        Box::new(Correction { from, withdrawn, events, view: self.view.clone(), log: self.log() })
    }

    /// The way back here from a `later` state, which the authority has lost.
    pub fn rollback(&self, later: &Self, withdrawn: Vec<Event>) -> Box<Correction> {
        let lost = later.events_from(self.view.sequence + 1);
        self.correction(self.view.clone(), [lost, withdrawn].concat())
    }

    fn events_from(&self, sequence: u32) -> Vec<Event> {
        let steps = self.steps.iter().filter(|step| step.sequence >= sequence);
        steps.flat_map(|step| step.events.iter().cloned()).collect()
    }
}
