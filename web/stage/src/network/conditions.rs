//! A worse network than the real one, made inside the page.

use augury_sim::protocol::predictor::Failure;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

/// Provide it as a context to share it among the sessions of a page.
#[derive(Clone, Default)]
pub struct Conditions {
    /// Added to each round trip, in milliseconds.
    pub latency: ArcRwSignal<u32>,
    pub offline: ArcRwSignal<bool>,
}

impl Conditions {
    /// Makes one leg of a round trip.
    pub(crate) async fn cross(&self) -> Result<(), Failure> {
        let latency = self.latency.get_untracked();
        if latency > 0 {
            TimeoutFuture::new(latency / 2).await;
        }
        if self.offline.get_untracked() { Err(Failure::Unreachable) } else { Ok(()) }
    }
}
