//! The screens of a tool whose file makes a fight: the editor, the playtest, and a link's invitation.

use std::sync::Arc;

use augury_stage::{Icon, icons};
use leptos::prelude::*;

use super::{
    live_forecast::{Compile, LiveForecast},
    playtest::{Invitation, Playtest},
    results::{Results, from_forecast},
};
use crate::{
    frame::{Files, Panes, Tab},
    plot::figures::percent,
};

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Invitation,
    Playtest,
    Editor,
}

#[component]
pub fn Screens(
    files: Files,
    #[prop(into)] editors: Signal<Vec<Tab>>,
    compile: Compile,
) -> impl IntoView {
    let fight = LiveForecast::provide(files, compile).fight;
    let is_playing = RwSignal::new(false);
    Effect::watch(move || files.source.opened.get(), move |_, _, _| is_playing.set(false), false);
    let screen = Memo::new(move |_| match fight.read().is_some() {
        true if is_playing.get() => Screen::Playtest,
        true if files.is_from_link.get() && !files.source.history.read().can_undo() => {
            Screen::Invitation
        }
        _ => Screen::Editor,
    });
    let play = Callback::new(move |()| is_playing.set(true));
    let edit = Callback::new(move |()| {
        is_playing.set(false);
        files.is_from_link.set(false);
    });
    let encounter = move || fight.get().map(|fight| Arc::clone(&fight.encounter));
    let summary = from_forecast(|forecast| percent(forecast.report.win_rate));
    let has_results = from_forecast(|_| true);
    let actions = move || {
        view! {
            <button class="button primary" disabled=move || files.source.has_problems() on:click=move |_| play.run(())>
                <Icon icon=icons::LuPlay />
                "Playtest"
            </button>
        }
    };
    move || match screen.get() {
        Screen::Invitation => {
            encounter().map(|encounter| view! { <Invitation encounter play edit /> }).into_any()
        }
        Screen::Playtest => {
            encounter().map(|encounter| view! { <Playtest encounter leave=edit /> }).into_any()
        }
        Screen::Editor => {
            view! { <Panes files editors actions summary has_results><Results /></Panes> }
                .into_any()
        }
    }
}
