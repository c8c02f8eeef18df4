//! What a creature has besides its actions: traits, riders, reactions and resources.

use serde::{Deserialize, Serialize};

use super::{Damage, DamageType, Effect, Save};
use crate::{
    dice::Formula,
    skirmish::{
        Set,
        record::{named, record},
    },
};

named! {
    Trait {
        /// Advantage on a target that is next to an able ally.
        PackTactics = "Pack Tactics",
        /// Advantage on saving throws against magic.
        MagicResistance = "Magic Resistance",
        MagicWeapons = "Magic Weapons",
        /// A Dexterity save for half damage takes none on a success, and half on a failure.
        Evasion = "Evasion",
        /// Advantage in melee on a wounded target.
        BloodFrenzy = "Blood Frenzy",
        /// Advantage in melee, and attackers have advantage until its next turn.
        Reckless = "Reckless",
        /// A Constitution save of 5 plus the damage leaves 1 hp, unless radiant or critical.
        UndeadFortitude = "Undead Fortitude",
        /// Once between rests, it drops to 1 hp instead of 0.
        Relentless = "Relentless",
        /// It provokes no opportunity attacks.
        Nimble = "Nimble",
        Invisible = "Invisibility",
        /// On felling a foe in melee in its turn, its bonus action is half a move and its first
        /// listed melee attack.
        Rampage = "Rampage",
    }
}

record! {
    /// Something extra on a weapon hit, such as Sneak Attack, Divine Smite or a charge.
    Rider {
        name: String = String::new(),
    } optional {
        when: Trigger,
        once_per_turn: bool,
        melee_only: bool,
        /// The actions that it rides on, by name. Unless set, every weapon attack.
        actions: Vec<String>,
        cost: Option<Cost>,
        damage: Damage,
        /// Added to the damage for each slot level above that of its `cost`.
        upcast: Formula,
        effect: Option<Effect>,
        save: Option<Save>,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "FeatureTrigger"))]
#[serde(rename_all = "camelCase")]
pub enum Trigger {
    #[default]
    Always,
    /// With advantage, or with an able ally next to the target and no disadvantage.
    Sneak,
    AllyAdjacent,
    TargetWounded,
    TargetSurprised,
    Critical,
    /// After moving this many squares in the turn. With no map, in the first round.
    Charge(u8),
}

record! {
    /// An answer to an attack that hits. It is used by itself whenever it would help.
    Reaction {
        name: String = String::new(),
    } optional {
        cost: Option<Cost>,
        /// Added to armour class, when that turns the hit into a miss.
        ac: i32,
        /// The armour class stays until the user's next turn, as with Shield.
        lasts: bool,
        /// Halves the damage, as with Uncanny Dodge.
        halves: bool,
        /// Taken off the damage.
        reduces: Formula,
        melee_only: bool,
        ranged_only: bool,
    }
}

/// What limits the use of an action, a rider or a reaction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum Cost {
    /// One use, regained on a d6 of this or more at the start of the user's turn.
    Recharge(u8),
    PerDay(u16),
    /// Uses that a short rest restores.
    PerRest(u16),
    /// A spell slot of this level or higher.
    Slot(u8),
    /// Some of one of the creature's `resources`.
    Spend {
        resource: String,
        amount: u16,
    },
}

record! {
    /// A stock of uses, which several actions may share.
    Resource {
        name: String = String::new(),
        max: u16 = 1,
    } optional {
        short_rest: bool,
        /// When empty, it is regained on a d6 of this or more at the start of its owner's turn.
        recharge: Option<u8>,
    }
}

record! {
    #[derive(Copy)]
    Regeneration {
        /// Regained at the start of each turn that it begins standing.
        hp: u32 = 0,
    } optional {
        /// Damage of these types stops it for a turn.
        stopped_by: Set<DamageType>,
        /// It also works at 0 hp, so only a turn in which it is stopped can end the creature.
        from_zero: bool,
    }
}
