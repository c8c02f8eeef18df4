//! Runs kept by the server.

use std::{
    cell::{Cell, OnceCell},
    sync::Arc,
};

use augury_sim::{
    content::Content,
    digest::{Digest, Revision},
    protocol::{
        AttemptPage, BranchRun, CommandRequest, CreateRun, Device, DeviceLink, DeviceList,
        EventPage, Head, Receipt, RedeemLink, RunPage, RunReply, ScenarioList, StepEvents,
        predictor::{Failure, Snapshot},
    },
    run::{EndedAttempt, View},
};
use augury_stage::{
    browser::random_id,
    network::http::{self, get, get_file, post, post_text, put},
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
        scenario.map(|name| format!("&scenario={}", String::from(encode_uri_component(name))));
    let before = before.map(|run| format!("&before={run}"));
    let query = scenario.unwrap_or_default() + &before.unwrap_or_default();
    match get(&format!("api/runs?order=played{query}")).await {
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

/// A run that is already gone counts as deleted.
pub async fn delete(run: Uuid) -> Result<(), Failure> {
    match http::delete(&format!("api/runs/{run}")).await {
        Err(Failure::NoRun) => Ok(()),
        reply => reply,
    }
}

pub async fn delete_all() -> Result<(), Failure> {
    or_nothing(http::delete("api/players").await)
}

pub async fn devices() -> Result<Vec<Device>, Failure> {
    or_nothing(get("api/devices").await.map(|list: DeviceList| list.devices))
}

pub async fn unlink_device(id: Digest) -> Result<(), Failure> {
    http::delete(&format!("api/devices/{id}")).await
}

pub async fn link_device() -> Result<DeviceLink, Failure> {
    as_player(async || post_text("api/links", "{}".into()).await).await
}

pub async fn redeem_link(request: &RedeemLink) -> Result<(), Failure> {
    post::<IgnoredAny>("api/links/redeem", request).await.map(drop)
}

/// A visitor who is not yet a player has nothing, which is no failure.
fn or_nothing<T: Default>(reply: Result<T, Failure>) -> Result<T, Failure> {
    match reply {
        Err(Failure::SignedOut) => Ok(T::default()),
        reply => reply,
    }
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
