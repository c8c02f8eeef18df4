//! The bodies of the calls around play: players, devices, and lists of what there is to open.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{
    combat::Outcome,
    content::{Class, Content, DiceMode, Rules},
    digest::{Digest, Revision},
    duel::Duelist,
    run::{EndedAttempt, RunStatus, View},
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

/// The first device to present the code in time becomes this player.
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
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RedeemLink {
    pub code: String,
    /// Lets a device that has no token yet send the request again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub command_id: Option<Uuid>,
}

/// A player's devices, the first linked first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DeviceList {
    pub devices: Vec<Device>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Device {
    pub id: Digest,
    /// Such as "Firefox on Android", from what it said of itself.
    pub name: String,
    /// Milliseconds since 1970. Release 0.1.0 did not record it.
    pub linked_at: Option<i64>,
    /// Whether it is the one that asks.
    pub current: bool,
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

/// Some of a player's runs.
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
    #[serde(default)]
    pub started_at: Option<i64>,
    /// That of its latest fight.
    #[serde(default)]
    pub outcome: Option<Outcome>,
    /// The name of the place at which a campaign stands.
    #[serde(default)]
    pub node: Option<String>,
    #[serde(default = "worth_trying")]
    pub exportable: bool,
}

/// For a summary that a browser stored without saying. The export itself gives any refusal.
fn worth_trying() -> bool {
    true
}

impl RunSummary {
    /// A verified run with no parent, begun at `now`, that is yet to [`Self::stand_at`] a view.
    pub fn new(run_id: Uuid, scenario: String, title: String, now: i64) -> Self {
        Self {
            run_id,
            scenario,
            title,
            status: RunStatus::Active,
            sequence: 0,
            updated_at: now,
            parent: None,
            verified: true,
            started_at: Some(now),
            outcome: None,
            node: None,
            exportable: false,
        }
    }

    /// Takes in all that changes as the run goes on.
    pub fn stand_at(&mut self, view: &View, content: &Content) {
        let node = content.map.get(&view.progress.node).filter(|_| content.is_campaign());
        self.status = view.status;
        self.sequence = view.sequence;
        self.outcome = view.attempt.as_ref().and_then(|attempt| attempt.fight.outcome());
        self.node = node.map(|node| node.name.clone());
        self.exportable = view.may_export(content).is_ok();
    }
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
