//! How long each of a skirmish's events is on stage, at normal speed.

use augury_sim::skirmish::SkirmishEvent;

pub fn millis(event: &SkirmishEvent) -> u32 {
    use SkirmishEvent as E;
    match event {
        // The same as a piece's transition in the style sheet, so that a walk has no pauses.
        E::Stepped { .. } => 80,
        E::TurnBegan { .. } => 110,
        E::CameRound { .. } | E::StoodUp { .. } => 200,
        E::ActionUsed { at: Some(_), .. } => 450,
        E::ActionUsed { .. } => 60,
        E::Attacked { .. } | E::DeathSaved { .. } => 480,
        E::SaveRolled { .. } | E::FeatureUsed { .. } | E::Arrived { .. } => 320,
        E::TurnLost { .. } | E::Downed { .. } => 400,
        E::TrapSprung { .. } => 750,
        _ => 0,
    }
}
