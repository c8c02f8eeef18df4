//! Who is in an encounter, whichever rules it uses.

use crate::{
    content::{Encounter, Rules},
    skirmish::{Creature, Priority, Side, Square},
};

/// One combatant, at the index of its id.
#[derive(Clone, Debug, Default)]
pub(super) struct Member {
    pub name: String,
    /// The name that its copies share.
    pub kind: String,
    pub hero: bool,
    pub max_hp: u32,
    pub start: Square,
    /// Its actions, then its riders, then its reactions.
    pub usage_rows: Vec<UsageRow>,
    pub first_rider: usize,
    pub first_reaction: usize,
}

/// Something whose uses are counted.
#[derive(Clone, Debug)]
pub(super) struct UsageRow {
    pub name: String,
    /// The designer told tactics never to use it.
    pub withheld: bool,
}

pub(super) fn roster(encounter: &Encounter) -> Vec<Member> {
    match &encounter.rules {
        Rules::Duel(setup) => [(&setup.walker, true), (&setup.opponent, false)]
            .map(|(duelist, hero)| Member {
                name: duelist.name.clone(),
                kind: duelist.name.clone(),
                hero,
                max_hp: duelist.stats.hp,
                ..Member::default()
            })
            .into(),
        Rules::Skirmish(setup) => (setup.ids().zip(setup.combatants()))
            .map(|(id, combatant)| {
                let creature = setup.creature(id);
                Member {
                    name: combatant.name.clone(),
                    kind: creature.name.clone(),
                    hero: combatant.side == Side::Heroes,
                    max_hp: creature.hp,
                    start: combatant.start,
                    usage_rows: usage_rows(creature),
                    first_rider: creature.actions.len(),
                    first_reaction: creature.actions.len() + creature.riders.len(),
                }
            })
            .collect(),
    }
}

/// The number of squares in a row of the encounter's map, if it has one.
pub(super) fn map_width(encounter: &Encounter) -> Option<usize> {
    match &encounter.rules {
        Rules::Duel(_) => None,
        Rules::Skirmish(setup) => setup.map().map(|map| map.width().into()),
    }
}

fn usage_rows(creature: &Creature) -> Vec<UsageRow> {
    let actions = creature.actions.iter().map(|a| (&a.name, a.priority == Priority::Never));
    let riders = creature.riders.iter().map(|rider| (&rider.name, false));
    let reactions = creature.reactions.iter().map(|reaction| (&reaction.name, false));
    let all = actions.chain(riders).chain(reactions);
    all.map(|(name, withheld)| UsageRow { name: name.clone(), withheld }).collect()
}
