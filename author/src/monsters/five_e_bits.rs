//! The monsters of the 5e-bits database. Its fields for attacks are sometimes wrong or missing
//! where its prose is right, so only the prose is read.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::block::{Section, StatBlock};

#[derive(Deserialize)]
struct Monster {
    name: String,
    armor_class: Armour,
    hit_points: i32,
    #[serde(flatten)]
    rest: Details,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Details {
    size: String,
    speed: BTreeMap<String, Value>,
    strength: Option<i32>,
    dexterity: Option<i32>,
    constitution: Option<i32>,
    intelligence: Option<i32>,
    wisdom: Option<i32>,
    charisma: Option<i32>,
    proficiencies: Vec<Proficiency>,
    damage_vulnerabilities: Vec<Named>,
    damage_resistances: Vec<Named>,
    damage_immunities: Vec<Named>,
    condition_immunities: Vec<Named>,
    challenge_rating: Option<f64>,
    xp: Option<u32>,
    special_abilities: Option<Vec<Feature>>,
    actions: Option<Vec<Feature>>,
    bonus_actions: Option<Vec<Feature>>,
    reactions: Option<Vec<Feature>>,
    legendary_actions: Option<Vec<Feature>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "an armor_class is a number, or a list with a value in each item")]
enum Armour {
    Plain(i32),
    Listed(Vec<Protection>),
}

#[derive(Deserialize)]
struct Protection {
    #[serde(default, rename = "type")]
    kind: String,
    value: i32,
}

#[derive(Deserialize)]
struct Proficiency {
    value: i32,
    proficiency: Named,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a name")]
enum Named {
    Text(String),
    Reference { name: String },
}

#[derive(Deserialize)]
struct Feature {
    name: String,
    #[serde(default)]
    desc: String,
    usage: Option<Usage>,
}

#[derive(Deserialize)]
struct Usage {
    #[serde(rename = "type")]
    kind: String,
    times: Option<u32>,
    min_value: Option<u32>,
}

pub(super) fn read(record: &Value) -> serde_json::Result<StatBlock> {
    let Monster { name, armor_class, hit_points, rest } = Monster::deserialize(record)?;
    let list = |names: &[Named]| names.iter().map(Named::name).collect::<Vec<_>>().join("; ");
    let saves = rest.proficiencies.iter().filter_map(|Proficiency { value, proficiency }| {
        Some((proficiency.name().strip_prefix("Saving Throw: ")?.to_owned(), *value))
    });
    let scores = [
        rest.strength,
        rest.dexterity,
        rest.constitution,
        rest.intelligence,
        rest.wisdom,
        rest.charisma,
    ];
    let mut block = StatBlock {
        name,
        size: rest.size,
        ac: armor_class.usual().ok_or_else(|| serde::de::Error::missing_field("armor_class"))?,
        hp: hit_points,
        speed: rest.speed.values().map(Value::to_string).collect::<Vec<_>>().join(","),
        scores: Some(scores.map(|score| score.unwrap_or(10))),
        saves: saves.collect(),
        vulnerabilities: list(&rest.damage_vulnerabilities),
        resistances: list(&rest.damage_resistances),
        immunities: [list(&rest.damage_immunities), list(&rest.condition_immunities)].join("; "),
        challenge: rest.challenge_rating.map(|rating| rating.to_string()).unwrap_or_default(),
        xp: rest.xp,
        ..StatBlock::default()
    };
    for (section, features) in [
        (Section::Traits, rest.special_abilities),
        (Section::Actions, rest.actions),
        (Section::BonusActions, rest.bonus_actions),
        (Section::Reactions, rest.reactions),
        (Section::LegendaryActions, rest.legendary_actions),
    ] {
        for feature in features.into_iter().flatten() {
            block.add(section, &feature.title(), &feature.desc);
        }
    }
    Ok(block)
}

impl Armour {
    /// The best that needs no spell and no condition.
    fn usual(&self) -> Option<i32> {
        let listed = match self {
            Self::Plain(value) => return Some(*value),
            Self::Listed(listed) => listed,
        };
        let unaided = listed.iter().filter(|one| !["spell", "condition"].contains(&&*one.kind));
        unaided.map(|one| one.value).max().or(listed.first().map(|one| one.value))
    }
}

impl Named {
    fn name(&self) -> &str {
        let (Self::Text(name) | Self::Reference { name }) = self;
        name
    }
}

impl Feature {
    /// As a printed stat block gives it.
    fn title(&self) -> String {
        let name = &self.name;
        match &self.usage {
            Some(Usage { min_value: Some(face), .. }) => format!("{name} (Recharge {face})"),
            Some(Usage { times: Some(times), .. }) => format!("{name} ({times}/Day)"),
            Some(Usage { kind, .. }) if kind.contains("rest") => {
                format!("{name} (Recharges after a Short or Long Rest)")
            }
            _ => name.clone(),
        }
    }
}
