//! A run being played: the predictor, and the page that performs its requests.

mod authority;
mod host;

use std::{cell::RefCell, rc::Rc, sync::Arc};

use augury_sim::{
    content::Content,
    dice::SecretKey,
    protocol::{
        MemoryAuthority,
        predictor::{Blocked, Link, Predictor},
    },
    run::{Command, Refusal, RunOptions, View},
};
use leptos::prelude::*;

pub use authority::{Authority, Reply};

use crate::{
    browser::{random_bytes, random_id},
    playback::Playback,
};

/// A handle on one run, alive as long as the component that opened it. Its getters are reactive.
#[derive(Clone, Copy)]
pub struct Session {
    predictor: RwSignal<Predictor>,
    view: Memo<Option<Arc<View>>>,
    authority: StoredValue<Rc<dyn Authority>, LocalStorage>,
    playback: Playback,
}

impl Session {
    /// A new run, decided in this page and saved nowhere: a playtest.
    pub fn in_page(content: Arc<Content>, options: &RunOptions) -> Result<Self, Refusal> {
        let authority = MemoryAuthority::start(content, options, SecretKey::new(random_bytes()))?;
        Ok(Self::open(Rc::new(RefCell::new(authority))))
    }

    pub fn open(authority: Rc<dyn Authority>) -> Self {
        let (predictor, requests) = Predictor::open(Vec::new());
        let predictor = RwSignal::new(predictor);
        let session = Self {
            predictor,
            view: Memo::new(move |_| predictor.read().view().cloned().map(Arc::new)),
            authority: StoredValue::new_local(authority),
            playback: Playback::default(),
        };
        session.perform(requests);
        session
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

    pub fn link(self) -> Link {
        self.predictor.read().link()
    }
}
