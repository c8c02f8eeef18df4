//! The one account of how a page stands with its authority, whichever screen it shows.
//!
//! It owns the outbox and every session. A session outlives its run's screen for as long as it
//! has something to send, so leaving a run neither loses its moves nor hides them.

use std::{collections::BTreeMap, rc::Rc};

use augury_sim::protocol::predictor::{Failure, Input};
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};
use uuid::Uuid;

use super::{Authority, Session, host::Host};
use crate::{
    network::Conditions,
    storage::{NoticeStore, Outbox},
};

/// Between two looks for what a closed tab has left unsent.
const ADOPTION_MILLIS: u32 = 2_000;

/// A handle that lives as long as the page. Its getters are reactive.
#[derive(Clone, Copy)]
pub struct Connection {
    pub conditions: Conditions,
    pub notices: NoticeStore,
    pub is_panel_open: RwSignal<bool>,
    /// Why a screen is asking again for something that it needs.
    pub retrying: RwSignal<Option<Failure>>,
    /// Each with the owner of its signals.
    sessions: RwSignal<BTreeMap<Uuid, (Session, Owner)>>,
    on_show: RwSignal<Option<Uuid>>,
    /// Absent in a browser that will not store anything.
    outbox: StoredValue<Option<Rc<Outbox>>, LocalStorage>,
    is_ready: RwSignal<bool>,
    owner: StoredValue<Owner>,
}

impl Connection {
    /// Provides itself as a context, and sends what closed tabs leave to each run's `authority`.
    pub fn start(authority: fn(Uuid) -> Rc<dyn Authority>) {
        let connection = Self {
            conditions: Conditions::default(),
            notices: NoticeStore::load(),
            is_panel_open: RwSignal::default(),
            retrying: RwSignal::default(),
            sessions: RwSignal::default(),
            on_show: RwSignal::default(),
            outbox: StoredValue::new_local(None),
            is_ready: RwSignal::default(),
            owner: StoredValue::new(Owner::new()),
        };
        provide_context(connection);
        connection.follow_the_tab();
        spawn_local(connection.deliver(authority));
    }

    /// Whether what earlier visits left has been read. A run opened sooner would be shown without it.
    pub fn is_ready(self) -> bool {
        self.is_ready.get()
    }

    /// The session of a run that is on show for as long as the calling component lives.
    pub fn show(self, run: Uuid, authority: Rc<dyn Authority>) -> Session {
        self.on_show.set(Some(run));
        on_cleanup(move || self.on_show.update(|shown| _ = shown.take_if(|shown| *shown == run)));
        untrack(|| match self.session(run).filter(|session| session.unsent() > 0) {
            Some(sending) => {
                sending.playback().skip();
                sending.wake();
                sending
            }
            None => {
                let session = self.add(run, authority);
                session.begin(Vec::new());
                session
            }
        })
    }

    pub fn on_show(self) -> Option<Uuid> {
        self.on_show.get()
    }

    pub fn session(self, run: Uuid) -> Option<Session> {
        self.sessions.read().get(&run).map(|(session, _)| *session)
    }

    /// That of the run on show, and any that still have something to send.
    pub fn sessions(self) -> Vec<Session> {
        let all = self.sessions.with(|all| all.values().map(|(each, _)| *each).collect::<Vec<_>>());
        let matters = |each: &Session| Some(each.run()) == self.on_show() || each.unsent() > 0;
        all.into_iter().filter(matters).collect()
    }

    /// The runs of which the authority does not yet have every command.
    pub fn unsaved_runs(self) -> Vec<Uuid> {
        self.sessions().into_iter().filter(|each| each.unsent() > 0).map(Session::run).collect()
    }

    pub fn unsent_moves(self) -> usize {
        self.sessions().into_iter().map(Session::unsent_moves).sum()
    }

    /// What the page is waiting out, while it keeps trying by itself.
    pub fn temporary_failure(self) -> Option<Failure> {
        let failures = self.sessions().into_iter().filter_map(Session::failure);
        let simulated = self.conditions.offline.get().then_some(Failure::Unreachable);
        simulated.into_iter().chain(failures).chain(self.retrying.get()).find(Failure::is_temporary)
    }

    /// The runs that wait for the player to put something right, each with its cause.
    pub fn stopped_runs(self) -> Vec<(Uuid, Failure)> {
        let failures =
            self.sessions().into_iter().filter_map(|each| Some((each.run(), each.failure()?)));
        failures.filter(|(_, failure)| !failure.is_temporary()).collect()
    }

    /// Has every session try its authority again at once.
    pub fn wake(self) {
        untrack(|| self.sessions()).into_iter().for_each(Session::wake);
    }

    pub fn set_offline(self, offline: bool) {
        self.conditions.offline.set(offline);
        self.wake();
    }

    /// Gives up all that this browser holds for a run that is not on show, or else for every run.
    pub async fn discard(self, only: Option<Uuid>) {
        let is_meant = |run: Uuid| only.is_none_or(|only| only == run);
        self.close(|session| is_meant(session.run()));
        for run in untrack(|| self.notices.runs()).into_iter().filter(|run| is_meant(*run)) {
            self.notices.dismiss(run);
        }
        if let Some(outbox) = self.outbox() {
            // Records that stay are offered to the player again on the next visit.
            _ = outbox.clear(only).await;
        }
    }

    pub(super) fn outbox(self) -> Option<Rc<Outbox>> {
        self.outbox.get_value()
    }

    async fn deliver(self, authority: fn(Uuid) -> Rc<dyn Authority>) {
        let Ok(outbox) = Outbox::open().await.map(Rc::new) else { return self.is_ready.set(true) };
        self.outbox.set_value(Some(Rc::clone(&outbox)));
        loop {
            for (run, orphans) in outbox.adopt().await.unwrap_or_default() {
                let in_use = untrack(|| self.sessions()).into_iter().find(|each| each.run() == run);
                match in_use {
                    Some(session) => session.handle(Input::Adopted(orphans)),
                    None => self.add(run, authority(run)).begin(orphans),
                }
            }
            if !self.is_ready.get_untracked() {
                self.is_ready.set(true);
            }
            TimeoutFuture::new(ADOPTION_MILLIS).await;
        }
    }

    /// Makes a run's session, and lets go of those that are done.
    fn add(self, run: Uuid, authority: Rc<dyn Authority>) -> Session {
        let on_show = self.on_show.get_untracked();
        self.close(|each| each.run() == run || each.unsent() == 0 && Some(each.run()) != on_show);
        let owner = self.owner.read_value().child();
        let session = owner.with(|| Session::new(Host { authority, run, connection: Some(self) }));
        self.sessions.write().insert(run, (session, owner));
        session
    }

    /// Dropping an owner disposes of its signals.
    fn close(self, is_meant: impl Fn(Session) -> bool) {
        untrack(|| self.sessions.write().retain(|_, (session, _)| !is_meant(*session)));
    }

    /// Catches up when the network returns, and when the tab does.
    fn follow_the_tab(self) {
        window_event_listener_untyped("online", move |_| self.wake());
        window_event_listener_untyped("visibilitychange", move |_| {
            for session in untrack(|| self.sessions()) {
                session.playback().skip();
                if !document().hidden() {
                    session.handle(Input::Refresh);
                    session.wake();
                }
            }
        });
    }
}
