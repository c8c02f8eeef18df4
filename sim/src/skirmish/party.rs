//! The heroes' wounds and resources, carried from one fight of a day to the next.

use super::{Side, Skirmish, SkirmishSetup, Status};

/// The setups of one day list the same heroes in the same order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Party {
    /// By combatant id.
    pub members: Vec<Veteran>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Veteran {
    /// 0 for one who was defeated, and so takes no further part.
    pub hp: u32,
    pub max_hp: u32,
    /// What is left of each of its creature's `resources`.
    pub resources: Vec<u16>,
    pub hit_dice_spent: u32,
}

impl Party {
    /// Unhurt, and with everything to spend.
    pub fn fresh(setup: &SkirmishSetup) -> Self {
        let member = |who| {
            let creature = setup.creature(who);
            let resources = creature.resources.iter().map(|resource| resource.max).collect();
            Veteran { hp: creature.hp, max_hp: creature.hp, resources, hit_dice_spent: 0 }
        };
        Self { members: setup.ids_of(Side::Heroes).map(member).collect() }
    }

    /// Takes on what a fight has left. Those who were down are brought round with 1 hp.
    pub fn carry_on(&mut self, setup: &SkirmishSetup, ended: &Skirmish) {
        for (who, member) in setup.ids_of(Side::Heroes).zip(&mut self.members) {
            let fighter = ended.fighter(who);
            member.hp = if fighter.is_down() { 1 } else { fighter.vitals.hp };
            member.max_hp = fighter.vitals.max_hp;
            ended.pools[setup.pools(who)].clone_into(&mut member.resources);
        }
    }

    /// Restores what a short rest does. Each hero spends hit dice, at their mean, for as long as
    /// at least half of one would be of use.
    pub fn short_rest(&mut self, setup: &SkirmishSetup) {
        for (who, member) in
            setup.ids_of(Side::Heroes).zip(&mut self.members).filter(|(_, member)| member.hp > 0)
        {
            let creature = setup.creature(who);
            for (left, resource) in member.resources.iter_mut().zip(&creature.resources) {
                if resource.short_rest || resource.recharge.is_some() {
                    *left = resource.max;
                }
            }
            let terms = creature.hit_dice.terms().iter().filter(|term| term.count > 0);
            let dice = terms.flat_map(|term| (0..term.count).map(|_| i32::from(term.sides)));
            let bonus = creature.hit_dice.bonus() / dice.clone().count().max(1) as i32;
            for sides in dice.skip(member.hit_dice_spent as usize) {
                // A mean ends in a half, so alternate dice round it up and down.
                let healed =
                    ((sides + 1 + (member.hit_dice_spent % 2) as i32) / 2 + bonus).max(1) as u32;
                if 2 * member.max_hp.saturating_sub(member.hp) < healed {
                    break;
                }
                member.hp = (member.hp + healed).min(member.max_hp);
                member.hit_dice_spent += 1;
            }
        }
    }

    pub(super) fn enter(&self, setup: &SkirmishSetup, state: &mut Skirmish) {
        for (who, member) in setup.ids_of(Side::Heroes).zip(&self.members) {
            let fighter = &mut state.fighters[who.index()];
            fighter.vitals.max_hp = member.max_hp.clamp(1, fighter.vitals.max_hp);
            fighter.vitals.hp = member.hp.min(fighter.vitals.max_hp);
            if member.hp == 0 {
                fighter.status = Status::Defeated;
            }
            let pools = state.pools[setup.pools(who)].iter_mut();
            pools.zip(&member.resources).for_each(|(pool, &left)| *pool = left.min(*pool));
        }
    }
}
