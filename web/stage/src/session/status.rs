//! How a session stands with its authority, and how its predictions have fared.

use std::sync::Arc;

use augury_sim::protocol::predictor::{Comparison, Failure, Input, Link, Notice};
use leptos::prelude::*;

use super::Session;
use crate::{browser::forget, network::Conditions, playback::Scene};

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

    /// Why the link is paused.
    pub fn objection(self) -> String {
        self.objection.get().unwrap_or_else(|| Failure::SignedOut.to_string())
    }

    /// The moves that did not count, since the player last dismissed such news.
    pub fn notice(self) -> Option<Notice> {
        self.notice.get()
    }

    pub fn dismiss_notice(self) {
        forget(&self.host.read_value().notice_key());
        self.notice.set(None);
    }

    pub fn conditions(self) -> Conditions {
        self.host.read_value().conditions.clone()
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
