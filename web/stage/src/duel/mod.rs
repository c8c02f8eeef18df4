//! The duel's stage: two figures under the moon, and the walker's choices beneath them.

mod actions;
mod art;
mod card;
mod floats;
mod narration;
mod plate;

use std::sync::Arc;

use augury_sim::{
    combat::{CombatEvent, CombatantId, Outcome},
    duel::{Duel, DuelEvent, DuelSetup, OPPONENT, WALKER},
    event::Event,
    shown::duel_after,
};
use leptos::prelude::*;

pub use art::{Backdrop, Figure};
pub use card::CardFace;
pub use narration::line;

use self::{
    actions::Actions,
    floats::Floats,
    plate::{IntentBubble, Plate},
};
use crate::{playback::Playback, session::Session};

#[component]
pub fn DuelStage(
    playback: Playback,
    session: Option<Session>,
    setup: Arc<DuelSetup>,
) -> impl IntoView {
    let (walker, opponent) = (setup.walker.clone(), setup.opponent.clone());
    let setup = StoredValue::new(setup);
    let duel = Memo::new(move |_| {
        playback.with_reel(|reel| duel_after(&setup.read_value(), reel.shown()))
    });
    let event = move || playback.beat().map(|beat| beat.event);
    let pose = move |who| Memo::new(move |_| pose(who, &duel.read(), event()));
    let shaken = move || matches!(event(), Some(Event::Duel(DuelEvent::Struck { crit: true, .. })));
    view! {
        <div class="arena" class:shaken=shaken>
            <Backdrop element=opponent.element.clone() />
            <Plate who=WALKER setup duel />
            <p class="arena-round">
                <span class="eyebrow">"Round"</span>
                {move || duel.read().round}
            </p>
            <Plate who=OPPONENT setup duel />
            <div class="duelist walker" data-pose=pose(WALKER)>
                <Figure duelist=walker hero=true />
                <Floats who=WALKER playback setup />
            </div>
            <div class="duelist opponent" data-pose=pose(OPPONENT)>
                <Figure duelist=opponent hero=false />
                <IntentBubble setup duel />
                <Floats who=OPPONENT playback setup />
            </div>
        </div>
        {session.map(|session| view! { <Actions session /> })}
    }
}

fn pose(who: CombatantId, duel: &Duel, event: Option<Event>) -> &'static str {
    match event {
        Some(Event::Duel(DuelEvent::Struck { attacker, hit, .. })) => {
            match (attacker == who, hit) {
                (true, true) => "strike",
                (true, false) => "whiff",
                (false, true) => "ready",
                (false, false) => "dodge",
            }
        }
        Some(Event::Combat(CombatEvent::SureHit { source, .. })) if source == who => "strike",
        Some(Event::Combat(CombatEvent::Damaged { target, .. })) if target == who => "hurt",
        Some(Event::Duel(DuelEvent::Staggered {})) if who == OPPONENT => "hurt",
        Some(Event::Duel(DuelEvent::Retreated { .. })) if who == WALKER => "fled",
        _ if !duel.vitals[who.index()].is_standing() => "fallen",
        _ if who == WALKER && duel.outcome == Some(Outcome::Abandoned) => "fled",
        _ => "ready",
    }
}
