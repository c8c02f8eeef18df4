//! Everything about a skirmish that changes as it is fought.

use serde::{Deserialize, Serialize};

use super::{ActionId, Condition, Set, SkirmishSetup, Square, record::named};
use crate::{
    combat::{CombatantId, EffectId, Effects, Outcome, Vitals},
    duel::is_default,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Skirmish {
    /// The round being played, or the one in which the fight ended.
    pub round: u32,
    /// The order of initiative.
    pub order: Vec<CombatantId>,
    pub turn: Turn,
    /// By combatant id.
    pub fighters: Vec<Fighter>,
    pub effects: Effects,
    /// What is left of every combatant's resources, one after another.
    pub(super) pools: Vec<u16>,
    /// The place in `order` before which lairs act.
    pub(super) lair_place: u16,
    /// Who has become immune to whose effect.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) inured: Vec<(CombatantId, CombatantId, EffectId)>,
    /// The traps that have been found the hard way.
    pub sprung: Vec<Square>,
    pub outcome: Option<Outcome>,
}

impl Skirmish {
    #[inline]
    pub fn fighter(&self, who: CombatantId) -> &Fighter {
        &self.fighters[who.index()]
    }

    /// Whether every id and square in it belongs to `setup`. The rules assume so, and a state
    /// that was read from outside must be asked first.
    pub fn fits(&self, setup: &SkirmishSetup) -> bool {
        let known = |who: CombatantId| who.index() < setup.combatants().len();
        let placed = |(who, fighter): (CombatantId, &Fighter)| {
            let floor = setup.grid().map(|grid| grid.floor(setup.creature(who).size));
            let on_map = setup
                .map()
                .map_or(fighter.square == Square::default(), |map| map.contains(fighter.square));
            on_map && floor.is_none_or(|floor| floor.open.contains(fighter.square))
        };
        let Turn { who, routine, .. } = self.turn;
        let opening = setup.opening();
        self.fighters.len() == opening.fighters.len()
            && self.pools.len() == opening.pools.len()
            && self.order.len() == opening.fighters.len()
            && self.order.iter().copied().all(known)
            && self.order.get(usize::from(self.turn.place)) == Some(&who)
            && setup.ids().zip(&self.fighters).all(placed)
            && routine.is_none_or(|routine| setup.kit(who).allows(routine))
            && self.effects.all().iter().all(|active| {
                known(active.source) && known(active.bearer) && setup.has_effect(active.effect)
            })
    }
}

/// The turn being taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Turn {
    pub who: CombatantId,
    /// Its place in the order of initiative.
    pub place: u16,
    /// Squares of movement left.
    pub movement: u16,
    /// Squares moved so far.
    pub moved: u16,
    /// Actions left.
    pub actions: u8,
    /// Whether the bonus action is left.
    pub bonus: bool,
    pub disengaged: bool,
    /// False once it has ended, while legends and lairs act before the next.
    pub(super) is_open: bool,
    /// It has dashed or disengaged, so the turn stays open while it has movement.
    pub(super) hurried: bool,
    /// Only one action a turn may take a spell slot.
    pub(super) slot_spent: bool,
    /// A bit for each free action that has been taken.
    #[serde(with = "halves")]
    #[cfg_attr(feature = "schema", schemars(with = "[u32; 2]"))]
    pub(super) free_taken: u64,
    pub routine: Option<Routine>,
}

/// An action of several attacks that has been begun. Using it again makes the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Routine {
    pub action: ActionId,
    /// A bit for each attack that is left.
    pub(super) left: u32,
    pub(super) upcast: u8,
}

impl Routine {
    pub fn attacks_left(&self) -> u32 {
        self.left.count_ones()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "camelCase")]
pub struct Fighter {
    /// The shield is its temporary hit points.
    pub vitals: Vitals,
    /// The top left square that it covers.
    pub square: Square,
    pub status: Status,
    /// All that its effects impose.
    #[serde(skip_serializing_if = "is_default")]
    pub conditions: Set<Condition>,
    #[serde(skip_serializing_if = "is_default")]
    pub marks: Set<Mark>,
    /// Legendary actions left in this round.
    #[serde(skip_serializing_if = "is_default")]
    pub legendary: u8,
    /// Armour class from a reaction, until its next turn.
    #[serde(skip_serializing_if = "is_default")]
    pub guard: i16,
    /// A bit for each rider used in the present turn.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) riders_used: u16,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) last_lair_action: Option<ActionId>,
    /// The damage of its last attack, which a skill may scale with.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) last_attack: u32,
}

impl Fighter {
    #[inline]
    pub fn is_standing(&self) -> bool {
        matches!(self.status, Status::Standing)
    }

    /// At 0 hp, but not defeated.
    #[inline]
    pub fn is_down(&self) -> bool {
        matches!(self.status, Status::Dying { .. } | Status::Stable)
    }

    /// Whether it can take actions and reactions.
    #[inline]
    pub fn is_able(&self) -> bool {
        use Condition::{Incapacitated, Paralyzed, Petrified, Stunned, Unconscious};
        self.is_standing()
            && !self.conditions.meets([Incapacitated, Paralyzed, Petrified, Stunned, Unconscious])
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Status {
    #[default]
    Standing,
    Dying {
        successes: u8,
        failures: u8,
    },
    /// At 0 hp, and making no death saves.
    Stable,
    Defeated,
    /// A reinforcement that has not arrived.
    Waiting,
}

named! {
    /// Something true of a combatant until its next turn.
    Mark {
        Surprised = "Surprised",
        /// It fell at 0 hp, and is Prone until it gets up.
        Floored = "Floored",
        Reacted = "Reaction used",
        Reckless = "Reckless",
        RegenerationStopped = "Not regenerating",
    }
}

/// JavaScript cannot hold 64 bits in a number.
mod halves {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(bits: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        [(bits >> 32) as u32, *bits as u32].serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        let [high, low] = <[u32; 2]>::deserialize(deserializer)?;
        Ok(u64::from(high) << 32 | u64::from(low))
    }
}
