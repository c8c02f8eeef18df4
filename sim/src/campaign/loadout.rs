//! How a walker's build goes into a duel, and how its cards come back.

use std::sync::Arc;

use super::{Allocations, Walker};
use crate::{
    content::{Content, Encounter, Rules, part},
    duel::{Card, CardId, CardKey, CardOp, Deck, DuelSetup, Held, Lifetime, Pile, Piles, Step},
    run::Refusal,
};

impl Walker {
    /// The duel of `stand_in` with this walker in it, fresh, and the build as it is now.
    pub fn capture(&self, content: &Content, stand_in: &DuelSetup) -> Result<DuelSetup, Refusal> {
        let mut setup = DuelSetup { walker: self.duelist(content)?, ..stand_in.clone() };
        if content.deck.zones.is_empty() {
            return Ok(setup);
        }
        let mut rules = content.deck.clone();
        rules.flows.sort_by(|a, b| (a.priority, &a.id).cmp(&(b.priority, &b.id)));

        let mut faces = Faces { content, cards: Vec::new() };
        let mut unplaced = Vec::new();
        for card in self.build(content) {
            let until = card.lent.then_some(Lifetime::Encounter);
            unplaced.push(Held { id: card.id, face: faces.index(&card.key)?, until });
        }
        let mut place = |id: &CardId| {
            unplaced.iter().position(|held| held.id == *id).map(|index| unplaced.remove(index))
        };
        let piles = rules.zones.iter().map(|zone| self.piles.get(&zone.id));
        let mut start: Vec<_> = piles
            .map(|pile| pile.map_or_else(Pile::default, |p| p.filter_map(&mut place)))
            .collect();
        start[0].cards.append(&mut unplaced);

        let by_moves = setup.moves.iter().flat_map(|each| card_ops(&each.steps));
        faces.add_created(by_moves.chain(rules.flows.iter().flat_map(|flow| &flow.steps)))?;
        setup.deck = Some(Deck { rules, faces: faces.cards, start });
        Ok(setup)
    }

    /// Takes back the cards of an ended duel, where its flows left them.
    pub(crate) fn collect(&mut self, deck: &Deck, piles: &Piles) {
        let was_brought = |id: CardId| deck.cards().any(|(brought, _)| brought == id);
        let survived = |id| piles.zones.iter().flat_map(|pile| &pile.cards).any(|h| h.id == id);
        self.cards.retain(|card| survived(card.id) || !was_brought(card.id));
        for (zone, pile) in deck.rules.zones.iter().zip(&piles.zones) {
            let mut pile = pile.filter_map(|held| Some(held.id));
            let left_behind = self.piles.remove(&zone.id).unwrap_or_default().cards.into_iter();
            pile.cards.extend(left_behind.filter(|&id| !was_brought(id) && self.card(id).is_ok()));
            if !pile.cards.is_empty() {
                self.piles.insert(zone.id.clone(), pile);
            }
        }
    }
}

impl Content {
    /// A card, and then each other that playing it can lead to creating.
    pub(super) fn card_with_created(&self, key: &CardKey) -> Result<Vec<Card>, Refusal> {
        let mut faces = Faces { content: self, cards: Vec::new() };
        faces.index(key)?;
        Ok(faces.cards)
    }

    /// One of a pack's encounters as a fight of its own, against any class, tree and deck. It can
    /// be forecast, where the skilled bot plays its cards, or played with [`Content::single`].
    pub fn encounter_against(
        &self,
        encounter: &str,
        class: &str,
        tree: &Allocations,
        deck: &[CardKey],
    ) -> Result<Encounter, Refusal> {
        let mut encounter = Encounter::clone(part(&self.encounters, "encounter", encounter)?);
        if let Rules::Duel(setup) = &mut encounter.rules {
            // With no module selected, every compartment counts.
            let mut walker =
                Walker { class: class.into(), tree: tree.clone(), ..Walker::default() };
            for key in deck {
                walker.gain(self, key.clone(), false);
            }
            *setup = Arc::new(walker.capture(self, setup)?);
        }
        Ok(encounter)
    }
}

/// The different cards of one duel.
struct Faces<'a> {
    content: &'a Content,
    cards: Vec<Card>,
}

impl Faces<'_> {
    /// Adds the card if it is new, and with it whatever it can create.
    fn index(&mut self, key: &CardKey) -> Result<u16, Refusal> {
        if let Some(known) = self.cards.iter().position(|card| card.key == *key) {
            return Ok(known as u16);
        }
        let (index, card) = (self.cards.len(), self.content.card(key)?);
        self.cards.push(card.clone());
        self.add_created(card_ops(&card.steps))?;
        Ok(index as u16)
    }

    fn add_created<'o>(&mut self, ops: impl Iterator<Item = &'o CardOp>) -> Result<(), Refusal> {
        for op in ops {
            if let CardOp::Create { card, .. } = op {
                self.index(&CardKey::plain(card))?;
            }
        }
        Ok(())
    }
}

fn card_ops(steps: &[Step]) -> impl Iterator<Item = &CardOp> {
    steps.iter().filter_map(|step| if let Step::Cards(op) = step { Some(op) } else { None })
}
