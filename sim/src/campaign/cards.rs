//! The cards that a walker owns, their compartments, and the module that picks among those.

use super::{CampaignEvent, OwnedCard, Walker};
use crate::{
    content::{Compartment, Consequence, Content, Module, part},
    duel::{CardId, CardKey, MAX_CARDS},
    event::Sink,
    run::{Execution, Refusal, View},
};

impl Walker {
    pub fn card(&self, id: CardId) -> Result<&OwnedCard, Refusal> {
        self.cards.iter().find(|card| card.id == id).ok_or(Refusal::CardNotOwned)
    }

    pub fn selected_module<'a>(&self, content: &'a Content) -> Option<&'a Module> {
        content.modules.iter().find(|module| Some(&module.id) == self.module.as_ref())
    }

    /// Whether the cards in this compartment are brought to a duel.
    pub fn counts(&self, content: &Content, compartment: &str) -> bool {
        let module = self.selected_module(content);
        module.is_none_or(|module| module.compartments.iter().any(|id| id == compartment))
    }

    pub fn brings(&self, content: &Content, card: &OwnedCard) -> bool {
        card.compartment.as_ref().is_none_or(|id| self.counts(content, id))
    }

    /// The cards that the next duel will capture.
    pub fn build<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = &'a OwnedCard> {
        self.cards.iter().filter(|card| self.brings(content, card))
    }

    pub fn cards_in<'a>(&'a self, compartment: &'a str) -> impl Iterator<Item = &'a OwnedCard> {
        self.cards.iter().filter(move |card| card.compartment.as_deref() == Some(compartment))
    }

    pub fn has_room(&self, compartment: &Compartment) -> bool {
        compartment.size.is_none_or(|size| self.cards_in(&compartment.id).count() < size as usize)
    }

    /// Whether a duel can start with the present build.
    pub fn check_build(&self, content: &Content) -> Result<(), Refusal> {
        let owned = self.cards.iter().filter(|card| !card.lent).count() as u32;
        let least = self.selected_module(content).map_or(0, |module| module.min_cards.min(owned));
        let brought = self.build(content).count() as u32;
        if brought < least { Err(Refusal::DeckTooSmall { least, brought }) } else { Ok(()) }
    }

    /// Puts a new card in the first compartment with room, trying those that count first.
    /// Gives `None` when the deck is at its limit.
    pub(super) fn gain(&mut self, content: &Content, key: CardKey, lent: bool) -> Option<CardId> {
        if self.cards.len() >= MAX_CARDS {
            return None;
        }
        let open = content.compartments.iter().filter(|each| !lent && self.has_room(each));
        let compartment = open.min_by_key(|each| !self.counts(content, &each.id));
        let compartment = compartment.map(|each| each.id.clone());
        self.cards_gained += 1;
        let id = CardId(self.cards_gained);
        self.cards.push(OwnedCard { id, key, compartment, lent });
        Some(id)
    }
}

impl Consequence {
    /// What this makes of the picked card: `None` if it removes it.
    pub fn rework(&self, content: &Content, key: &CardKey) -> Result<Option<CardKey>, Refusal> {
        let key = key.clone();
        match self {
            Self::RemoveCard => Ok(None),
            Self::UpgradeCard
                if key.upgraded || part(&content.cards, "card", &key.card)?.upgrade.is_none() =>
            {
                Err(Refusal::NoUpgrade)
            }
            Self::UpgradeCard => Ok(Some(CardKey { upgraded: true, ..key })),
            Self::InscribeCard(_) if key.inscription.is_some() => Err(Refusal::AlreadyInscribed),
            Self::InscribeCard(id) => Ok(Some(CardKey { inscription: Some(id.clone()), ..key })),
            _ => Ok(Some(key)),
        }
    }
}

impl View {
    pub(crate) fn check_stow(
        &self,
        content: &Content,
        card: CardId,
        to: &str,
    ) -> Result<(), Refusal> {
        let walker = self.editable_walker(content)?;
        let card = walker.card(card)?;
        let compartment = content.compartments.iter().find(|each| each.id == to);
        let compartment = compartment.ok_or_else(|| Refusal::no_such("compartment", to))?;
        if card.lent {
            Err(Refusal::CardIsLent)
        } else if card.compartment.as_deref() == Some(to) {
            Err(Refusal::NothingWouldChange)
        } else if !walker.has_room(compartment) {
            Err(Refusal::CompartmentFull(compartment.name.clone()))
        } else {
            Ok(())
        }
    }

    pub(crate) fn check_swap(
        &self,
        content: &Content,
        card: CardId,
        other: CardId,
    ) -> Result<(), Refusal> {
        let walker = self.editable_walker(content)?;
        let (card, other) = (walker.card(card)?, walker.card(other)?);
        if card.lent || other.lent {
            Err(Refusal::CardIsLent)
        } else if card.compartment == other.compartment {
            Err(Refusal::NothingWouldChange)
        } else {
            Ok(())
        }
    }

    pub(crate) fn check_select_module(&self, content: &Content, id: &str) -> Result<(), Refusal> {
        if self.editable_walker(content)?.module.as_deref() == Some(id) {
            return Err(Refusal::NothingWouldChange);
        }
        let module = content.modules.iter().find(|module| module.id == id);
        module.map(drop).ok_or_else(|| Refusal::no_such("module", id))
    }
}

impl Execution<'_> {
    pub(crate) fn stow(&mut self, card: CardId, to: &str) -> Result<(), Refusal> {
        let owned = self.view.walker_mut()?.cards.iter_mut().find(|owned| owned.id == card);
        owned.ok_or(Refusal::CardNotOwned)?.compartment = Some(to.into());
        self.events.emit(CampaignEvent::CardStowed { card, compartment: to.into() });
        Ok(())
    }

    pub(crate) fn swap(&mut self, card: CardId, other: CardId) -> Result<(), Refusal> {
        let walker = self.view.walker()?;
        let place = |id| walker.card(id)?.compartment.clone().ok_or(Refusal::CardIsLent);
        let (here, there) = (place(card)?, place(other)?);
        self.stow(card, &there)?;
        self.stow(other, &here)
    }

    pub(crate) fn select_module(&mut self, module: &str) -> Result<(), Refusal> {
        self.view.walker_mut()?.module = Some(module.into());
        self.events.emit(CampaignEvent::ModuleSelected { module: module.into() });
        Ok(())
    }

    pub(super) fn gain_card(&mut self, slug: &str, lent: bool) -> Result<(), Refusal> {
        part(&self.content.cards, "card", slug)?;
        let key = CardKey::plain(slug);
        if let Some(card) = self.view.walker_mut()?.gain(self.content, key.clone(), lent) {
            self.events.emit(CampaignEvent::CardGained { card, key, lent });
        }
        Ok(())
    }

    pub(super) fn rework_card(&mut self, card: CardId, how: &Consequence) -> Result<(), Refusal> {
        let cards = &mut self.view.walker_mut()?.cards;
        let index = cards.iter().position(|owned| owned.id == card).ok_or(Refusal::CardNotOwned)?;
        let before = cards[index].key.clone();
        let after = how.rework(self.content, &before)?;
        match &after {
            Some(key) => cards[index].key = key.clone(),
            None => drop(cards.remove(index)),
        }
        self.events.emit(CampaignEvent::CardReworked { card, before, after });
        Ok(())
    }
}
