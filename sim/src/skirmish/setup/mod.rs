//! What stays the same throughout a skirmish: a plan, checked and compiled.

mod error;
mod kit;
pub mod limits;
mod plan;
mod roles;
mod routine;
mod skills;
mod spawn;

use std::{ops::Range, sync::Arc};

use serde::{Deserialize, Serialize, Serializer};

pub use error::{Place, SetupError, SetupFault};
pub(super) use kit::{Kit, Lasting, Links, Price};
pub use plan::{Arrival, Entry, Options, Play, Side, SkirmishPlan, Tactics, Thrift, Traps};
pub(super) use roles::Roles;
pub use spawn::Combatant;

use super::{
    Action, Creature, Effect, Map, Situation, Skirmish, Space, Square, Terrain,
    map::{Blast, Grid},
    situation::Bodies,
};
use crate::{
    combat::{CombatantId, EffectId},
    dice::Dice,
};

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
    /// By combatant. The copies of an entry share one.
    kits: Vec<Arc<Kit>>,
    effects: Vec<Lasting>,
    grid: Option<Box<Grid>>,
    roles: Roles,
    /// Where each combatant's resources start among a state's, and where the last one's end.
    pool_starts: Vec<usize>,
    /// The state before initiative is rolled.
    opening: Skirmish,
    opening_bodies: Box<Bodies>,
    /// The floor on which nobody starts.
    trap_sites: Vec<Square>,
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
                kits.push(Kit::new(creature, side, plan.options.tactics(side), &mut effects).map(Arc::new).map_err(|(action, fault)| {
                    let whole = Place::Entry { side, entry };
                    at(action.map_or(whole, |action| Place::Action { side, entry, action }))(fault)
                })?);
            }
        }
        skills::check(&plan)?;
        let combatants = spawn::spawn(&plan)?;
        if plan.map.is_none() && plan.traps.is_some_and(|traps| traps.count > 0) {
            return Err(at(Place::Traps)(SetupFault::TrapsWithoutMap));
        }
        let first_entry = |side| if side == Side::Heroes { 0 } else { plan.heroes.len() };
        let kit = |one: &Combatant| Arc::clone(&kits[first_entry(one.side) + one.entry]);
        let mut setup = Self {
            kits: combatants.iter().map(kit).collect(),
            grid: plan.map.as_ref().map(|map| Box::new(Grid::new(map))),
            plan,
            combatants,
            effects,
            roles: Roles::default(),
            pool_starts: vec![0],
            opening: Skirmish::default(),
            opening_bodies: Box::default(),
            trap_sites: Vec::new(),
        };
        setup.roles = Roles::new(&setup);
        setup.lay_out();
        let traps = setup.plan.traps.map_or(0, |traps| traps.count);
        limits::within("the number of traps", traps, 0, setup.trap_sites.len())
            .map_err(at(Place::Traps))?;
        Ok(setup)
    }

    fn lay_out(&mut self) {
        for who in self.ids() {
            let fighter = spawn::fighter(self.entry(who), self.combatants[who.index()].start);
            self.opening.fighters.push(fighter);
            self.opening.pools.extend(
                self.kits[who.index()].creature.resources.iter().map(|resource| resource.max),
            );
            self.pool_starts.push(self.opening.pools.len());
        }
        let Some(map) = &self.plan.map else { return };
        let situation = Situation::new(self, &self.opening);
        let is_free = |&square: &Square| {
            map.terrain(square) == Terrain::Floor
                && self.ids().all(|who| situation.space(who).distance(square.into()) > 0)
        };
        let sites = if self.plan.traps.is_some() {
            map.squares().filter(is_free).collect()
        } else {
            Vec::new()
        };
        (self.trap_sites, *self.opening_bodies) = (sites, Bodies::of(situation));
    }

    /// Hides the plan's traps on different squares of free floor.
    pub fn place_traps<D: Dice>(
        &self,
        dice: &mut D,
        traps: &mut Vec<Square>,
    ) -> Result<(), D::Error> {
        traps.clear();
        while traps.len() < self.plan.traps.map_or(0, |traps| traps.count.into()) {
            let site = self.trap_sites[dice.roll(self.trap_sites.len() as u32)? as usize - 1];
            if !traps.contains(&site) {
                traps.push(site);
            }
        }
        Ok(())
    }

    /// The state before initiative is rolled, from which events can be followed.
    #[inline]
    pub fn opening(&self) -> &Skirmish {
        &self.opening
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

    #[inline]
    pub fn ids_of(&self, side: Side) -> impl Iterator<Item = CombatantId> + use<> {
        let (heroes, all) = (self.roles.heroes, self.combatants.len() as u16);
        (if side == Side::Heroes { 0..heroes } else { heroes..all }).map(CombatantId)
    }

    pub fn name(&self, who: CombatantId) -> &str {
        &self.combatants[who.index()].name
    }

    #[inline]
    pub fn side(&self, who: CombatantId) -> Side {
        if who.0 < self.roles.heroes { Side::Heroes } else { Side::Monsters }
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

    /// The squares that an action's area covers, when `who` stands on `from` and aims it `at`.
    pub fn area_squares(
        &self,
        who: CombatantId,
        action: ActionId,
        from: Square,
        at: Square,
    ) -> Vec<Square> {
        let action = self.action(who, action);
        let (Some(map), Some(grid), Some(area)) = (self.map(), self.grid(), action.area) else {
            return Vec::new();
        };
        let blast = Blast::new(
            area,
            action.range,
            Space { corner: from, size: self.creature(who).size },
            at,
        );
        map.squares().filter(|&square| blast.covers(grid, square.into())).collect()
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
        &self.kits[who.index()]
    }

    pub(super) fn has_effect(&self, effect: EffectId) -> bool {
        usize::from(effect.0) < self.effects.len()
    }

    #[inline]
    pub(super) fn grid(&self) -> Option<&Grid> {
        self.grid.as_deref()
    }

    #[inline]
    pub(super) fn roles(&self) -> &Roles {
        &self.roles
    }

    #[inline]
    pub(super) fn pools(&self, who: CombatantId) -> Range<usize> {
        self.pool_starts[who.index()]..self.pool_starts[who.index() + 1]
    }

    #[inline]
    pub(super) fn opening_bodies(&self) -> &Bodies {
        &self.opening_bodies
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
