//! The walker between fights.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::compose;
use crate::{
    content::{Content, part},
    duel::{CardId, CardKey, Duelist, Pile, is_default},
    run::{Command, Refusal, RunStatus, View},
};

/// The allocated tree nodes, each with the mastery effect picked there.
pub type Allocations = BTreeMap<String, Option<String>>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "camelCase")]
pub struct Walker {
    pub class: String,
    /// Stored values by resource id, such as `hp`. One that is unset is full.
    pub resources: BTreeMap<String, u32>,
    /// Tree points not yet spent.
    pub points: u32,
    pub tree: Allocations,
    /// In the order gained.
    pub cards: Vec<OwnedCard>,
    /// By zone: where the last duel left the cards.
    #[serde(skip_serializing_if = "is_default")]
    pub piles: BTreeMap<String, Pile<CardId>>,
    pub module: Option<String>,
    pub(super) cards_gained: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct OwnedCard {
    pub id: CardId,
    pub key: CardKey,
    /// A card in no compartment is always brought: it is lent, or the pack has no compartments.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub compartment: Option<String>,
    /// A temporary card, destroyed when the next duel ends.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lent: bool,
}

impl Walker {
    /// A walker of this class as a run begins.
    pub fn new(content: &Content, class: &str) -> Result<Self, Refusal> {
        let found = content.classes.get(class).ok_or_else(|| Refusal::no_such("class", class))?;
        let module = content.modules.first().map(|module| module.id.clone());
        let mut walker = Self { class: class.into(), module, ..Self::default() };
        for card in &found.deck {
            walker.gain(content, CardKey::plain(card), false);
        }
        Ok(walker)
    }

    /// The number of tree points spent.
    pub fn level(&self) -> u32 {
        self.tree.len() as u32
    }

    /// The walker with composed stats.
    pub fn duelist(&self, content: &Content) -> Result<Duelist, Refusal> {
        let base = &part(&content.classes, "class", &self.class)?.walker;
        Ok(Duelist { stats: compose(content, &base.stats, &self.tree), ..base.clone() })
    }
}

impl View {
    /// The campaign's walker, which a single fight does not have.
    pub fn walker(&self) -> Result<&Walker, Refusal> {
        self.walker.as_ref().ok_or(Refusal::NoWalker)
    }

    pub(super) fn walker_mut(&mut self) -> Result<&mut Walker, Refusal> {
        self.walker.as_mut().ok_or(Refusal::NoWalker)
    }

    /// Every change to the tree and the deck that is worth checking.
    pub(crate) fn build_commands(&self, content: &Content) -> Vec<Command> {
        let Ok(walker) = self.editable_walker(content) else { return Vec::new() };
        let mut commands = Vec::new();
        for (id, node) in content.tree.iter().filter(|_| walker.points > 0) {
            let picks = content.picks(node).into_iter();
            commands.extend(picks.map(|effect| Command::Allocate { node: id.clone(), effect }));
        }
        commands.extend(walker.tree.keys().map(|node| Command::Refund { node: node.clone() }));
        for compartment in &content.compartments {
            let stow = |card| Command::StowCard { card, compartment: compartment.id.clone() };
            commands.extend(walker.cards.iter().map(|card| stow(card.id)));
        }
        // One swap stands for the many that would bring a card.
        if let Some(other) = walker.build(content).next().map(|card| card.id) {
            let left_behind = walker.cards.iter().filter(|card| !walker.brings(content, card));
            commands.extend(left_behind.map(|card| Command::SwapCards { card: card.id, other }));
        }
        let modules = content.modules.iter();
        commands.extend(modules.map(|module| Command::SelectModule { module: module.id.clone() }));
        commands
    }

    /// The walker, if the tree and the deck may be changed now.
    pub fn editable_walker(&self, content: &Content) -> Result<&Walker, Refusal> {
        let walker = self.walker()?;
        if self.status != RunStatus::Active {
            return Err(Refusal::RunOver);
        }
        if !content.progression.allow_out_of_activity_commands {
            self.check_no_fight()?;
        }
        Ok(walker)
    }
}
