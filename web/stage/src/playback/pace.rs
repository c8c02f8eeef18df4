//! How long each event is on stage. Events themselves say nothing about time.

use augury_sim::{combat::CombatEvent, duel::DuelEvent, event::Event};

/// The tempo while the player is ahead of the picture.
pub(super) const HURRY: f64 = 0.4;
pub(super) const REWIND_MILLIS: u32 = 650;

/// At normal speed. An event with no time passes straight into the reel.
pub fn millis(event: &Event) -> u32 {
    match event {
        Event::Duel(DuelEvent::Struck { hit: true, .. }) => 170,
        Event::Duel(DuelEvent::Struck { hit: false, .. }) => 420,
        Event::Duel(DuelEvent::Retreated { .. }) => 450,
        Event::Duel(DuelEvent::CardPlayed { .. } | DuelEvent::MoveUsed { .. }) => 140,
        Event::Duel(DuelEvent::Boosted { .. } | DuelEvent::Staggered {}) => 300,
        Event::Combat(CombatEvent::Healed { .. } | CombatEvent::Shielded { .. }) => 300,
        Event::Combat(CombatEvent::SureHit { .. }) => 170,
        Event::Combat(CombatEvent::EffectApplied { .. }) => 300,
        Event::Combat(CombatEvent::Damaged { .. }) => 270,
        Event::Combat(CombatEvent::Defeated { .. }) => 550,
        Event::Skirmish(event) => crate::skirmish::millis(event),
        _ => 0,
    }
}
