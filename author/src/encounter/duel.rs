//! The two sides of a duel, as written.

use std::collections::BTreeMap;

use augury_sim::{
    duel::{DuelSetup, Duelist, Stats},
    periodic::Attributes,
};
use serde::{Deserialize, Serialize};

use super::tidy::{is_default, number};
use crate::{Diagnostics, KeyPath, limits};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct DuelFile {
    pub walker: DuelistFile,
    pub opponent: DuelistFile,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct DuelistFile {
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub figure: Option<String>,
    pub hp: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub energy: u32,
    #[serde(serialize_with = "number")]
    pub damage: f64,
    #[serde(default, skip_serializing_if = "is_default", serialize_with = "number")]
    pub defense: f64,
    #[serde(serialize_with = "number")]
    pub accuracy: f64,
    #[serde(default, skip_serializing_if = "is_default", serialize_with = "number")]
    pub evasion: f64,
    #[serde(default, skip_serializing_if = "is_default", serialize_with = "number")]
    pub crit_chance: f64,
    #[serde(default = "usual_crit_mult", serialize_with = "number")]
    pub crit_mult: f64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub energy_cost_per_action: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub element: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub resist: BTreeMap<String, f64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub attributes: Attributes,
}

fn usual_crit_mult() -> f64 {
    1.5
}

impl DuelFile {
    pub fn compile(&self, round_limit: u32, at: &KeyPath, faults: &mut Diagnostics) -> DuelSetup {
        let walker = self.walker.compile(&at.key("walker"), faults);
        DuelSetup::new(walker, self.opponent.compile(&at.key("opponent"), faults), round_limit)
    }
}

impl DuelistFile {
    pub fn compile(&self, at: &KeyPath, faults: &mut Diagnostics) -> Duelist {
        // Elements are matched by name, and `Cold` must not slip past a resistance to `cold`.
        let element = |at: KeyPath, name: &str, faults: &mut Diagnostics| {
            faults.name(&at, name).to_lowercase()
        };
        let resist = self.resist.iter().map(|(name, &share)| {
            let at = at.key("resist").key(name);
            let share = faults.bounded(&at, share, -1.0..=1.0);
            (element(at, name, faults), share)
        });
        let resist = resist.collect();
        faults.resistances(&at.key("attributes").key("resist"), &self.attributes.resist);
        let (amount, chance) = (|| 0.0..=f64::from(limits::DUEL_STAT), || 0.0..=1.0);
        let stats = Stats {
            hp: faults.bounded(&at.key("hp"), self.hp, 1..=limits::HP),
            energy: faults.bounded(&at.key("energy"), self.energy, 0..=limits::DUEL_STAT),
            energy_cost_per_action: faults.bounded(
                &at.key("energyCostPerAction"),
                self.energy_cost_per_action,
                0..=limits::DUEL_STAT,
            ),
            damage: faults.bounded(&at.key("damage"), self.damage, amount()),
            defense: faults.bounded(&at.key("defense"), self.defense, amount()),
            accuracy: faults.bounded(&at.key("accuracy"), self.accuracy, chance()),
            evasion: faults.bounded(&at.key("evasion"), self.evasion, chance()),
            crit_chance: faults.bounded(&at.key("critChance"), self.crit_chance, chance()),
            crit_mult: faults.bounded(&at.key("critMult"), self.crit_mult, 1.0..=limits::CRIT_MULT),
            resist,
        };
        Duelist {
            name: faults.name(&at.key("name"), &self.name),
            figure: self.figure.as_ref().map(|figure| faults.name(&at.key("figure"), figure)),
            element: self.element.as_ref().map(|name| element(at.key("element"), name, faults)),
            stats,
            attributes: self.attributes.clone(),
        }
    }
}
