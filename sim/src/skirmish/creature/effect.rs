//! What a lasting effect does to its bearer.

use super::{Ability, Damage, DamageType};
use crate::{
    combat::Clock,
    dice::Formula,
    skirmish::{
        Set,
        record::{named, record},
    },
};

named! {
    Condition {
        Blinded = "Blinded",
        Charmed = "Charmed",
        Deafened = "Deafened",
        Frightened = "Frightened",
        Grappled = "Grappled",
        Incapacitated = "Incapacitated",
        Invisible = "Invisible",
        Paralyzed = "Paralyzed",
        Petrified = "Petrified",
        Poisoned = "Poisoned",
        Prone = "Prone",
        Restrained = "Restrained",
        Stunned = "Stunned",
        Unconscious = "Unconscious",
    }
}

record! {
    /// Effects of one name do not add up on one bearer: the newer replaces the older.
    Effect {} optional {
        /// Unless set, that of its first condition, or else of its action.
        name: String,
        conditions: Set<Condition>,
        /// Unless set, it lasts until something else ends it.
        turns: Option<u16>,
        clock: Clock,
        /// Dealt at the end of each of the bearer's turns.
        damage: u32,
        /// Rolled and dealt at the start of each of the bearer's turns.
        ongoing: Damage,
        /// Made at the end of each of the bearer's turns. Success ends the effect.
        repeat_save: Option<RepeatSave>,
        /// Failing the repeated save adds these, and the effect no longer ends by itself.
        worsens: Set<Condition>,
        /// The bearer may spend its action on a Strength or Dexterity roll of this DC to end it.
        escape_dc: Option<i32>,
        ends_on_damage: bool,
        /// It ends when the bearer next makes an attack roll.
        ends_on_attack: bool,
        /// It ends when the bearer is next attacked.
        ends_when_attacked: bool,
        modifiers: Modifiers,
    }
}

record! {
    #[derive(Copy)]
    RepeatSave {
        ability: Ability = Ability::Con,
        dc: i32 = 10,
    } optional {}
}

record! {
    /// Changes to a creature's numbers, from an effect or an aura.
    Modifiers {} optional {
        ac: i32,
        /// In squares.
        speed: i32,
        /// Added to attack rolls: `1d4` for Bless, `-1d4` for Bane.
        attacks: Formula,
        /// Added to saving throws.
        saves: Formula,
        /// Added to one failed attack roll or saving throw that it might rescue, and then gone.
        inspiration: Formula,
        /// Added to the bearer's weapon hits.
        damage: Damage,
        /// Added to hits on the bearer by the effect's source.
        mark: Damage,
        resist: Set<DamageType>,
        /// On the bearer's attacks.
        advantage: bool,
        disadvantage: bool,
        /// Attacks on the bearer have advantage.
        exposed: bool,
        /// Attacks on the bearer have disadvantage.
        obscured: bool,
        no_healing: bool,
        /// Half speed, no reactions, one attack, and an action or a bonus action but not both.
        slowed: bool,
    }
}

record! {
    /// Modifiers for a creature and its allies nearby, while it is conscious.
    Aura {
        name: String = String::new(),
        range: u16 = 2,
    } optional {
        modifiers: Modifiers,
    }
}
