//! What flies, bursts and floats over the board as events play.

use augury_sim::{
    combat::{CombatEvent, CombatantId},
    event::Event,
    skirmish::{ActionId, AttackResult, SkirmishEvent, Square, Timing},
};
use leptos::prelude::*;

use super::{
    art::SQUARE,
    badge::look,
    context::FightContext,
    layout::{centre, tiles, translate},
};
use crate::playback::Beat;

/// A number floats on after its beat, so the last few beats are kept.
const LINGERING: usize = 6;
const LONGEST_REACH: u16 = 2;

#[component]
pub fn BoardEffects(fight: FightContext) -> impl IntoView {
    let beats = Memo::new(move |before: Option<&Vec<Beat>>| {
        let mut beats = before.cloned().unwrap_or_default();
        beats.extend(fight.beat());
        beats.dedup_by_key(|beat| beat.id);
        beats.split_off(beats.len().saturating_sub(LINGERING))
    });
    view! {
        <g class="board-effects">
            <For each=move || beats.get() key=|beat| beat.id let:beat>
                <g class="board-effect">{untrack(|| effect_of(fight, &beat.event))}</g>
            </For>
        </g>
    }
}

fn effect_of(fight: FightContext, event: &Event) -> Option<AnyView> {
    use {CombatEvent as C, SkirmishEvent as S};
    let setup = fight.setup();
    let say = |who, tone, text: String| float(fight, who, tone, text);
    Some(match *event {
        Event::Combat(C::Damaged { target, amount, .. }) => {
            (burst(fight.centre(target)), say(target, "harm", format!("−{amount}"))).into_any()
        }
        Event::Combat(C::Healed { target, hp_before, hp_after, .. }) => {
            say(target, "heal", format!("+{}", hp_after.saturating_sub(hp_before)))
        }
        Event::Combat(C::Shielded { target, after, .. }) => {
            say(target, "word energy", format!("{after} temporary"))
        }
        Event::Combat(C::EffectApplied { bearer, effect, periodic, .. }) => {
            let effect = setup.effect(effect);
            let tone = if periodic.is_none() { look(effect).1 } else { "afflicted" };
            let text = view! { <g class=tone>{say(bearer, "word", effect.name.clone())}</g> };
            text.into_any()
        }
        Event::Skirmish(S::Attacked { attacker, target, action, result, .. }) => {
            let word = match result {
                AttackResult::Miss => Some(say(target, "word", "Miss".into())),
                AttackResult::Critical => Some(say(target, "word gilt", "Critical!".into())),
                AttackResult::Hit => None,
            };
            (missile(fight, attacker, action, target), word).into_any()
        }
        Event::Skirmish(S::ActionUsed { who, action, target, at, .. }) => {
            let used = setup.action(who, action);
            let attacks = used.to_hit.is_some() || !used.multiattack.is_empty();
            let call = match used.time {
                Timing::Legendary(_) => format!("Legendary: {}", used.name),
                Timing::Lair => format!("Lair: {}", used.name),
                _ if attacks => return None,
                _ => used.name.clone(),
            };
            let reach = at.map_or_else(
                || missile(fight, who, action, target),
                |at| Some(blast(fight, who, action, at)),
            );
            (reach, say(who, "word gilt", call)).into_any()
        }
        Event::Skirmish(S::SaveRolled { who, saved: true, .. }) => say(who, "word", "Saved".into()),
        Event::Skirmish(S::FeatureUsed { who, feature }) => {
            say(who, "word gilt", feature.name(setup.creature(who)).into())
        }
        Event::Skirmish(S::TrapSprung { who, .. }) => say(who, "word corrected", "A trap!".into()),
        Event::Skirmish(S::TurnLost { who, surprised }) => {
            say(who, "word", if surprised { "Surprised" } else { "Cannot act" }.into())
        }
        Event::Skirmish(S::Downed { who }) => say(who, "word bad", "Down".into()),
        Event::Skirmish(S::Arrived { who, .. }) => burst(fight.centre(who)),
        _ => return None,
    })
}

fn float(fight: FightContext, who: CombatantId, class: &'static str, text: String) -> AnyView {
    let [x, y] = fight.centre(who);
    let y = y.max(SQUARE);
    view! { <text class=format!("popup {class}") x=x y=y>{text}</text> }.into_any()
}

fn burst(at: [f64; 2]) -> AnyView {
    const STAR: &str = "M0-26 6-9 23-16 11 0 25 13 7 10 1 27-6 10-24 15-11 0-23-15-6-9z";
    view! { <g style:transform=translate(at)><path class="burst" d=STAR /></g> }.into_any()
}

/// Nothing flies between neighbours, or from a melee weapon.
fn missile(
    fight: FightContext,
    from: CombatantId,
    action: ActionId,
    to: CombatantId,
) -> Option<AnyView> {
    let apart = fight.read(|shown| shown.piece(from).space.distance(shown.piece(to).space));
    let ([x1, y1], [x2, y2]) = (fight.centre(from), fight.centre(to));
    let flight = view! {
        <line class="missile-trail" x1=x1 y1=y1 x2=x2 y2=y2 />
        <circle class="missile" cx=x1 cy=y1 r="5" style=("--flight", translate([x2 - x1, y2 - y1])) />
    };
    (apart > 1 && fight.setup().action(from, action).range > LONGEST_REACH)
        .then(|| flight.into_any())
}

fn blast(fight: FightContext, who: CombatantId, action: ActionId, at: Square) -> AnyView {
    let (setup, from) = (fight.setup(), fight.read(|shown| shown.piece(who).space));
    let covered = tiles(setup.area_squares(who, action, from.corner, at));
    view! { <path class="blast" d=covered /> {burst(centre(at))} }.into_any()
}
