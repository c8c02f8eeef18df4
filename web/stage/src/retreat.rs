//! The way out of a fight.

use augury_sim::{
    combat::Outcome,
    content::{Content, Transition},
    run::Command,
};
use leptos::prelude::*;

use crate::{Icon, icons, session::Session};

/// Takes a second press where retreating would end a whole campaign.
#[component]
pub fn RetreatButton(session: Session) -> impl IntoView {
    let is_final = session.content().is_some_and(|content| ends_the_campaign(&content));
    let asked = RwSignal::new(false);
    let press = move |_| {
        if is_final && !asked.get() {
            asked.set(true);
        } else {
            let _ = session.act(Command::Retreat {});
        }
    };
    view! {
        <button
            class="button quiet retreat"
            class:danger=asked
            aria-disabled=session.barred(Command::Retreat {})
            on:click=press
            on:blur=move |_| _ = asked.try_set(false)
        >
            <Icon icon=icons::LuFlag />
            {move || if asked.get() { "End this run for good?" } else { "Retreat" }}
        </button>
    }
}

fn ends_the_campaign(content: &Content) -> bool {
    let policy = &content.progression;
    content.is_campaign()
        && !policy.retries(Outcome::Abandoned)
        && policy.transition(Outcome::Abandoned) != Transition::Continue
}
