//! The person whom the player has picked, and what can be said to them.

use augury_sim::{campaign::list, run::Command, site::NpcId};
use augury_stage::{
    Icon, icons,
    site::{SiteView, person_card},
};
use leptos::prelude::*;

use crate::campaign::{Action, Campaign};

/// Talk and Wait are pressed again and again, so whatever they change comes after them.
pub fn talk_or_wait(campaign: Campaign, shown: Memo<SiteView>, npc: NpcId) -> impl IntoView {
    let [talk, wait] =
        [Command::Talk { npc }, Command::Linger {}].map(|it| Action::new(campaign, it));
    let minutes = shown.read_untracked().template.talk.minutes;
    let prospect = move || {
        let SiteView { world, template, minute, .. } = &*shown.read();
        let chance = world.talk_chance(template, npc, *minute).ok()?;
        let near = world.bystanders(template, world.npc(npc)?, *minute);
        let earshot = match list(near.iter().map(|id| world.name(*id))) {
            nobody if nobody.is_empty() => "Nobody is in earshot.".into(),
            names => format!("{names} would overhear."),
        };
        Some(format!(
            "{chance}% to earn a secret from {}, in {minutes} min. {earshot}",
            world.name(npc)
        ))
    };
    view! {
        <div class="site-actions">
            {talk.button("button primary", view! { <Icon icon=icons::LuMessageCircle />"Talk" }.into_any())}
            {wait.button("button", view! { <Icon icon=icons::LuHourglass />{format!("Wait {minutes} min")} }.into_any())}
            <div role="group" aria-label="If you talk"><p class="dim small">{prospect}</p>{talk.cautions()}</div>
            <div role="group" aria-label="If you wait">{wait.cautions()}</div>
        </div>
    }
}

/// Their card, and the secrets that they could be told.
pub fn person(campaign: Campaign, shown: Memo<SiteView>, npc: NpcId) -> impl IntoView {
    let card = move || {
        let shown = shown.read();
        Some(person_card(&shown, shown.world.npc(npc)?, shown.world.learned.get(&npc)))
    };
    let tellable = Memo::new(move |_| {
        let SiteView { world, template, .. } = &*shown.read();
        let learned = world
            .learned
            .keys()
            .filter(|about| world.check_confide(template, npc, **about).is_ok());
        learned.map(|about| (*about, world.name(*about).to_owned())).collect::<Vec<_>>()
    });
    let tell = move |(about, name): (NpcId, String)| {
        let action = Action::new(campaign, Command::Confide { npc, about });
        let face = view! { <Icon icon=icons::LuKeyRound />{format!("Tell {name}'s secret")} };
        view! { {action.button("button", face.into_any())} {action.cautions()} }
    };
    view! { {card} {move || tellable.get().into_iter().map(tell).collect_view()} }
}
