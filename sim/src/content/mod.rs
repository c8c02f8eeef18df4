//! Checked, compiled content: what a run is played from.

mod encounter;

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

pub use encounter::{DiceMode, Encounter, Rules};

use crate::{digest::Revision, run::View};

/// Everything that one scenario needs. Saves name its parts by slug.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Content {
    pub title: String,
    pub encounters: BTreeMap<String, Arc<Encounter>>,
    /// The encounter with which a run begins.
    pub start: String,
    pub dice: DiceMode,
    pub allow_restart: bool,
}

impl Content {
    /// A scenario of one fight, which the player may restart.
    pub fn single(encounter: Encounter) -> Self {
        let slug = String::from("fight");
        Self {
            title: encounter.name.clone(),
            dice: encounter.dice,
            encounters: BTreeMap::from([(slug.clone(), Arc::new(encounter))]),
            start: slug,
            allow_restart: true,
        }
    }

    pub fn revision(&self) -> Revision {
        Revision::of(self)
    }

    /// Whether a run may go back to an earlier sequence as a branch.
    pub fn allows_branches(&self, _: &View) -> bool {
        self.allow_restart
    }

    /// What a client may be sent.
    pub fn without_secrets(&self) -> Self {
        self.clone()
    }
}
