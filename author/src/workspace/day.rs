//! A draft's plan for an adventuring day. It names its fights, and so follows their edits.

use augury_sim::{content::Encounter, forecast::MAX_FIGHTS};
use serde::{Deserialize, Serialize};

use super::{ListedDraft, Starter};
use crate::{
    draft::{Value, roster},
    load_encounter,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DayPlan(Vec<PlannedFight>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PlannedFight {
    pub fight: FightChoice,
    pub rest_after: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum FightChoice {
    /// The draft whose plan this is.
    This,
    /// By id.
    Draft(String),
    /// By name.
    Starter(String),
}

/// A fight that a plan could name, as it now stands.
#[derive(Clone, Debug, PartialEq)]
pub struct OtherFight {
    pub choice: FightChoice,
    pub label: String,
    /// Absent unless it can be read as a skirmish.
    file: Option<Value>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlanError {
    #[error("Fight {0} has been deleted. Choose another.")]
    Deleted(usize),
    #[error(
        "Fight {0} can no longer be read as a skirmish. Open it to mend it, or choose another."
    )]
    NotASkirmish(usize),
    #[error("Fight {0} cannot be played: {1}.")]
    Unplayable(usize, String),
}

const THIS_FIGHT: PlannedFight = PlannedFight { fight: FightChoice::This, rest_after: true };

impl Default for DayPlan {
    fn default() -> Self {
        Self(vec![THIS_FIGHT; 2])
    }
}

impl DayPlan {
    pub fn fights(&self) -> &[PlannedFight] {
        &self.0
    }

    pub fn can_add(&self) -> bool {
        self.0.len() < MAX_FIGHTS
    }

    pub fn can_remove(&self) -> bool {
        self.0.len() > 1
    }

    pub fn add(&mut self) {
        if self.can_add() {
            self.0.push(THIS_FIGHT);
        }
    }

    pub fn remove(&mut self, place: usize) {
        if self.can_remove() && place < self.0.len() {
            self.0.remove(place);
        }
    }

    pub fn change(&mut self, place: usize, change: impl FnOnce(&mut PlannedFight)) {
        if let Some(planned) = self.0.get_mut(place) {
            change(planned);
        }
    }

    /// Each fight with the heroes of `own`, the draft's file, and whether a short rest follows.
    pub fn compile(
        &self,
        own: &Value,
        others: &[OtherFight],
    ) -> Result<Vec<(Encounter, bool)>, PlanError> {
        let compile = |(number, planned): (usize, &PlannedFight)| {
            let file = match &planned.fight {
                FightChoice::This => own.clone(),
                choice => {
                    let other = others.iter().find(|other| other.choice == *choice);
                    let other = other.ok_or(PlanError::Deleted(number))?;
                    let mut file = other.file.clone().ok_or(PlanError::NotASkirmish(number))?;
                    roster::bring_party(&mut file, own);
                    file
                }
            };
            let encounter = load_encounter("", &file.to_yaml()).map_err(|faults| {
                let cause = faults.iter().next().map(|fault| fault.message());
                PlanError::Unplayable(number, cause.unwrap_or_default())
            })?;
            Ok((encounter, planned.rest_after))
        };
        (1..).zip(&self.0).map(compile).collect()
    }

    pub(super) fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

impl OtherFight {
    /// Every draft but the one with `own_id`, and then every starter.
    pub fn all(drafts: &[ListedDraft], own_id: &str, starters: &[Starter]) -> Vec<Self> {
        let new = |choice, label, text: &str| {
            let file = Value::parse(text).filter(|file| file.field("monsters").is_some());
            Self { choice, label, file }
        };
        let drafts = drafts.iter().filter(|listed| listed.id != own_id).map(|listed| {
            let label = format!("{} (draft)", listed.label);
            new(FightChoice::Draft(listed.id.clone()), label, &listed.draft.text)
        });
        let starters = starters.iter().map(|&Starter { name, text }| {
            new(FightChoice::Starter(name.into()), name.into(), text)
        });
        drafts.chain(starters).collect()
    }

    /// What a fight of the day can be changed to. The `chosen` one is there whatever became of it.
    pub fn options(others: &[Self], chosen: &FightChoice) -> Vec<(FightChoice, String)> {
        let offered = others.iter().filter(|other| other.file.is_some() || other.choice == *chosen);
        let mut options = vec![(FightChoice::This, "This encounter".to_owned())];
        options.extend(offered.map(|other| (other.choice.clone(), other.label.clone())));
        if options.iter().all(|(choice, _)| choice != chosen) {
            options.push((chosen.clone(), "A deleted draft".into()));
        }
        options
    }
}
