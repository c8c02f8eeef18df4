//! Runs kept by the server.

use std::{
    cell::{Cell, OnceCell},
    sync::Arc,
};

use augury_sim::{
    content::Content,
    digest::Revision,
    protocol::{
        AttemptPage, BranchRun, CommandRequest, CreateRun, DeviceLink, EventPage, Head, Receipt,
        RedeemLink, RunPage, RunReply, ScenarioList, StepEvents,
        predictor::{Failure, Snapshot},
    },
    run::{EndedAttempt, View},
};
use augury_stage::{
    browser::random_id,
    network::http::{get, get_file, post, post_text, put},
    session::{Authority, Reply},
};
use futures_util::future::join;
use js_sys::encode_uri_component;
use serde::de::IgnoredAny;
use uuid::Uuid;

pub struct Remote {
    run: Uuid,
    fresh: Cell<Option<RunReply>>,
    content: OnceCell<Arc<Content>>,
}

impl Remote {
    pub fn new(run: Uuid, fresh: Option<RunReply>) -> Self {
        Self { run, fresh: Cell::new(fresh), content: OnceCell::new() }
    }

    async fn content(&self, view: &View) -> Result<Arc<Content>, Failure> {
        if let Some(content) = self.content.get() {
            return Ok(Arc::clone(content));
        }
        let content = get(&content_path(view.revision)).await?;
        Ok(Arc::clone(self.content.get_or_init(|| Arc::new(content))))
    }
}

impl Authority for Remote {
    fn send(&self, request: CommandRequest) -> Reply<'_, Receipt> {
        Box::pin(async move { post(&format!("api/runs/{}/commands", self.run), &request).await })
    }

    fn fetch(&self) -> Reply<'_, Snapshot> {
        Box::pin(async {
            let RunReply { sequence, view, events, .. } = match self.fresh.take() {
                Some(reply) => reply,
                None => get(&format!("api/runs/{}", self.run)).await?,
            };
            let steps = async {
                match view.log_start() {
                    first if first == sequence => Ok(vec![StepEvents { sequence, events }]),
                    first => steps_from(self.run, first).await,
                }
            };
            let (content, steps) = join(self.content(&view), steps).await;
            Ok(Snapshot { content: content?, steps: steps?, view })
        })
    }
}

pub async fn scenarios() -> Result<ScenarioList, Failure> {
    get("api/scenarios").await
}

/// Brings a scenario's content into the browser's cache.
pub async fn prefetch(scenario: &str) -> Option<()> {
    let offers = scenarios().await.ok()?.scenarios;
    let offer = offers.iter().find(|offer| offer.scenario == scenario)?;
    get_file(&content_path(offer.revision)).await.ok().map(drop)
}

fn content_path(revision: Revision) -> String {
    format!("api/content/{revision}")
}

pub async fn runs(scenario: Option<&str>, before: Option<Uuid>) -> Result<RunPage, Failure> {
    let scenario =
        scenario.map(|name| format!("scenario={}&", String::from(encode_uri_component(name))));
    let before = before.map(|run| format!("before={run}"));
    let query = scenario.unwrap_or_default() + &before.unwrap_or_default();
    match get(&format!("api/runs?{query}")).await {
        Err(Failure::SignedOut) => Ok(RunPage { runs: Vec::new(), next: None }),
        page => page,
    }
}

pub async fn create(request: &CreateRun) -> Result<RunReply, Failure> {
    as_player(async || post("api/runs", request).await).await
}

pub async fn attempts(run: Uuid) -> Result<Vec<EndedAttempt>, Failure> {
    let (mut attempts, mut next) = (Vec::new(), Some(0));
    while let Some(after) = next {
        let page: AttemptPage = get(&format!("api/runs/{run}/attempts?after={after}")).await?;
        attempts.extend(page.attempts);
        next = page.next;
    }
    Ok(attempts)
}

pub async fn history(run: Uuid) -> Result<Vec<StepEvents>, Failure> {
    steps_from(run, 0).await
}

pub async fn view_at(run: Uuid, sequence: u32) -> Result<View, Failure> {
    Ok(get::<Head>(&format!("api/runs/{run}/at/{sequence}")).await?.view)
}

pub async fn branch(run: Uuid, request: &BranchRun) -> Result<RunReply, Failure> {
    post(&format!("api/runs/{run}/branches"), request).await
}

pub async fn export(run: Uuid) -> Result<String, Failure> {
    get_file(&format!("api/runs/{run}/export")).await
}

pub async fn import(file: String) -> Result<RunReply, Failure> {
    let path = format!("api/imports?commandId={}", random_id());
    as_player(async || post_text(&path, file.clone()).await).await
}

pub async fn link_device() -> Result<DeviceLink, Failure> {
    as_player(async || post_text("api/links", "{}".into()).await).await
}

pub async fn redeem_link(code: String) -> Result<(), Failure> {
    post::<IgnoredAny>("api/links/redeem", &RedeemLink { code, command_id: None }).await.map(drop)
}

/// A visitor becomes a player only when there is something to save.
async fn as_player<T>(call: impl AsyncFn() -> Result<T, Failure>) -> Result<T, Failure> {
    match call().await {
        Err(Failure::SignedOut) => {
            sign_up().await?;
            call().await
        }
        reply => reply,
    }
}

pub async fn sign_up() -> Result<(), Failure> {
    put::<IgnoredAny>("api/players").await.map(drop)
}

async fn steps_from(run: Uuid, first: u32) -> Result<Vec<StepEvents>, Failure> {
    let (mut steps, mut after) = (Vec::new(), first.checked_sub(1));
    loop {
        let query = after.map(|after| format!("?after={after}")).unwrap_or_default();
        let page: EventPage = get(&format!("api/runs/{run}/events{query}")).await?;
        steps.extend(page.steps);
        after = page.next;
        if after.is_none() {
            return Ok(steps);
        }
    }
}
