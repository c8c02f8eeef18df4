//! What the player can do next, and why what they tried did nothing.

use augury_sim::skirmish::{ActionRequest, Mode, Objection, Situation, Square, Terrain};
use leptos::prelude::*;

use super::input::PlayerInput;
use crate::gesture;

pub fn next_step(input: PlayerInput, now: Situation) -> String {
    let verb = if gesture::is_touch() { "Tap" } else { "Click" };
    let is_armed = input.armed.get().is_some();
    let (picks_left, picked, choices) = input.targeting.with(|targeting| {
        (targeting.picks_left(&now), targeting.picked().len(), targeting.targets().len())
    });
    match (picks_left, is_armed) {
        (0, false) => open_to_hero(now).into(),
        (0, true) if input.intent().is_some() => format!("{verb} again to attack."),
        (0, true) => format!("{verb} again to walk there."),
        (_, true) => format!("{verb} again to confirm."),
        (1, false) if input.is_aiming_area() => format!("{verb} a square to aim, or confirm."),
        (1, false) if choices > 1 => format!("{verb} a marked target, or confirm."),
        (1, false) => "Confirm, or cancel.".into(),
        (_, false) if picked == 0 => format!("Pick {picks_left} targets, one at a time."),
        (_, false) => format!("Pick {picks_left} more, or one again to let tactics choose."),
    }
}

fn open_to_hero(now: Situation) -> &'static str {
    let can_attack = now.setup.ids().any(|who| now.default_action_on(who).is_ok());
    let can_act = || now.choices().iter().any(|one| !now.valid_targets(one.action).is_empty());
    match (!now.reach().is_empty(), can_attack) {
        (true, true) => "Pick a square to walk to, or a foe to attack.",
        (false, true) => "Pick a foe to attack, or end the turn.",
        (true, false) if can_act() => "Pick a square to walk to, or an action.",
        (true, false) => "Pick a square to walk to, or end the turn.",
        (false, false) if can_act() => "Pick an action, or end the turn.",
        (false, false) => "Nothing is in reach. End the turn.",
    }
}

pub fn why_not_begun(mode: Mode, now: Situation) -> String {
    let turn = now.state.turn;
    let refusal = match mode {
        Mode::Action(action) => {
            let choice = now.choices().into_iter().find(|choice| choice.action == action);
            choice.and_then(|choice| choice.open.err())
        }
        Mode::Poison if now.setup.poison_strike(turn.who).is_none() => {
            Some(Objection::NoPoisonStrike)
        }
        Mode::Attack | Mode::Poison => {
            (turn.actions == 0 && turn.routine.is_none()).then_some(Objection::AlreadyActed)
        }
    };
    refusal.map_or("No target is in range and in sight.".into(), |refusal| refusal.to_string())
}

/// Why a press on what is under the cursor did nothing. One on an ally only inspects it.
pub fn why_not_there(input: PlayerInput, now: Situation) -> Option<String> {
    let (mode, selected) = input.targeting.with(|one| (one.mode(), one.request()));
    let refusal = |request: ActionRequest| now.check(&request.into()).err();
    let area_at = input.square().filter(|_| input.is_aiming_area());
    let objection = match (selected, area_at, input.pointed()) {
        (Some(request), at @ Some(_), _) => refusal(ActionRequest { target: None, at, ..request }),
        (Some(_), _, None) => return Some("Pick one of the marked targets.".into()),
        (Some(request), _, Some(who)) if mode != Some(Mode::Attack) => {
            refusal(ActionRequest::at(request.action, who))
        }
        (None, _, Some(who)) if input.fight.is_hero(who) => None,
        (_, _, Some(who)) => now.default_action_on(who).err(),
        (None, _, None) => return why_not_walk(now, input.square()?).map(String::from),
    };
    objection.map(words)
}

/// The rules' own words, but for the one that was written for a command and not a gesture.
pub fn words(objection: Objection) -> String {
    match objection {
        Objection::NoSuchAction => "This hero has no attack. Pick an action instead.".into(),
        other => other.to_string(),
    }
}

fn why_not_walk(now: Situation, to: Square) -> Option<&'static str> {
    Some(if now.setup.map()?.terrain(to) == Terrain::Wall {
        "That is a wall."
    } else if now.state.turn.movement == 0 {
        "This hero has no movement left."
    } else {
        "That square is out of reach in this turn."
    })
}
