//! A combatant on the board.

use augury_sim::{
    combat::{CombatEvent, CombatantId},
    event::Event,
    skirmish::{AttackResult, Condition, SkirmishEvent, Status},
};
use leptos::prelude::*;

use super::{
    art::Token,
    badge::Badge,
    context::FightContext,
    layout::{corner, translate},
};

/// More would hide the face. The turn order lists them all.
const MOST_BADGES: usize = 3;
/// How far an attacker leans toward its target, in the board's units.
const LUNGE: f64 = 16.0;

#[component]
pub fn BoardPiece(fight: FightContext, who: CombatantId) -> impl IntoView {
    let (setup, piece) = (fight.setup(), fight.piece(who));
    let active = fight.watch(move |shown| shown.active == Some(who));
    let motion = Memo::new(move |_| {
        fight.beat().and_then(|beat| untrack(|| motion(fight, who, &beat.event)))
    });
    let status = move || match piece.read().status {
        Status::Standing => "standing",
        Status::Dying { .. } | Status::Stable => "down",
        Status::Defeated => "defeated",
        Status::Waiting => "waiting",
    };
    let place = move || {
        let space = piece.read().space;
        format!("{} scale({})", translate(corner(space.corner)), space.size)
    };
    let health = move || {
        let vitals = piece.read().vitals;
        format!("scaleX({}%)", (u64::from(vitals.hp) * 100).div_ceil(vitals.max_hp.max(1).into()))
    };
    let badges = Memo::new(move |_| Badge::all(&fight.setup(), who, &piece.read()));
    let is_prone = move || piece.read().conditions(&fight.setup(), who).contains(Condition::Prone);
    let name = setup.name(who);
    let number = name.strip_prefix(&setup.creature(who).name).unwrap_or_default().trim().to_owned();
    view! {
        <g
            class="piece"
            class:piece-hero=fight.is_hero(who)
            class:piece-looming={setup.map().is_none() && setup.creature(who).size > 1}
            class:piece-prone=is_prone
            data-name=name.to_owned()
            data-status=status
            style:transform=place
        >
            {move || active.get().then(|| view! { <circle class="piece-halo" cx="24" cy="24" r="26" /> })}
            <g
                class="piece-body"
                data-motion=move || motion.get().map(|(name, _)| name)
                style=("--lunge", move || translate(motion.get().map_or([0.0; 2], |(_, lean)| lean)))
            >
                <Token portrait=fight.portrait(who) hero=fight.is_hero(who) />
            </g>
            <g class="piece-marks">
                <rect class="piece-gauge" x="5" y="41" width="38" height="6" rx="2" />
                <rect class="piece-health" x="16" y="42" width="26" height="4" style:transform=health />
                <rect class="piece-gauge" x="0" y="37" width="17" height="11" rx="4" />
                <text x="8.5" y="45.7" class:long={move || piece.read().vitals.hp > 99}>{move || piece.read().vitals.hp}</text>
                {(!number.is_empty()).then(|| view! {
                    <circle class="piece-number" cx="7" cy="7" r="6" />
                    <text x="7" y="10.2">{number}</text>
                })}
                {move || (0..).zip(badges.get()).take(MOST_BADGES).map(pin).collect_view()}
            </g>
        </g>
    }
}

fn pin((place, badge): (u8, Badge)) -> impl IntoView {
    view! {
        <g class=format!("piece-badge {}", badge.tone) style:transform=translate([42.0, 7.0 + 13.0 * f64::from(place)])>
            <circle r="7" />
            <g class="piece-badge-icon" inner_html=badge.icon.data />
        </g>
    }
}

/// How a piece moves for an event, and which way it leans.
fn motion(
    fight: FightContext,
    who: CombatantId,
    event: &Event,
) -> Option<(&'static str, [f64; 2])> {
    match *event {
        Event::Skirmish(SkirmishEvent::Attacked { attacker, target, .. })
        | Event::Combat(CombatEvent::SureHit { source: attacker, target, .. })
            if attacker == who =>
        {
            let ([x, y], [to_x, to_y]) = (fight.centre(who), fight.centre(target));
            let length = (to_x - x).hypot(to_y - y).max(1.0);
            Some(("lunge", [to_x - x, to_y - y].map(|side| (side / length * LUNGE).round())))
        }
        Event::Skirmish(SkirmishEvent::Attacked { target, result: AttackResult::Miss, .. })
            if target == who =>
        {
            Some(("dodge", [0.0; 2]))
        }
        Event::Combat(CombatEvent::Damaged { target, .. }) if target == who => {
            Some(("flinch", [0.0; 2]))
        }
        _ => None,
    }
}
