//! The duel as far as its events have been shown.

use augury_sim::{
    combat::{CombatEvent, Vitals},
    duel::{ActiveBoost, Duel, DuelEvent, DuelSetup},
    event::Event,
};

/// Copies each event's after values. It leaves out the cards, which the player holds ahead of the
/// picture.
pub fn after(setup: &DuelSetup, events: &[Event]) -> Duel {
    let mut duel = Duel::before_first_round(setup);
    for event in events {
        match *event {
            Event::Combat(event) => follow_combat(&mut duel, event),
            Event::Duel(event) => follow_duel(&mut duel, event),
            _ => {}
        }
    }
    duel
}

fn follow_combat(duel: &mut Duel, event: CombatEvent) {
    duel.effects.follow(event);
    match event {
        CombatEvent::RoundBegan { round } => duel.round = round,
        CombatEvent::Damaged { target, absorbed, hp_after, .. } => {
            let Vitals { hp, shield, .. } = &mut duel.vitals[target.index()];
            (*hp, *shield) = (hp_after, shield.saturating_sub(absorbed));
        }
        CombatEvent::Healed { target, hp_after, .. } => duel.vitals[target.index()].hp = hp_after,
        CombatEvent::Shielded { target, after, .. } => duel.vitals[target.index()].shield = after,
        CombatEvent::FightEnded { outcome } => (duel.outcome, duel.intent) = (Some(outcome), None),
        _ => {}
    }
}

fn follow_duel(duel: &mut Duel, event: DuelEvent) {
    match event {
        DuelEvent::EnergyChanged { after, .. } => duel.energy = after,
        DuelEvent::IntentShown { index } => duel.intent = Some(index),
        DuelEvent::Staggered {} => duel.intent = None,
        DuelEvent::Boosted { source, target, boost } => {
            duel.boosts.push(ActiveBoost { source, target, boost });
        }
        DuelEvent::BoostEnded { target, stat, by } => {
            let same = |each: &ActiveBoost| {
                (each.target, each.boost.stat, each.boost.by) == (target, stat, by)
            };
            if let Some(ended) = duel.boosts.iter().position(same) {
                duel.boosts.remove(ended);
            }
        }
        _ => {}
    }
}
