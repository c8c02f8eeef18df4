//! Who has a part in the rarer rules, so that no turn has to search for them.

use super::{Options, Side, SkirmishSetup};
use crate::{
    combat::CombatantId,
    skirmish::{Creature, Entry, Timing},
};

#[derive(Clone, Debug, Default)]
pub(crate) struct Roles {
    /// How many there are. Their ids come first.
    pub heroes: u16,
    /// Nothing goes beyond plain attacks, poison strikes and traps.
    pub basic: bool,
    /// Each aura's owner and its place among the owner's, by name and then strongest first.
    pub auras: Vec<(CombatantId, usize)>,
    /// Those with an action that works on foes who start a turn near them.
    pub emanators: Vec<CombatantId>,
    pub legends: Vec<CombatantId>,
    pub lair_keepers: Vec<CombatantId>,
    pub latecomers: Vec<CombatantId>,
    /// By side, those who are there from the start.
    pub first_wave: [Vec<CombatantId>; 2],
    /// Those who have riders.
    pub riders: Vec<CombatantId>,
    /// By side.
    pub bosses: [Vec<CombatantId>; 2],
}

impl Roles {
    pub(super) fn new(setup: &SkirmishSetup) -> Self {
        let those = |test: &dyn Fn(&Entry) -> bool| -> Vec<_> {
            setup.ids().filter(|&who| test(setup.entry(who))).collect()
        };
        let acting = |when: fn(Timing) -> bool| {
            those(&|entry| entry.creature.actions.iter().any(|action| when(action.time)))
        };
        let owned = |who| (0..setup.creature(who).auras.len()).map(move |index| (who, index));
        let mut auras: Vec<_> = setup.ids().flat_map(owned).collect();
        auras.sort_by_key(|&(who, index)| {
            let aura = &setup.creature(who).auras[index];
            (&aura.name, -aura.modifiers.saves.range().end())
        });
        let side_of = |who: CombatantId| setup.combatants()[who.index()].side;
        let by_side = |all: Vec<CombatantId>| {
            Side::BOTH.map(|side| all.iter().copied().filter(|&who| side_of(who) == side).collect())
        };
        let Options { death_saves, opportunity_attacks, .. } = setup.plan().options;
        Self {
            heroes: setup.ids().filter(|&who| side_of(who) == Side::Heroes).count() as u16,
            basic: !death_saves
                && !opportunity_attacks
                && setup.ids().all(|who| setup.kit(who).simple && is_basic(setup.entry(who))),
            auras,
            emanators: acting(|time| time == Timing::Aura),
            legends: acting(|time| matches!(time, Timing::Legendary(_))),
            lair_keepers: acting(|time| time == Timing::Lair),
            latecomers: those(&|entry| entry.arrives.is_some()),
            riders: those(&|entry| !entry.creature.riders.is_empty()),
            first_wave: by_side(those(&|entry| entry.arrives.is_none())),
            bosses: by_side(those(&|entry| entry.boss)),
        }
    }
}

/// It names what is allowed, so that a mechanic added later is never skipped by oversight.
fn is_basic(entry: &Entry) -> bool {
    let full = entry.creature.clone();
    let creature = Creature {
        name: full.name,
        figure: full.figure,
        hp: full.hp,
        ac: full.ac,
        speed: full.speed,
        initiative: full.initiative,
        targets: full.targets,
        actions: full.actions,
        poison_strike: full.poison_strike,
        saves: full.saves,
        hit_dice: full.hit_dice,
        ..Creature::default()
    };
    *entry == Entry { creature, count: entry.count, token: entry.token, ..Entry::default() }
}
