//! A run being played: the predictor, and the page that performs its requests.

mod authority;
mod connection;
mod host;
mod status;

use std::{cell::RefCell, rc::Rc, sync::Arc};

use augury_sim::{
    content::Content,
    dice::SecretKey,
    protocol::{
        MemoryAuthority,
        predictor::{Blocked, Predictor},
    },
    run::{Command, Refusal, RunOptions, View},
};
use leptos::prelude::*;
use uuid::Uuid;

pub use authority::{Authority, Reply, snapshot};
pub use connection::Connection;
pub use status::{SyncState, Trace};

use self::host::Host;
use crate::{
    browser::{random_bytes, random_id},
    playback::Playback,
};

/// A handle on one run, from a [`Connection`] or for a playtest. Its getters are reactive.
#[derive(Clone, Copy)]
pub struct Session {
    predictor: RwSignal<Predictor>,
    view: Memo<Option<Arc<View>>>,
    playback: Playback,
    host: StoredValue<Rc<Host>, LocalStorage>,
    /// The latest first.
    traces: RwSignal<Vec<Arc<Trace>>>,
    round_trip: RwSignal<Option<u32>>,
    can_store: RwSignal<bool>,
}

impl Session {
    /// A new run, decided in this page and saved nowhere: a playtest.
    pub fn in_page(content: Arc<Content>, options: &RunOptions) -> Result<Self, Refusal> {
        let authority = MemoryAuthority::start(content, options, SecretKey::new(random_bytes()))?;
        let authority = Rc::new(RefCell::new(authority));
        let session = Self::new(Host { authority, run: Uuid::nil(), connection: None });
        session.begin(Vec::new());
        Ok(session)
    }

    fn new(host: Host) -> Self {
        let predictor = RwSignal::new(Predictor::default());
        Self {
            predictor,
            view: Memo::new(move |_| predictor.read().view().cloned().map(Arc::new)),
            playback: Playback::default(),
            host: StoredValue::new_local(Rc::new(host)),
            traces: RwSignal::default(),
            round_trip: RwSignal::default(),
            can_store: RwSignal::new(true),
        }
    }

    /// Plays a command: it starts to animate at once, and is sent in its turn.
    pub fn act(self, command: Command) -> Result<(), Blocked> {
        let requests = self.predictor.write().act(random_id(), command)?;
        self.perform(requests);
        Ok(())
    }

    /// Whether [`Self::act`] would take the command, and if not, why.
    pub fn check(self, command: &Command) -> Result<(), Blocked> {
        let (view, content) = self.view().zip(self.content()).ok_or(Blocked::Waiting)?;
        Ok(view.check(&content, command)?)
    }

    /// The `aria-disabled` of a control that plays `command`. Unlike `disabled`, it keeps the focus.
    pub fn barred(self, command: Command) -> Signal<Option<&'static str>> {
        Signal::derive(move || self.check(&command).is_err().then_some("true"))
    }

    /// The view that the next command will be played on, which runs ahead of the picture. Absent
    /// while the player has to wait for the authority.
    pub fn view(self) -> Option<Arc<View>> {
        self.view.get()
    }

    /// Present once the run has been fetched, and so whenever there is something on stage.
    pub fn content(self) -> Option<Arc<Content>> {
        self.predictor.read_untracked().content().cloned()
    }

    pub fn playback(self) -> Playback {
        self.playback
    }
}
