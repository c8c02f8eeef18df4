//! The buttons for what the hero can do.

use augury_sim::{
    run::Command,
    skirmish::{Action, Aim, Choice, Cost, Mode, Situation, Timing},
};
use leptos::{html::Div, prelude::*};

use super::input::PlayerInput;
use crate::{Glyph, Icon, icons, words::count};

#[derive(Clone, PartialEq)]
struct ActionButton {
    mode: Mode,
    name: String,
    note: String,
    icon: Glyph,
    tone: &'static str,
    key: Option<String>,
    open: bool,
}

fn is_plain_attack(action: &Action) -> bool {
    let attacks = action.to_hit.is_some() || !action.multiattack.is_empty();
    attacks && action.cost.is_none() && action.time == Timing::Action || action.is_save_cantrip()
}

/// The actions on the number keys: all but those that A and P already stand for.
pub fn numbered(now: Situation) -> Vec<Choice> {
    let who = now.state.turn.who;
    let is_plain = |choice: &Choice| is_plain_attack(now.setup.action(who, choice.action));
    let mut choices = now.choices();
    let has_one_attack = choices.iter().filter(|choice| is_plain(choice)).count() == 1;
    choices.retain(|choice| {
        !(now.setup.poison_strike(who) == Some(choice.action) || has_one_attack && is_plain(choice))
    });
    choices
}

fn buttons(now: Situation) -> Vec<ActionButton> {
    let (who, choices) = (now.state.turn.who, now.choices());
    let action = |choice: &Choice| now.setup.action(who, choice.action);
    let button = |choice: &Choice, mode, key| {
        let (icon, tone) = look(action(choice));
        let (name, note) = (action(choice).name.clone(), note(action(choice), choice));
        ActionButton { mode, name, note, icon, tone, key, open: choice.open.is_ok() }
    };
    let plain: Vec<_> = choices.iter().filter(|choice| is_plain_attack(action(choice))).collect();
    let attack = plain.first().map(|first| ActionButton {
        name: "Attack".into(),
        note: match (now.state.turn.routine, plain.len()) {
            (Some(routine), _) => format!("{} left", count(routine.attacks_left(), "attack")),
            (None, 1) => action(first).name.clone(),
            (None, _) => "Best in range".into(),
        },
        open: plain.iter().any(|choice| choice.open.is_ok()),
        ..button(first, Mode::Attack, Some("A".into()))
    });
    let poison = choices.iter().find(|choice| now.setup.poison_strike(who) == Some(choice.action));
    let poison = poison.map(|choice| ActionButton {
        icon: icons::LuDroplet,
        tone: "venom",
        ..button(choice, Mode::Poison, Some("P".into()))
    });
    let others = (1..).zip(numbered(now)).map(|(key, choice)| {
        button(&choice, Mode::Action(choice.action), (key <= 9).then(|| key.to_string()))
    });
    attack.into_iter().chain(poison).chain(others).collect()
}

fn look(action: &Action) -> (Glyph, &'static str) {
    match action {
        Action { heal: Some(_), .. } => (icons::LuHeartPulse, "good"),
        Action { grants: Some(_), .. } => (icons::LuChevronsRight, "energy"),
        Action { aim: Aim::Ally | Aim::User, .. } => (icons::LuSparkles, "gilt"),
        Action { area: Some(_), .. } => (icons::LuFlame, "foe"),
        Action { spell: true, .. } => (icons::LuWandSparkles, "hero"),
        _ if action.range > 2 => (icons::LuBowArrow, "gilt"),
        _ => (icons::LuSword, "gilt"),
    }
}

fn note(action: &Action, choice: &Choice) -> String {
    let time = match action.time {
        Timing::Bonus => "Bonus",
        Timing::Free => "Free",
        _ => "Action",
    };
    match (&action.cost, choice.uses_left) {
        (Some(Cost::Slot(level)), _) => format!("{time} · level {level}"),
        (_, Some(left)) => format!("{time} · {left} left"),
        _ if action.range > 1 => format!("{time} · range {}", action.range),
        _ => time.into(),
    }
}

#[component]
pub fn ActionBar(input: PlayerInput) -> impl IntoView {
    let buttons = Memo::new(move |_| input.ask(buttons).unwrap_or_default());
    let button = move |ActionButton { mode, name, note, icon, tone, key, open }| {
        let pressed = move || input.targeting.read().mode() == Some(mode);
        view! {
            <button
                class=format!("button action-button {tone}")
                aria-label=name.clone()
                aria-description=note.clone()
                aria-keyshortcuts=key.clone()
                aria-pressed=move || pressed().to_string()
                aria-disabled=move || (!open || !input.ready.get()).to_string()
                on:click=move |_| if pressed() { input.cancel() } else { input.begin(mode) }
            >
                <Icon icon />
                <span>{name.clone()} <small>{note.clone()}</small></span>
                {key.clone().map(|key| view! { <kbd>{key}</kbd> })}
            </button>
        }
    };
    let (bar, hero) = (NodeRef::<Div>::new(), Memo::new(move |_| input.hero()));
    Effect::new(move || {
        if let Some((bar, _)) = bar.get().zip(hero.get()) {
            bar.set_scroll_left(0);
        }
    });
    let is_held = move || input.session.check(&Command::Escape {}).is_ok();
    view! {
        <div class="action-bar" role="group" aria-label="Actions" node_ref=bar>
            {move || buttons.get().into_iter().map(button).collect_view()}
            <button class="button action-button" hidden=move || !is_held() on:click=move |_| input.order(Command::Escape {})>
                <Icon icon=icons::LuUnlink />
                "Break free"
            </button>
        </div>
    }
}
