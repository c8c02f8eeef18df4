//! How a session stands with its authority, and how its predictions have fared.

use std::sync::Arc;

use augury_sim::protocol::predictor::{Comparison, Failure, Input, Link};
use leptos::prelude::*;
use uuid::Uuid;

use super::Session;
use crate::playback::Scene;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SyncState {
    Synced,
    Pending,
    Correcting,
    Offline,
}

impl SyncState {
    /// Its value in `<body data-sync>`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Synced => "synced",
            Self::Pending => "pending",
            Self::Correcting => "correcting",
            Self::Offline => "offline",
        }
    }
}

/// An answered command, with the fight that gives its events their names.
pub struct Trace {
    pub comparison: Comparison,
    pub scene: Option<Arc<Scene>>,
}

impl Session {
    pub fn run(self) -> Uuid {
        self.host.read_value().run
    }

    pub fn link(self) -> Link {
        self.predictor.read().link()
    }

    pub fn sync_state(self) -> SyncState {
        match self.link() {
            Link::Offline | Link::Paused => SyncState::Offline,
            _ if self.playback.is_correcting() => SyncState::Correcting,
            Link::Pending => SyncState::Pending,
            Link::Synced => SyncState::Synced,
        }
    }

    pub fn unsent(self) -> usize {
        self.predictor.read().unsent()
    }

    /// Those of the unsent commands that the player chose.
    pub fn unsent_moves(self) -> usize {
        self.predictor.read().unsent_moves()
    }

    pub fn mismatches(self) -> u32 {
        self.predictor.read().mismatches()
    }

    /// Of the latest answered command, in milliseconds.
    pub fn round_trip(self) -> Option<u32> {
        self.round_trip.get()
    }

    pub fn traces(self) -> Vec<Arc<Trace>> {
        self.traces.get()
    }

    /// Whether unsent commands would outlive the page.
    pub fn can_store(self) -> bool {
        self.can_store.get()
    }

    /// Why the link is offline or paused.
    pub fn failure(self) -> Option<Failure> {
        self.predictor.read().failure().cloned()
    }

    pub fn will_skew(self) -> bool {
        self.predictor.read().will_skew()
    }

    pub fn set_skew(self, skew_next: bool) {
        self.predictor.write().set_skew(skew_next);
    }

    /// Tries the authority again without waiting out the backoff.
    pub fn wake(self) {
        self.handle(Input::Wake);
    }
}
