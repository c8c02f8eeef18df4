//! The walker at a glance, and stat by stat.

use augury_sim::{
    campaign::{Deadline, Stat, duration},
    content::Content,
    duel::Stats,
    run::{RunStatus, View},
};
use augury_stage::{Glyph, Icon, Meter, icons, words::count};
use leptos::prelude::*;

/// A deadline this close is shown as a warning.
const NEAR_MINUTES: u32 = 120;

pub fn walker_bar(view: &View, content: &Content) -> AnyView {
    let Ok(profile) = view.profile(content) else { return ().into_any() };
    let (hp, max) = (profile.current_hp, profile.current_hp_max);
    let fact = |icon: Glyph, text: String| view! { <span class="fact"><Icon icon />{text}</span> };
    let purse = view
        .progress
        .wallet
        .iter()
        .map(|(currency, amount)| fact(icons::LuCoins, format!("{amount} {currency}")));
    view! {
        <div class="panel walker-strip">
            <h2>{profile.walker.name}</h2>
            <span class="chip gilt">"Level " {profile.level}</span>
            <div class="gauge good">
                <Icon icon=icons::LuHeart />
                <Meter label="Hit points" value=hp max tone="good" />
                <span><strong>{hp}</strong> "/" {max}</span>
            </div>
            {purse.collect_view()}
            {clock(view, content)}
        </div>
    }
    .into_any()
}

/// It keeps to one line of its own, so that passing time never moves the buttons below it.
fn clock(view: &View, content: &Content) -> AnyView {
    let now = view.progress.minutes();
    let deadline = view.deadline(content).filter(|_| view.status == RunStatus::Active);
    let is_near = deadline.as_ref().is_some_and(|deadline| deadline.minute - now <= NEAR_MINUTES);
    let limit = deadline.map(|Deadline { minute, closes }| {
        let (number, noun) = match closes.endings.len() {
            0 => (closes.others.len(), "choice"),
            endings => (endings, "ending"),
        };
        let verb = if number == 1 { "closes" } else { "close" };
        let text = format!(" · {} {verb} at {}", count(number, noun), duration(minute));
        view! { <span class="dim" title=format!("Closes {closes}")>{text}</span> }
    });
    view! {
        <p class="fact clock" class:caution=is_near>
            <Icon icon=icons::LuHourglass />
            <span>{duration(now)} {limit}</span>
        </p>
    }
    .into_any()
}

pub fn stat_list(stats: &Stats) -> AnyView {
    let row = |stat: Stat| view! { <div><dt>{stat.label()}</dt><dd>{stat.show(stat.of(stats))}</dd></div> };
    view! { <dl class="ledger">{Stat::all(&[stats]).into_iter().map(row).collect_view()}</dl> }
        .into_any()
}
