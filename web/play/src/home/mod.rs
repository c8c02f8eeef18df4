//! The home page: what there is to play, and what has been played.

mod dates;
mod devices;
mod erase;
mod link;
mod offers;
mod qr;
mod row;
mod saved;
mod transfer;

use augury_sim::protocol::{Scenario, ScenarioKind, ScenarioList};
use augury_stage::{
    Icon,
    duel::{Backdrop, Figure},
    icons,
    network::NetworkPanel,
};
use leptos::prelude::*;

use self::{
    devices::Devices,
    erase::DeleteEverything,
    link::LinkOffer,
    offers::{Fights, NewCampaign},
    saved::SavedRuns,
};
use crate::{
    header::Header,
    route::{Link, Route, RunChoice},
    saves::Saves,
    waiting::loaded,
};

#[component]
pub fn Home() -> impl IntoView {
    document().set_title("Augury");
    let page = |ScenarioList { scenarios }| {
        let (mut campaigns, fights): (Vec<_>, Vec<_>) =
            scenarios.into_iter().partition(|offer| offer.kind == ScenarioKind::Campaign);
        // A pack's default mode bears the pack's name, which its other modes only begin with.
        if let Some(default) =
            (0..campaigns.len()).min_by_key(|&index| campaigns[index].scenario.len())
        {
            campaigns.swap(0, default);
        }
        let (mut fights, skirmishes): (Vec<_>, Vec<_>) =
            fights.into_iter().partition(|offer| offer.kind == ScenarioKind::Duel);
        let duel = fights.first().cloned();
        fights.extend(skirmishes);
        let main = campaigns.first().or(duel.as_ref()).or(fights.first()).cloned();
        view! {
            {main.map(|main| view! { <Title main duel /> })}
            <div class="page home">
                <SavedRuns campaigns=campaigns.clone() />
                {(!fights.is_empty()).then(|| view! { <Fights fights /> })}
                {(!campaigns.is_empty()).then(|| view! { <NewCampaign modes=campaigns /> })}
                {(Saves::here() == Saves::Server).then(|| view! { <Devices /> })}
                <DeleteEverything />
            </div>
        }
        .into_any()
    };
    view! {
        <Header>
            <a class="button quiet" href="design/">
                <Icon icon=icons::LuPencilRuler />
                <span class="roomy">"Designer"</span>
            </a>
        </Header>
        <main>
            <div class="page narrow"><NetworkPanel /></div>
            <LinkOffer />
            {loaded(async || Saves::here().scenarios().await, page)}
        </main>
    }
}

#[component]
fn Title(main: Scenario, duel: Option<Scenario>) -> impl IntoView {
    let hero = main.classes.first().map(|class| class.walker.clone());
    let foe = duel.as_ref().and_then(|duel| duel.opponent.clone()).or(main.opponent);
    let quick = duel.filter(|duel| duel.scenario != main.scenario).map(|duel| {
        view! {
            <Link to=Route::play(&duel.scenario, RunChoice::Latest) class="button large">
                <Icon icon=icons::LuSwords />
                "Quick duel"
            </Link>
        }
    });
    view! {
        <section class="title-screen">
            <Backdrop element=None />
            <div class="title-words">
                <h1>{main.title}</h1>
                <p class="prose">{main.description}</p>
                <div class="row">
                    <Link to=Route::play(&main.scenario, RunChoice::Latest) class="button primary large">
                        <Icon icon=icons::LuPlay />
                        "Play"
                    </Link>
                    {quick}
                </div>
            </div>
            {hero.map(|duelist| view! { <div class="duelist walker"><Figure duelist hero=true /></div> })}
            {foe.map(|duelist| view! { <div class="duelist opponent"><Figure duelist hero=false /></div> })}
        </section>
    }
}
