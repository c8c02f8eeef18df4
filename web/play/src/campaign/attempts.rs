//! The attempts made at a node, each with the deck that it began with.

use augury_sim::{content::Content, run::EndedAttempt};
use augury_stage::{Icon, outcome_look, words::count};
use leptos::prelude::*;

use super::{Campaign, Tab};

#[component]
pub fn Attempts(campaign: Campaign, node: String) -> impl IntoView {
    let rows = move || {
        let attempts = campaign.attempts();
        let here = attempts.iter().filter(|attempt| attempt.node == node);
        (1..).zip(here).map(|(number, attempt)| row(campaign, number, attempt)).collect_view()
    };
    view! { <ol class="attempts" aria-label="Attempts">{rows}</ol> }
}

fn row(campaign: Campaign, number: u32, attempt: &EndedAttempt) -> AnyView {
    let (outcome, icon, tone) = outcome_look(attempt.outcome);
    let watch = Tab::Timeline(Some(attempt.began_at));
    view! {
        <li>
            <details>
                <summary>
                    {format!("Attempt {number} ")}
                    <span class=format!("chip {tone}")><Icon icon />{outcome}</span>
                    <span class="dim">{format!(" {}", count(attempt.rounds, "round"))}</span>
                </summary>
                <p class="dim">{deck(&campaign.content(), attempt)}</p>
            </details>
            <button class="button quiet" on:click=move |_| campaign.tab.set(watch)>"Watch"</button>
        </li>
    }
    .into_any()
}

fn deck(content: &Content, attempt: &EndedAttempt) -> String {
    let kinds = attempt.deck.chunk_by(PartialEq::eq).filter_map(|copies| {
        let name = content.card(&copies[0]).ok()?.name;
        Some(if copies.len() == 1 { name } else { format!("{name} × {}", copies.len()) })
    });
    let kinds: Vec<_> = kinds.collect();
    if kinds.is_empty() {
        "Fought without cards.".into()
    } else {
        format!("Deck: {}", kinds.join(", "))
    }
}
