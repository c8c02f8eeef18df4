//! What a fight came to, each value counting from before to after.

use std::time::Duration;

use augury_sim::{
    campaign::{ReputationChange, ResolveResult},
    content::Content,
    duel::CardKey,
    run::{Attempt, Fight, RunStatus},
};
use augury_stage::{
    Icon, icons, outcome_look,
    words::{count, signed},
};
use leptos::prelude::*;

use super::{
    Campaign,
    cards::{card_face, glossary},
    focus::onward,
    profile::quest_step,
};

const COUNT_STEPS: i64 = 16;
const COUNT_STEP: Duration = Duration::from_millis(50);

#[component]
pub fn ResultScreen(campaign: Campaign, on_read: impl Fn() + 'static) -> impl IntoView {
    let content = campaign.content();
    let Attempt { encounter, fight, result, .. } = campaign.read(|view, _| view.attempt.clone())?;
    let result = result?;
    let (recap, status) = untrack(|| (campaign.recap(), campaign.with(|view, _| view.status)));
    let (outcome, icon, tone) = outcome_look(result.outcome);
    let title = if recap.ran_out_of_energy { "Out of energy" } else { outcome };
    let (what_next, label) = match status {
        RunStatus::Active if result.retry => {
            ("The way is still barred. You can try again.", "Regroup")
        }
        RunStatus::Active => ("", "Onward"),
        RunStatus::Completed => ("That was the last fight of the run.", "See how it ends"),
        RunStatus::Failed | RunStatus::Abandoned => ("The run ends here.", "See how it ends"),
    };
    let quests =
        recap.quests.iter().filter_map(|(id, &steps)| quest_note(&content, id, steps, status));
    let name = content.encounters.get(&encounter)?.name.clone();
    let summary = result.encounter_summary;
    let left = matches!(fight, Fight::Duel { .. }).then(|| {
        format!(
            " · {} energy left · foe at {} hp",
            summary.walker_energy_final, summary.opponent_hp_final
        )
    });
    let cards = result.cards_gained.iter().map(|slug| CardKey::plain(slug));
    let cards: Vec<_> = untrack(|| cards.filter_map(|key| campaign.card_text(&key)).collect());
    let lore = result.lore_unlocked.iter().filter_map(|id| content.lore.get(id)).map(|lore| {
        view! {
            <div class="result-note">
                <p class="eyebrow">{format!("Lore: {}", lore.name)}</p>
                <p class="prose small">{lore.text.clone()}</p>
            </div>
        }
    });
    Some(view! {
        <section class=format!("panel stack result {tone}")>
            <div class="result-title">
                <Icon icon />
                <h2>{title}</h2>
                <p class="dim">{name} " · " {count(summary.turns, "round")} {left}</p>
            </div>
            <dl class="ledger">{tallies(&content, &result)}</dl>
            {quests.collect_view()}
            <div class="cards on-offer">
                {cards.iter().map(|text| view! { <div class="card">{card_face(text)}</div> }).collect_view()}
            </div>
            {(!cards.is_empty()).then(|| glossary(&cards))}
            {lore.collect_view()}
            {(!what_next.is_empty()).then(|| view! { <p class="dim">{what_next}</p> })}
            {onward(label, on_read)}
        </section>
    })
}

fn tallies(content: &Content, result: &ResolveResult) -> Vec<AnyView> {
    let (summary, growth) = (result.encounter_summary, result.walker_progression);
    let plain = |label: &str, before: u32, after: u32| {
        tally(label, before.into(), after.into(), ().into_any())
    };
    let mut rows = vec![plain("Hit points", summary.walker_hp_start, summary.walker_hp_final)];
    rows.extend(
        result
            .wallet_changes
            .iter()
            .map(|(currency, before, after)| plain(currency, *before, *after)),
    );
    rows.extend(result.faction_rep_deltas.iter().filter_map(|change| reputation(content, change)));
    rows.push(plain("Level", growth.level_before, growth.level_after));
    rows.push(plain(
        "Tree points",
        growth.tree_points_banked_before,
        growth.tree_points_banked_after,
    ));
    rows
}

fn reputation(content: &Content, change: &ReputationChange) -> Option<AnyView> {
    let faction = content.factions.get(&change.faction_id)?;
    let tier = &faction.tiers.get(change.tier_after as usize)?.name;
    let mark = if change.tier_after == change.tier_before {
        view! { <span class="chip">{tier.clone()}</span> }.into_any()
    } else {
        let class = if change.delta > 0 { "chip new-tier gilt" } else { "chip new-tier bad" };
        view! { <span class=class><Icon icon=icons::LuAward />{format!("New tier: {tier}")}</span> }
            .into_any()
    };
    Some(tally(
        &faction.name,
        change.reputation_before.into(),
        change.reputation_after.into(),
        mark,
    ))
}

fn tally(label: &str, before: i64, after: i64, mark: AnyView) -> AnyView {
    let still = window()
        .match_media("(prefers-reduced-motion: reduce)")
        .ok()
        .flatten()
        .is_some_and(|query| query.matches());
    let step = RwSignal::new(if still { COUNT_STEPS } else { 0 });
    Effect::new(move || {
        let next = step.get() + 1;
        if next <= COUNT_STEPS {
            set_timeout(move || _ = step.try_set(next), COUNT_STEP);
        }
    });
    let change = (before != after).then(|| {
        let class = if after > before { "chip good" } else { "chip bad" };
        view! { <span class=class>{signed(after - before)}</span> <span class="dim">{before} " → "</span> }
    });
    let counted = move || before + (after - before) * step.get() / COUNT_STEPS;
    view! { <div><dt>{label.to_string()} " " {mark}</dt><dd>{change}<strong>{counted}</strong></dd></div> }.into_any()
}

fn quest_note(
    content: &Content,
    id: &str,
    (before, after): (u32, u32),
    status: RunStatus,
) -> Option<AnyView> {
    let quest = content.quests.get(id)?;
    let steps = (0..=after).zip(&quest.steps).skip(before as usize);
    let steps = steps.map(|(index, step)| quest_step(step.text.clone(), index < after));
    let reward = (after as usize == quest.steps.len() && status == RunStatus::Active).then(|| {
        let text = format!(
            "Every step is done. You gain {} as you move on.",
            count(quest.points, "tree point")
        );
        view! { <p class="small dim">{text}</p> }
    });
    let note = view! {
        <div class="result-note">
            <p class="eyebrow">{format!("Quest: {}", quest.name)}</p>
            <ul class="steps">{steps.collect_view()}</ul>
            {reward}
        </div>
    };
    Some(note.into_any())
}
