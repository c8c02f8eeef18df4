//! Checked, compiled content: what a run is played from.
//!
//! Most parts read from a pack's files as they are, which is why they refuse unknown keys.

mod cards;
mod encounter;
mod figure;
mod map;
mod nearby_sites;
mod policy;
mod story;
mod walker;

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

pub use cards::{CardDesign, Compartment, Inscription, Module, Upgrade};
pub use encounter::{DiceMode, Encounter, Rules};
pub use figure::{DUEL_FIGURES, Figure, SKIRMISH_FIGURES};
pub use map::{Battle, Choice, Node, NodeKind, Road};
pub use nearby_sites::NearbySites;
pub use policy::{
    MissingResource, ProgressionPolicy, ResourceAction, ResourcePolicy, ResourceRule, Rest, Retry,
    RetryableOutcome, Transition,
};
pub use story::{Condition, Consequence, Faction, Lore, Quest, QuestStep, Tier};
pub use walker::{Class, Mastery, MasteryEffect, Modifier, Op, TreeNode};

use crate::{
    digest::Revision,
    duel::{DeckRules, Duelist},
    run::Refusal,
    site::Templates,
};

/// The parts of one kind, by slug.
pub type Catalog<T> = BTreeMap<String, T>;

/// Everything that one scenario needs. Saves name its parts by slug.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "camelCase")]
pub struct Content {
    pub title: String,
    pub description: Option<String>,
    /// The name of the game mode, in a pack.
    pub mode: Option<String>,
    pub dice: DiceMode,
    pub allow_restart: bool,
    pub allow_branches: bool,
    pub progression: ProgressionPolicy,
    pub resources: ResourcePolicy,
    /// Absent where the walker cannot rest at will.
    pub rest: Option<Rest>,

    pub map: Catalog<Node>,
    /// The node at which a run begins.
    pub start: String,
    /// In a pack's duels, the walker only stands in for the one that a run composes.
    pub encounters: Catalog<Arc<Encounter>>,
    /// What each of a pack's encounters means to the campaign.
    pub battles: Catalog<Battle>,

    /// Empty in a single fight, which brings its own walker.
    pub classes: Catalog<Class>,
    pub default_class: Option<String>,
    pub tree: Catalog<TreeNode>,
    pub masteries: Catalog<Mastery>,
    pub cards: Catalog<CardDesign>,
    pub inscriptions: Catalog<Inscription>,
    pub deck: DeckRules,
    pub compartments: Vec<Compartment>,
    /// A run begins with the first.
    pub modules: Vec<Module>,

    pub factions: Catalog<Faction>,
    pub quests: Catalog<Quest>,
    pub lore: Catalog<Lore>,
    pub sites: Templates,
    /// What a run begins with, of every currency and material that there is.
    pub wallet: Catalog<u32>,

    #[serde(skip)]
    pub nearby_sites: NearbySites,
}

impl Content {
    /// A scenario of one fight, which the player may restart.
    pub fn single(encounter: Encounter) -> Self {
        let slug = String::from("fight");
        let kind = NodeKind::Encounter(slug.clone());
        let node = Node { name: encounter.name.clone(), kind, ..Node::default() };
        Self {
            title: encounter.name.clone(),
            description: encounter.description.clone(),
            dice: encounter.dice,
            allow_restart: true,
            allow_branches: true,
            map: BTreeMap::from([(slug.clone(), node)]),
            encounters: BTreeMap::from([(slug.clone(), Arc::new(encounter))]),
            start: slug,
            ..Self::default()
        }
    }

    /// Whether there is a walker and a map to show, and not just one fight.
    pub fn is_campaign(&self) -> bool {
        !self.classes.is_empty()
    }

    /// The opponent in a node's own fight, if that is a duel.
    pub fn opponent_at(&self, node: &Node) -> Option<&Duelist> {
        let NodeKind::Encounter(slug) = &node.kind else { return None };
        let Rules::Duel(setup) = &self.encounters.get(slug)?.rules else { return None };
        Some(&setup.opponent)
    }

    pub fn revision(&self) -> Revision {
        Revision::of(self)
    }

    /// What a client may be sent.
    pub fn without_secrets(&self) -> Self {
        let mut public = self.clone();
        for template in public.sites.values_mut() {
            *template = Arc::new(template.without_secrets());
        }
        public
    }
}

/// Looks up a part that a save or other content names, and that therefore ought to be there.
pub(crate) fn part<'a, T>(
    catalog: &'a Catalog<T>,
    kind: &str,
    slug: &str,
) -> Result<&'a T, Refusal> {
    catalog.get(slug).ok_or_else(|| Refusal::Damaged(format!("{kind} \"{slug}\"")))
}
