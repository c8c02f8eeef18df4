//! The ways to begin a run.

use augury_sim::{
    content::DiceMode,
    protocol::{ClassOffer, Scenario},
    run::RunOptions,
};
use augury_stage::{
    duel::{Backdrop, Figure},
    skirmish::art::{Portrait, TokenIcon},
    words::percent,
};
use leptos::prelude::*;

use crate::route::{Link, Route, RunChoice};

#[component]
pub fn Fights(fights: Vec<Scenario>) -> impl IntoView {
    let dice = RwSignal::new(DiceMode::Open);
    let card = |Scenario { scenario, title, description, opponent, monster, .. }| {
        let to = Signal::derive(move || match dice.get() {
            DiceMode::Open => Route::play(&scenario, RunChoice::Latest),
            dice => Route::play(&scenario, RunChoice::New(RunOptions { dice, class: None })),
        });
        let (kind, picture) = match opponent {
            Some(duelist) => ("Duel", view! { <Backdrop element=duelist.element.clone() /> <Figure duelist hero=false /> }.into_any()),
            None => {
                let portrait = Portrait::choose(None, &monster.unwrap_or_default(), false);
                ("Skirmish", view! { <TokenIcon portrait hero=false /> }.into_any())
            }
        };
        view! {
            <li>
                <Link to class="panel offer">
                    <div class="portrait">{picture}</div>
                    <div>
                        <h3>{title}</h3>
                        <p class="eyebrow">{kind}</p>
                        <p class="small dim">{description}</p>
                    </div>
                </Link>
            </li>
        }
    };
    view! {
        <section class="stack">
            <div class="row spread">
                <h2>"Single fights"</h2>
                <SealDice dice />
            </div>
            <ul class="offers">{fights.into_iter().map(card).collect_view()}</ul>
        </section>
    }
}

#[component]
pub fn NewCampaign(modes: Vec<Scenario>) -> impl IntoView {
    let modes = StoredValue::new(modes);
    let (mode, class, dice) = (RwSignal::new(0), RwSignal::new(0), RwSignal::new(DiceMode::Open));
    let to = Signal::derive(move || {
        let mode = &modes.read_value()[mode.get()];
        let class = mode.classes.get(class.get()).map(|class| class.id.clone());
        Route::play(&mode.scenario, RunChoice::New(RunOptions { dice: dice.get(), class }))
    });
    let class_option = move |(index, ClassOffer { walker, text, .. })| {
        let stats = &walker.stats;
        let figures = format!(
            "{} hp · {} energy · {} accuracy",
            stats.hp,
            stats.energy,
            percent(stats.accuracy)
        );
        view! {
            <label class="panel offer">
                <div class="portrait"><Backdrop element=None /> <Figure duelist=walker.clone() hero=true /></div>
                <div>
                    <h3>{walker.name}</h3>
                    <p class="small dim">{text}</p>
                    <p class="small">{figures}</p>
                </div>
                {radio("class", index, class)}
            </label>
        }
    };
    let mode_option = move |(index, offer): (usize, Scenario)| {
        view! {
            <label class="panel offer">
                <div>
                    <h3>{offer.mode.unwrap_or(offer.title)}</h3>
                    <p class="small dim">{offer.description}</p>
                </div>
                {radio("mode", index, mode)}
            </label>
        }
    };
    let classes = move || {
        modes.read_value()[mode.get()]
            .classes
            .clone()
            .into_iter()
            .enumerate()
            .map(class_option)
            .collect_view()
    };
    let is_sealed = move || modes.read_value()[mode.get()].dice == DiceMode::Sealed;
    view! {
        <section class="stack">
            <h2>"A new campaign"</h2>
            <fieldset>
                <legend class="eyebrow">"Class"</legend>
                <div class="offers">{classes}</div>
            </fieldset>
            <fieldset>
                <legend class="eyebrow">"Mode"</legend>
                <div class="offers">{modes.get_value().into_iter().enumerate().map(mode_option).collect_view()}</div>
            </fieldset>
            <div class="row spread">
                <Link to class="button primary large">"Set out"</Link>
                <div hidden=is_sealed><SealDice dice /></div>
            </div>
        </section>
    }
}

fn radio(group: &'static str, index: usize, chosen: RwSignal<usize>) -> impl IntoView {
    view! { <input type="radio" name=group prop:checked=move || chosen.get() == index on:change=move |_| chosen.set(index) /> }
}

#[component]
fn SealDice(dice: RwSignal<DiceMode>) -> impl IntoView {
    let seal = move |event| {
        dice.set(if event_target_checked(&event) { DiceMode::Sealed } else { DiceMode::Open })
    };
    view! {
        <label class="check">
            <input type="checkbox" on:change=seal />
            <span>"Sealed dice" <span class="dim">": no roll is known until the server makes it"</span></span>
        </label>
    }
}
