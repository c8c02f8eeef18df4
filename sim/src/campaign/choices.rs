//! The choices that a node, or anything else, puts to the player.

use super::{CampaignEvent, Stage};
use crate::{
    content::{Choice, Condition, Content, Node},
    duel::CardId,
    event::Sink,
    run::{Command, Execution, Halt, Refusal, View},
};

impl View {
    /// The present node's choices that are still on offer, whether or not their terms are met.
    pub fn choices<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = &'a Choice> {
        let choosing = self.progress.stage == Stage::Choosing;
        let node = self.node(content).ok().filter(|_| choosing);
        let offered = node.into_iter().flat_map(|node| &node.choices);
        offered.filter(|choice| !self.progress.taken.contains(&choice.id))
    }

    /// The choices of any node that have yet to be put to the player, or are on offer now.
    pub(super) fn choices_left_at<'a>(
        &'a self,
        id: &str,
        node: &'a Node,
    ) -> impl Iterator<Item = &'a Choice> + use<'a> {
        let progress = &self.progress;
        let is_new = !progress.has_visited(id);
        let is_open = id == progress.node && progress.stage != Stage::Done;
        node.choices
            .iter()
            .filter(move |it| is_new || (is_open && !progress.taken.contains(&it.id)))
    }

    /// Whether a choice's conditions hold and its cost can be paid.
    pub fn check_terms(&self, content: &Content, choice: &Choice) -> Result<(), Refusal> {
        self.require(content, &choice.when)?;
        self.require(content, &[Condition::Has(choice.cost.clone())])
    }

    /// Whether a choice can be taken, with this card if it acts on one.
    pub fn check_choice(
        &self,
        content: &Content,
        choice: &Choice,
        card: Option<CardId>,
    ) -> Result<(), Refusal> {
        self.check_terms(content, choice)?;
        let Some(card) = card else {
            return if choice.needs_card() { Err(Refusal::PickACard) } else { Ok(()) };
        };
        let card = self.walker()?.card(card)?;
        if !choice.needs_card() {
            return Err(Refusal::NoCardNeeded);
        } else if card.lent {
            return Err(Refusal::CardIsLent);
        }
        let mut key = Some(card.key.clone());
        for consequence in choice.then.iter().filter(|each| each.needs_card()) {
            key = consequence.rework(content, &key.ok_or(Refusal::CardNotOwned)?)?;
        }
        Ok(())
    }

    pub(crate) fn check_choose(
        &self,
        content: &Content,
        id: &str,
        card: Option<CardId>,
    ) -> Result<(), Refusal> {
        self.check_no_pending_fight()?;
        let choice = self.choices(content).find(|choice| choice.id == id);
        self.check_choice(content, choice.ok_or_else(|| Refusal::no_such("choice", id))?, card)
    }

    /// A `choose` for each choice on offer, and for each card that it might act on.
    pub(crate) fn choice_commands(&self, content: &Content) -> Vec<Command> {
        let owned = || self.walker.iter().flat_map(|walker| &walker.cards);
        let commands = self.choices(content).flat_map(|choice| {
            let cards = owned().filter(|_| choice.needs_card()).map(|card| Some(card.id));
            cards.chain([None]).map(|card| Command::Choose { choice: choice.id.clone(), card })
        });
        commands.collect()
    }
}

impl Execution<'_> {
    pub(crate) fn choose(&mut self, id: &str, card: Option<CardId>) -> Result<(), Halt> {
        let choice = self.view.node(self.content)?.choices.iter().find(|choice| choice.id == id);
        let choice = choice.ok_or_else(|| Refusal::no_such("choice", id))?;
        self.view.progress.taken.push(id.into());
        let node = self.view.progress.node.clone();
        self.events.emit(CampaignEvent::ChoiceTaken { node, choice: id.into() });
        self.take_choice(choice, card)?;
        if choice.stay { Ok(()) } else { self.complete_node() }
    }

    /// Pays for a checked choice and applies its consequences.
    pub(crate) fn take_choice(
        &mut self,
        choice: &Choice,
        card: Option<CardId>,
    ) -> Result<(), Halt> {
        for (currency, &amount) in &choice.cost {
            self.change_wallet(currency, -i64::from(amount));
        }
        self.apply(&choice.then, card)
    }
}
