//! The screens of a tool whose file makes a fight: the bench, the playtest, and a link's invitation.

use std::sync::Arc;

use augury_stage::{Icon, icons};
use leptos::prelude::*;

use super::{
    playtest::{Invitation, Playtest},
    results::{Results, from_forecast},
    study::{Compile, Study},
};
use crate::{
    frame::{Bench, Files, Tab},
    plot::figures::percent,
};

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Invitation,
    Playtest,
    Bench,
}

#[component]
pub fn Workshop(
    files: Files,
    #[prop(into)] editors: Signal<Vec<Tab>>,
    compile: Compile,
) -> impl IntoView {
    let design = Study::provide(files, compile).design;
    let is_playing = RwSignal::new(false);
    Effect::watch(move || files.source.opened.get(), move |_, _, _| is_playing.set(false), false);
    let screen = Memo::new(move |_| match design.read().is_some() {
        true if is_playing.get() => Screen::Playtest,
        true if files.is_from_link.get() && !files.source.history.read().can_undo() => {
            Screen::Invitation
        }
        _ => Screen::Bench,
    });
    let play = Callback::new(move |()| is_playing.set(true));
    let edit = Callback::new(move |()| {
        is_playing.set(false);
        files.is_from_link.set(false);
    });
    let encounter = move || design.get().map(|design| Arc::clone(&design.encounter));
    let gist = from_forecast(|forecast| percent(forecast.report.win_rate));
    let editor = RwSignal::default();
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
        Screen::Bench => {
            view! { <Bench files editors editor actions gist><Results /></Bench> }.into_any()
        }
    }
}
