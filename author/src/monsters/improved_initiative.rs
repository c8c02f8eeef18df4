//! The creatures of Improved Initiative, as it ships them and as it exports a user's own.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::block::{Section, StatBlock};
use crate::srd::modifier;

#[derive(Deserialize)]
struct Creature {
    #[serde(rename = "Name")]
    name: String,
    #[serde(rename = "HP")]
    hp: Noted,
    #[serde(rename = "AC")]
    ac: Noted,
    #[serde(flatten)]
    rest: Details,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
struct Details {
    r#type: String,
    /// On top of the Dexterity modifier.
    initiative_modifier: Option<Figure>,
    speed: Vec<String>,
    abilities: Option<Abilities>,
    damage_vulnerabilities: Vec<String>,
    damage_resistances: Vec<String>,
    damage_immunities: Vec<String>,
    condition_immunities: Vec<String>,
    saves: Vec<Save>,
    challenge: Value,
    traits: Vec<Power>,
    actions: Vec<Power>,
    bonus_actions: Vec<Power>,
    reactions: Vec<Power>,
    legendary_actions: Vec<Power>,
    mythic_actions: Vec<Power>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Noted {
    value: Figure,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Abilities {
    str: Figure,
    dex: Figure,
    con: Figure,
    int: Figure,
    wis: Figure,
    cha: Figure,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Save {
    name: String,
    modifier: Figure,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
struct Power {
    name: String,
    content: String,
    usage: Option<String>,
}

/// Its editor saves some numbers as text.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Value")]
struct Figure(i32);

impl TryFrom<Value> for Figure {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        let text = as_text(&value);
        text.trim().parse().map(Self).map_err(|_| format!("`{text:.40}` is not a whole number"))
    }
}

fn as_text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// The creatures in an export of a user's data, which may hold each as JSON inside a string.
pub(super) fn creatures(data: Map<String, Value>) -> Vec<Value> {
    let creatures = data.into_iter().filter(|(key, _)| key.contains("Creatures."));
    let unwrap = |value: Value| value.as_str().and_then(|text| text.parse().ok()).unwrap_or(value);
    creatures.map(|(_, value)| unwrap(value)).collect()
}

pub(super) fn read(record: &Value) -> serde_json::Result<StatBlock> {
    let Creature { name, hp, ac, rest } = Creature::deserialize(record)?;
    let scores = rest.abilities.map(|a| [a.str, a.dex, a.con, a.int, a.wis, a.cha].map(|f| f.0));
    let dexterity = scores.map_or(0, |[_, dex, ..]| modifier(dex));
    let mut block = StatBlock {
        name,
        size: rest.r#type,
        ac: ac.value.0,
        hp: hp.value.0,
        speed: rest.speed.join(","),
        scores,
        saves: rest.saves.into_iter().map(|save| (save.name, save.modifier.0)).collect(),
        initiative: rest.initiative_modifier.map(|Figure(more)| more.saturating_add(dexterity)),
        vulnerabilities: rest.damage_vulnerabilities.join(", "),
        resistances: rest.damage_resistances.join(", "),
        immunities: [rest.damage_immunities.join(", "), rest.condition_immunities.join(", ")]
            .join("; "),
        challenge: as_text(&rest.challenge),
        ..StatBlock::default()
    };
    for (section, powers) in [
        (Section::Traits, rest.traits),
        (Section::Actions, rest.actions),
        (Section::BonusActions, rest.bonus_actions),
        (Section::Reactions, rest.reactions),
        (Section::LegendaryActions, rest.legendary_actions),
        (Section::Other, rest.mythic_actions),
    ] {
        for Power { name, content, usage } in powers {
            let usage = usage.filter(|usage| !usage.trim().is_empty());
            let title = usage.map(|usage| format!("{name} ({})", usage.trim_matches(['(', ')'])));
            block.add(section, &title.unwrap_or(name), &content);
        }
    }
    Ok(block)
}
