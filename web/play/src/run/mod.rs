//! The page of one run: opens it, and frames whichever screens it has.

mod fight;

use std::sync::Arc;

use augury_sim::{
    content::Content,
    protocol::{
        CreateRun, RunReply,
        predictor::{self, Failure},
    },
    run::{RunOptions, RunStatus},
};
use augury_stage::{
    Icon,
    browser::{on_shortcut, random_id},
    icons,
    network::{NetworkPanel, Notices, SyncBadge},
    session::Session,
};
use futures_util::future::join;
use leptos::prelude::*;
use uuid::Uuid;

pub use fight::FightScreen;

use crate::{
    campaign::{Campaign, Tabs},
    header::Header,
    route::{Link, PlayRequest, Route, RunChoice, pin},
    saves::Saves,
    waiting::{loaded, loading},
};

/// The run on show, as a context for its screens.
#[derive(Clone, Copy)]
pub struct Run {
    pub id: Uuid,
    pub session: Session,
    scenario: StoredValue<String>,
    network_open: RwSignal<bool>,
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
        move || self.network_open.get().then(|| view! { <NetworkPanel session=self.session /> })
    }
}

#[component]
pub fn RunPage(request: PlayRequest) -> impl IntoView {
    // Chosen once, so that asking again never creates a second run.
    let command_id = random_id();
    let request = StoredValue::new(request);
    let opened = RwSignal::new(None);
    let find = async move || {
        let request = request.try_get_value().ok_or(Failure::Unreachable)?;
        let (id, fresh) = find(&request, command_id).await?;
        if opened.try_set(Some((id, fresh))).is_none() {
            pin(&request, id);
        }
        Ok(())
    };
    move || match opened.get() {
        Some((id, fresh)) => {
            view! { <OpenRun id fresh scenario=request.get_value().scenario /> }.into_any()
        }
        None => view! {
            <Header />
            <main class="page narrow stack">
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
            let active = runs.iter().rev().filter(|run| run.status == RunStatus::Active);
            match active.max_by_key(|run| run.updated_at) {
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
    let session = Session::open(Saves::here().authority(id, fresh), id);
    let network_open = RwSignal::new(false);
    provide_context(Run { id, session, scenario: StoredValue::new(scenario), network_open });
    Saves::here().deliver_all_but(Some(id));
    mark_body(session);

    let toggle_network = move || network_open.update(|open| *open = !*open);
    on_shortcut(move |key| (key == "n").then(toggle_network).is_some());
    let is_open = Memo::new(move |_| session.playback().view().is_some());
    let content = move || is_open.get().then(|| session.content()).flatten();
    let tab = RwSignal::default();
    let heading = move |content: Arc<Content>| {
        document().set_title(&format!("{} · Augury", content.title));
        view! {
            <h1>{content.title.clone()}</h1>
            {content.is_campaign().then(|| view! { <Tabs tab /> })}
        }
    };
    let screens = move || match content() {
        None => (move || (session.link() == predictor::Link::Pending).then(loading)).into_any(),
        Some(content) if content.is_campaign() => view! { <Campaign content tab /> }.into_any(),
        Some(_) => view! { <fight::SingleFight /> }.into_any(),
    };
    view! {
        <Header>
            {move || content().map(heading)}
            <SyncBadge session />
            <button
                class="button quiet"
                aria-keyshortcuts="N"
                aria-expanded=move || network_open.get().to_string()
                on:click=move |_| toggle_network()
            >
                <Icon icon=icons::LuActivity />
                <span class="roomy">"Network"</span>
            </button>
        </Header>
        <main class="page">{screens}</main>
        <Notices session />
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
