//! What the page shows before the player commits.

use std::ops::RangeInclusive;

use super::{
    ActionRequest, Blow, Cast, Edge, Objection, Reason, Situation, Test, hit_chance, odds::Spread,
    save_chance,
};
use crate::{
    combat::CombatantId,
    dice::Formula,
    skirmish::{ActionId, DamagePart, Modifiers, Save, Square, Timing, setup::Price},
};

/// One of the hero's actions.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub action: ActionId,
    /// Absent when it costs nothing. For a spell, the slots that could cast it.
    pub uses_left: Option<u16>,
    /// The levels of those slots.
    pub slots: Vec<u8>,
    /// Whether it could be used on a target in range, and otherwise why not.
    pub open: Result<(), Objection>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preview {
    /// The action, or of a multiattack, the part that comes next. Absent if the request is refused.
    pub action: Option<ActionId>,
    /// Those that an area covers.
    pub squares: Vec<Square>,
    pub affected: Vec<Prospect>,
}

/// What an action would mean for one creature. Damage is after the target's defenses.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prospect {
    pub target: CombatantId,
    /// With bonus dice, and a reaction that would raise the target's armour class.
    pub hit_chance: Option<f64>,
    pub crit_chance: Option<f64>,
    /// Of the target's saving throw, before any legendary resistance.
    pub fail_chance: Option<f64>,
    /// Of an ordinary hit and a failed save.
    pub damage: Option<RangeInclusive<u32>>,
    pub crit_damage: Option<RangeInclusive<u32>>,
    pub healing: Option<RangeInclusive<u32>>,
    /// What its skill comes to, in words.
    pub skill: Option<String>,
    /// On the attack roll, or if there is none, on the target's save.
    pub edge: Edge,
}

impl Situation<'_> {
    /// The actions that the hero whose turn it is could ever be ordered to take.
    pub fn choices(self) -> Vec<Choice> {
        let Some(who) = self.hero() else { return Vec::new() };
        let kit = self.setup.kit(who);
        let on_demand = kit.actions().filter(|(_, action)| {
            matches!(action.time, Timing::Action | Timing::Bonus | Timing::Free)
        });
        on_demand
            .map(|(action, _)| {
                let (uses_left, slots) = match kit.links[action.index()].price {
                    Price::Free => (None, Vec::new()),
                    Price::Pool { pool, amount } => {
                        (Some(self.resources(who)[usize::from(pool)] / amount), Vec::new())
                    }
                    Price::Slot(least) => (
                        Some(
                            self.slots(who, least)
                                .fold(0, |all: u16, (_, left)| all.saturating_add(left)),
                        ),
                        self.slots(who, least).map(|(level, _)| level).collect(),
                    ),
                };
                let under_way =
                    self.state.turn.routine.is_some_and(|routine| routine.action == action);
                let open =
                    if under_way { Ok(()) } else { self.check_action(action, None).map(drop) };
                Choice { action, uses_left, slots, open }
            })
            .collect()
    }

    /// Empty when the request would be refused.
    pub fn preview(self, request: &ActionRequest) -> Preview {
        let Ok(checked) = self.check_request(request) else { return Preview::default() };
        let cast = checked.cast;
        let covered =
            |at| self.setup.area_squares(cast.who, cast.action, self.fighter(cast.who).square, at);
        let squares = checked.at.map(covered).unwrap_or_default();
        let mut affected = Vec::new();
        self.gather(cast, checked.target, &request.others, checked.at, &mut affected);
        let affected = affected.into_iter().map(|target| self.prospect(cast, target)).collect();
        Preview { action: Some(cast.action), squares, affected }
    }

    fn prospect(self, cast: Cast, target: CombatantId) -> Prospect {
        let action = self.action(cast);
        let mut prospect = Prospect { target, ..Prospect::default() };
        let (mut on_save, mut own) = (Vec::new(), Vec::new());
        if let Some(save) = &action.save {
            let edge = self.save_edge(target, Test::of(save, action));
            prospect.edge = edge.unwrap_or_default();
            prospect.fail_chance =
                Some(edge.map_or(1.0, |edge| self.fail_chance(target, save, edge)));
            save.damage.each_part(None, action.upcast_dice(true), cast.upcast, &mut |part| {
                on_save.push(part)
            });
        }
        let range = |parts: &[DamagePart], times| {
            let (defenses, magical) = (self.defenses(target), self.is_magical(cast));
            let end = |pick: fn(&RangeInclusive<i32>) -> &i32| {
                let through = |parts: &[DamagePart], times| {
                    let mut blow = Blow::default();
                    parts
                        .iter()
                        .for_each(|part| blow.add(part.kind, *pick(&part.dice.range_times(times))));
                    blow.against(&defenses, magical)
                };
                let evades = action.save.as_ref().is_some_and(|save| self.evades(target, save));
                through(parts, times).saturating_add(through(&on_save, 1) >> u32::from(evades))
            };
            (!parts.is_empty() || !on_save.is_empty())
                .then(|| end(RangeInclusive::start)..=end(RangeInclusive::end))
        };
        if let Some(to_hit) = action.to_hit {
            let edge = self.attack_edge(cast.who, action, target);
            let (hit, critical) = self.attack_chances(cast, to_hit, target, edge);
            (prospect.hit_chance, prospect.crit_chance) = (Some(hit), Some(critical));
            prospect.edge = self.name_poison(target, edge);
            let mut critical = Vec::new();
            self.each_hit_part(self.hit(cast, target, edge, false), &mut |part| own.push(part));
            self.each_hit_part(self.hit(cast, target, edge, true), &mut |part| critical.push(part));
            prospect.crit_damage = range(&critical, 2);
        } else {
            self.each_own_part(cast, &mut |part| own.push(part));
        }
        prospect.damage = range(&own, 1);
        let casts =
            !action.skill.is_empty() && self.check_skill(cast.who, cast.action, target).is_ok();
        let max_hp = self.fighter(target).vitals.max_hp;
        prospect.skill =
            casts.then(|| action.skill.describe(self.casting(cast.who, target), max_hp));
        prospect.healing = action.heal.map(|heal| {
            let (base, extra) = (heal.range(), action.upcast_boon().range());
            let total =
                |base: i32, extra: i32| (base + extra * i32::from(cast.upcast)).max(0) as u32;
            total(*base.start(), *extra.start())..=total(*base.end(), *extra.end())
        });
        prospect
    }

    fn attack_chances(
        self,
        cast: Cast,
        to_hit: i32,
        target: CombatantId,
        edge: Edge,
    ) -> (f64, f64) {
        let action = self.action(cast);
        let parry = self.answers(target, action).map(|(_, reaction)| reaction.ac).max();
        let (ac, crit_range) = (self.armor_class(target), self.setup.creature(cast.who).crit_range);
        let chances = |needed| hit_chance(needed, crit_range, edge.lean());
        let hit = self
            .bonus(cast.who, to_hit, |modifiers| modifiers.attacks)
            .weigh(|bonus| chances(ac + parry.unwrap_or(0) - bonus).0);
        (hit, if self.is_defenseless(cast.who, action, target) { hit } else { chances(0).1 })
    }

    fn fail_chance(self, who: CombatantId, save: &Save, edge: Edge) -> f64 {
        let bonus = self.bonus(who, self.setup.creature(who).saves.of(save.ability), |modifiers| {
            modifiers.saves
        });
        1.0 - bonus.weigh(|bonus| save_chance(save.dc - bonus, edge.lean()))
    }

    /// Inspiration is rolled whenever it could matter, so it counts as one more bonus die.
    fn bonus(self, who: CombatantId, fixed: i32, dice: fn(&Modifiers) -> Formula) -> Spread {
        let mut spread = Spread::certain(fixed);
        self.each_modifier(who, |modifiers| spread.add(dice(modifiers)));
        self.inspiration(who).into_iter().for_each(|(_, dice)| spread.add(dice));
        spread
    }

    /// Says so when what exposes the target is a poison strike.
    fn name_poison(self, target: CombatantId, mut edge: Edge) -> Edge {
        let poisoned = self.state.effects.on(target).any(|active| {
            let kit = self.setup.kit(active.source);
            kit.poison_strike
                .is_some_and(|strike| kit.links[strike.index()].effect == Some(active.effect))
        });
        if poisoned {
            edge.advantage.remove(Reason::TargetExposed);
            edge.advantage.insert(Reason::TargetPoisoned);
        }
        edge
    }
}
