//! A walker's stats: the class's, changed by the modifiers of the tree and its masteries.

use std::collections::{BTreeMap, BTreeSet};

use super::Allocations;
use crate::{
    content::{Content, Modifier, Op},
    duel::{Stats, percent},
};

/// A combat stat that a modifier can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stat<'a> {
    Hp,
    Energy,
    EnergyCostPerAction,
    Damage,
    Defense,
    Accuracy,
    Evasion,
    CritChance,
    CritMult,
    Resist(&'a str),
}

impl<'a> Stat<'a> {
    /// Every stat but the resists, with its key in a file.
    pub const PLAIN: [(&'static str, Stat<'static>); 9] = [
        ("hp", Stat::Hp),
        ("energy", Stat::Energy),
        ("energyCostPerAction", Stat::EnergyCostPerAction),
        ("damage", Stat::Damage),
        ("defense", Stat::Defense),
        ("accuracy", Stat::Accuracy),
        ("evasion", Stat::Evasion),
        ("critChance", Stat::CritChance),
        ("critMult", Stat::CritMult),
    ];

    pub fn parse(key: &'a str) -> Option<Self> {
        let plain = Self::PLAIN.into_iter().find(|&(known, _)| known == key).map(|(_, stat)| stat);
        plain.or_else(|| key.strip_prefix("resist.").map(Self::Resist))
    }

    /// The plain stats, and the resists that any of `blocks` has.
    pub fn all(blocks: &[&'a Stats]) -> BTreeSet<Self> {
        let elements = blocks.iter().flat_map(|stats| stats.resist.keys());
        let resists = elements.map(|element| Self::Resist(element));
        Self::PLAIN.into_iter().map(|(_, stat)| stat).chain(resists).collect()
    }

    pub fn of(self, stats: &Stats) -> f64 {
        match self {
            Self::Hp => stats.hp.into(),
            Self::Energy => stats.energy.into(),
            Self::EnergyCostPerAction => stats.energy_cost_per_action.into(),
            Self::Damage => stats.damage,
            Self::Defense => stats.defense,
            Self::Accuracy => stats.accuracy,
            Self::Evasion => stats.evasion,
            Self::CritChance => stats.crit_chance,
            Self::CritMult => stats.crit_mult,
            Self::Resist(element) => stats.resist.get(element).copied().unwrap_or(0.0),
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::Hp => "Hit points",
            Self::Energy => "Energy",
            Self::EnergyCostPerAction => "Attack cost",
            Self::Damage => "Damage",
            Self::Defense => "Defence",
            Self::Accuracy => "Accuracy",
            Self::Evasion => "Evasion",
            Self::CritChance => "Critical chance",
            Self::CritMult => "Critical damage",
            Self::Resist(element) => return format!("Resist {element}"),
        }
        .into()
    }

    /// A value of this stat, as a player reads it.
    pub fn show(self, value: f64) -> String {
        match self {
            Self::Hp | Self::Energy | Self::EnergyCostPerAction | Self::Damage | Self::Defense => {
                (percent(value) as f64 / 100.0).to_string()
            }
            _ => format!("{}%", percent(value * 10.0) as f64 / 10.0),
        }
    }

    /// The nearest value that the stat can mean.
    pub(super) fn bounded(self, value: f64) -> f64 {
        match self {
            Self::Hp | Self::CritMult => value.max(1.0),
            Self::Energy | Self::EnergyCostPerAction => value.max(0.0),
            Self::Accuracy | Self::Evasion | Self::CritChance => value.clamp(0.0, 1.0),
            Self::Damage | Self::Defense | Self::Resist(_) => value,
        }
    }

    fn store(self, stats: &mut Stats, value: f64) {
        let value = self.bounded(value);
        // Rounding to the nearest keeps 50 × 1.14, which falls a hair short, from being 56.
        let whole = (value + 0.5) as u32;
        match self {
            Self::Hp => stats.hp = whole,
            Self::Energy => stats.energy = whole,
            Self::EnergyCostPerAction => stats.energy_cost_per_action = whole,
            Self::Damage => stats.damage = value,
            Self::Defense => stats.defense = value,
            Self::Accuracy => stats.accuracy = value,
            Self::Evasion => stats.evasion = value,
            Self::CritChance => stats.crit_chance = value,
            Self::CritMult => stats.crit_mult = value,
            Self::Resist(element) => drop(stats.resist.insert(element.into(), value)),
        }
    }
}

/// A stat that differs between two builds.
#[derive(Clone, Debug, PartialEq)]
pub struct StatChange {
    pub label: String,
    pub before: String,
    pub after: String,
    pub better: bool,
}

impl StatChange {
    pub fn between(before: &Stats, after: &Stats) -> Vec<Self> {
        let changed = Stat::all(&[before, after]).into_iter().filter_map(|stat| {
            let (before, after) = (stat.of(before), stat.of(after));
            (before != after).then(|| Self {
                label: stat.label(),
                before: stat.show(before),
                after: stat.show(after),
                better: (after > before) != (stat == Stat::EnergyCostPerAction),
            })
        });
        changed.collect()
    }
}

/// A modifier in a build, with the name of the node or the mastery effect that gives it.
#[derive(Clone, Copy)]
pub(super) struct Passive<'a> {
    pub source: &'a str,
    pub modifier: &'a Modifier,
}

impl Modifier {
    pub(super) fn applied_to(&self, current: f64) -> f64 {
        match self.op {
            Op::Add => current + self.value,
            Op::Mul => current * self.value,
            Op::Set => self.value,
        }
    }
}

/// A build's modifiers in the order in which they apply: every `add`, every `mul`, every `set`.
/// Ids only settle which of two `set`s comes last, and keep the rounding of floats the same.
pub(super) fn passives<'a>(content: &'a Content, allocations: &Allocations) -> Vec<Passive<'a>> {
    let nodes = allocations.iter().filter_map(|(id, pick)| Some((content.tree.get(id)?, pick)));
    let picked = nodes.clone().filter_map(|(node, pick)| {
        content.masteries.get(node.mastery.as_ref()?)?.effects.get_key_value(pick.as_ref()?)
    });
    let mut effects: Vec<_> = picked.collect();
    effects.sort_by_key(|&(id, _)| id);
    let sources = (nodes.map(|(node, _)| (&node.name, &node.modifiers)))
        .chain(effects.into_iter().map(|(_, effect)| (&effect.name, &effect.modifiers)));
    let mut passives: Vec<_> = sources
        .flat_map(|(source, all)| all.iter().map(|modifier| Passive { source, modifier }))
        .collect();
    passives.sort_by_key(|passive| passive.modifier.op);
    passives
}

/// A class's stats under these allocations, whatever the order in which they were made.
pub fn compose(content: &Content, class: &Stats, allocations: &Allocations) -> Stats {
    let mut values = BTreeMap::new();
    for Passive { modifier, .. } in passives(content, allocations) {
        let Some(stat) = Stat::parse(&modifier.stat) else { continue };
        let current = values.entry(stat).or_insert_with(|| stat.of(class));
        *current = modifier.applied_to(*current);
    }
    let mut stats = class.clone();
    values.into_iter().for_each(|(stat, value)| stat.store(&mut stats, value));
    stats
}
