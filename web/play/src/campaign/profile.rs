//! The walker's stats, quests, standing and lore.

use augury_sim::{
    campaign::{QuestProgress, Standing},
    content::Content,
    run::{Command, View},
};
use augury_stage::{
    Icon, Meter,
    duel::{Backdrop, Figure},
    icons,
    words::{count, signed},
};
use leptos::prelude::*;

use super::{
    Action, Campaign, Tab,
    action::caution,
    walker::{stat_list, walker_bar},
};

#[component]
pub fn Profile(campaign: Campaign) -> impl IntoView {
    // A run abandoned here has its last page on the journey.
    Effect::new(move |was_active| {
        if was_active == Some(true) && !campaign.is_active() {
            campaign.tab.set(Tab::Journey);
        }
        campaign.is_active()
    });
    move || campaign.with(|view, content| sheet(campaign, view, content))
}

fn sheet(campaign: Campaign, view: &View, content: &Content) -> Option<AnyView> {
    let profile = view.profile(content).ok()?;
    let quests = view.progress.quests.iter().filter_map(|progress| quest(content, progress));
    let standings = profile.standings.iter().filter_map(|each| standing(content, each));
    let lore = view.progress.lore.iter().filter_map(|id| content.lore.get(id)).map(|lore| {
        view! { <li><h3>{lore.name.clone()}</h3><p class="prose small">{lore.text.clone()}</p></li> }.into_any()
    });
    let sheet = view! {
        {walker_bar(view, content)}
        <div class="profile">
            <section class="panel stack">
                <div class="portrait"><Backdrop element=None /><Figure duelist=profile.walker.clone() hero=true /></div>
                {stat_list(&profile.walker.stats)}
                {content.mode.clone().map(|mode| view! { <p class="small dim">"Mode: " {mode}</p> })}
                {view.check(content, &Command::AbandonRun {}).is_ok().then(|| abandon(campaign))}
            </section>
            {section("Quests", quests.collect(), "Nobody has asked anything of you yet.")}
            {section("Reputation", standings.collect(), "There are no factions here.")}
            {section("Lore", lore.collect(), "What you learn on the road is kept here.")}
        </div>
    };
    Some(sheet.into_any())
}

fn section(title: &'static str, entries: Vec<AnyView>, if_none: &'static str) -> AnyView {
    let body = if entries.is_empty() {
        view! { <p class="empty">{if_none}</p> }.into_any()
    } else {
        view! { <ul class="entries">{entries}</ul> }.into_any()
    };
    view! { <section class="panel stack" aria-label=title><h2>{title}</h2>{body}</section> }
        .into_any()
}

fn quest(content: &Content, progress: &QuestProgress) -> Option<AnyView> {
    let quest = content.quests.get(&progress.id)?;
    let known = (0..=progress.step).zip(&quest.steps);
    let steps = known.map(|(index, step)| quest_step(step.text.clone(), index < progress.step));
    let (class, reward) = if progress.completed {
        ("chip good", "Completed".into())
    } else {
        ("chip gilt", count(quest.points, "tree point"))
    };
    let entry = view! {
        <li>
            <div class="row spread"><h3>{quest.name.clone()}</h3><span class=class>{reward}</span></div>
            <p class="small dim">{quest.text.clone()}</p>
            <ul class="steps">{steps.collect_view()}</ul>
        </li>
    };
    Some(entry.into_any())
}

pub fn quest_step(text: String, done: bool) -> AnyView {
    let icon = if done { icons::LuCircleCheck } else { icons::LuCircleDashed };
    let told = done.then(|| view! { <span class="visually-hidden">"Done: "</span> });
    view! { <li class:done=done><Icon icon />{told}{text}</li> }.into_any()
}

fn standing(content: &Content, standing: &Standing) -> Option<AnyView> {
    let faction = content.factions.get(&standing.faction_id)?;
    let tier = faction.tiers.get(standing.tier as usize)?;
    let ahead = standing.next_tier.as_ref().map(|next| {
        let (span, to_go) = (next.from.abs_diff(tier.from), next.from.abs_diff(standing.reputation));
        view! {
            <Meter label=format!("Toward {}", next.name) value=span.saturating_sub(to_go) max=span tone="gilt" />
            <p class="small dim">{format!("{to_go} more to be {}", next.name)}</p>
        }
    });
    let entry = view! {
        <li>
            <div class="row spread">
                <h3>{faction.name.clone()}</h3>
                <span class="chip gilt">{format!("{} {}", tier.name, signed(standing.reputation.into()))}</span>
            </div>
            <p class="small dim">{faction.text.clone()}</p>
            {ahead}
        </li>
    };
    Some(entry.into_any())
}

fn abandon(campaign: Campaign) -> impl IntoView {
    let action = Action::new(campaign, Command::AbandonRun {});
    let stall = move || campaign.stall().map(|reason| caution(icons::LuLock, reason));
    (action.button("button danger", "Abandon run".into_any()), stall)
}
