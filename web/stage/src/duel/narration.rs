//! A duel's events in words.

use augury_sim::{
    combat::CombatEvent,
    duel::{DuelEvent, DuelSetup, WALKER},
    event::Event,
};

use crate::{Line, icons};

pub fn line(setup: &DuelSetup, events: &[Event], index: usize) -> Option<Line> {
    let name = |id| &setup.duelist(id).name;
    Some(match events.get(index)? {
        &Event::Duel(DuelEvent::Struck { attacker, target, roll, chance, hit, crit, damage }) => {
            let tone = if attacker == WALKER { "hero" } else { "foe" };
            let (icon, tone, result) = match (hit, crit) {
                (false, _) => (icons::LuWind, "", "miss".into()),
                (true, false) => (icons::LuSword, tone, format!("hit for {damage}")),
                (true, true) => (icons::LuSparkles, tone, format!("critical hit for {damage}")),
            };
            let (attacker, target) = (name(attacker), name(target));
            let (roll, chance) = (face(roll), percent(chance));
            Line::new(
                icon,
                tone,
                format!("{attacker} attacks {target}: {result} (rolled {roll} against {chance}%)"),
            )
        }
        Event::Duel(DuelEvent::Retreated { forced }) => {
            let why = if *forced { " is out of energy and" } else { "" };
            Line::new(icons::LuFootprints, "warn", format!("{}{why} retreats", name(WALKER)))
        }
        Event::Combat(CombatEvent::Defeated { who }) => {
            Line::new(icons::LuSkull, "bad", format!("{} is defeated", name(*who)))
        }
        _ => return None,
    })
}

/// A unit draw as the face of a hundred-sided die, which hits up to and including the chance.
pub(super) fn face(roll: f64) -> u32 {
    (roll * 100.0) as u32 + 1
}

pub fn percent(chance: f64) -> u32 {
    (chance * 100.0).round() as u32
}
