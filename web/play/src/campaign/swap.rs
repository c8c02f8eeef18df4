//! Making room for a card by sending another in its place.

use augury_sim::{campaign::OwnedCard, content::Content, duel::CardId, run::Command};
use augury_stage::{Icon, icons};
use leptos::prelude::*;

use super::{
    Campaign,
    cards::{card_face, picker},
};

/// Offers each of `others` in exchange for `card`, and calls `close` when one is picked or none is.
pub fn swap_picker<'a>(
    campaign: Campaign,
    card: &OwnedCard,
    others: impl Iterator<Item = &'a OwnedCard>,
    close: impl Fn() + Copy + 'static,
) -> Option<AnyView> {
    let candidates = others.filter(|other| !other.lent).filter_map(|other| {
        let text = campaign.card_text(&other.key)?;
        let command = Command::SwapCards { card: card.id, other: other.id };
        let barred = campaign.run.session.barred(command.clone());
        let swap = move |_| _ = campaign.act(command.clone()).map(|()| close());
        let button = view! { <button class="card" aria-disabled=barred on:click=swap>{card_face(&text)}</button> };
        Some((text, button.into_any()))
    });
    let name = campaign.card_text(&card.key)?.card.name;
    Some(picker(format!("Which card gives its place to {name}?"), candidates.collect(), close))
}

/// Tells of a new card that will not come to duels, until it is swapped in or let be.
#[component]
pub fn LeftBehind(campaign: Campaign) -> impl IntoView {
    let left_behind = Memo::new(move |_| {
        let mut unseen =
            campaign.recap().new_cards.into_iter().filter(|id| *id > campaign.seen().card);
        campaign.with(|view, content| {
            let walker = view.editable_walker(content).ok()?;
            unseen.find_map(|id| {
                walker.card(id).ok().filter(|card| !walker.brings(content, card)).cloned()
            })
        })
    });
    let swapping = RwSignal::new(None::<CardId>);
    move || {
        let card = left_behind.get()?;
        campaign.with(|view, content| {
            if swapping.get() != Some(card.id) {
                return notice(campaign, content, &card, swapping);
            }
            let brought = view.walker.as_ref()?.build(content);
            swap_picker(campaign, &card, brought, move || swapping.set(None))
        })
    }
}

fn notice(
    campaign: Campaign,
    content: &Content,
    card: &OwnedCard,
    swapping: RwSignal<Option<CardId>>,
) -> Option<AnyView> {
    let (id, name) = (card.id, content.card(&card.key).ok()?.name);
    let place =
        content.compartments.iter().find(|each| Some(&each.id) == card.compartment.as_ref())?;
    let notice = view! {
        <div class="callout warn left-behind" role="status">
            <Icon icon=icons::LuLayers />
            <span>{format!("{name} is in {}, which is not brought to duels.", place.name)}</span>
            <div class="row">
                <button class="button" on:click=move |_| swapping.set(Some(id))>"Swap it in"</button>
                <button class="button quiet" on:click=move |_| campaign.see(|seen| seen.card = id)>"Leave it"</button>
            </div>
        </div>
    };
    Some(notice.into_any())
}
