//! The keyboard, and the card that lists it.

use augury_sim::{run::Command, skirmish::Mode};
use leptos::prelude::*;

use super::{
    action_bar::numbered,
    input::{Cursor, PlayerInput},
    pointer::Press,
};
use crate::browser::on_shortcut;

const KEYS: [(&str, &str); 13] = [
    ("Arrows", "Choose a square, cycle targets, or aim an area"),
    ("Enter", "Walk there, or confirm"),
    ("A", "Target an attack"),
    ("P", "Target a poison strike"),
    ("1 to 9", "Target another action"),
    ("Tab, Shift+Tab", "Next or previous target"),
    ("[, ]", "A lower or higher spell slot"),
    ("R", "Spend on a hit, as with Divine Smite"),
    ("Escape", "Cancel"),
    ("E", "End the turn"),
    ("T", "Let tactics play the turn"),
    ("S", "Skip the animation"),
    ("+, −", "Zoom"),
];

#[component]
pub fn Keys(input: PlayerInput, listed: RwSignal<bool>) -> impl IntoView {
    on_shortcut(move |key| {
        match key {
            "?" => listed.update(|listed| *listed = !*listed),
            "escape" if listed.get() => listed.set(false),
            _ => return press(input, key).is_some(),
        }
        true
    });
    view! {
        <section class="keys panel" aria-label="Keys" hidden=move || !listed.get()>
            <dl>{KEYS.map(|(key, what)| view! { <dt>{key}</dt><dd>{what}</dd> })}</dl>
        </section>
    }
}

/// `None` leaves the key to the browser.
fn press(input: PlayerInput, key: &str) -> Option<()> {
    let targeting = input.is_targeting();
    let arrow = match key {
        "arrowleft" => Some((-1, 0)),
        "arrowright" => Some((1, 0)),
        "arrowup" => Some((0, -1)),
        "arrowdown" => Some((0, 1)),
        _ => None,
    };
    match (key, arrow) {
        (_, Some((dx, dy))) if targeting && !input.is_aiming_area() => {
            input.cycle((dx + dy).into())
        }
        (_, Some((dx, dy))) if is_focus_in("body, .skirmish *") => input.steer(dx, dy),
        ("tab", _) if targeting => input.cycle(1),
        ("shift+tab", _) if targeting => input.cycle(-1),
        ("enter", _) if is_focus_in("body, .viewport") && targeting => input.confirm(),
        ("enter", _) if is_focus_in("body, .viewport") => {
            input.press(Cursor::Square(input.square()?), Press::Direct)
        }
        ("escape", _) => input.cancel(),
        ("a", _) => input.begin(Mode::Attack),
        ("p", _) => input.begin(Mode::Poison),
        ("e", _) => input.order(Command::EndTurn {}),
        ("t", _) => input.order(Command::AutoTurn {}),
        ("s", _) => input.fight.playback.skip(),
        ("[" | "]", _) if targeting => input.change_slot(key == "]"),
        ("r", _) if targeting => input.toggle_riders(),
        _ => {
            let place = key.parse::<usize>().ok()?.checked_sub(1)?;
            input.begin(Mode::Action(input.ask(numbered)?.get(place)?.action));
        }
    }
    Some(())
}

fn is_focus_in(selector: &str) -> bool {
    document().active_element().is_some_and(|element| element.matches(selector) == Ok(true))
}
