//! The person whom the player has picked, and what can be said to them.

use augury_sim::{run::Command, site::NpcId};
use augury_stage::{
    Icon, icons,
    session::Session,
    site::{SiteView, person_card},
};
use leptos::prelude::*;

use super::names;

#[component]
pub fn Conversation(
    session: Session,
    shown: Memo<SiteView>,
    chosen: RwSignal<Option<NpcId>>,
) -> impl IntoView {
    let card = move || {
        let shown = shown.read();
        let npc = shown.world.npc(chosen.get()?)?;
        Some(person_card(&shown, npc, shown.world.learned.get(&npc.id)))
    };
    view! { {card} {move || chosen.get().map(|npc| words(session, shown, npc))} }
}

fn words(session: Session, shown: Memo<SiteView>, npc: NpcId) -> impl IntoView {
    let talk = Command::Talk { npc };
    let prospect = move || {
        let SiteView { world, template, minute, .. } = &*shown.read();
        let odds = match world.talk_chance(template, npc, *minute) {
            Ok(chance) => format!("{chance}% to earn a secret, in {} min.", template.talk.minutes),
            Err(refusal) => return refusal.to_string(),
        };
        match world.npc(npc).map(|npc| world.bystanders(template, npc, *minute)).as_deref() {
            Some(near @ [_, ..]) => format!("{odds} {} would overhear.", names(world, near)),
            _ => format!("{odds} Nobody is in earshot."),
        }
    };
    let tellable = move || {
        let SiteView { world, template, .. } = &*shown.read();
        let learned = world
            .learned
            .keys()
            .filter(|about| world.check_confide(template, npc, **about).is_ok());
        learned.map(|about| (*about, world.name(*about).to_owned())).collect::<Vec<_>>()
    };
    let tell = move |(about, name): (NpcId, String)| {
        let confide = Command::Confide { npc, about };
        view! {
            <button class="button" aria-disabled=session.barred(confide.clone()) on:click=move |_| _ = session.act(confide.clone())>
                <Icon icon=icons::LuKeyRound />
                {format!("Tell {name}'s secret")}
            </button>
        }
    };
    view! {
        <div class="row">
            <button
                class="button primary"
                aria-describedby="talk-prospect"
                aria-disabled=session.barred(talk.clone())
                data-repeatable
                on:click=move |_| _ = session.act(talk.clone())
            >
                <Icon icon=icons::LuMessageCircle />
                "Talk"
            </button>
            {move || tellable().into_iter().map(tell).collect_view()}
        </div>
        <p id="talk-prospect" class="dim small">{prospect}</p>
    }
}
