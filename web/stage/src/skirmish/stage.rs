//! Puts the board, the roster and the orders together.

use std::sync::Arc;

use augury_sim::{
    combat::CombatEvent,
    event::Event,
    skirmish::{Side, SkirmishEvent, SkirmishSetup, Square, Status},
};
use leptos::prelude::*;

use super::{
    arena::{corner, translate},
    art::Terrain,
    brief::Brief,
    camera::Pair,
    deeds::Deeds,
    flourish::Flourishes,
    keys::Keys,
    marks::{FloorMarks, TargetMarks},
    orders::Orders,
    piece::BoardPiece,
    roster::Roster,
    table::Table,
    tray::DiceTray,
    viewport::Viewport,
};
use crate::{playback::Playback, session::Session};

/// Up to this many actions fit beside the buttons that end a turn.
const FEW_ACTIONS: usize = 2;

/// Without a `session` the fight is only watched.
#[component]
pub fn SkirmishStage(
    playback: Playback,
    session: Option<Session>,
    setup: Arc<SkirmishSetup>,
) -> impl IntoView {
    let many_actions =
        setup.ids_of(Side::Heroes).any(|who| setup.creature(who).actions.len() > FEW_ACTIONS);
    let (table, frame) = (Table::new(playback, setup), NodeRef::new());
    let orders = session.map(|session| Orders::new(table, session, frame));
    let (ground, size, grain) =
        table.arena.with_value(|arena| (arena.ground.clone(), arena.size, arena.grain));
    let focus = Memo::new(move |_| focus(table));
    let on_point = Callback::new(move |(point, gesture)| {
        let square = table.arena.read_value().square_at(point);
        if let Some((orders, square)) = orders.zip(square) {
            orders.point(square, gesture);
        }
    });
    let sprung = table.watch(|tableau| tableau.sprung.clone());
    // The fallen lie under those who walk over them.
    let layered = table.watch(move |tableau| {
        let mut ids: Vec<_> = table.setup().ids().collect();
        ids.sort_by_key(|who| tableau.piece(*who).status == Status::Standing);
        ids
    });
    let keys_listed = RwSignal::new(false);
    view! {
        <div class="skirmish" class:mapped=table.setup().map().is_some() class:many-actions=many_actions && orders.is_some()>
            <Roster table />
            <div class="board-frame">
                <Viewport size grain focus on_point frame>
                    <Terrain ground />
                    <For each=move || sprung.get() key=|at| (at.x, at.y) children=trap />
                    {orders.map(|orders| view! { <FloorMarks orders /> })}
                    <For each=move || layered.get() key=|who| who.0 let:who>
                        <BoardPiece table who />
                    </For>
                    {orders.map(|orders| view! { <TargetMarks orders /> })}
                    <Flourishes table />
                </Viewport>
                <DiceTray table />
                {orders.map(|orders| view! { <Keys orders listed=keys_listed /> })}
            </div>
            {orders.map(|orders| view! {
                <section class="orders panel" aria-label="Orders">
                    <Brief orders />
                    <Deeds orders keys_listed />
                </section>
            })}
        </div>
    }
}

/// What the camera keeps in view.
fn focus(table: Table) -> Option<Pair> {
    let struck = table.beat().and_then(|beat| match beat.event {
        Event::Skirmish(
            SkirmishEvent::Attacked { target, .. } | SkirmishEvent::Arrived { who: target, .. },
        )
        | Event::Combat(
            CombatEvent::Damaged { target, .. } | CombatEvent::Defeated { who: target },
        ) => Some(target),
        _ => None,
    });
    let subject = struck.or(table.read(|tableau| tableau.active));
    let gaze = table.gaze.get().filter(|_| table.playback.is_idle());
    gaze.or(subject.map(|who| table.centre(who)))
}

fn trap(at: Square) -> impl IntoView {
    view! {
        <g class="trap" style:transform=translate(corner(at))>
            <rect class="trap-pit" x="2" y="2" width="44" height="44" rx="4" />
            <path class="trap-spikes" d="M2 44l4-16 4 16zm9 0l4-20 4 20zm9 0l4-16 4 16zm9 0l4-20 4 20zm9 0l4-16 4 16zM2 22 6 4l4 18zm18 0l4-18 4 18zm18 0l4-18 4 18z" />
        </g>
    }
}
