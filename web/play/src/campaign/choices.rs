//! A node's choices: cards on offer, things to do, and picking the card that one acts on.

use augury_sim::{
    campaign::{CardText, OwnedCard},
    content::{Choice, Consequence, Content},
    duel::{CardId, CardKey},
    run::{Command, View},
};
use augury_stage::{Glyph, icons};
use leptos::prelude::*;

use super::{
    Action, Campaign,
    action::{caution, option_face},
    cards::{card_face, glossary, notes, picker},
};

/// The choice for which a card is being picked.
type Picking = RwSignal<Option<Choice>>;

#[component]
pub fn Choices(campaign: Campaign) -> impl IntoView {
    let picking: Picking = RwSignal::new(None);
    move || {
        campaign.with(|view, content| {
            match picking.get().filter(|picked| view.choices(content).any(|each| each == picked)) {
                Some(choice) => card_picker(campaign, view, content, &choice, picking),
                None => offers(campaign, view, content, picking),
            }
        })
    }
}

fn choose(choice: &Choice, card: Option<CardId>) -> Command {
    Command::Choose { choice: choice.id.clone(), card }
}

/// Those that close the others stand apart from those that do not.
fn offers(campaign: Campaign, view: &View, content: &Content, picking: Picking) -> AnyView {
    let (staying, closing): (Vec<_>, Vec<_>) = view.choices(content).partition(|each| each.stay);
    let last_title = match (staying.len(), closing.len()) {
        (0, 1) => "",
        (0, _) => "Choose one",
        (_, 1) => "When you are done",
        _ => "Then one of these, which closes the rest",
    };
    let group = |title: &'static str, choices: Vec<&Choice>| {
        let (mut cards, mut options) = (Vec::new(), Vec::new());
        for &choice in &choices {
            match offered_card(campaign, choice) {
                Some(text) => cards.push(card_offer(campaign, choice, &text)),
                None => options.push(option(campaign, view, content, choice, picking)),
            }
        }
        let shown = view! {
            <p class="eyebrow">{(!title.is_empty()).then_some(title)}</p>
            {(!cards.is_empty()).then(|| view! { <div class="cards on-offer">{cards}</div> })}
            {(!options.is_empty()).then(|| view! { <div class="options">{options}</div> })}
        };
        (!choices.is_empty()).then_some(shown)
    };
    let cards: Vec<_> =
        view.choices(content).filter_map(|each| offered_card(campaign, each)).collect();
    view! {
        <div class="stack" role="group" aria-label="Choices">
            {group("As many as you like", staying)}
            {group(last_title, closing)}
            {(!cards.is_empty()).then(|| glossary(&cards))}
        </div>
    }
    .into_any()
}

fn offered_card(campaign: Campaign, choice: &Choice) -> Option<CardText> {
    let [Consequence::GainCard(slug)] = choice.then.as_slice() else { return None };
    campaign.card_text(&CardKey::plain(slug))
}

fn card_offer(campaign: Campaign, choice: &Choice, text: &CardText) -> AnyView {
    let action = Action::new(campaign, choose(choice, None));
    let price = choice.cost.iter().map(|(currency, amount)| format!(" · {amount} {currency}"));
    view! {
        <div>
            {action.button("card", card_face(text))}
            <p class="small dim">{choice.label.clone()} {price.collect::<String>()}</p>
            {action.cautions()}
        </div>
    }
    .into_any()
}

fn option(
    campaign: Campaign,
    view: &View,
    content: &Content,
    choice: &Choice,
    picking: Picking,
) -> AnyView {
    // Whichever card is picked, the rest of the outcome is the same.
    let card = candidates(view, content, choice).next().map(|card| card.id);
    let action = Action::new(campaign, choose(choice, card));
    let has_no_card =
        choice.needs_card() && card.is_none() && view.check_terms(content, choice).is_ok();
    let cautions = match has_no_card {
        true => caution(icons::LuLock, "None of your cards will do.".into()),
        false => action.cautions(),
    };
    let explained = view.walker.iter().flat_map(|walker| walker.offer_text(content, &choice.then));
    let under = (notes(explained.collect()), cautions).into_any();
    let details = choice.lines(content).into_iter().chain(action.hit_points()).collect();
    let face = option_face(icon(choice), &choice.label, details, under);
    if !choice.needs_card() {
        return action.button("option", face).into_any();
    }
    let (barred, choice) = (card.is_none().then_some("true"), choice.clone());
    let pick = move |_| picking.set(card.map(|_| choice.clone()));
    view! { <button class="option" aria-disabled=barred on:click=pick>{face}</button> }.into_any()
}

fn candidates<'a>(
    view: &'a View,
    content: &'a Content,
    choice: &'a Choice,
) -> impl Iterator<Item = &'a OwnedCard> {
    let owned = view.walker.iter().flat_map(|walker| &walker.cards);
    owned.filter(|card| view.check_choice(content, choice, Some(card.id)).is_ok())
}

/// Shows each of the walker's cards as the choice would leave it, and what that changes.
fn card_picker(
    campaign: Campaign,
    view: &View,
    content: &Content,
    choice: &Choice,
    picking: Picking,
) -> AnyView {
    let rework =
        |key: CardKey, each: &Consequence| each.rework(content, &key).ok().flatten().unwrap_or(key);
    let cards = candidates(view, content, choice).filter_map(|owned| {
        let after = campaign.card_text(&choice.then.iter().fold(owned.key.clone(), rework))?;
        let changes = after.changes_from(&campaign.card_text(&owned.key)?);
        let action = Action::new(campaign, choose(choice, Some(owned.id)));
        let shown =
            view! { <div>{action.button("card", card_face(&after))} {notes(changes)}</div> };
        Some((after, shown.into_any()))
    });
    picker(choice.lines(content).join(" · "), cards.collect(), move || picking.set(None))
}

fn icon(choice: &Choice) -> Glyph {
    let telling = choice.then.iter().find_map(|consequence| match consequence {
        Consequence::HealPercent(_) => Some(icons::LuHeartPulse),
        Consequence::UpgradeCard => Some(icons::LuAnvil),
        Consequence::InscribeCard(_) => Some(icons::LuFeather),
        Consequence::RemoveCard => Some(icons::LuFlame),
        Consequence::GainCard(_) | Consequence::LendCard(_) => Some(icons::LuLayers),
        Consequence::Fight(_) => Some(icons::LuSwords),
        Consequence::Wallet(_) => Some(icons::LuCoins),
        Consequence::Reputation(_) => Some(icons::LuHandshake),
        Consequence::StartQuest(_) | Consequence::Lore(_) => Some(icons::LuScrollText),
        _ => None,
    });
    telling.unwrap_or(icons::LuChevronRight)
}
