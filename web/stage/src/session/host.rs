//! Performs the predictor's requests, and feeds it their results.

use std::{cell::OnceCell, rc::Rc, sync::Arc, time::Duration};

use augury_sim::{
    protocol::{
        CommandRequest,
        predictor::{Comparison, Failure, Input, Notice, Predictor, Request, Verdict},
    },
    run::Command,
};
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};
use uuid::Uuid;

use super::{Authority, Reply, Session, Trace};
use crate::{
    browser::{now, recall, remember},
    network::Conditions,
    storage::{Database, Outbox},
};

const TRACES_KEPT: usize = 20;
const ADOPTION_MILLIS: u32 = 2_000;
/// A cache that keeps serving the old page must not cause a storm of reloads.
const LEAST_PAGE_LIFE_MILLIS: f64 = 3_000.0;

pub(super) struct Host {
    pub authority: Rc<dyn Authority>,
    pub run: Uuid,
    pub conditions: Conditions,
    /// Empty in a playtest, and in a browser that will not store anything.
    pub outbox: OnceCell<Outbox>,
    pub on_show: bool,
}

impl Host {
    pub fn new(authority: Rc<dyn Authority>, run: Uuid) -> Self {
        let conditions = use_context().unwrap_or_default();
        Self { authority, run, conditions, outbox: OnceCell::new(), on_show: true }
    }

    pub fn notice_key(&self) -> String {
        format!("augury.notice.{}", self.run)
    }

    async fn ask<'a, T>(&self, question: impl FnOnce() -> Reply<'a, T>) -> Result<T, Failure> {
        self.conditions.cross().await?;
        let reply = question().await;
        self.conditions.cross().await?;
        reply
    }

    async fn adopt(&self) -> Option<Vec<CommandRequest>> {
        self.outbox.get()?.adopt().await.ok()
    }
}

impl Session {
    pub(super) fn begin(self, outbox: Vec<CommandRequest>) {
        let (predictor, requests) = Predictor::open(outbox);
        if self.predictor.try_set(predictor).is_none() {
            self.perform(requests);
        }
    }

    /// Begins with the commands that closed tabs left, and takes over from any that close later.
    pub(super) async fn restore(self) {
        let Some(host) = self.host.try_get_value() else { return };
        if let Ok(database) = Database::open().await {
            let _ = host.outbox.set(Outbox::open(database, host.run).await);
        }
        self.begin(host.adopt().await.unwrap_or_default());
        drop(host);
        loop {
            TimeoutFuture::new(ADOPTION_MILLIS).await;
            let Some(host) = self.host.try_get_value() else { return };
            if let Some(orphans) = host.adopt().await.filter(|orphans| !orphans.is_empty()) {
                self.handle(Input::Adopted(orphans));
            }
        }
    }

    /// Catches up when the network returns, and when the tab does.
    pub(super) fn follow_the_tab(self) {
        let online = window_event_listener_untyped("online", move |_| self.wake());
        let visibility = window_event_listener_untyped("visibilitychange", move |_| {
            self.playback.skip();
            if !document().hidden() {
                self.handle(Input::Refresh);
                self.wake();
            }
        });
        on_cleanup(move || {
            online.remove();
            visibility.remove();
        });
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
                let stored = match host.outbox.get() {
                    Some(outbox) => outbox.store(request).await.is_ok(),
                    None => false,
                };
                // A command that cannot be stored is all the more worth sending.
                self.can_store.try_set(stored);
                self.handle(Input::Persisted(id));
            }),
            Request::Forget { id } => spawn_local(async move {
                if let Some(outbox) = host.outbox.get() {
                    // A record that stays is sent again next time, and gets its first receipt.
                    let _ = outbox.remove(id).await;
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
            Request::Refetch { .. } | Request::Reload if !host.on_show => {}
            Request::Refetch { ticket } => spawn_local(async move {
                let reply = host.ask(|| host.authority.fetch()).await;
                self.objection.try_set(reply.as_ref().err().map(Failure::to_string));
                self.handle(Input::Fetched { ticket, reply });
            }),
            Request::WakeAfter { millis } => {
                set_timeout(move || self.wake(), Duration::from_millis(millis.into()));
            }
            Request::Notify(notice) => self.keep(&host.notice_key(), notice),
            Request::Report(comparison) => self.record(comparison),
            Request::Reload => {
                let wait = Duration::from_millis((LEAST_PAGE_LIFE_MILLIS - now()) as u64);
                set_timeout(|| drop(location().reload()), wait);
            }
        }
    }

    fn keep(self, key: &str, mut notice: Notice) {
        let earlier = recall::<Notice>(key).or(self.notice.get_untracked());
        notice.dropped += earlier.map_or(0, |earlier| earlier.dropped);
        if !self.host.read_value().run.is_nil() {
            remember(key, &notice);
        }
        self.notice.set(Some(notice));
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
