//! Runs decided in this page and kept in this browser, from the files of `augury publish`.

use std::{cell::Cell, sync::Arc};

use augury_sim::{
    content::Content,
    dice::SecretKey,
    digest::Revision,
    protocol::{
        BranchRun, CommandRequest, CreateRun, MemoryAuthority, Parent, Receipt, RunPage, RunReply,
        RunSummary, SaveError, SavedRun, ScenarioList, StepEvents,
        predictor::{Failure, Snapshot},
    },
    run::{EndedAttempt, View},
};
use augury_stage::{
    browser::{random_bytes, random_id},
    network::http::get,
    session::{Authority, Reply, snapshot},
};
use uuid::Uuid;

use super::shelf::{self, Shelved, refused};

pub struct Local {
    run: Uuid,
    /// Kept between commands, so that their cost does not grow with the run.
    held: Cell<Option<Shelved>>,
}

impl Local {
    pub fn new(run: Uuid) -> Self {
        Self { run, held: Cell::new(None) }
    }

    async fn submit(&self, mut run: Shelved, request: &CommandRequest) -> Result<Receipt, Failure> {
        let receipt = run.authority.submit(request)?;
        run.save().await?;
        self.held.set(Some(run));
        Ok(receipt)
    }
}

impl Authority for Local {
    fn send(&self, request: CommandRequest) -> Reply<'_, Receipt> {
        Box::pin(async move {
            if let Some(held) = self.held.take()
                && let Ok(receipt) = self.submit(held, &request).await
            {
                return Ok(receipt);
            }
            // Another tab may have moved the run on, so only the stored one can refuse.
            self.submit(Shelved::load(self.run).await?, &request).await
        })
    }

    fn fetch(&self) -> Reply<'_, Snapshot> {
        Box::pin(async {
            let run = Shelved::load(self.run).await?;
            let snapshot = snapshot(&run.authority);
            self.held.set(Some(run));
            Ok(snapshot)
        })
    }
}

pub async fn scenarios() -> Result<ScenarioList, Failure> {
    get("scenarios.json").await
}

/// All on one page, the last played first.
pub async fn runs(scenario: Option<&str>, _before: Option<Uuid>) -> Result<RunPage, Failure> {
    let mut runs = Vec::<RunSummary>::new();
    for run in shelf::summaries().await? {
        if scenario.is_none_or(|scenario| run.scenario == scenario) {
            runs.insert(runs.partition_point(|later| later.updated_at > run.updated_at), run);
        }
    }
    Ok(RunPage { runs, next: None })
}

pub async fn create(request: &CreateRun) -> Result<RunReply, Failure> {
    let name = &request.scenario;
    let offered = scenarios().await?.scenarios.into_iter().find(|offer| offer.scenario == *name);
    let offer = offered.ok_or_else(|| refused(format!("There is no scenario \"{name}\" here.")))?;
    let authority =
        MemoryAuthority::start(content(offer.revision).await?, &request.options(), fresh_key());
    keep(name, authority.map_err(refused)?, None, true).await
}

pub async fn attempts(run: Uuid) -> Result<Vec<EndedAttempt>, Failure> {
    Ok(Shelved::load(run).await?.authority.attempts().cloned().collect())
}

pub async fn history(run: Uuid) -> Result<Vec<StepEvents>, Failure> {
    Ok(Shelved::load(run).await?.authority.steps_from(0))
}

pub async fn view_at(run: Uuid, sequence: u32) -> Result<View, Failure> {
    Ok(Shelved::load(run).await?.authority.entry(sequence).map_err(refused)?.state.view.clone())
}

pub async fn branch(
    run: Uuid,
    &BranchRun { sequence, .. }: &BranchRun,
) -> Result<RunReply, Failure> {
    let Shelved { summary, authority, .. } = Shelved::load(run).await?;
    let branch = authority.branch(sequence, fresh_key()).map_err(refused)?;
    keep(&summary.scenario, branch, Some(Parent { run_id: run, sequence }), summary.verified).await
}

pub async fn export(run: Uuid) -> Result<String, Failure> {
    let Shelved { summary, authority, .. } = Shelved::load(run).await?;
    serde_json::to_string(&authority.export(&summary.scenario).map_err(refused)?).map_err(refused)
}

pub async fn import(file: String) -> Result<RunReply, Failure> {
    let save: SavedRun = augury_stage::json::parse(&file)
        .map_err(|error| refused(format!("This is not a saved run: {error}.")))?;
    let content = content(save.revision).await?;
    let imported = save.import(&content, fresh_key()).map_err(refused)?;
    let authority = MemoryAuthority::resume(content, imported.journal).map_err(refused)?;
    keep(&save.scenario, authority, None, imported.verified).await
}

async fn content(revision: Revision) -> Result<Arc<Content>, Failure> {
    if let Some(kept) = shelf::content(revision).await? {
        return Ok(kept);
    }
    if !scenarios().await?.scenarios.iter().any(|offer| offer.revision == revision) {
        return Err(refused(SaveError::OtherContent));
    }
    get(&format!("content/{revision}.json")).await.map(Arc::new)
}

async fn keep(
    scenario: &str,
    authority: MemoryAuthority,
    parent: Option<Parent>,
    verified: bool,
) -> Result<RunReply, Failure> {
    let reply = RunReply::new(random_id(), scenario.into(), verified, authority.head());
    let summary = RunSummary {
        run_id: reply.run_id,
        scenario: scenario.into(),
        title: authority.content().title.clone(),
        status: reply.view.status,
        sequence: reply.sequence,
        updated_at: 0,
        parent,
        verified,
    };
    Shelved::unsaved(summary, authority).save().await?;
    Ok(reply)
}

fn fresh_key() -> SecretKey {
    SecretKey::new(random_bytes())
}
