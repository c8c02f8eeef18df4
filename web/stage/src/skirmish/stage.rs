//! Puts the board, the order of turns and the orders together.

use std::sync::Arc;

use augury_sim::{
    combat::CombatEvent,
    event::Event,
    skirmish::{Side, SkirmishEvent, SkirmishSetup, Square, Status},
};
use leptos::prelude::*;

use super::{
    action_bar::ActionBar,
    art::Terrain,
    camera::Vec2,
    context::FightContext,
    dice_tray::DiceTray,
    effects::BoardEffects,
    input::PlayerInput,
    keys::Keys,
    layout::{corner, translate},
    marks::{FloorMarks, TargetMarks},
    piece::BoardPiece,
    preview::PreviewCard,
    turn_order::TurnOrder,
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
    let (fight, frame) = (FightContext::new(playback, setup), NodeRef::new());
    let input = session.map(|session| PlayerInput::new(fight, session, frame));
    let (ground, size, target_size) =
        fight.layout.with_value(|layout| (layout.ground.clone(), layout.size, layout.target_size));
    let focus = Memo::new(move |_| focus(fight));
    let on_point = Callback::new(move |(point, pointing)| {
        let square = fight.layout.read_value().square_at(point);
        if let Some((input, square)) = input.zip(square) {
            input.point(square, pointing);
        }
    });
    let sprung = fight.watch(|shown| shown.sprung.clone());
    // The fallen lie under those who walk over them.
    let layered = fight.watch(move |shown| {
        let mut ids: Vec<_> = fight.setup().ids().collect();
        ids.sort_by_key(|who| shown.piece(*who).status == Status::Standing);
        ids
    });
    let keys_listed = RwSignal::new(false);
    view! {
        <div class="skirmish" class:mapped=fight.setup().map().is_some() class:many-actions=many_actions && input.is_some()>
            <TurnOrder fight />
            <div class="board-frame">
                <Viewport size target_size focus on_point frame>
                    <Terrain ground />
                    <For each=move || sprung.get() key=|at| (at.x, at.y) children=trap />
                    {input.map(|input| view! { <FloorMarks input /> })}
                    <For each=move || layered.get() key=|who| who.0 let:who>
                        <BoardPiece fight who />
                    </For>
                    {input.map(|input| view! { <TargetMarks input /> })}
                    <BoardEffects fight />
                </Viewport>
                <DiceTray fight />
                {input.map(|input| view! { <Keys input listed=keys_listed /> })}
            </div>
            {input.map(|input| view! {
                <section class="command-panel panel" aria-label="Commands">
                    <PreviewCard input />
                    <ActionBar input keys_listed />
                </section>
            })}
        </div>
    }
}

/// What the camera keeps in view.
fn focus(fight: FightContext) -> Option<Vec2> {
    let struck = fight.beat().and_then(|beat| match beat.event {
        Event::Skirmish(
            SkirmishEvent::Attacked { target, .. } | SkirmishEvent::Arrived { who: target, .. },
        )
        | Event::Combat(
            CombatEvent::Damaged { target, .. } | CombatEvent::Defeated { who: target },
        ) => Some(target),
        _ => None,
    });
    let subject = struck.or(fight.read(|shown| shown.active));
    let look_at = fight.look_at.get().filter(|_| fight.playback.is_idle());
    look_at.or(subject.map(|who| fight.centre(who)))
}

fn trap(at: Square) -> impl IntoView {
    view! {
        <g class="trap" style:transform=translate(corner(at))>
            <rect class="trap-pit" x="2" y="2" width="44" height="44" rx="4" />
            <path class="trap-spikes" d="M2 44l4-16 4 16zm9 0l4-20 4 20zm9 0l4-16 4 16zm9 0l4-20 4 20zm9 0l4-16 4 16zM2 22 6 4l4 18zm18 0l4-18 4 18zm18 0l4-18 4 18z" />
        </g>
    }
}
