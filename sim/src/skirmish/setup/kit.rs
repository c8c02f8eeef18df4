//! A creature with its names resolved to indices, as the rules read it.

use super::{SetupFault, limits};
use crate::{
    combat::EffectId,
    skirmish::{
        Action, ActionId, Condition, Cost, Creature, Effect, Modifiers, Play, Resource, Save, Set,
        Side, Tactics, TargetRule, Thrift, Trait,
    },
};

#[derive(Clone, Debug)]
pub(crate) struct Kit {
    /// Its `actions` end with the poison strike, and its `resources` hold every pool.
    pub creature: Creature,
    /// By action.
    pub links: Vec<Links>,
    /// By rider.
    pub rider_links: Vec<Links>,
    /// By reaction.
    pub reaction_prices: Vec<Price>,
    pub poison_strike: Option<ActionId>,
    /// The pool of first-level slots, which those of the higher levels follow.
    pub first_slot: u8,
    pub legendary_resistance: Price,
    pub relentless: Price,
    pub side: Side,
    /// Its own rule, unless its side's style of play sets another.
    pub targets: TargetRule,
    pub thrift: Thrift,
    /// The attacks and multiattacks that take its action and cost nothing, most damaging first.
    pub attacks: Vec<ActionId>,
    /// Its best single melee attack that costs nothing.
    pub opportunity: Option<ActionId>,
    /// The attack that it makes on a rampage.
    pub rampage: Option<ActionId>,
    /// It has at most a plain attack and a poison strike, so tactics have nothing to weigh.
    pub simple: bool,
    /// Only a skill reads the damage of its user's last attack, so nobody else keeps it.
    pub has_skills: bool,
    /// Roughly what it deals in a turn.
    pub threat: f64,
    /// The range of its best attack, if that is a ranged one.
    pub standoff: Option<u16>,
}

/// What an action or a rider refers to.
#[derive(Clone, Debug, Default)]
pub(crate) struct Links {
    pub price: Price,
    pub effect: Option<EffectId>,
    pub save_effect: Option<EffectId>,
    /// One for each periodic component of its skill.
    pub afflictions: Vec<EffectId>,
    /// In place of `save_effect`, on failing by 5 or more.
    pub grave_effect: Option<EffectId>,
    pub on_down: Option<EffectId>,
    /// A bit for each rider that it may follow.
    pub follows: u16,
    /// The family of the effect that the user must bear.
    pub requires: Option<EffectId>,
    /// The parts of a multiattack, one for each attack, or the actions that a rider rides on.
    pub actions: Vec<ActionId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Price {
    #[default]
    Free,
    Pool {
        pool: u8,
        amount: u16,
    },
    Slot(u8),
}

/// An effect as the setup keeps it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lasting {
    pub effect: Effect,
    /// The first effect of the same name.
    pub family: EffectId,
    pub concentration: bool,
    pub magical: bool,
    /// What a failed repeat save turns it into.
    pub worse: Option<EffectId>,
    /// Resisting it once gives immunity.
    pub once: bool,
    /// One who is down can bear it.
    pub lingers: bool,
}

/// A fault, and the action that has it if one does.
pub(super) type KitFault = (Option<usize>, SetupFault);

impl Kit {
    pub(super) fn new(
        written: &Creature,
        side: Side,
        tactics: Tactics,
        effects: &mut Vec<Lasting>,
    ) -> Result<Self, KitFault> {
        limits::creature(written).map_err(|fault| (None, fault))?;
        let mut creature = written.clone();
        let poison_strike = written.poison_strike.map(|strike| {
            creature.actions.push(strike.into());
            ActionId(written.actions.len() as u8)
        });
        let mut linker =
            Linker { actions: &creature.actions, pools: written.resources.clone(), effects };
        let first_slot = linker.pools.len() as u8;
        for (level, &max) in (1..).zip(&written.slots) {
            linker.pool(&format!("Level {level} slots"), max, written.pact_magic, None);
        }
        let legendary_resistance = match written.legendary_resistance {
            0 => Price::Free,
            uses => linker.pool("Legendary Resistance", uses, false, None),
        };
        let relentless = match written.traits.contains(Trait::Relentless) {
            true => linker.pool(Trait::Relentless.name(), 1, true, None),
            false => Price::Free,
        };

        let blame = |index| move |fault| ((index < written.actions.len()).then_some(index), fault);
        let mut links = Vec::new();
        for (index, action) in creature.actions.iter().enumerate() {
            links.push(linker.action(action).map_err(blame(index))?);
        }
        let (rider_links, reaction_prices) =
            linker.features(written).map_err(|fault| (None, fault))?;
        // An action may require an effect that a later one applies.
        for (index, action) in creature.actions.iter().enumerate() {
            if let Some(name) = &action.requires {
                let family = family(linker.effects, name).ok_or_else(|| unknown("effect", name));
                links[index].requires = Some(family.map_err(blame(index))?);
            }
            if let Some(name) = &action.follows {
                let riders = written.riders.iter().enumerate();
                let named = riders.filter(|(_, rider)| rider.name.eq_ignore_ascii_case(name));
                links[index].follows = named.fold(0, |bits, (place, _)| bits | 1 << place);
                if links[index].follows == 0 {
                    return Err(blame(index)(unknown("rider", name)));
                }
            }
        }
        creature.resources = linker.pools;
        let targets = match tactics.play {
            None => written.targets,
            Some(Play::Focused) => TargetRule::Weakest,
            Some(Play::Scattered) => TargetRule::Random,
        };
        let mut kit = Self {
            side,
            targets,
            thrift: tactics.resources,
            attacks: Vec::new(),
            opportunity: None,
            rampage: None,
            simple: !written.traits.contains(Trait::Rampage)
                && written.actions.len() <= 1
                && written.actions.iter().all(Action::is_plain),
            has_skills: written.actions.iter().any(|action| !action.skill.is_empty()),
            threat: 0.0,
            standoff: None,
            creature,
            links,
            rider_links,
            reaction_prices,
            poison_strike,
            first_slot,
            legendary_resistance,
            relentless,
        };
        kit.rank_attacks();
        Ok(kit)
    }

    #[inline]
    pub fn action(&self, id: ActionId) -> &Action {
        &self.creature.actions[id.index()]
    }

    #[inline]
    pub fn actions(&self) -> impl Iterator<Item = (ActionId, &Action)> {
        self.creature.actions.iter().enumerate().map(|(id, action)| (ActionId(id as u8), action))
    }
}

struct Linker<'a> {
    actions: &'a [Action],
    pools: Vec<Resource>,
    effects: &'a mut Vec<Lasting>,
}

impl Linker<'_> {
    fn action(&mut self, action: &Action) -> Result<Links, SetupFault> {
        limits::action(action)?;
        let mut parts = Vec::new();
        for part in &action.multiattack {
            let id = self.find_action(&part.action)?;
            if !self.actions[id.index()].multiattack.is_empty() {
                return Err(SetupFault::NestedMultiattack(part.action.clone()));
            }
            parts.extend(std::iter::repeat_n(id, part.count.into()));
        }
        let mut afflictions = Vec::new();
        for affliction in action.skill.afflictions() {
            let named = Effect { name: affliction.name.clone(), ..Effect::default() };
            afflictions.extend(self.effect(Some(&named), action)?);
        }
        Ok(Links {
            afflictions,
            price: self.price(&action.name, action.cost.as_ref())?,
            effect: self.effect(action.effect.as_ref(), action)?,
            on_down: action
                .on_down
                .as_ref()
                .map(|effect| self.keep(effect, action, false, true))
                .transpose()?,
            actions: parts,
            ..self.save(action.save.as_ref(), action)?
        })
    }

    fn features(&mut self, creature: &Creature) -> Result<(Vec<Links>, Vec<Price>), SetupFault> {
        let mut riders = Vec::new();
        for rider in &creature.riders {
            let origin = Action { name: rider.name.clone(), ..Action::default() };
            let actions = rider.actions.iter().map(|name| self.find_action(name));
            riders.push(Links {
                actions: actions.collect::<Result<_, _>>()?,
                price: self.price(&rider.name, rider.cost.as_ref())?,
                effect: self.effect(rider.effect.as_ref(), &origin)?,
                ..self.save(rider.save.as_ref(), &origin)?
            });
        }
        let reactions = creature.reactions.iter();
        let prices = reactions.map(|reaction| self.price(&reaction.name, reaction.cost.as_ref()));
        Ok((riders, prices.collect::<Result<_, _>>()?))
    }

    fn find_action(&self, name: &str) -> Result<ActionId, SetupFault> {
        let place = self.actions.iter().position(|action| action.name.eq_ignore_ascii_case(name));
        place.map(|place| ActionId(place as u8)).ok_or_else(|| unknown("action", name))
    }

    fn price(&mut self, owner: &str, cost: Option<&Cost>) -> Result<Price, SetupFault> {
        Ok(match cost {
            None => Price::Free,
            Some(&Cost::Recharge(face)) => self.pool(owner, 1, true, Some(face)),
            Some(&Cost::PerDay(uses)) => self.pool(owner, uses, false, None),
            Some(&Cost::PerRest(uses)) => self.pool(owner, uses, true, None),
            Some(&Cost::Slot(level)) => Price::Slot(level),
            Some(Cost::Spend { resource, amount }) => {
                let pool =
                    self.pools.iter().position(|pool| pool.name.eq_ignore_ascii_case(resource));
                let pool = pool.ok_or_else(|| unknown("resource", resource))?;
                Price::Pool { pool: pool as u8, amount: *amount }
            }
        })
    }

    fn pool(&mut self, name: &str, max: u16, short_rest: bool, recharge: Option<u8>) -> Price {
        self.pools.push(Resource { name: name.into(), max, short_rest, recharge });
        Price::Pool { pool: self.pools.len() as u8 - 1, amount: 1 }
    }

    /// The links to a save's effects.
    fn save(&mut self, save: Option<&Save>, origin: &Action) -> Result<Links, SetupFault> {
        let Some(Save { effect, by_five, once, .. }) = save else { return Ok(Links::default()) };
        let grave =
            (!by_five.is_empty()).then(|| aggravated(effect.clone().unwrap_or_default(), *by_five));
        let mut keep = |effect: &Option<Effect>| {
            effect.as_ref().map(|effect| self.keep(effect, origin, *once, false)).transpose()
        };
        Ok(Links { save_effect: keep(effect)?, grave_effect: keep(&grave)?, ..Links::default() })
    }

    fn effect(
        &mut self,
        effect: Option<&Effect>,
        origin: &Action,
    ) -> Result<Option<EffectId>, SetupFault> {
        effect.map(|effect| self.keep(effect, origin, false, false)).transpose()
    }

    fn keep(
        &mut self,
        effect: &Effect,
        origin: &Action,
        once: bool,
        lingers: bool,
    ) -> Result<EffectId, SetupFault> {
        let mut effect = effect.clone();
        if effect.name.is_empty() {
            let only_conditions = effect.modifiers == Modifiers::default();
            let condition = effect.conditions.iter().next().filter(|_| only_conditions);
            effect.name = condition.map_or(origin.name.as_str(), |one| Condition::name(one)).into();
        }
        let worse = (!effect.worsens.is_empty()).then(|| {
            let settled = Effect {
                turns: None,
                repeat_save: None,
                worsens: Set::default(),
                ..effect.clone()
            };
            aggravated(settled, effect.worsens)
        });
        let worse = self.effect(worse.as_ref(), origin)?;
        limits::within("the number of effects", self.effects.len(), 0, MAX_EFFECTS)?;
        let next = EffectId(self.effects.len() as u16);
        let lasting = Lasting {
            family: family(self.effects, &effect.name).unwrap_or(next),
            effect,
            concentration: origin.concentration,
            magical: origin.spell || origin.magical,
            worse,
            once,
            lingers,
        };
        if let Some(known) = self.effects.iter().position(|known| *known == lasting) {
            return Ok(EffectId(known as u16));
        }
        self.effects.push(lasting);
        Ok(next)
    }
}

const MAX_EFFECTS: usize = 2000;

/// An effect with more conditions, named for the first of them.
fn aggravated(effect: Effect, more: Set<Condition>) -> Effect {
    let name = more.iter().next().map(Condition::name).unwrap_or_default().into();
    Effect { name, conditions: effect.conditions | more, ..effect }
}

fn family(effects: &[Lasting], name: &str) -> Option<EffectId> {
    let named = effects.iter().find(|known| known.effect.name.eq_ignore_ascii_case(name));
    named.map(|known| known.family)
}

fn unknown(what: &'static str, name: &str) -> SetupFault {
    SetupFault::Unknown { what, name: name.into() }
}
