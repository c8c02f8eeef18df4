//! A worse network than the real one, made inside the page.

use augury_sim::protocol::predictor::Failure;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

#[derive(Clone, Copy, Default)]
pub struct Conditions {
    /// Added to each round trip of a session, in milliseconds.
    pub latency: RwSignal<u32>,
    pub offline: RwSignal<bool>,
}

impl Conditions {
    /// Fails while the page is set to be offline.
    pub fn check(self) -> Result<(), Failure> {
        if self.offline.get_untracked() { Err(Failure::Unreachable) } else { Ok(()) }
    }

    /// Makes one leg of a round trip.
    pub(crate) async fn cross(self) -> Result<(), Failure> {
        let latency = self.latency.get_untracked();
        if latency > 0 {
            TimeoutFuture::new(latency / 2).await;
        }
        self.check()
    }
}
