//! The ways out of a fight.

use augury_sim::{
    combat::Outcome,
    content::{Content, Transition},
    run::Command,
};
use leptos::prelude::*;

use crate::{ConfirmButton, Icon, icons, session::Session};

#[component]
pub fn RetreatButton(session: Session) -> impl IntoView {
    let (detail, answer) = session.content().as_deref().map(cost_of_retreat).unwrap_or_default();
    view! {
        <ConfirmButton
            class="button quiet retreat"
            question="Retreat from this fight?"
            detail
            answer
            on_confirm=move || _ = session.act(Command::Retreat {})
            barred=session.barred(Command::Retreat {})
        >
            <Icon icon=icons::LuFlag />
            <span>"Retreat"</span>
        </ConfirmButton>
    }
}

/// What a retreat leads to, and the answer that accepts it.
fn cost_of_retreat(content: &Content) -> (&'static str, &'static str) {
    let policy = &content.progression;
    if !content.is_campaign() {
        ("The fight ends here, and cannot be taken up again.", "Give up the fight")
    } else if policy.retries(Outcome::Abandoned) {
        ("This attempt ends here. You can try the fight again.", "Give up the fight")
    } else if policy.transition(Outcome::Abandoned) == Transition::Continue {
        ("The journey goes on, without this fight's rewards.", "Give up the fight")
    } else {
        ("In this mode, a retreat ends the whole run for good.", "End the run")
    }
}

/// Calls `restart` once the player has agreed, or at once if the fight is over.
#[component]
pub fn RestartButton(session: Session, #[prop(into)] restart: Callback<()>) -> impl IntoView {
    let is_over = move || session.view().is_some() && session.check(&Command::Retreat {}).is_err();
    view! {
        <ConfirmButton
            class="button quiet"
            question="Restart this fight?"
            detail="It begins again with new dice, and this attempt is given up."
            answer="Begin again"
            on_confirm=restart
            barred=session.barred(Command::Restart {})
            harmless=Signal::derive(is_over)
            attr:aria-label="Restart"
            attr:title="Restart with new dice"
        >
            <Icon icon=icons::LuRotateCcw />
        </ConfirmButton>
    }
}
