//! The combat log: the events on show, in words.

use augury_sim::{
    combat::{CombatEvent, Outcome},
    content::Rules,
    event::Event,
    run::Fight,
};
use leptos::prelude::*;

use crate::{
    Glyph, Icon, duel, icons, outcome_look,
    playback::{Playback, Scene},
    skirmish,
};

pub struct Line {
    pub icon: Glyph,
    /// One of the theme's tone classes, or empty.
    pub tone: &'static str,
    pub text: String,
}

impl Line {
    /// The tone of a line that heads a round.
    pub const ROUND: &str = "round";

    pub fn new(icon: Glyph, tone: &'static str, text: impl Into<String>) -> Self {
        Self { icon, tone, text: text.into() }
    }

    /// What the log says of `events[index]`, if anything.
    pub fn of(scene: &Scene, events: &[Event], index: usize) -> Option<Self> {
        match events.get(index)? {
            Event::Combat(CombatEvent::RoundBegan { round }) => {
                Some(Self::new(icons::LuHourglass, Self::ROUND, format!("Round {round}")))
            }
            Event::Combat(CombatEvent::FightEnded { outcome }) => {
                let (_, icon, tone) = outcome_look(*outcome);
                let text = match outcome {
                    Outcome::Victory => "The fight is won",
                    Outcome::Defeat => "The fight is lost",
                    Outcome::Draw => "Neither side can finish the other: a draw",
                    Outcome::Abandoned => "The fight is abandoned",
                };
                Some(Self::new(icon, tone, text))
            }
            _ => match (&scene.fight, &scene.encounter.rules) {
                (Fight::Duel { setup, .. }, _) => duel::line(setup, &events[index]),
                (_, Rules::Skirmish(setup)) => skirmish::line(setup, events, index),
                _ => None,
            },
        }
    }

    pub fn render(self) -> impl IntoView {
        view! {
            <li class=format!("log-line {}", self.tone)>
                <Icon icon=self.icon />
                <span>{self.text}</span>
            </li>
        }
    }
}

/// Scrolls within `--log-height`.
#[component]
pub fn CombatLog(playback: Playback) -> impl IntoView {
    let rows = move || {
        let (edition, shown) = playback.with_reel(|reel| (reel.edition(), reel.shown().len()));
        (0..shown).map(move |index| (edition, index))
    };
    let line = move |(_, index)| {
        untrack(|| {
            let scene = playback.scene()?;
            playback.with_reel(|reel| Line::of(&scene, reel.events(), index)).map(Line::render)
        })
    };
    view! {
        <div class="log" role="log" aria-label="Combat log" tabindex="0">
            <ol class="log-lines">
                <For each=rows key=|row| *row children=line />
            </ol>
        </div>
    }
}
