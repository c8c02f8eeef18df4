//! How a lasting effect is marked on its bearer.

use augury_sim::{
    combat::{CombatantId, NextTick},
    shown::Piece,
    skirmish::{Condition, Effect, Set, SkirmishSetup, Status},
};
use leptos::prelude::*;

use crate::{
    Glyph, Icon,
    effect::{periodic_icon, tick_words},
    icons,
    words::count,
};

#[derive(Clone, PartialEq)]
pub struct Badge {
    pub icon: Glyph,
    /// One of the theme's tone classes.
    pub tone: &'static str,
    pub text: String,
    pub count: Option<u32>,
    pub tick: Option<NextTick>,
}

impl Badge {
    /// Everything that sets a piece apart from an unhurt one, hit points aside.
    pub fn all(setup: &SkirmishSetup, who: CombatantId, piece: &Piece) -> Vec<Self> {
        let plain = |icon, tone, text: String| Self { icon, tone, text, count: None, tick: None };
        let status = match piece.status {
            Status::Dying { successes, failures } => {
                let text = format!("Unconscious and dying: {successes} saved, {failures} failed");
                Some(plain(icons::LuHeartCrack, "bad", text))
            }
            Status::Stable => {
                Some(plain(icons::LuBandage, "warn", "Unconscious and stable".into()))
            }
            _ => None,
        };
        let shield = (piece.vitals.shield > 0).then(|| {
            plain(icons::LuShield, "energy", format!("{} temporary hp", piece.vitals.shield))
        });
        let conditions = piece.conditions(setup, who);
        // An effect's badge names its own conditions, and being down implies two.
        let mut bare = if status.is_some() { Set::default() } else { conditions };
        for active in piece.effects.all() {
            bare = bare - setup.effect(active.effect).conditions;
        }
        let bare = bare.iter().map(|condition| {
            let (icon, tone) = condition_look(condition);
            plain(icon, tone, condition.name().into())
        });
        let effects = piece.effects.all().iter().map(|active| {
            let effect = setup.effect(active.effect);
            let from_skill = effect.damage == 0 && !active.periodic.is_none();
            let (icon, tone) = if from_skill {
                (periodic_icon(active.periodic), "afflicted")
            } else {
                look(effect)
            };
            let imposed = effect.conditions.iter().filter(|one| conditions.contains(*one));
            let others: Vec<_> =
                imposed.map(Condition::name).filter(|name| *name != effect.name).collect();
            let text = match others.as_slice() {
                [] => effect.name.clone(),
                others => format!("{} ({})", effect.name, others.join(", ")),
            };
            Self {
                icon,
                tone,
                text,
                count: active.turns_left(),
                tick: active.next_tick(piece.vitals.max_hp),
            }
        });
        status.into_iter().chain(bare).chain(shield).chain(effects).collect()
    }

    pub fn label(&self) -> String {
        let turns = self.count.map(|turns| format!(", {}", count(turns, "turn")));
        let tick = self.tick.map(|tick| format!(" · {}", tick_words(tick)));
        [Some(self.text.clone()), turns, tick].into_iter().flatten().collect()
    }

    /// As much as fits beside the icon.
    pub fn figures(&self) -> Option<String> {
        match (self.tick, self.count) {
            (Some(tick), Some(turns)) => Some(format!("−{} hp, {turns} left", tick.amount)),
            (Some(tick), None) => Some(format!("−{} hp", tick.amount)),
            (None, turns) => turns.filter(|turns| *turns < 10).map(|turns| turns.to_string()),
        }
    }

    pub fn chip(self) -> impl IntoView {
        view! { <span class=format!("chip {}", self.tone)><Icon icon=self.icon />{self.label()}</span> }
    }
}

/// An effect's icon and tone class.
pub fn look(effect: &Effect) -> (Glyph, &'static str) {
    let changes = &effect.modifiers;
    let hinders = changes.disadvantage
        || changes.exposed && !changes.advantage
        || !changes.mark.is_empty()
        || changes.speed < 0
        || changes.attacks.mean() < 0.0;
    match effect.conditions.iter().next() {
        Some(condition) => condition_look(condition),
        None if effect.damage > 0 => (icons::LuDroplet, "venom"),
        None if !effect.ongoing.is_empty() => (icons::LuFlame, "bad"),
        None if hinders => (icons::LuCrosshair, "warn"),
        None => (icons::LuSparkles, "gilt"),
    }
}

fn condition_look(condition: Condition) -> (Glyph, &'static str) {
    match condition {
        Condition::Blinded => (icons::LuEyeOff, "bad"),
        Condition::Charmed => (icons::LuHeart, "bad"),
        Condition::Deafened => (icons::LuEarOff, "bad"),
        Condition::Frightened => (icons::LuGhost, "bad"),
        Condition::Grappled | Condition::Restrained => (icons::LuLink, "bad"),
        Condition::Invisible => (icons::LuEyeClosed, "energy"),
        Condition::Poisoned => (icons::LuBiohazard, "venom"),
        Condition::Prone => (icons::LuArrowDownToLine, "warn"),
        Condition::Unconscious => (icons::LuMoon, "bad"),
        _ => (icons::LuZapOff, "bad"),
    }
}
