//! Bounds on a plan's numbers. They lie well above real use, and rule out overflow.

use super::SetupFault;
use crate::skirmish::{Action, Cost, Creature, Damage, Effect, Modifiers, Save, Timing};

pub const MAX_COMBATANTS: usize = 500;
pub const MAX_ROUNDS: u32 = 1000;
pub const MAX_HP: u32 = 1_000_000;
/// Of an armour class, a DC or a bonus, either side of zero.
pub const MAX_MODIFIER: i32 = 1000;
pub const MAX_SIZE: u8 = 6;
pub const MAX_SPEED: u8 = 100;
/// Of one creature, besides its poison strike. A view has a bit for each, in a JavaScript number.
pub const MAX_ACTIONS: usize = 52;
/// Of each of one creature's riders, reactions, auras and resources.
pub const MAX_FEATURES: usize = 16;
/// The attacks in one multiattack.
pub const MAX_STRIKES: usize = 32;
pub const MAX_SLOT_LEVEL: u8 = 9;

type Checked = Result<(), SetupFault>;

pub(super) fn within(
    what: &'static str,
    value: impl TryInto<i64>,
    least: i64,
    most: impl TryInto<i64>,
) -> Checked {
    let most = most.try_into().unwrap_or(i64::MAX);
    let fits = value.try_into().is_ok_and(|value| (least..=most).contains(&value));
    if fits { Ok(()) } else { Err(SetupFault::OutOfRange { what, least, most }) }
}

fn modifier(what: &'static str, value: i32) -> Checked {
    within(what, value, (-MAX_MODIFIER).into(), MAX_MODIFIER)
}

/// Checks everything but the creature's actions.
pub(super) fn creature(creature: &Creature) -> Checked {
    within("hp", creature.hp, 1, MAX_HP)?;
    modifier("ac", creature.ac)?;
    modifier("initiative", creature.initiative)?;
    within("speed", creature.speed, 0, MAX_SPEED)?;
    within("size", creature.size, 1, MAX_SIZE)?;
    within("critRange", creature.crit_range, 2, 20)?;
    within("the number of actions", creature.actions.len(), 0, MAX_ACTIONS)?;
    within("the number of riders", creature.riders.len(), 0, MAX_FEATURES)?;
    within("the number of reactions", creature.reactions.len(), 0, MAX_FEATURES)?;
    within("the number of auras", creature.auras.len(), 0, MAX_FEATURES)?;
    within("the number of resources", creature.resources.len(), 0, MAX_FEATURES)?;
    within("the number of slot levels", creature.slots.len(), 0, MAX_SLOT_LEVEL)?;
    within("regeneration", creature.regeneration.map_or(0, |regrowth| regrowth.hp), 0, MAX_HP)?;
    for &ability in crate::skirmish::Ability::ALL {
        modifier("a saving throw bonus", creature.saves.of(ability))?;
    }
    for rider in &creature.riders {
        rider.cost.iter().try_for_each(cost)?;
        rider.effect.iter().try_for_each(effect)?;
        rider.save.iter().try_for_each(save)?;
        damage(&rider.damage)?;
    }
    for reaction in &creature.reactions {
        reaction.cost.iter().try_for_each(cost)?;
        within("a reaction's ac", reaction.ac, 0, MAX_MODIFIER)?;
    }
    for face in creature.resources.iter().filter_map(|resource| resource.recharge) {
        within("recharge", face, 1, 6)?;
    }
    creature.auras.iter().try_for_each(|aura| modifiers(&aura.modifiers))
}

pub(super) fn action(action: &Action) -> Checked {
    modifier("toHit", action.to_hit.unwrap_or(0))?;
    let needs_range = action.area.is_none() && action.aim == crate::skirmish::Aim::Foe;
    within("range", action.range, needs_range.into(), u16::MAX)?;
    within("targets", action.targets.unwrap_or(1), 1, u8::MAX)?;
    within("strikes", action.strikes.unwrap_or(1), 1, MAX_STRIKES)?;
    within("an area's size", action.area.map_or(1, |area| area.size), 1, u8::MAX)?;
    let parts: usize = action.multiattack.iter().map(|part| usize::from(part.count)).sum();
    within("the number of attacks", parts, (!action.multiattack.is_empty()).into(), MAX_STRIKES)?;
    if let Timing::Legendary(points) = action.time {
        within("a legendary action's cost", points, 1, u8::MAX)?;
    }
    // Two creatures whose thorns were attacks could set each other off for ever.
    if action.time == Timing::Thorns && action.to_hit.is_some() {
        return Err(SetupFault::ThornsRoll);
    }
    damage(&action.damage)?;
    damage(&action.bloodied_damage)?;
    action.cost.iter().try_for_each(cost)?;
    action.save.iter().try_for_each(save)?;
    action.effect.iter().chain(&action.on_down).try_for_each(effect)
}

fn cost(cost: &Cost) -> Checked {
    match *cost {
        Cost::Recharge(face) => within("recharge", face, 1, 6),
        Cost::Slot(level) => within("a slot's level", level, 1, MAX_SLOT_LEVEL),
        Cost::Spend { amount, .. } => within("amount", amount, 1, u16::MAX),
        Cost::PerDay(_) | Cost::PerRest(_) => Ok(()),
    }
}

fn save(save: &Save) -> Checked {
    modifier("dc", save.dc)?;
    damage(&save.damage)?;
    save.effect.iter().try_for_each(effect)
}

fn effect(effect: &Effect) -> Checked {
    within("turns", effect.turns.unwrap_or(1), 1, u16::MAX)?;
    within("an effect's damage", effect.damage, 0, MAX_HP)?;
    modifier("dc", effect.repeat_save.map_or(0, |save| save.dc))?;
    modifier("escapeDc", effect.escape_dc.unwrap_or(0))?;
    damage(&effect.ongoing)?;
    modifiers(&effect.modifiers)
}

fn modifiers(modifiers: &Modifiers) -> Checked {
    modifier("ac", modifiers.ac)?;
    modifier("speed", modifiers.speed)?;
    for dice in [modifiers.attacks, modifiers.saves, modifiers.inspiration] {
        modifier("a bonus to a d20", *dice.range().start())?;
        modifier("a bonus to a d20", *dice.range().end())?;
    }
    damage(&modifiers.damage)?;
    damage(&modifiers.mark)
}

fn damage(damage: &Damage) -> Checked {
    within("the number of damage parts", damage.0.len(), 0, Damage::MAX_PARTS)
}
