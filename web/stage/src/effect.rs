//! Periodic effects, as a duel and a skirmish both show them.

use augury_sim::{
    combat::{ActiveEffect, NextTick, Periodic},
    periodic::{Kind, Snapshot},
};
use leptos::prelude::*;

use crate::{Glyph, Icon, icons, words::count};

pub fn periodic_icon(periodic: Periodic) -> Glyph {
    match periodic {
        Periodic::Snapshot(Snapshot { kind: Kind::Magical, .. }, _) => icons::LuFlame,
        Periodic::Snapshot(Snapshot { kind: Kind::Physical, .. }, _) => icons::LuDroplets,
        Periodic::Flat(_) | Periodic::None => icons::LuSkull,
    }
}

/// Such as `4 next turn` or `4 in 2 turns`.
pub fn tick_words(NextTick { amount, in_turns }: NextTick) -> String {
    match in_turns {
        1 => format!("{amount} next turn"),
        _ => format!("{amount} in {in_turns} turns"),
    }
}

/// An effect with its next tick and its time left.
pub fn badge(name: &str, active: &ActiveEffect, max_hp: u32) -> impl IntoView + use<> {
    let left = active.turns_left().map(|turns| format!("{} left", count(turns, "turn")));
    let outlook: Vec<_> =
        active.next_tick(max_hp).map(tick_words).into_iter().chain(left).collect();
    view! {
        <span class="chip effect-badge">
            <Icon icon=periodic_icon(active.periodic) />
            <span><b>{name.to_owned()}</b> " " {outlook.join(", ")}</span>
        </span>
    }
}
