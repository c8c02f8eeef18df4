//! Where runs are kept: on the server, or on a site that has none, in this browser.

mod browser;
mod server;
mod stored_run;

use std::rc::Rc;

use augury_sim::{
    protocol::{
        BranchRun, CreateRun, RunPage, RunReply, ScenarioList, StepEvents, predictor::Failure,
    },
    run::{EndedAttempt, View},
};
use augury_stage::session::Authority;
use leptos::{prelude::*, task::spawn_local};
use uuid::Uuid;

pub use server::{devices, link_device, redeem_link, unlink_device};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Saves {
    Server,
    Browser,
}

/// Calls the function of that name in whichever module keeps the runs.
macro_rules! ask {
    ($saves:expr, $($call:tt)+) => {
        match $saves {
            Saves::Server => server::$($call)+.await,
            Saves::Browser => browser::$($call)+.await,
        }
    };
}

impl Saves {
    /// `augury publish` marks the page's base.
    pub fn here() -> Self {
        let marked = matches!(document().query_selector("base[data-static]"), Ok(Some(_)));
        if marked { Self::Browser } else { Self::Server }
    }

    pub async fn scenarios(self) -> Result<ScenarioList, Failure> {
        ask!(self, scenarios())
    }

    /// The last played first.
    pub async fn runs(
        self,
        scenario: Option<&str>,
        before: Option<Uuid>,
    ) -> Result<RunPage, Failure> {
        ask!(self, runs(scenario, before))
    }

    /// Readies what a new run of `scenario` would otherwise wait for, a round trip at a time.
    /// A failure here only leaves that work to `create`.
    pub async fn prepare(self, scenario: &str) {
        if self == Self::Server {
            let scenario = scenario.to_owned();
            spawn_local(async move { _ = server::prefetch(&scenario).await });
            _ = server::sign_up().await;
        }
    }

    pub async fn create(self, request: &CreateRun) -> Result<RunReply, Failure> {
        ask!(self, create(request))
    }

    /// `fresh` spares a run that has just been created its first fetch.
    pub fn authority(self, run: Uuid, fresh: Option<RunReply>) -> Rc<dyn Authority> {
        match self {
            Self::Server => Rc::new(server::Remote::new(run, fresh)),
            Self::Browser => Rc::new(browser::Local::new(run)),
        }
    }

    pub async fn attempts(self, run: Uuid) -> Result<Vec<EndedAttempt>, Failure> {
        ask!(self, attempts(run))
    }

    /// The events of every sequence.
    pub async fn history(self, run: Uuid) -> Result<Vec<StepEvents>, Failure> {
        ask!(self, history(run))
    }

    pub async fn view_at(self, run: Uuid, sequence: u32) -> Result<View, Failure> {
        ask!(self, view_at(run, sequence))
    }

    pub async fn branch(self, run: Uuid, request: &BranchRun) -> Result<RunReply, Failure> {
        ask!(self, branch(run, request))
    }

    /// The text of a save file.
    pub async fn export(self, run: Uuid) -> Result<String, Failure> {
        ask!(self, export(run))
    }

    pub async fn import(self, file: String) -> Result<RunReply, Failure> {
        ask!(self, import(file))
    }

    pub async fn delete(self, run: Uuid) -> Result<(), Failure> {
        ask!(self, delete(run))
    }

    /// Every run, and on a server the player and their devices too.
    pub async fn delete_all(self) -> Result<(), Failure> {
        ask!(self, delete_all())
    }
}
