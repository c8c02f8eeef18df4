//! An action's chances and effects, as the figures and chips of a preview.

use augury_sim::skirmish::{Action, Edge, Prospect, Reason, Set};
use leptos::prelude::*;

use crate::words::{count, percent, span};

pub fn fact(figure: impl ToString, words: impl ToString) -> impl IntoView {
    view! { <span><b>{figure.to_string()}</b> " " {words.to_string()} " "</span> }
}

pub fn chip(tone: &'static str, text: String) -> impl IntoView {
    view! { <span class=format!("chip {tone}")>{text}</span> }
}

/// Exact to a hundredth of a percent, which advantage on a d20 needs.
fn exactly(chance: f64) -> String {
    let hundredths = (chance * 10_000.0).round() as u32;
    let decimals = format!(".{:02}", hundredths % 100);
    format!("{}{}%", hundredths / 100, decimals.trim_end_matches('0').trim_end_matches('.'))
}

/// That the action takes hold: a hit, or else a failed save.
pub fn chance(prospect: &Prospect) -> Option<String> {
    prospect.hit_chance.or(prospect.fail_chance).map(percent)
}

pub fn odds(action: &Action, prospect: &Prospect) -> impl IntoView + use<> {
    let save = action.save.as_ref().zip(prospect.fail_chance).map(|(save, chance)| {
        let half = if save.half { ", half damage otherwise" } else { "" };
        fact(exactly(chance), format!("to fail DC {} {}{half}", save.dc, save.ability.name()))
    });
    let critical = prospect.crit_chance.zip(prospect.crit_damage.clone());
    (
        prospect.hit_chance.map(|chance| fact(exactly(chance), "to hit")),
        save,
        prospect.damage.clone().map(|damage| fact(span(damage), "damage")),
        critical.map(|(chance, damage)| {
            fact(exactly(chance), format!("critical for {}", span(damage)))
        }),
        prospect.healing.clone().map(|healing| fact(span(healing), "healing")),
        prospect.skill.clone().map(|skill| chip("afflicted", skill)),
    )
}

pub fn edge(edge: Edge) -> impl IntoView {
    let reasons = |word, tone, reasons: Set<Reason>| {
        let reasons: Vec<_> = reasons.iter().map(Reason::name).collect();
        (!reasons.is_empty()).then(|| chip(tone, format!("{word}: {}", reasons.join(", "))))
    };
    (
        reasons("Advantage", "good", edge.advantage),
        reasons("Disadvantage", "bad", edge.disadvantage),
    )
}

/// What an action does besides damage and healing.
pub fn effects(action: &Action) -> impl IntoView + use<> {
    let on_save = action.save.as_ref().and_then(|save| save.effect.as_ref());
    let lasting = action.effect.iter().chain(on_save).map(|effect| {
        let mut parts: Vec<_> = effect.conditions.iter().map(|one| one.name().to_owned()).collect();
        if parts.is_empty() {
            parts.push(if effect.name.is_empty() { &action.name } else { &effect.name }.clone());
        }
        parts.extend(effect.turns.map(|turns| count(turns, "turn")));
        parts.extend((effect.damage > 0).then(|| format!("{} damage a turn", effect.damage)));
        parts.extend(effect.modifiers.exposed.then(|| "attacks on it have advantage".into()));
        chip(super::badge::look(effect).1, parts.join(", "))
    });
    (lasting.collect_view(), action.temp_hp.map(|dice| fact(dice, "temporary hp")))
}
