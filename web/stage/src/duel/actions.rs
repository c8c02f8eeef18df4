//! The walker's choices. They follow the predicted view, so the player never waits for the picture.

use std::sync::Arc;

use augury_sim::{
    duel::{Duel, DuelSetup, HandCard, OPPONENT, Odds, Strike, WALKER},
    run::{Command, Fight},
};
use leptos::prelude::*;

use super::CardFace;
use crate::{
    Icon, RetreatButton,
    browser::on_shortcut,
    icons,
    session::Session,
    words::{percent, span},
};

const ATTACK: Command = Command::Attack { target: None };

/// The latest duel that the player could act on. It stays while the server is awaited.
type Latest = Memo<Option<(Arc<DuelSetup>, Duel)>>;

#[component]
pub fn Actions(session: Session) -> impl IntoView {
    let latest: Latest = Memo::new(move |earlier: Option<&Option<_>>| {
        let earlier = earlier.cloned().flatten();
        let view =
            session.view().or_else(|| session.playback().view().filter(|_| earlier.is_none()));
        match view.as_ref().and_then(|view| view.attempt.as_ref()).map(|attempt| &attempt.fight) {
            Some(Fight::Duel { setup, state }) => Some((Arc::clone(setup), state.clone())),
            _ => earlier,
        }
    });
    let hand = Memo::new(move |_| {
        latest.get().map_or(Vec::new(), |(setup, duel)| duel.preview_hand(&setup))
    });
    let has_deck = latest.get_untracked().is_some_and(|(setup, _)| setup.deck.is_some());
    on_shortcut(move |key| {
        let nth_card =
            || hand.read_untracked().get(key.parse::<usize>().ok()?.checked_sub(1)?).map(play);
        let command = if key == "a" { Some(ATTACK) } else { nth_card() };
        command.is_some_and(|command| session.act(command).is_ok())
    });
    let odds = move |attacker| {
        move || {
            latest.get().map(|(setup, duel)| describe(duel.odds(&setup, attacker, &Strike::BASIC)))
        }
    };
    let cost = move || latest.get().map(|(setup, _)| setup.walker.stats.energy_cost_per_action);
    let answers_plainly = latest.get_untracked().is_some_and(|(setup, _)| setup.moves.is_empty());
    view! {
        <div class="duel-actions" class:with-deck=has_deck>
            {has_deck.then(|| view! { <Hand session hand /> <Zones latest /> })}
            <div class="duel-attack">
                <button
                    class="button large"
                    class:primary=!has_deck
                    aria-label="Attack"
                    aria-describedby="attack-odds"
                    aria-keyshortcuts="A"
                    data-repeatable
                    aria-disabled=session.barred(ATTACK)
                    on:click=move |_| _ = session.act(ATTACK)
                >
                    <Icon icon=icons::LuSword />
                    "Attack"
                    <kbd>"A"</kbd>
                </button>
                <div class="duel-odds">
                    <p id="attack-odds">{odds(WALKER)} <span class="dim">" · " {cost} " energy"</span></p>
                    {answers_plainly.then(|| view! { <p class="dim">"In return: " {odds(OPPONENT)}</p> })}
                </div>
            </div>
            <RetreatButton session />
        </div>
    }
}

fn describe(odds: Odds) -> impl IntoView {
    view! {
        <strong>{percent(odds.hit_chance)}</strong> " to hit · "
        <strong>{span(odds.damage_range(false))}</strong> " damage · "
        {percent(odds.crit_chance)} " critical"
    }
}

fn play(held: &HandCard) -> Command {
    Command::PlayCard { card: held.id }
}

#[component]
fn Hand(session: Session, hand: Memo<Vec<HandCard>>) -> impl IntoView {
    let card = move |place: ReadSignal<usize>, held: HandCard| {
        let (id, command) = (held.id, play(&held));
        // A card keeps its place in the page while its numbers follow the duel.
        let now = Memo::new(move |_| hand.read().iter().find(|each| each.id == id).cloned());
        view! {
            <button
                class="card"
                class:temporary=held.temporary
                aria-disabled=session.barred(command.clone())
                on:click=move |_| _ = session.act(command.clone())
            >
                {move || now.get().map(|held| view! { <CardFace card=held.card lines=held.lines /> })}
                <span class="card-refusal">{move || now.get().and_then(|held| Some(held.refusal?.to_string()))}</span>
                <kbd aria-hidden="true">{move || place.get() + 1}</kbd>
            </button>
        }
    };
    view! {
        <div class="hand" role="group" aria-label="Hand">
            <ForEnumerate each=move || hand.get() key=|held| held.id.0 children=card />
        </div>
    }
}

/// How many cards are in each zone that is not the hand.
#[component]
fn Zones(latest: Latest) -> impl IntoView {
    let chips = move || {
        let (setup, duel) = latest.get()?;
        let zones = setup.deck.as_ref()?.rules.zones.iter().zip(&duel.piles.zones);
        let chips = zones.filter(|(zone, _)| !zone.playable).map(|(zone, pile)| {
            view! { <span class="chip">{zone.id.clone()} <strong>{pile.cards.len()}</strong></span> }
        });
        Some(chips.collect_view())
    };
    view! { <p class="row duel-zones">{chips}</p> }
}
