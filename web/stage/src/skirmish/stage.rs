//! Puts the board, the order of turns and the command panel together.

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
    camera::{Camera, Vec2},
    commands::TurnCommands,
    context::FightContext,
    dice_tray::DiceTray,
    effects::BoardEffects,
    input::{Cursor, PlayerInput},
    keys::Keys,
    layout::{corner, translate},
    marks::{FloorMarks, TargetMarks},
    payment::Payment,
    piece::BoardPiece,
    pointer::Press,
    preview::PreviewCard,
    turn_order::TurnOrder,
    viewport::{Pointing, Viewport},
    zoom::ZoomButtons,
};
use crate::{playback::Playback, session::Session};

/// Up to this many actions fit beside the buttons that end a turn.
const FEW_ACTIONS: usize = 2;
/// The pixels that a finger needs.
const FINGER: f64 = 44.0;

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
    let camera = RwSignal::new(Camera::new(size, size, FINGER / target_size));
    let subject = Memo::new(move |_| focus(fight));
    // The player may have panned away from the very point that they ask for again.
    let focus = Signal::derive(move || {
        fight.look_at.track();
        subject.get()
    });
    let on_point = Callback::new(move |pointing| _ = input.map(|input| point(input, pointing)));
    let on_press = Callback::new(move |who| {
        if let Some(input) = input.filter(|input| input.ready.get()) {
            input.press(Cursor::Combatant(who), Press::TwoStep);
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
        <div class="skirmish" class:playable=input.is_some() class:mapped=fight.setup().map().is_some() class:many-actions=many_actions && input.is_some()>
            <TurnOrder fight on_press>
                <ZoomButtons camera />
            </TurnOrder>
            <div class="board-frame">
                <Viewport size camera focus on_point frame>
                    <Terrain ground />
                    <For each=move || sprung.get() key=|at| (at.x, at.y) children=trap />
                    {input.map(|input| view! { <FloorMarks input /> })}
                    <For each=move || layered.get() key=|who| who.0 let:who>
                        <BoardPiece fight who />
                    </For>
                    {input.map(|input| view! { <TargetMarks input /> })}
                    <BoardEffects fight />
                </Viewport>
                {input.is_none().then(|| view! { <DiceTray fight /> })}
                {input.map(|input| view! { <Keys input listed=keys_listed /> })}
            </div>
            {input.map(|input| view! {
                <section class="command-panel panel" aria-label="Commands">
                    <PreviewCard input />
                    <DiceTray fight />
                    <ActionBar input />
                    <Payment input />
                    <TurnCommands input keys_listed />
                </section>
            })}
        </div>
    }
}

fn point(input: PlayerInput, pointing: Pointing) -> Option<()> {
    let square = |point| input.fight.layout.read_value().square_at(point);
    match pointing {
        Pointing::Hover(at) => square(at).map_or_else(|| input.leave(), |at| input.hover(at)),
        Pointing::Click(at) => input.press(Cursor::Square(square(at)?), Press::Direct),
        Pointing::Tap(at) => input.press(Cursor::Square(square(at)?), Press::TwoStep),
        Pointing::Leave => input.leave(),
    }
    Some(())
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
