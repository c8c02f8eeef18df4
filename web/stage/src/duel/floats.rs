//! The numbers and words that rise from a duelist, and outlast the event that raised them.

use std::{sync::Arc, time::Duration};

use augury_sim::{
    combat::{CombatEvent, CombatantId},
    duel::{DuelEvent, DuelSetup, OPPONENT, WALKER},
    event::Event,
};
use leptos::prelude::*;

use super::narration::{card_name, face, move_name};
use crate::{playback::Playback, words::percent};

const LIFETIME: Duration = Duration::from_millis(1100);

#[derive(Clone)]
struct Float {
    class: &'static str,
    text: String,
    caption: String,
}

#[component]
pub fn Floats(
    who: CombatantId,
    playback: Playback,
    setup: StoredValue<Arc<DuelSetup>>,
) -> impl IntoView {
    let floats = RwSignal::new(Vec::<(u32, Float)>::new());
    Effect::new(move || {
        let Some(id) = playback.beat().map(|beat| beat.id) else { return };
        let raised =
            untrack(|| playback.with_reel(|reel| float(&setup.read_value(), reel.shown())));
        if let Some((_, float)) = raised.filter(|(over, _)| *over == who) {
            floats.write().push((id, float));
            let fade = move || floats.try_update(|floats| floats.retain(|(each, _)| *each != id));
            set_timeout(move || _ = fade(), LIFETIME);
        }
    });
    view! {
        <div class="floats" aria-hidden="true">
            <For each=move || floats.get() key=|(id, _)| *id let((_, float))>
                <p class=format!("float {}", float.class)>{float.text}<small>{float.caption}</small></p>
            </For>
        </div>
    }
}

/// What the last of `shown` raises, and over whom.
fn float(setup: &DuelSetup, shown: &[Event]) -> Option<(CombatantId, Float)> {
    let none = String::new;
    let (over, class, text, caption) = match *shown {
        [.., Event::Duel(DuelEvent::Struck { attacker, hit: true, roll, chance, .. })] => {
            (attacker, "roll", none(), format!("{} against {}", face(roll), percent(chance)))
        }
        [.., Event::Duel(DuelEvent::Struck { target, roll, chance, .. })] => {
            (target, "miss", "Miss".into(), format!("{} against {}", face(roll), percent(chance)))
        }
        [.., ref cause, Event::Combat(CombatEvent::Damaged { target, amount, absorbed, .. })] => {
            match cause {
                _ if absorbed == amount && amount > 0 => {
                    (target, "word hero", "Blocked".into(), none())
                }
                Event::Duel(DuelEvent::Struck { crit: true, .. }) => {
                    (target, "blow crit", (amount - absorbed).to_string(), "Critical".into())
                }
                Event::Combat(CombatEvent::EffectTicked { effect, .. }) => (
                    target,
                    "afflicted",
                    (amount - absorbed).to_string(),
                    setup.effect_name(*effect)?.into(),
                ),
                _ if absorbed > 0 => {
                    (target, "blow", (amount - absorbed).to_string(), format!("{absorbed} blocked"))
                }
                _ => (target, "blow", amount.to_string(), none()),
            }
        }
        [.., Event::Combat(CombatEvent::EffectApplied { bearer, effect, .. })] => {
            (bearer, "word afflicted", setup.effect_name(effect)?.into(), none())
        }
        [.., Event::Combat(CombatEvent::Healed { target, hp_before, hp_after, .. })] => {
            (target, "good", format!("+{}", hp_after - hp_before), none())
        }
        [.., Event::Combat(CombatEvent::Shielded { target, before, after })] => {
            (target, "hero", format!("+{}", after.saturating_sub(before)), "shield".into())
        }
        [.., Event::Duel(DuelEvent::Boosted { target, boost, .. })] => {
            (target, "word gilt", boost.stat.describe(boost.by), none())
        }
        [.., Event::Duel(DuelEvent::Staggered {})] => {
            (OPPONENT, "word gilt", "Staggered".into(), none())
        }
        [.., Event::Duel(DuelEvent::CardPlayed { face, .. })] => {
            (WALKER, "deed", card_name(setup, face)?.into(), none())
        }
        [.., Event::Duel(DuelEvent::MoveUsed { index })] => {
            (OPPONENT, "deed", move_name(setup, index)?.into(), none())
        }
        _ => return None,
    };
    Some((over, Float { class, text, caption }))
}
