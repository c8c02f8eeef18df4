//! The same fight under another game master. The gap between the two is the honest uncertainty.

use crate::{
    content::{Encounter, Rules},
    skirmish::{Play, SkirmishSetup},
};

/// The encounter with its monsters all playing one way. None for a duel, which has no choice of
/// target.
pub fn with_monster_play(encounter: &Encounter, play: Play) -> Option<Encounter> {
    let Rules::Skirmish(setup) = &encounter.rules else { return None };
    let mut plan = setup.plan().clone();
    plan.options.monster_tactics.play = Some(play);
    let rules = Rules::Skirmish(SkirmishSetup::new(plan).ok()?.into());
    Some(Encounter { rules, ..encounter.clone() })
}
