//! The page of one run: opens it, and frames whichever screens it has.

mod fight;

use std::sync::Arc;

use augury_sim::{
    content::Content,
    protocol::{CreateRun, RunReply, predictor::Failure},
    run::{RunOptions, RunStatus},
};
use augury_stage::{
    browser::random_id,
    network::NetworkPanel,
    session::{Connection, Session},
};
use futures_util::future::join;
use leptos::prelude::*;
use uuid::Uuid;

pub use fight::FightScreen;

use crate::{
    campaign::{CampaignScreens, Tab, Tabs},
    header::Header,
    route::{Link, PlayRequest, Route, Router, RunChoice},
    saves::Saves,
    waiting::{loaded, loading},
};

/// The run on show, as a context for its screens.
#[derive(Clone, Copy)]
pub struct Run {
    pub id: Uuid,
    pub session: Session,
    scenario: StoredValue<String>,
}

impl Run {
    /// A new run of the same scenario, begun as this one was.
    pub fn again(self) -> Route {
        let options = untrack(|| self.session.playback().view()).map(|view| RunOptions {
            dice: view.dice,
            class: view.walker.as_ref().map(|walker| walker.class.clone()),
        });
        Route::play(&self.scenario.read_value(), RunChoice::New(options.unwrap_or_default()))
    }

    /// The network panel, while it is open.
    pub fn network(self) -> impl IntoView {
        view! { <NetworkPanel session=self.session /> }
    }
}

#[component]
pub fn RunPage(request: PlayRequest) -> impl IntoView {
    // Chosen once, so that asking again never creates a second run.
    let command_id = random_id();
    let connection = expect_context::<Connection>();
    let opened = RwSignal::new(match request.choice {
        RunChoice::Saved(run) => Some((run, None)),
        RunChoice::Latest | RunChoice::New(_) => None,
    });
    let request = StoredValue::new(request);
    let router = expect_context::<Router>();
    let find = async move || {
        let request = request.try_get_value().ok_or(Failure::Unreachable)?;
        let (id, fresh) = find(&request, command_id).await?;
        if opened.try_set(Some((id, fresh))).is_none() {
            router.pin(&request, id);
        }
        Ok(())
    };
    move || match opened.get() {
        Some(_) if !connection.is_ready() => {
            view! { <Header /> <main>{loading()}</main> }.into_any()
        }
        Some((id, fresh)) => {
            view! { <OpenRun id fresh scenario=request.get_value().scenario /> }.into_any()
        }
        None => view! {
            <Header />
            <main class="page narrow stack">
                <NetworkPanel />
                {loaded(find, |()| ().into_any())}
                <Link to=Route::Home class="button quiet loading">"Back to the home page"</Link>
            </main>
        }
        .into_any(),
    }
}

/// The run that was asked for, and the reply that made it if it is new.
async fn find(
    request: &PlayRequest,
    command_id: Uuid,
) -> Result<(Uuid, Option<RunReply>), Failure> {
    let (saves, scenario) = (Saves::here(), &request.scenario);
    let RunOptions { dice, class } = match &request.choice {
        RunChoice::Saved(run) => return Ok((*run, None)),
        RunChoice::New(options) => {
            saves.prepare(scenario).await;
            options.clone()
        }
        RunChoice::Latest => {
            let runs =
                join(saves.runs(Some(scenario), None), saves.prepare(scenario)).await.0?.runs;
            match runs.iter().find(|run| run.status == RunStatus::Active) {
                Some(run) => return Ok((run.run_id, None)),
                None => RunOptions::default(),
            }
        }
    };
    let create = CreateRun { command_id, scenario: scenario.clone(), dice, class };
    let created = saves.create(&create).await?;
    Ok((created.run_id, Some(created)))
}

#[component]
fn OpenRun(id: Uuid, fresh: Option<RunReply>, scenario: String) -> impl IntoView {
    let session = expect_context::<Connection>().show(id, Saves::here().authority(id, fresh));
    provide_context(Run { id, session, scenario: StoredValue::new(scenario) });
    mark_body(session);

    let is_open = Memo::new(move |_| session.playback().view().is_some());
    let content = move || is_open.get().then(|| session.content()).flatten();
    let tab = Tab::in_address();
    let heading = move |content: Arc<Content>| {
        document().set_title(&format!("{} · Augury", content.title));
        view! {
            <h1>{content.title.clone()}</h1>
            {content.is_campaign().then(|| view! { <Tabs tab /> })}
        }
    };
    let screens = move || match content() {
        None => view! {
            <div class="page narrow">
                <NetworkPanel />
                {move || session.failure().is_none().then(loading)}
            </div>
        }
        .into_any(),
        Some(content) if content.is_campaign() => {
            view! { <CampaignScreens content tab /> }.into_any()
        }
        Some(_) => view! { <fight::SingleFight /> }.into_any(),
    };
    view! {
        <Header>
            {move || content().map(heading)}
        </Header>
        <main class="page">{screens}</main>
    }
}

/// Keeps `<body data-sync>` true for as long as the run is on show.
fn mark_body(session: Session) {
    let mark = |state| document().body().map(|body| body.set_attribute("data-sync", state));
    let state = Memo::new(move |_| session.sync_state());
    let marking = RenderEffect::new(move |_| _ = mark(state.get().name()));
    StoredValue::new_local(marking);
    on_cleanup(|| _ = document().body().map(|body| body.remove_attribute("data-sync")));
}
