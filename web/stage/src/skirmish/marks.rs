//! On the board, what the player is about to do: reach, path, area and targets.

use augury_sim::{combat::CombatantId, skirmish::Preview};
use leptos::prelude::*;

use super::{
    art::Token,
    input::PlayerInput,
    layout::{centre, corner, tiles, translate},
    odds::chance,
};

const BRACKETS: &str = "M-2 10V-2h12M38-2h12v12M50 38v12H38M10 50H-2V38";

fn preview(input: PlayerInput) -> Memo<Preview> {
    Memo::new(move |_| {
        let request = input.intent().filter(|_| input.ready.get());
        request.and_then(|request| input.ask(|now| now.preview(&request))).unwrap_or_default()
    })
}

/// Whether `who` is affected only because tactics would fill a place that the player has yet to.
pub fn is_left_to_tactics(input: PlayerInput, who: CombatantId) -> bool {
    let targeting = input.targeting.read();
    input.ask(|now| targeting.picks_left(&now) > 1) == Some(true)
        && targeting.selected() != Some(who)
        && !targeting.picked().contains(&who)
}

/// Drawn under the pieces.
#[component]
pub fn FloorMarks(input: PlayerInput) -> impl IntoView {
    let (fight, preview) = (input.fight, preview(input));
    let walking = Memo::new(move |_| input.ready.get() && !input.is_targeting());
    let reach = move || {
        let reach = input.ask(|now| now.reach()).filter(|_| walking.get()).unwrap_or_default();
        tiles(reach.into_iter().map(|(square, _)| square))
    };
    let path = move || {
        let (to, who) = (input.square().filter(|_| walking.get())?, input.hero()?);
        let (from, steps) = input.ask(|now| (now.space(who), now.path(to)))?;
        let points =
            [from.corner].into_iter().chain(steps?).map(centre).map(|[x, y]| format!("{x},{y} "));
        let points: String = points.collect();
        Some(view! {
            <polyline class="mark-path" points=points />
            <g class="mark-ghost" style:transform=format!("{} scale({})", translate(corner(to)), from.size)>
                <Token portrait=fight.portrait(who) hero=true />
            </g>
        })
    };
    let sight = move || {
        let request = input.intent().filter(|_| input.ready.get())?;
        let [x1, y1] = fight.centre(input.hero()?);
        let [x2, y2] = request.at.map(centre).or(request.target.map(|who| fight.centre(who)))?;
        Some(view! { <line class="mark-sight" x1=x1 y1=y1 x2=x2 y2=y2 /> })
    };
    view! {
        <path class="mark-reach" d=reach />
        <path class="mark-area" d=move || tiles(preview.read().squares.iter().copied()) />
        <path class="mark-cursor" d=move || tiles(input.square().filter(|_| input.ready.get())) />
        {path}
        {sight}
    }
}

/// Drawn over the pieces.
#[component]
pub fn TargetMarks(input: PlayerInput) -> impl IntoView {
    let (fight, preview) = (input.fight, preview(input));
    let valid = Memo::new(move |_| match (input.ready.get(), input.is_targeting()) {
        (false, _) => Vec::new(),
        (true, true) => input.targeting.read().targets(),
        (true, false) => input
            .ask(|now| now.setup.ids().filter(|who| now.default_action_on(*who).is_ok()).collect())
            .unwrap_or_default(),
    });
    let mark = move |who: CombatantId, chosen: bool, odds: Option<String>| {
        let space = fight.read(|shown| shown.piece(who).space);
        let place = input.targeting.read().picked().iter().position(|picked| *picked == who);
        let suggested = chosen && is_left_to_tactics(input, who);
        view! {
            <g
                class="mark-target"
                class:chosen=chosen && !suggested
                class:suggested=suggested
                class:friendly=fight.is_hero(who)
                data-name=fight.name(who)
                style:transform=format!("{} scale({})", translate(corner(space.corner)), space.size)
            >
                <path d=BRACKETS />
                {odds.map(|odds| view! { <rect x="7" y="-10" width="34" height="14" rx="7" /><text x="24" y="0.5">{odds}</text> })}
                {place.map(|place| view! { <g class="mark-pick"><circle cx="3" cy="24" r="8" /><text x="3" y="27.5">{place + 1}</text></g> })}
            </g>
        }
    };
    move || {
        let affected = preview.get().affected;
        let others =
            valid.get().into_iter().filter(|who| affected.iter().all(|one| one.target != *who));
        let chosen = affected.iter().map(|one| mark(one.target, true, chance(one)));
        others.map(|who| mark(who, false, None)).chain(chosen).collect_view()
    }
}
