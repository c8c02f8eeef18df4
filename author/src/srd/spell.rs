//! Spells, written without the numbers that their caster brings.

use std::sync::LazyLock;

use augury_sim::{
    dice::Formula,
    skirmish::{Action, Cost, Creature, Damage, Reaction},
};
use serde::Deserialize;

use super::{load, shipped};
use crate::diagnostic::letters;

/// A cantrip grows once more at each of these levels.
const CANTRIP_LEVELS: [u8; 3] = [5, 11, 17];

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Spell {
    pub name: String,
    /// 0 for a cantrip.
    pub level: u8,
    pub classes: Vec<String>,
    /// What of it is not modelled.
    pub partly: Option<String>,
    /// It makes a spell attack roll.
    attack: bool,
    /// The caster's ability modifier is added to its damage or healing.
    adds_modifier: bool,
    /// As a cantrip, it gains strikes and not dice.
    gains_strikes: bool,
    action: Option<Action>,
    /// What the caster can do for as long as the spell's effect is on it.
    sustains: Option<Action>,
    reaction: Option<Reaction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caster {
    pub level: u8,
    pub attack: i32,
    pub dc: i32,
    pub modifier: i32,
}

/// By level.
pub fn spells() -> &'static [Spell] {
    static SPELLS: LazyLock<Vec<Spell>> = LazyLock::new(|| load(shipped!("spells.yaml")));
    &SPELLS
}

/// Whether a spell has no use in a fight, so that leaving it out changes nothing.
pub fn is_utility_spell(name: &str) -> bool {
    static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
        load::<Vec<String>>(shipped!("utility-spells.yaml")).iter().map(|n| letters(n)).collect()
    });
    NAMES.contains(&letters(name))
}

impl Spell {
    /// In any case, and with any punctuation.
    pub fn named(name: &str) -> Option<&'static Self> {
        let name = letters(name);
        spells().iter().find(|spell| letters(&spell.name) == name)
    }

    /// Lets a creature cast it, unless it already can.
    pub fn teach(&self, caster: &Caster, cost: Option<Cost>, creature: &mut Creature) {
        let name = self.name.clone();
        if creature.actions.iter().any(|known| known.name == name) {
            return;
        }
        if let Some(action) = &self.action {
            let mut cast = Action { name: name.clone(), cost: cost.clone(), ..action.clone() };
            if !matches!(cost, Some(Cost::Slot(_))) {
                cast.upcast = None;
            }
            creature.actions.push(self.fit(cast, caster));
        }
        if let Some(action) = &self.sustains {
            let sustained = Action { requires: Some(name.clone()), ..action.clone() };
            creature.actions.push(self.fit(sustained, caster));
        }
        if let Some(reaction) = &self.reaction {
            creature.reactions.push(Reaction { name, cost, ..reaction.clone() });
        }
    }

    fn fit(&self, mut action: Action, caster: &Caster) -> Action {
        action.spell = true;
        let harms = !action.damage.is_empty();
        action.to_hit = (self.attack && harms).then_some(caster.attack);
        if let Some(save) = &mut action.save {
            save.dc = caster.dc;
            if let Some(effect) = &mut save.effect {
                effect.repeat_save.iter_mut().for_each(|repeat| repeat.dc = caster.dc);
                effect.escape_dc.iter_mut().for_each(|dc| *dc = caster.dc);
            }
        }
        if self.adds_modifier {
            let amounts = action.damage.0.iter_mut().map(|part| &mut part.dice);
            for amount in amounts.chain(&mut action.heal) {
                *amount = amount.plus(caster.modifier.into()).unwrap_or(*amount);
            }
        }
        let growth = CANTRIP_LEVELS.iter().filter(|&&level| caster.level >= level).count() as u8;
        match self.level {
            0 if self.gains_strikes => action.strikes = (growth > 0).then_some(1 + growth),
            0 => {
                let saves = action.save.iter_mut().map(|save| &mut save.damage);
                saves.chain([&mut action.damage]).for_each(|damage| grow(damage, growth));
            }
            _ => {}
        }
        action
    }
}

fn grow(damage: &mut Damage, more_dice: u8) {
    for part in &mut damage.0 {
        let grown = |dice: Formula| {
            dice.plus_dice(more_dice.into(), dice.terms().first()?.sides.into()).ok()
        };
        part.dice = grown(part.dice).unwrap_or(part.dice);
    }
}
