//! The bodies of the calls around play: players, devices, and lists of what there is to open.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{
    content::{Class, Content, DiceMode, Rules},
    digest::Revision,
    duel::Duelist,
    run::{EndedAttempt, RunStatus},
    skirmish::Side,
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PlayerReply {
    pub token: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PlayerStatus {
    /// False if the caller was a player already.
    pub created: bool,
}

/// Whoever presents the code in time becomes this player.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct DeviceLink {
    pub code: String,
    /// Milliseconds since 1970.
    pub expires_at: i64,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct RedeemLink {
    pub code: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ScenarioList {
    pub scenarios: Vec<Scenario>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Scenario {
    /// The name by which a run is started.
    pub scenario: String,
    pub title: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    pub revision: Revision,
    pub kind: ScenarioKind,
    /// The name of the game mode, in a pack.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    pub dice: DiceMode,
    /// The default first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub classes: Vec<ClassOffer>,
    /// Whom a run faces at once, if it begins with a duel.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opponent: Option<Duelist>,
    /// The figure, or else the name, of a single skirmish's toughest monster.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub monster: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum ScenarioKind {
    Duel,
    Skirmish,
    Campaign,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ClassOffer {
    pub id: String,
    pub walker: Duelist,
    pub text: String,
}

impl Scenario {
    pub fn new(scenario: String, content: &Content) -> Self {
        let opponent = content.map.get(&content.start).and_then(|start| content.opponent_at(start));
        let offer = |(id, class): (&String, &Class)| ClassOffer {
            id: id.clone(),
            walker: class.walker.clone(),
            text: class.text.clone(),
        };
        let mut classes: Vec<_> = content.classes.iter().map(offer).collect();
        classes.sort_by_key(|class| Some(&class.id) != content.default_class.as_ref());
        Self {
            scenario,
            title: content.title.clone(),
            description: content.description.clone(),
            revision: content.revision(),
            kind: match opponent {
                _ if content.is_campaign() => ScenarioKind::Campaign,
                Some(_) => ScenarioKind::Duel,
                None => ScenarioKind::Skirmish,
            },
            mode: content.mode.clone(),
            dice: content.dice,
            classes,
            opponent: opponent.cloned(),
            monster: toughest_monster(content),
        }
    }
}

fn toughest_monster(content: &Content) -> Option<String> {
    let encounter = content.encounters.values().next().filter(|_| !content.is_campaign())?;
    let Rules::Skirmish(setup) = &encounter.rules else { return None };
    let monsters = setup.plan().entries(Side::Monsters).iter().map(|entry| &entry.creature);
    let toughest = monsters.max_by_key(|creature| creature.hp)?;
    Some(toughest.figure.as_ref().unwrap_or(&toughest.name).clone())
}

/// A player's runs, the last begun first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RunPage {
    pub runs: Vec<RunSummary>,
    /// The `before` that fetches the next page, if there is one.
    pub next: Option<Uuid>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct RunSummary {
    pub run_id: Uuid,
    pub scenario: String,
    pub title: String,
    pub status: RunStatus,
    pub sequence: u32,
    /// Milliseconds since 1970.
    pub updated_at: i64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub parent: Option<Parent>,
    pub verified: bool,
}

/// Where a branch left another run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Parent {
    pub run_id: Uuid,
    pub sequence: u32,
}

/// Ended attempts, the earliest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct AttemptPage {
    pub attempts: Vec<EndedAttempt>,
    /// The `after` that fetches the next page, if there is one.
    pub next: Option<u32>,
}
