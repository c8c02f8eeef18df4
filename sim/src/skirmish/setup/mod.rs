//! What stays the same throughout a skirmish: a plan, checked and compiled.

mod error;
mod kit;
pub mod limits;
mod plan;
mod spawn;

use serde::{Deserialize, Serialize, Serializer};

pub use error::{Place, SetupError, SetupFault};
pub(super) use kit::{Kit, Lasting, Links, Price};
pub use plan::{Arrival, Entry, Options, Play, Side, SkirmishPlan, Tactics, Thrift, Traps};
pub use spawn::Combatant;

use super::{Action, Creature, Effect, Map};
use crate::combat::{CombatantId, EffectId};

/// An action's place among its creature's. A poison strike comes last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ActionId(pub u8);

impl ActionId {
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// It travels as its plan. Looking up an id from another fight panics, as indexing does.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "SkirmishPlan")]
pub struct SkirmishSetup {
    plan: SkirmishPlan,
    combatants: Vec<Combatant>,
    /// By entry, heroes first.
    kits: Vec<Kit>,
    effects: Vec<Lasting>,
}

impl SkirmishSetup {
    pub fn new(plan: SkirmishPlan) -> Result<Self, SetupError> {
        let at = |place| move |fault| SetupError { place, fault };
        limits::within("the round limit", plan.round_limit, 1, limits::MAX_ROUNDS)
            .map_err(at(Place::RoundLimit))?;
        let (mut kits, mut effects) = (Vec::new(), Vec::new());
        for side in Side::BOTH {
            let entries = plan.entries(side);
            limits::within("the number of entries", entries.len(), 0, limits::MAX_COMBATANTS)
                .map_err(at(Place::Side(side)))?;
            for (entry, Entry { creature, .. }) in entries.iter().enumerate() {
                kits.push(Kit::new(creature, &mut effects).map_err(|(action, fault)| {
                    let whole = Place::Entry { side, entry };
                    at(action.map_or(whole, |action| Place::Action { side, entry, action }))(fault)
                })?);
            }
        }
        let combatants = spawn::spawn(&plan)?;
        if plan.map.is_none() && plan.traps.is_some_and(|traps| traps.count > 0) {
            return Err(at(Place::Traps)(SetupFault::TrapsWithoutMap));
        }
        Ok(Self { plan, combatants, kits, effects })
    }

    #[inline]
    pub fn plan(&self) -> &SkirmishPlan {
        &self.plan
    }

    #[inline]
    pub fn map(&self) -> Option<&Map> {
        self.plan.map.as_ref()
    }

    /// By id.
    #[inline]
    pub fn combatants(&self) -> &[Combatant] {
        &self.combatants
    }

    #[inline]
    pub fn ids(&self) -> impl Iterator<Item = CombatantId> + use<> {
        (0..self.combatants.len() as u16).map(CombatantId)
    }

    pub fn name(&self, who: CombatantId) -> &str {
        &self.combatants[who.index()].name
    }

    #[inline]
    pub fn side(&self, who: CombatantId) -> Side {
        self.combatants[who.index()].side
    }

    #[inline]
    pub fn entry(&self, who: CombatantId) -> &Entry {
        let Combatant { side, entry, .. } = self.combatants[who.index()];
        &self.plan.entries(side)[entry]
    }

    /// Its `actions` end with its poison strike, and its `resources` include spell slots and the
    /// uses of single actions, so events can name either by index.
    #[inline]
    pub fn creature(&self, who: CombatantId) -> &Creature {
        &self.kit(who).creature
    }

    #[inline]
    pub fn action(&self, who: CombatantId, action: ActionId) -> &Action {
        self.kit(who).action(action)
    }

    pub fn poison_strike(&self, who: CombatantId) -> Option<ActionId> {
        self.kit(who).poison_strike
    }

    /// Its `name` is never empty.
    #[inline]
    pub fn effect(&self, effect: EffectId) -> &Effect {
        &self.lasting(effect).effect
    }

    #[inline]
    pub(super) fn lasting(&self, effect: EffectId) -> &Lasting {
        &self.effects[usize::from(effect.0)]
    }

    #[inline]
    pub(super) fn kit(&self, who: CombatantId) -> &Kit {
        let Combatant { side, entry, .. } = self.combatants[who.index()];
        &self.kits[entry + if side == Side::Heroes { 0 } else { self.plan.heroes.len() }]
    }
}

impl TryFrom<SkirmishPlan> for SkirmishSetup {
    type Error = SetupError;

    fn try_from(plan: SkirmishPlan) -> Result<Self, SetupError> {
        Self::new(plan)
    }
}

impl PartialEq for SkirmishSetup {
    fn eq(&self, other: &Self) -> bool {
        self.plan == other.plan
    }
}

impl Serialize for SkirmishSetup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.plan.serialize(serializer)
    }
}
