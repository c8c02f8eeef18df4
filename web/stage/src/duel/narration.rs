//! A duel's events in words.

use augury_sim::{
    combat::CombatEvent,
    duel::{DuelEvent, DuelSetup, OPPONENT, WALKER},
    event::Event,
};

use crate::{Line, effect, icons, words::percent};

pub fn line(setup: &DuelSetup, event: &Event) -> Option<Line> {
    match *event {
        Event::Duel(event) => duel_line(setup, event),
        Event::Combat(event) => combat_line(setup, event),
        _ => None,
    }
}

fn duel_line(setup: &DuelSetup, event: DuelEvent) -> Option<Line> {
    let name = |id| &setup.duelist(id).name;
    let (walker, opponent) = (name(WALKER), name(OPPONENT));
    let (icon, tone, text) = match event {
        DuelEvent::Struck { attacker, target, roll, chance, hit, crit, damage } => {
            let tone = if attacker == WALKER { "hero" } else { "foe" };
            let (icon, tone, result) = match (hit, crit) {
                (false, _) => (icons::LuWind, "", "miss".into()),
                (true, false) => (icons::LuSword, tone, format!("hit for {damage}")),
                (true, true) => (icons::LuSparkles, tone, format!("critical hit for {damage}")),
            };
            let odds = format!("rolled {} against {}", face(roll), percent(chance));
            (icon, tone, format!("{} attacks {}: {result} ({odds})", name(attacker), name(target)))
        }
        DuelEvent::Retreated { forced } => {
            let why = if forced { " is out of energy and" } else { "" };
            (icons::LuFootprints, "warn", format!("{walker}{why} retreats"))
        }
        DuelEvent::CardPlayed { face, .. } => {
            (icons::LuLayers, "hero", format!("{walker} plays {}", card_name(setup, face)?))
        }
        DuelEvent::CardCreated { face, .. } => {
            (icons::LuCopyPlus, "", format!("{} joins the deck", card_name(setup, face)?))
        }
        DuelEvent::MoveUsed { index } => {
            (icons::LuEye, "foe", format!("{opponent} uses {}", move_name(setup, index)?))
        }
        DuelEvent::Staggered {} => (icons::LuBan, "hero", format!("{opponent} is staggered")),
        DuelEvent::Boosted { target, boost, .. } => {
            (icons::LuChevronsUpDown, "", format!("{}: {boost}", name(target)))
        }
        DuelEvent::EnergyChanged { before, after } if after > before => {
            (icons::LuZap, "energy", format!("{walker} regains {} energy", after - before))
        }
        _ => return None,
    };
    Some(Line::new(icon, tone, text))
}

fn combat_line(setup: &DuelSetup, event: CombatEvent) -> Option<Line> {
    let name = |id| &setup.duelist(id).name;
    let (icon, tone, text) = match event {
        CombatEvent::Damaged { target, absorbed: absorbed @ 1.., .. } => {
            (icons::LuShield, "", format!("{}'s shield absorbs {absorbed}", name(target)))
        }
        CombatEvent::Shielded { target, after, .. } => {
            (icons::LuShield, "hero", format!("{}'s shield rises to {after}", name(target)))
        }
        CombatEvent::Healed { target, hp_before, hp_after, .. } => {
            (icons::LuHeart, "good", format!("{} heals {}", name(target), hp_after - hp_before))
        }
        CombatEvent::SureHit { source, target, amount } => {
            let tone = if source == WALKER { "hero" } else { "foe" };
            (icons::LuTarget, tone, format!("{} deals {amount} to {}", name(source), name(target)))
        }
        CombatEvent::EffectApplied { bearer, effect, turns, periodic, .. } => {
            let course = periodic.describe(turns?, setup.duelist(bearer).stats.hp);
            let text = format!("{} has {}: {course}", name(bearer), setup.effect_name(effect)?);
            (effect::periodic_icon(periodic), "afflicted", text)
        }
        CombatEvent::EffectTicked { bearer, effect, amount, kind, .. } => {
            let amount = kind.map_or(amount, |_| setup.pvp_factor.of(amount));
            let text =
                format!("{} ticks on {} for {amount}", setup.effect_name(effect)?, name(bearer));
            (icons::LuTimer, "afflicted", text)
        }
        CombatEvent::EffectEnded { bearer, effect } => (
            icons::LuTimerOff,
            "",
            format!("{} ends on {}", setup.effect_name(effect)?, name(bearer)),
        ),
        CombatEvent::Defeated { who } => {
            (icons::LuSkull, "bad", format!("{} is defeated", name(who)))
        }
        _ => return None,
    };
    Some(Line::new(icon, tone, text))
}

pub(super) fn card_name(setup: &DuelSetup, face: u16) -> Option<&str> {
    Some(&setup.deck.as_ref()?.face(face)?.name)
}

pub(super) fn move_name(setup: &DuelSetup, index: u8) -> Option<&str> {
    Some(&setup.moves.get(usize::from(index))?.name)
}

/// A unit draw as the face of a hundred-sided die, which hits up to and including the chance.
pub(super) fn face(roll: f64) -> u32 {
    (roll * 100.0) as u32 + 1
}
