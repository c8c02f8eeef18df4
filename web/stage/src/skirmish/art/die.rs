//! A die showing its face.

use leptos::prelude::*;

/// The outline and the inner edges of the solid with so many sides.
fn shape(sides: u32) -> (&'static str, &'static str) {
    match sides {
        4 => ("M24 2 47 42H1z", ""),
        8 => ("M24 1 46 24 24 47 2 24z", "M24 1 9 35h30z"),
        10 => {
            ("M24 1 46 21v9L24 47 2 30v-9z", "M24 1 10 31l14 7 14-7zM24 38v9M2 30l8 1M46 30l-8 1")
        }
        12 => (
            "M24 1l14 5 8 11v14l-8 11-14 5-14-5-8-11V17l8-11z",
            "M24 8l15 11-6 18H15L9 19zM24 8V1M39 19l7-2M33 37l5 5M15 37l-5 5M9 19l-7-2",
        ),
        20 => (
            "M24 1l20 11v24L24 47 4 36V12z",
            "M24 8l15 26H9zM24 1v7L4 12l5 22-5 2M24 8l20 4-5 22 5 2M9 34l15 13 15-13",
        ),
        _ => ("M11 5h26q6 0 6 6v26q0 6-6 6H11q-6 0-6-6V11q0-6 6-6z", ""),
    }
}

#[component]
pub fn Die(
    sides: u32,
    face: u32,
    /// The other die of a pair was the one kept.
    #[prop(optional)]
    dropped: bool,
) -> impl IntoView {
    let (outline, edges) = shape(sides);
    view! {
        <svg class="die" class:die-twenty=sides == 20 class:die-dropped=dropped viewBox="0 0 48 48">
            <path class="die-body" d=outline />
            <path class="die-edges" d=edges />
            <text x="24" y=if sides == 4 { "35" } else { "31" }>{face}</text>
        </svg>
    }
}
