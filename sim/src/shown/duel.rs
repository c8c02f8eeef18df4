//! The duel as far as its events have been shown.

use crate::{
    combat::{CombatEvent, CombatantId, Vitals},
    duel::{ActiveBoost, Duel, DuelEvent, DuelSetup, OPPONENT, WALKER},
    event::Event,
};

/// Copies each event's after values. It leaves out the cards, which the player holds ahead of the
/// picture.
pub fn duel_after(setup: &DuelSetup, events: &[Event]) -> Duel {
    let mut duel = Duel::before_first_round(setup);
    // Each with the round that made it.
    let mut boosts = Vec::new();
    // By combatant id, the latest round in which it has begun its turn. That is when its boosts age.
    let mut acted_in = [0; 2];
    for event in events {
        if let Event::Combat(CombatEvent::RoundBegan { .. }) = event {
            acted_in = [duel.round; 2];
        } else if let Some(who) = whose_turn(event) {
            acted_in[who.index()] = duel.round;
        }
        match *event {
            Event::Combat(event) => follow_combat(&mut duel, event),
            Event::Duel(event) => follow_duel(&mut duel, &mut boosts, event),
            _ => {}
        }
    }
    for (made, mut active) in boosts {
        let rounds_spent = acted_in[active.source.index()].saturating_sub(made);
        active.boost.rounds = active.boost.rounds.saturating_sub(rounds_spent);
        duel.boosts.push(active);
    }
    duel
}

fn whose_turn(event: &Event) -> Option<CombatantId> {
    match *event {
        Event::Duel(DuelEvent::CardPlayed { .. }) => Some(WALKER),
        Event::Duel(DuelEvent::MoveUsed { .. }) => Some(OPPONENT),
        Event::Duel(DuelEvent::Struck { attacker: who, .. })
        | Event::Combat(CombatEvent::EffectTicked { bearer: who, .. }) => Some(who),
        _ => None,
    }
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

fn follow_duel(duel: &mut Duel, boosts: &mut Vec<(u32, ActiveBoost)>, event: DuelEvent) {
    match event {
        DuelEvent::EnergyChanged { after, .. } => duel.energy = after,
        DuelEvent::IntentShown { index } => duel.intent = Some(index),
        DuelEvent::Staggered {} => duel.intent = None,
        DuelEvent::Boosted { source, target, boost } => {
            boosts.push((duel.round, ActiveBoost { source, target, boost }));
        }
        DuelEvent::BoostEnded { target, stat, by } => {
            let is_ended = |(made, each): &(u32, ActiveBoost)| {
                (each.target, each.boost.stat, each.boost.by) == (target, stat, by)
                    && made.saturating_add(each.boost.rounds) <= duel.round
            };
            if let Some(ended) = boosts.iter().position(is_ended) {
                boosts.remove(ended);
            }
        }
        _ => {}
    }
}
