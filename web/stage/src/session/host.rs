//! Performs the predictor's requests, and feeds it their results.

use augury_sim::{
    protocol::predictor::{Input, Request},
    run::Command,
};
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};

use super::Session;

impl Session {
    pub(super) fn perform(self, requests: Vec<Request>) {
        for request in requests {
            self.start(request);
        }
        // Refused unless a fight has just ended, which is exactly when it is due.
        if untrack(|| self.check(&Command::Resolve {})).is_ok() {
            let _ = self.act(Command::Resolve {});
        }
    }

    fn start(self, request: Request) {
        let authority = self.authority.get_value();
        match request {
            Request::Show { view, log } => {
                if let Some(content) = self.content() {
                    self.playback.show(content, view, log);
                }
            }
            Request::Animate { events, view } => self.playback.play(events, view),
            Request::Correct(correction) => self.playback.correct(*correction),
            Request::Persist { request } => {
                self.later(async move { Input::Persisted(request.command_id) })
            }
            Request::Send { request } => self.later(async move {
                Input::Replied { id: request.command_id, reply: authority.send(request).await }
            }),
            Request::Refetch { ticket } => {
                self.later(
                    async move { Input::Fetched { ticket, reply: authority.fetch().await } },
                );
            }
            Request::WakeAfter { millis } => self.later(async move {
                TimeoutFuture::new(millis).await;
                Input::Wake
            }),
            Request::Forget { .. } | Request::Notify(_) | Request::Report(_) | Request::Reload => {}
        }
    }

    fn later(self, input: impl Future<Output = Input> + 'static) {
        spawn_local(async move { self.handle(input.await) });
    }

    fn handle(self, input: Input) {
        if let Some(requests) = self.predictor.try_update(|predictor| predictor.handle(input)) {
            self.perform(requests);
        }
    }
}
