//! Dresses the skirmish's log lines with an icon and a tone.

use augury_sim::{
    combat::CombatEvent,
    event::Event,
    skirmish::{AttackResult, Side, SkirmishEvent, SkirmishSetup, describe_at},
};

use super::badge::look;
use crate::{Line, icons};

pub fn line(setup: &SkirmishSetup, events: &[Event], index: usize) -> Option<Line> {
    use {CombatEvent as C, SkirmishEvent as S};
    let text = describe_at(setup, events, index)?;
    let side = |who| if setup.side(who) == Side::Heroes { "hero" } else { "foe" };
    let (icon, tone) = match events[index] {
        Event::Skirmish(S::Attacked { attacker, result, .. }) => match result {
            AttackResult::Miss => (icons::LuWind, ""),
            AttackResult::Hit => (icons::LuSword, side(attacker)),
            AttackResult::Critical => (icons::LuZap, "gilt"),
        },
        Event::Skirmish(S::ActionUsed { who, .. } | S::FeatureUsed { who, .. }) => {
            (icons::LuSparkles, side(who))
        }
        Event::Skirmish(S::SaveRolled { .. } | S::DeathSaved { .. }) => (icons::LuDices, ""),
        Event::Skirmish(S::TrapSprung { .. }) => (icons::LuTriangleAlert, "corrected"),
        Event::Skirmish(S::Downed { .. }) => (icons::LuHeartCrack, "bad"),
        Event::Skirmish(S::CameRound { .. }) => (icons::LuArrowDownToLine, "warn"),
        Event::Skirmish(S::StoodUp { who }) => (icons::LuArrowUpFromLine, side(who)),
        Event::Skirmish(S::Arrived { who, .. }) => (icons::LuDoorOpen, side(who)),
        Event::Combat(C::EffectApplied { effect, .. } | C::EffectTicked { effect, .. }) => {
            look(setup.effect(effect))
        }
        Event::Combat(C::Damaged { .. }) => (icons::LuFlame, "bad"),
        Event::Combat(C::Healed { .. } | C::Shielded { .. }) => (icons::LuHeartPulse, "good"),
        Event::Combat(C::Defeated { who }) => (icons::LuSkull, side(who)),
        _ => (icons::LuHourglass, ""),
    };
    Some(Line::new(icon, tone, text))
}
