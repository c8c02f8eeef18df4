//! The dice of the roll being played, and what they came to.

use augury_sim::{
    combat::CombatEvent,
    event::Event,
    skirmish::{AttackResult, D20, SkirmishEvent, Status},
};
use leptos::prelude::*;

use super::{art::Die, context::FightContext};

/// More would cover the board.
const MOST_DICE: usize = 10;

struct RollSummary {
    d20: Option<D20>,
    who: String,
    sum: String,
    verdict: &'static str,
    tone: &'static str,
}

/// The log says the same, so this is hidden from screen readers.
#[component]
pub fn DiceTray(fight: FightContext) -> impl IntoView {
    let latest = fight.watch(|shown| shown.roll.clone());
    let tray = move || {
        let roll = latest.get()?;
        let RollSummary { d20, who, sum, verdict, tone } = read(fight, roll.event)?;
        let small = roll
            .dice
            .iter()
            .take(MOST_DICE)
            .map(|&(sides, face)| view! { <Die sides=sides.into() face=face.into() /> });
        let more =
            roll.dice.len().checked_sub(MOST_DICE + 1).map(|more| format!("and {} more", more + 1));
        let faces = d20.map(D20::faces).unwrap_or_default();
        let kept = faces.iter().position(|face| Some(*face) == d20.map(D20::kept));
        let dice = faces.into_iter().enumerate().map(|(place, face)| {
            view! { <Die sides=20 face=face.into() dropped=Some(place) != kept /> }
        });
        Some(view! {
            <div class=format!("dice-tray {tone}")>
                {dice.collect_view()}
                <span class="dice-tray-words"><small>{who}</small>{sum}</span>
                <strong>{verdict}</strong>
                <span class="dice-tray-rest">{small.collect_view()}{more}</span>
            </div>
        })
    };
    view! { <div class="dice-tray-slot" aria-hidden="true" hidden=move || fight.playback.is_idle()>{tray}</div> }
}

fn read(fight: FightContext, event: Event) -> Option<RollSummary> {
    let sum = |d20: D20, bonus: i32| {
        let sign = if bonus < 0 { '−' } else { '+' };
        format!("{sign} {} = {}", bonus.abs(), i32::from(d20.kept()) + bonus)
    };
    let plain =
        |who, sum, tone| RollSummary { d20: None, who: fight.name(who), sum, verdict: "", tone };
    Some(match event {
        Event::Skirmish(SkirmishEvent::Attacked {
            attacker,
            action,
            d20,
            bonus,
            ac,
            result,
            ..
        }) => {
            let (verdict, tone) = match result {
                AttackResult::Miss => ("Miss", ""),
                AttackResult::Hit => ("Hit", "good"),
                AttackResult::Critical => ("Critical", "gilt"),
            };
            let who = format!(
                "{}: {}",
                fight.name(attacker),
                fight.setup().action(attacker, action).name
            );
            RollSummary {
                d20: Some(d20),
                who,
                sum: format!("{} vs AC {ac}", sum(d20, bonus)),
                verdict,
                tone,
            }
        }
        Event::Skirmish(SkirmishEvent::SaveRolled {
            who, ability, d20, bonus, dc, saved, ..
        }) => {
            let (verdict, tone) = if saved { ("Saved", "good") } else { ("Failed", "bad") };
            let sum = format!("{} vs DC {dc}", d20.map(|d20| sum(d20, bonus)).unwrap_or_default());
            RollSummary {
                d20,
                who: format!("{}: {} save", fight.name(who), ability.name()),
                sum,
                verdict,
                tone,
            }
        }
        Event::Skirmish(SkirmishEvent::DeathSaved { who, roll, status }) => {
            let (verdict, tone) = match status {
                Status::Standing => ("Back up", "gilt"),
                Status::Stable => ("Stable", "good"),
                Status::Defeated => ("Dead", "bad"),
                _ => ("Dying", "warn"),
            };
            RollSummary {
                d20: roll.map(D20::Plain),
                who: fight.name(who),
                sum: "Death save".into(),
                verdict,
                tone,
            }
        }
        Event::Combat(CombatEvent::Damaged { target, amount, .. }) => {
            plain(target, format!("{amount} damage"), "bad")
        }
        Event::Combat(CombatEvent::Healed { target, hp_before, hp_after, .. }) => {
            plain(target, format!("{} hp regained", hp_after.saturating_sub(hp_before)), "good")
        }
        Event::Combat(CombatEvent::Shielded { target, after, .. }) => {
            plain(target, format!("{after} temporary hp"), "energy")
        }
        _ => return None,
    })
}
