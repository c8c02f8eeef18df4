//! Cards between fights, with the numbers that they have for this walker, and picking among them.

use augury_sim::{campaign::CardText, duel::CardKey};
use augury_stage::duel::CardFace;
use leptos::{html, prelude::*};

use super::Campaign;

pub const PLAIN_FOE: &str = "A card's numbers are against a foe with no defence.";

impl Campaign {
    pub fn card_text(self, key: &CardKey) -> Option<CardText> {
        self.with(|view, content| view.walker()?.card_text(content, key)).ok()
    }
}

pub fn card_face(text: &CardText) -> AnyView {
    view! { <CardFace card=text.card.clone() lines=text.lines.clone() /> }.into_any()
}

pub fn notes(lines: Vec<String>) -> AnyView {
    let lines = lines.into_iter().map(|line| view! { <span class="small dim">{line}</span> });
    lines.collect_view().into_any()
}

/// What the terms on these cards mean, each said once.
pub fn glossary<'a>(cards: impl IntoIterator<Item = &'a CardText>) -> AnyView {
    let mut cards = cards.into_iter().peekable();
    let mut lines = Vec::from_iter(cards.peek().map(|_| PLAIN_FOE.to_owned()));
    for note in cards.flat_map(|card| &card.notes) {
        if !lines.contains(note) {
            lines.push(note.clone());
        }
    }
    view! { <p class="small dim">{lines.join(" ")}</p> }.into_any()
}

/// Takes the place of whatever asked for a card, until one is picked or the player goes `back`.
pub fn picker(
    title: String,
    cards: Vec<(CardText, AnyView)>,
    back: impl Fn() + 'static,
) -> AnyView {
    let heading = NodeRef::<html::H3>::new();
    // The button that opened it may have been far down a long list.
    heading.on_load(|heading| _ = heading.focus());
    let glossary = glossary(cards.iter().map(|(text, _)| text));
    view! {
        <div class="stack">
            <div class="row spread picker-title">
                <h3 tabindex="-1" node_ref=heading>{title}</h3>
                <button class="button" on:click=move |_| back()>"Back"</button>
            </div>
            <div class="cards" role="group" aria-label="Pick a card">
                {cards.into_iter().map(|(_, button)| button).collect_view()}
            </div>
            {glossary}
        </div>
    }
    .into_any()
}
