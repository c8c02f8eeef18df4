//! A generated person's likeness.

use augury_sim::site::Npc;
use leptos::prelude::*;

const SKINS: [&str; 5] = ["#f2cfae", "#e0b087", "#c08a5e", "#96613c", "#6b4429"];
const HAIR: [&str; 6] = ["#2a2024", "#5b3a21", "#9a4a22", "#d2a54c", "#b9b6b0", "#40302a"];
const CLOTHES: [&str; 7] =
    ["#8c3b3b", "#3d6a8f", "#4f7a4a", "#a67a2e", "#66508f", "#35757a", "#7d5a44"];
/// What is drawn behind the head, and what over it.
const HAIRCUTS: [(&str, &str); 6] = [
    ("", "M14 22c-2-16 22-16 20 0-2-5-5-7-10-7s-8 2-10 7z"),
    ("M12 22c0-17 24-17 24 0l1 14H11z", "M14 23c-1-16 21-16 20 0-4-3-7-6-8-9-3 4-7 7-12 9z"),
    ("M19 8a5 5 0 1 1 10 0 5 5 0 0 1-10 0z", "M14 22c-1-15 21-15 20 0-3-4-6-6-10-6s-7 2-10 6z"),
    ("", "M14 21c0-14 20-14 20 0-3-4-17-4-20 0zm.5 4c3 5 6 3 9.5 3s6.5 2 9.5-3c0 15-19 15-19 0z"),
    (
        "M11 22a6 6 0 0 1 2-9 7 7 0 0 1 11-4 7 7 0 0 1 11 4 6 6 0 0 1 2 9 6 6 0 0 1-4 7H15a6 6 0 0 1-4-7z",
        "M14 19c1-11 19-11 20 0-3-3-5-1-7-3-4 3-9 0-13 3z",
    ),
    ("", "M13 19c0-13 22-13 22 0l3 1c-8-2-20-2-28 0z"),
];

/// Decoration: put the name beside it.
pub fn face(npc: &Npc) -> impl IntoView + use<> {
    let look = npc
        .name
        .bytes()
        .fold(usize::from(npc.routine_offset), |sum, byte| (sum * 31 + usize::from(byte)) % 65_521);
    let (behind, over) = HAIRCUTS[look % HAIRCUTS.len()];
    let (skin, hair) = (SKINS[look % SKINS.len()], HAIR[look / 7 % HAIR.len()]);
    view! {
        <svg class="face" viewBox="0 0 48 48" aria-hidden="true">
            <path fill=hair d=behind />
            <path fill=CLOTHES[look % CLOTHES.len()] d="M4 48c1-10 9-13 20-13s19 3 20 13z" />
            <path fill=skin d="M20 30h8v6l-4 4-4-4zM14.5 22c0-15 19-15 19 0 0 16-19 16-19 0z" />
            <path fill=hair d=over />
            <path class="face-lines" d="M20.3 22.5v1M27.7 22.5v1M22 29.2q2 1 4 0" />
        </svg>
    }
}
