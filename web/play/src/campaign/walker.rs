//! The walker at a glance, and stat by stat.

use augury_sim::{
    campaign::{Stat, duration},
    content::Content,
    duel::Stats,
    run::View,
};
use augury_stage::{Glyph, Icon, Meter, icons};
use leptos::prelude::*;

pub fn strip(view: &View, content: &Content) -> AnyView {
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
            {fact(icons::LuHourglass, duration(view.progress.minutes()))}
        </div>
    }
    .into_any()
}

pub fn stat_list(stats: &Stats) -> AnyView {
    let row = |stat: Stat| view! { <div><dt>{stat.label()}</dt><dd>{stat.show(stat.of(stats))}</dd></div> };
    view! { <dl class="ledger">{Stat::all(&[stats]).into_iter().map(row).collect_view()}</dl> }
        .into_any()
}
