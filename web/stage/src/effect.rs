//! Periodic effects, as a duel and a skirmish both show them.

use augury_sim::{
    combat::{ActiveEffect, NextTick, Periodic},
    periodic::{Kind, Snapshot},
};
use leptos::prelude::*;

use crate::{Glyph, Icon, icons, words::count};

pub fn icon(periodic: Periodic) -> Glyph {
    match periodic {
        Periodic::Snapshot(Snapshot { kind: Kind::Magical, .. }, _) => icons::LuFlame,
        Periodic::Snapshot(Snapshot { kind: Kind::Physical, .. }, _) => icons::LuDroplets,
        Periodic::Flat(_) | Periodic::None => icons::LuSkull,
    }
}

/// Such as `4 next turn, 3 turns left`.
pub fn outlook(active: &ActiveEffect, max_hp: u32) -> String {
    let tick = active.next_tick(max_hp).map(|NextTick { amount, in_turns }| match in_turns {
        1 => format!("{amount} next turn"),
        _ => format!("{amount} in {in_turns} turns"),
    });
    let left = active.turns_left().map(|turns| format!("{} left", count(turns, "turn")));
    tick.into_iter().chain(left).collect::<Vec<_>>().join(", ")
}

/// An effect with its next tick and its time left.
pub fn badge(name: &str, active: &ActiveEffect, max_hp: u32) -> impl IntoView + use<> {
    view! {
        <span class="chip effect-badge">
            <Icon icon=icon(active.periodic) />
            <span><b>{name.to_owned()}</b> " " {outlook(active, max_hp)}</span>
        </span>
    }
}
