//! Who is in an encounter, whichever rules it uses.

use crate::content::{Encounter, Rules};

/// One combatant, at the index of its id.
#[derive(Clone, Debug)]
pub(super) struct Member {
    pub name: String,
    /// The name that its copies share.
    pub kind: String,
    pub hero: bool,
    pub max_hp: u32,
}

pub(super) fn roster(encounter: &Encounter) -> Vec<Member> {
    match &encounter.rules {
        Rules::Duel(setup) => [(&setup.walker, true), (&setup.opponent, false)]
            .map(|(duelist, hero)| Member {
                name: duelist.name.clone(),
                kind: duelist.name.clone(),
                hero,
                max_hp: duelist.stats.hp,
            })
            .into(),
    }
}
