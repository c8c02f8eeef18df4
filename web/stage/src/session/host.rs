//! Performs the predictor's requests, and feeds it their results.

use std::{rc::Rc, sync::Arc, time::Duration};

use augury_sim::{
    protocol::{
        CommandRequest,
        predictor::{Comparison, Failure, Input, Predictor, Request, Verdict},
    },
    run::Command,
};
use leptos::{prelude::*, task::spawn_local};
use uuid::Uuid;

use super::{Authority, Connection, Reply, Session, Trace};
use crate::{browser::now, storage::Outbox};

const TRACES_KEPT: usize = 20;
/// A cache that keeps serving the old page must not cause a storm of reloads.
const LEAST_PAGE_LIFE_MILLIS: f64 = 3_000.0;

pub(super) struct Host {
    pub authority: Rc<dyn Authority>,
    pub run: Uuid,
    /// Absent in a playtest, which has no network and stores nothing.
    pub connection: Option<Connection>,
}

impl Host {
    fn outbox(&self) -> Option<Rc<Outbox>> {
        self.connection?.outbox()
    }

    fn is_on_show(&self) -> bool {
        self.connection.is_none_or(|connection| untrack(|| connection.on_show()) == Some(self.run))
    }

    async fn ask<'a, T>(&self, question: impl FnOnce() -> Reply<'a, T>) -> Result<T, Failure> {
        let Some(Connection { conditions, .. }) = self.connection else { return question().await };
        conditions.cross().await?;
        let reply = question().await;
        conditions.cross().await?;
        reply
    }
}

impl Session {
    pub(super) fn begin(self, outbox: Vec<CommandRequest>) {
        let (predictor, requests) = Predictor::open(outbox);
        self.predictor.set(predictor);
        self.perform(requests);
    }

    pub(super) fn handle(self, input: Input) {
        if let Some(requests) = self.predictor.try_update(|predictor| predictor.handle(input)) {
            self.perform(requests);
        }
    }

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
        let host = self.host.get_value();
        match request {
            Request::Show { view, log } => {
                if let Some(content) = self.content() {
                    self.playback.show(content, view, log);
                }
            }
            Request::Animate { events, view } => self.playback.play(events, view),
            Request::Correct(correction) => self.playback.correct(*correction),
            Request::Persist { request } => spawn_local(async move {
                let id = request.command_id;
                let stored = match host.outbox() {
                    Some(outbox) => outbox.store(host.run, request).await.is_ok(),
                    None => false,
                };
                // A command that cannot be stored is all the more worth sending.
                self.can_store.try_set(stored);
                self.handle(Input::Persisted(id));
            }),
            Request::Forget { id } => spawn_local(async move {
                if let Some(outbox) = host.outbox() {
                    // A record that stays is sent again next time, and gets its first receipt.
                    let _ = outbox.remove(host.run, id).await;
                }
            }),
            Request::Send { request } => spawn_local(async move {
                let (id, sent) = (request.command_id, now());
                let reply = host.ask(|| host.authority.send(request)).await;
                if !matches!(reply, Err(Failure::Unreachable)) {
                    self.round_trip.try_set(Some((now() - sent) as u32));
                }
                self.handle(Input::Replied { id, reply });
            }),
            Request::Refetch { .. } | Request::Reload if !host.is_on_show() => {}
            Request::Refetch { ticket } => spawn_local(async move {
                let reply = host.ask(|| host.authority.fetch()).await;
                self.handle(Input::Fetched { ticket, reply });
            }),
            Request::WakeAfter { millis } => {
                set_timeout(move || self.wake(), Duration::from_millis(millis.into()));
            }
            Request::Notify(notice) => {
                if let Some(connection) = host.connection {
                    connection.notices.add(host.run, notice);
                }
            }
            Request::Report(comparison) => self.record(comparison),
            Request::Reload => {
                let wait = Duration::from_millis((LEAST_PAGE_LIFE_MILLIS - now()) as u64);
                set_timeout(|| drop(location().reload()), wait);
            }
        }
    }

    fn record(self, comparison: Comparison) {
        if matches!(comparison.verdict, Verdict::Mismatched | Verdict::Refused) {
            let details = serde_json::to_string(&comparison).unwrap_or_default();
            web_sys::console::debug_2(&"Prediction corrected:".into(), &details.into());
        }
        let scene = untrack(|| self.playback.scene());
        let mut traces = self.traces.write();
        traces.insert(0, Arc::new(Trace { comparison, scene }));
        traces.truncate(TRACES_KEPT);
    }
}
