//! What every campaign screen draws from.

use std::sync::Arc;

use augury_sim::{
    campaign::{Outlook, Recap},
    content::Content,
    protocol::predictor::Blocked,
    run::{Command, EndedAttempt, RunStatus, View},
};
use augury_stage::session::SyncState;
use leptos::prelude::*;

use super::{Tab, seen::Seen};
use crate::{run::Run, saves::Saves, waiting::keep_trying};

#[derive(Clone, Copy)]
pub struct Campaign {
    pub run: Run,
    pub tab: RwSignal<Tab>,
    content: StoredValue<Arc<Content>>,
    view: Memo<Arc<View>>,
    /// What the next command will be played on, which can be ahead of the view on show.
    next_view: Memo<Arc<View>>,
    is_stalled: Memo<bool>,
    recap: Memo<Recap>,
    seen: RwSignal<Seen>,
    attempts: RwSignal<Arc<[EndedAttempt]>>,
}

impl Campaign {
    /// `None` until the run is on show.
    pub fn new(run: Run, content: Arc<Content>, tab: RwSignal<Tab>) -> Option<Self> {
        let (session, playback) = (run.session, run.session.playback());
        let first = untrack(|| playback.view())?;
        let view = Memo::new(move |_| playback.view().unwrap_or_else(|| Arc::clone(&first)));
        let campaign = Self {
            run,
            tab,
            content: StoredValue::new(content),
            view,
            next_view: Memo::new(move |_| session.view().unwrap_or_else(|| view.get())),
            is_stalled: Memo::new(move |_| {
                session.view().is_none() && session.sync_state() == SyncState::Offline
            }),
            recap: Memo::new(move |_| playback.with_reel(|reel| Recap::of(reel.shown()))),
            seen: RwSignal::new(Seen::load(run.id)),
            attempts: RwSignal::default(),
        };
        campaign.keep_attempts();
        Some(campaign)
    }

    /// A view only counts its ended attempts, so they are fetched whenever the count changes.
    fn keep_attempts(self) {
        let ended = Memo::new(move |_| self.view.read().past_attempts.count);
        let run = self.run.id;
        Effect::new(move || {
            if ended.get() > 0 {
                keep_trying(
                    async move || Saves::here().attempts(run).await,
                    move |answer| {
                        _ = answer.map(|attempts| self.attempts.set(attempts.into()));
                    },
                );
            }
        });
    }

    /// The ended attempts, the earliest first.
    pub fn attempts(self) -> Arc<[EndedAttempt]> {
        self.attempts.get()
    }

    pub fn content(self) -> Arc<Content> {
        self.content.get_value()
    }

    /// Reads the view on show, and follows it.
    pub fn with<T>(self, read: impl FnOnce(&View, &Content) -> T) -> T {
        read(&self.view.get(), &self.content())
    }

    /// Reads the view on show just once.
    pub fn read<T>(self, read: impl FnOnce(&View, &Content) -> T) -> T {
        untrack(|| self.with(read))
    }

    pub fn is_active(self) -> bool {
        self.view.read().status == RunStatus::Active
    }

    pub fn recap(self) -> Recap {
        self.recap.get()
    }

    pub fn seen(self) -> Seen {
        self.seen.get()
    }

    /// Notes that the player has acknowledged something.
    pub fn see(self, note: impl FnOnce(&mut Seen)) {
        self.seen.update(note);
        self.seen.get_untracked().save();
    }

    /// What a command would cost. One that the rules refuse costs nothing.
    pub fn outlook(self, command: &Command) -> Outlook {
        self.next_view.get().outlook(&self.content(), command).unwrap_or_default()
    }

    /// Why a command cannot be given now.
    pub fn refusal(self, command: &Command) -> Option<String> {
        let refusal = self.with(|view, content| view.check(content, command).err());
        refusal.map(|refusal| refusal.to_string()).or_else(|| self.stall())
    }

    /// Why no command at all can be given, unless that will pass in a round trip.
    pub fn stall(self) -> Option<String> {
        self.is_stalled
            .get()
            .then(|| "This must wait until the server has answered your last move.".into())
    }

    pub fn act(self, command: Command) -> Result<(), Blocked> {
        self.run.session.act(command)
    }
}
