//! The walker's cards, by compartment, and the module that decides which are brought.

use augury_sim::{
    campaign::{OwnedCard, Walker},
    content::{Compartment, Content, Module},
    duel::{CardId, CardKey},
    run::Command,
};
use augury_stage::{Icon, icons, words::count};
use leptos::prelude::*;

use super::{
    Action, Campaign,
    cards::{PLAIN_FOE, card_face, notes},
    swap::swap_picker,
};

/// A card, and the full compartment in which a place is being picked for it.
type Swapping = RwSignal<Option<(CardId, String)>>;

#[component]
pub fn Deck(campaign: Campaign) -> impl IntoView {
    let swapping: Swapping = RwSignal::new(None);
    move || {
        campaign.with(|view, content| {
            let walker = view.walker.as_ref()?;
            let picker = swapping.get().and_then(|(card, to)| {
                let close = move || swapping.set(None);
                swap_picker(campaign, walker.card(card).ok()?, walker.cards_in(&to), close)
            });
            Some(picker.unwrap_or_else(|| DeckPage { campaign, walker, content, swapping }.draw()))
        })
    }
}

#[derive(Clone, Copy)]
struct DeckPage<'a> {
    campaign: Campaign,
    walker: &'a Walker,
    content: &'a Content,
    swapping: Swapping,
}

impl DeckPage<'_> {
    fn draw(self) -> AnyView {
        let Self { campaign, walker, content, .. } = self;
        let loose: Vec<_> = walker.cards.iter().filter(|card| card.compartment.is_none()).collect();
        let loose_title =
            if content.compartments.is_empty() { "Cards" } else { "On loan, for the next duel" };
        let warning = move || {
            let refusal =
                campaign.with(|view, content| view.editable_walker(content)?.check_build(content));
            let text = refusal.err().map(|it| it.to_string()).or_else(|| campaign.stall())?;
            Some(view! { <p class="callout warn"><Icon icon=icons::LuCircleAlert />{text}</p> })
        };
        view! {
            <div class="row spread">
                <h2>{count(walker.build(content).count(), "card")} " in your deck"</h2>
                <div class="row" role="group" aria-label="Module">
                    {content.modules.iter().map(|each| self.module(each)).collect_view()}
                </div>
            </div>
            <p class="small dim">"Pick a card to read it or to move it. " {PLAIN_FOE}</p>
            {warning}
            {(!loose.is_empty()).then(|| self.section(loose_title.into(), true, &loose))}
            {content.compartments.iter().map(|each| self.compartment(each)).collect_view()}
        }
        .into_any()
    }

    fn module(self, module: &Module) -> AnyView {
        let Self { campaign, walker, content, .. } = self;
        let is_selected = walker.module.as_ref() == Some(&module.id);
        let brought =
            content.compartments.iter().filter(|each| module.compartments.contains(&each.id));
        let brought = brought.map(|each| each.name.as_str()).collect::<Vec<_>>().join(" + ");
        let command = Command::SelectModule { module: module.id.clone() };
        let barred = campaign.run.session.barred(command.clone());
        view! {
            <button
                class="button"
                aria-disabled=move || barred.get().filter(|_| !is_selected)
                aria-pressed=is_selected.to_string()
                on:click=move |_| _ = campaign.act(command.clone())
            >
                {module.name.clone()}
                <span class="module-parts">{brought}</span>
            </button>
        }
        .into_any()
    }

    fn compartment(self, compartment: &Compartment) -> AnyView {
        let cards: Vec<_> = self.walker.cards_in(&compartment.id).collect();
        let title = match compartment.size {
            Some(size) => format!("{} ({} of {size})", compartment.name, cards.len()),
            None => format!("{} ({})", compartment.name, cards.len()),
        };
        self.section(title, self.walker.counts(self.content, &compartment.id), &cards)
    }

    fn section(self, title: String, is_brought: bool, cards: &[&OwnedCard]) -> AnyView {
        let (class, fate) =
            if is_brought { ("chip good", "Brought to duels") } else { ("chip", "Left behind") };
        view! {
            <section class="panel stack" aria-label=title.clone()>
                <div class="row spread"><h3>{title.clone()}</h3><span class=class>{fate}</span></div>
                <div class="cards">{cards.iter().map(|card| self.card(card)).collect_view()}</div>
                {cards.is_empty().then(|| view! { <p class="small dim">"Empty."</p> })}
            </section>
        }
        .into_any()
    }

    /// Pressed, the card shows its story, its upgrade, and a way into each other compartment.
    fn card(self, owned: &OwnedCard) -> Option<AnyView> {
        let text = self.campaign.card_text(&owned.key)?;
        let upgraded = self.campaign.card_text(&CardKey { upgraded: true, ..owned.key.clone() })?;
        let changes = upgraded.changes_from(&text);
        let upgrade =
            (!changes.is_empty()).then(|| format!("If upgraded: {}.", changes.join(". ")));
        let is_editable = self.campaign.with(|view, content| view.editable_walker(content).is_ok());
        let from = owned.compartment.as_ref().filter(|_| is_editable);
        let elsewhere =
            self.content.compartments.iter().filter(|to| from.is_some_and(|id| *id != to.id));
        let moves = elsewhere.map(|to| self.move_button(owned.id, &text.card.name, to));
        let flavour = self.content.cards.get(&owned.key.card).map(|design| design.text.clone());
        let is_open = RwSignal::new(false);
        let shown = view! {
            <div class="owned-card">
                <button
                    class="card"
                    class:temporary=owned.lent
                    aria-expanded=move || is_open.get().to_string()
                    on:click=move |_| is_open.set(!is_open.get())
                >
                    {card_face(&text)}
                </button>
                <div class="card-moves" hidden=move || !is_open.get()>
                    <p class="prose small">{flavour}</p>
                    {notes(text.notes.iter().cloned().chain(upgrade).collect())}
                    <div class="row">{moves.collect_view()}</div>
                </div>
            </div>
        };
        Some(shown.into_any())
    }

    fn move_button(self, card: CardId, name: &str, to: &Compartment) -> AnyView {
        let Self { campaign, swapping, .. } = self;
        let face = |verb: &str, icon| {
            view! { <span class="visually-hidden">{format!("{verb} {name} to ")}</span><Icon icon />{to.name.clone()} }.into_any()
        };
        let compartment = to.id.clone();
        if self.walker.has_room(to) {
            let action = Action::new(campaign, Command::StowCard { card, compartment });
            return action.button("button", face("Move", icons::LuArrowRight)).into_any();
        }
        let face = face("Swap", icons::LuArrowLeftRight);
        view! { <button class="button" on:click=move |_| swapping.set(Some((card, compartment.clone())))>{face}</button> }.into_any()
    }
}
