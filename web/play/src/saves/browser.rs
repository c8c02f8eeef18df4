//! Runs decided in this page and kept in this browser, from the files of `augury publish`.

use std::{cell::Cell, sync::Arc};

use augury_sim::{
    content::Content,
    dice::SecretKey,
    digest::Revision,
    protocol::{
        BranchRun, CommandRequest, CreateRun, Importer, MemoryAuthority, Receipt, RunPage,
        RunReply, RunSummary, SaveError, ScenarioList, StepEvents,
        envelope::{self, Kind},
        predictor::{Failure, Snapshot},
    },
    run::{EndedAttempt, View},
};
use augury_stage::{
    browser::random_bytes,
    json::BrowserJson,
    network::http::{get, get_if_there},
    session::{Authority, Reply, snapshot},
};
use uuid::Uuid;

use super::stored_run::{self, StoredRun};
pub use super::stored_run::{delete, delete_all};

pub struct Local {
    run: Uuid,
    /// Kept between commands, so that their cost does not grow with the run.
    held: Cell<Option<StoredRun>>,
}

impl Local {
    pub fn new(run: Uuid) -> Self {
        Self { run, held: Cell::new(None) }
    }

    async fn submit(
        &self,
        mut run: StoredRun,
        request: &CommandRequest,
    ) -> Result<Receipt, Failure> {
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
            self.submit(StoredRun::load(self.run).await?, &request).await
        })
    }

    fn fetch(&self) -> Reply<'_, Snapshot> {
        Box::pin(async {
            let run = StoredRun::load(self.run).await?;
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
    for run in stored_run::summaries().await? {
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
    keep(StoredRun::new(name, authority.map_err(refused)?)).await
}

pub async fn attempts(run: Uuid) -> Result<Vec<EndedAttempt>, Failure> {
    Ok(StoredRun::load(run).await?.authority.attempts().cloned().collect())
}

pub async fn history(run: Uuid) -> Result<Vec<StepEvents>, Failure> {
    Ok(StoredRun::load(run).await?.authority.steps_from(0))
}

pub async fn view_at(run: Uuid, sequence: u32) -> Result<View, Failure> {
    Ok(StoredRun::load(run).await?.authority.entry(sequence)?.state.view.clone())
}

pub async fn branch(run: Uuid, request: &BranchRun) -> Result<RunReply, Failure> {
    keep(StoredRun::load(run).await?.branch(request.sequence, fresh_key())?).await
}

pub async fn export(run: Uuid) -> Result<String, Failure> {
    let run = StoredRun::load(run).await?;
    Ok(run.authority.export(&run.summary.scenario)?)
}

pub async fn import(file: String) -> Result<RunReply, Failure> {
    let file = Importer::open(&file)?;
    let content = content(file.revision()).await?;
    file.check_scenario(&content, &scenarios().await?.scenarios)?;
    let authority =
        MemoryAuthority::import::<BrowserJson>(content, &file, fresh_key()).map_err(refused)?;
    let mut run = StoredRun::new(file.scenario(), authority);
    run.summary.verified = run.authority.is_replayable();
    keep(run).await
}

/// A site keeps every revision that was published to it, and not only those on offer.
async fn content(revision: Revision) -> Result<Arc<Content>, Failure> {
    if let Some(kept) = stored_run::content(revision).await? {
        return Ok(kept);
    }
    let file = get_if_there(&format!("content/{revision}.json")).await?;
    // Some hosts answer for a missing file with their index page.
    let file = file.filter(|text| text.starts_with('{')).ok_or(SaveError::OtherContent)?;
    Ok(Arc::new(envelope::read::<BrowserJson, _>(Kind::Content, &file)?))
}

async fn keep(mut run: StoredRun) -> Result<RunReply, Failure> {
    run.save().await?;
    let RunSummary { run_id, scenario, verified, .. } = run.summary;
    Ok(RunReply::new(run_id, scenario, verified, run.authority.head()))
}

fn refused(cause: impl ToString) -> Failure {
    Failure::Refused(cause.to_string())
}

fn fresh_key() -> SecretKey {
    SecretKey::new(random_bytes())
}
